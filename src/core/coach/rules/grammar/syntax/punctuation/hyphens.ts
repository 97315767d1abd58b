import { numberWordsBetween } from '../../../../../english/numbers.js';
import { at, EDGE, isCapitalized, isLowerCase, spanOf } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { Token } from '../../../../../english/token.js';
import type { RuleContext, SentenceRule } from '../../../../rule.js';
import { isJotting } from '../../../../../english/subjects-and-verbs.js';
import { PatternTable } from '../../../../../english/patterns/pattern-table.js';
import { canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { atEachToken, onWords, type TokenCheck } from '../token-check.js';
import {
  ARTICLES,
  DETERMINERS,
  isContentWord,
  isNumber,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  PREPOSITIONS,
  RELATIVES,
} from '../../../../../english/word-classes.js';
import { COUNTED_NOUNS, MODIFIERS, PREFIXES, SECOND_HALVES } from './compounds.js';

const modifiers = new PatternTable(MODIFIERS.map((words) => ({ words })));
const secondHalves = wordSet(SECOND_HALVES);
const prefixes = wordSet(PREFIXES);
const countedNouns = wordSet(COUNTED_NOUNS);
const DEGREE_WORDS = wordSet('very too so how as');
const LOOSE_WORDS = wordSet('up down off out must problem decision one two first second');
const TENS = new Set(numberWordsBetween(20, 90));
const ONES = new Set(numberWordsBetween(1, 9));

function adviseHyphens(words: Token[], report: RuleContext['report']): void {
  const [first = EDGE, ...rest] = words;
  // Capitals after the first word mark a name, which is spelled as its owner likes.
  if (rest.some((word) => word.gap !== ' ' || isCapitalized(word))) return;
  const fix = words.map(({ text }) => text).join('-');
  report(spanOf(first, rest.at(-1) ?? first), {
    message: `These words work as one, so write “${fix}”.`,
    fixes: [fix],
  });
}

/** Whether a noun begins here, perhaps after one adjective. */
function opensNoun(tokens: Token[], index: number): boolean {
  const [word, next] = [at(tokens, index), at(tokens, index + 1)];
  const isNoun = (token: Token): boolean =>
    isContentWord(token) && (token.pos === 'NOUN' || token.pos === 'PROPN');
  return isNoun(word) || (word.pos === 'ADJ' && isContentWord(word) && isNoun(next));
}

const opensPhrase = ({ lower }: Token): boolean => ARTICLES.has(lower) || POSSESSIVES.has(lower);

/** Whether a known compound describes the noun after it. */
function isModifier(words: Token[], tokens: Token[]): boolean {
  const [first = EDGE, second = EDGE] = words;
  const previous = at(tokens, first.index - 1);
  if (!opensNoun(tokens, first.index + words.length) || DEGREE_WORDS.has(previous.lower)) return false;
  // "In the long term prices fall" and "the first time people came".
  const isAdverbial =
    second.lower === 'time' ||
    (second.lower === 'term' && /^(?:in|over)$/.test(at(tokens, first.index - 2).lower));
  if (previous.lower === 'the' && isAdverbial) return false;
  // "Set up tents" and "hard to find seeds" hold a modifier only if an article or the like says so.
  const isAmbiguous = words.some(({ lower }) => PREPOSITIONS.has(lower) || LOOSE_WORDS.has(lower));
  return !isAmbiguous || opensPhrase(previous) || words.at(-1)?.lower === first.lower;
}

const checkMeasure: TokenCheck = (count, { near, tokens, report }) => {
  if (!isNumber(count) && count.lower !== 'one') return;
  const unit = near(1);
  if (TENS.has(count.lower) && ONES.has(unit.lower)) return adviseHyphens([count, unit], report);
  if (!countedNouns.has(unit.lower) || (/\D$/.test(count.text) && count.kind === 'number')) return;
  const isAge = /^(?:olds?|long)$/.test(near(2).lower);
  const previous = near(-1);
  const isInPhrase = opensPhrase(previous) || previous.lower === 'this' || previous.pos === 'ADJ';
  if (count.lower === 'one' || count.text === '1' ? previous.lower !== 'a' : !isInPhrase) return;
  if (isAge) adviseHyphens([count, unit, near(2)], report);
  else if (opensNoun(tokens, count.index + 2)) adviseHyphens([count, unit], report);
};

const checkSecondHalf = onWords(secondHalves, (second, { near, tokens, report }) => {
  const [before, first] = [near(-2), near(-1)];
  // Style guides differ on how to join a word to one that has a hyphen already.
  if (first.text.includes('-')) return;
  // In "tools which fit specific needs" the first word is the verb.
  if (readingsOf(first).base && (RELATIVES.has(before.lower) || PERSONAL_SUBJECTS.has(before.lower))) return;
  if (!isContentWord(first) || first.clitic || (first.pos !== 'NOUN' && first.pos !== 'PROPN')) return;
  if (!opensNoun(tokens, second.index + 1) || (readingsOf(first).plural && isLowerCase(first))) return;
  if (
    first.lower === 'super' ||
    (readingsOf(first).ing && second.lower === 'specific') ||
    (readingsOf(first).base && /^(?:PART|CCONJ|AUX|PUNCT)$/.test(before.pos))
  )
    return;
  const { past, ing } = readingsOf(second);
  // In "the city funded schools", it is the verb.
  const canBeVerb =
    (past !== undefined && !/^(?:based|related|oriented|themed)$/.test(second.lower)) || ing !== undefined;
  const isObject = /^(?:VERB|AUX|ADP)$/.test((DETERMINERS.has(before.lower) ? near(-3) : before).pos);
  if (canBeVerb && !isObject) return;
  if (!past && !ing && !/^(?:DET|ADJ|ADP|VERB|CCONJ)$/.test(before.pos)) return;
  if (!/^(?:free|proof|effective)$/.test(second.lower) || ARTICLES.has(before.lower))
    adviseHyphens([first, second], report);
});

const checkPrefix: TokenCheck = (prefix, { near, tokens, report }) => {
  const word = near(1);
  if (prefix.lower === 'well') {
    const isAttributive =
      near(-1) === EDGE || /^(?:DET|ADP)$/.test(near(-1).pos) || POSSESSIVES.has(near(-1).lower);
    if (
      isAttributive &&
      near(-1).lower !== 'as' &&
      readingsOf(word).participle &&
      opensNoun(tokens, word.index + 1)
    )
      adviseHyphens([prefix, word], report);
  }
  if (!prefixes.has(prefix.lower) || !isContentWord(word) || (prefix.index > 0 && isCapitalized(prefix)))
    return;
  if (prefix.gap === '' && prefix.index > 0 && near(-1).text !== '(') return;
  // "The self exists" has a noun of its own.
  const isNoun =
    prefix.lower === 'self' &&
    (near(-1).pos === 'ADJ' || POSSESSIVES.has(near(-1).lower) || near(-1).lower === 'the');
  if (isNoun ? word.pos === 'NOUN' && canBeNoun(word) && !readingsOf(word).third : word.pos !== 'ADV')
    adviseHyphens([prefix, word], report);
};

const checkPatterns = atEachToken(checkMeasure, checkSecondHalf, checkPrefix);

export const missingHyphen: SentenceRule = {
  id: 'missing-hyphen',
  pass: 'grammar',
  title: 'Missing hyphen',
  explanation:
    'Words that work together to describe a noun are joined by a hyphen: “a two-year plan”, “a well-known author”. So are prefixes such as “self-” and numbers such as “twenty-one”.',
  limit:
    'It knows measures, common compounds and endings such as “-based”. It leaves other pairs, and any that follow the noun.',
  flags: [
    { text: 'We signed a ⟦two year⟧ lease.', fix: 'two-year' },
    { text: 'It is a ⟦long term⟧ project.', fix: 'long-term' },
    { text: 'She built a ⟦web based⟧ editor.', fix: 'web-based' },
    { text: 'He is a ⟦well known⟧ author.', fix: 'well-known' },
    { text: 'It takes ⟦self control⟧.', fix: 'self-control' },
    { text: 'They have a ⟦five year old⟧ son.', fix: 'five-year-old' },
  ],
  leaves: [
    'In the long term prices will fall.',
    'The author is well known.',
    'The city funded schools.',
    'We set up tents by the river.',
    'It is hard to find seeds.',
    'She works full time.',
    'It is a tool based on maps.',
    'We own ten tools, many of which fit specific use cases.',
    'These are all client-side based tools.',
  ],
  checkSentence(sentence, context) {
    if (isJotting(sentence)) return;
    for (const match of modifiers.find(sentence.tokens)) {
      if (isModifier(match.tokens, sentence.tokens)) adviseHyphens(match.tokens, context.report);
    }
    checkPatterns(sentence, context);
  },
};
