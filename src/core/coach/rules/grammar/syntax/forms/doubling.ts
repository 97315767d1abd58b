import { at, isLowerCase, spanOf } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import type { Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { readingsOf } from '../../../../../english/readings.js';
import { atEachToken, inStyleOf, onWords } from '../token-check.js';
import { isContentWord, skipAdverbs } from '../../../../../english/word-classes.js';

const IRREGULAR_DEGREES = wordSet('better best worse worst');
const SHORT_COMPARATIVES = new Map(
  Object.entries({
    easy: 'easier',
    big: 'bigger',
    small: 'smaller',
    cheap: 'cheaper',
    fast: 'faster',
    happy: 'happier',
    hard: 'harder',
    high: 'higher',
    large: 'larger',
    old: 'older',
    young: 'younger',
    strong: 'stronger',
    rich: 'richer',
  }),
);
const POSITIVES = new Map(
  Object.entries({ no: 'any', nothing: 'anything', nobody: 'anybody', nowhere: 'anywhere' }),
);
const AFTER_NO = wordSet('longer matter more less one doubt for as');

function isGraded(token: Token, ending: string): boolean {
  const { lower, pos } = token;
  if (IRREGULAR_DEGREES.has(lower)) return lower.endsWith('st') === (ending === 'est');
  if (!lower.endsWith(ending) || (pos !== 'ADJ' && pos !== 'ADV') || !isLowerCase(token)) return false;
  const stem = lower.slice(0, -ending.length);
  const isGradedAlready = isWord(`${lower}ly`) || isWord(`${lower}ness`);
  return !isGradedAlready && isWord(`${stem}er`) && isWord(`${stem}est`);
}

export const doubleComparative: SentenceRule = {
  id: 'double-comparative',
  pass: 'grammar',
  title: 'Double comparative',
  explanation:
    'The endings -er and -est already mean “more” and “most”. Use the ending or the word, never both.',
  flags: [
    { text: 'The new route is ⟦more faster⟧.', fix: 'faster' },
    { text: 'It was the ⟦most hardest⟧ climb of the trip.', fix: 'hardest' },
  ],
  leaves: [
    'We need more older volunteers.',
    'She is more clever than kind.',
    'Most best practices are habits.',
  ],
  checkSentence: atEachToken(
    onWords(['more', 'most'], (token, { near, report }) => {
      const comparative = token.lower === 'more' ? SHORT_COMPARATIVES.get(near(1).lower) : undefined;
      if (
        comparative &&
        !isContentWord(near(2)) &&
        near(2).lower !== 'than' &&
        near(2).text !== ',' &&
        near(2).text !== '-'
      ) {
        const message = `The comparative of “${near(1).text}” is “${comparative}”.`;
        report(spanOf(token, near(1)), { message, fixes: [inStyleOf(token, comparative)] });
      }
      const isMost = token.lower === 'most' && near(-1).lower === 'the';
      if ((token.lower !== 'more' && !isMost) || !isGraded(near(1), isMost ? 'est' : 'er')) return;
      if (!isMost && isContentWord(near(2)) && !/^an?$/.test(near(-1).lower)) return;
      const message = `“${near(1).text}” does not need “${token.lower}”.`;
      report(spanOf(token, near(1)), { message, fixes: [inStyleOf(token, near(1).text)] });
    }),
  ),
};

export const doubleNegative: SentenceRule = {
  id: 'double-negative',
  pass: 'grammar',
  title: 'Double negative',
  explanation:
    'In standard written English two negatives cancel out, so “I didn’t see nothing” can be read as “I saw something”. Keep one of them.',
  limit: 'It leaves “can’t do nothing” and the like, which are often meant.',
  flags: [
    { text: 'I didn’t see ⟦nothing⟧ unusual.', fix: 'anything' },
    { text: 'We don’t have ⟦no⟧ milk.', fix: 'any' },
    { text: 'I ⟦can’t hardly⟧ hear you.', fix: 'can hardly' },
  ],
  leaves: ['We can’t do nothing while it burns.', 'She didn’t say no.', 'Don’t take no for an answer.'],
  checkSentence: atEachToken((token, { near, tokens, report }) => {
    if (token.clitic !== "n't") return;
    if (/^(?:can't|couldn't)$/.test(token.lower) && /^(?:hardly|barely|scarcely)$/.test(near(1).lower)) {
      const fix = `${inStyleOf(token, token.lower === "can't" ? 'can' : 'could')} ${near(1).text}`;
      report(spanOf(token, near(1)), { message: `“${near(1).text}” is negative already.`, fixes: [fix] });
    }
    const verb = at(tokens, skipAdverbs(tokens, token.index + 1));
    const [negative, next] = [at(tokens, verb.index + 1), at(tokens, verb.index + 2)];
    const fix = POSITIVES.get(negative.lower);
    const { base, participle } = readingsOf(verb);
    if (
      !fix ||
      !/^(?:d|ha|ai)/.test(token.lower) ||
      !(base ?? participle) ||
      /^(?:say|mean|think)$/.test(verb.lemma)
    )
      return;
    if (negative.lower === 'no' && (!isContentWord(next) || AFTER_NO.has(next.lower))) return;
    report(negative, { message: `After “${token.text}”, use “${fix}”.`, fixes: [inStyleOf(negative, fix)] });
  }),
};
