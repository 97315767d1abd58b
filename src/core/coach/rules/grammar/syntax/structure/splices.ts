import { at, isCapitalized, REACH, spanOf, tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { capitalized } from '../../../../../text/letter-case.js';
import type { Sentence } from '../../../../../english/nodes.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { fullClauseAt } from '../../../../../english/subjects-and-verbs.js';
import { atEachToken, onWords } from '../token-check.js';
import {
  AUXILIARIES,
  FINITE_BE,
  INDEFINITES,
  isLink,
  PERSONAL_SUBJECTS,
  REPORTING,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';

const TRANSITIONS = wordSet('however therefore moreover furthermore nevertheless consequently otherwise');
/** As in "however you like". */
const WISHES = wordSet('like want wish choose');
const LEAST_WORDS_OF_CLAUSE = 4;

/** Whether all that stands before the token is one main clause, with nothing that a later clause could hang on. */
function followsLoneClause({ tokens, isTerminated }: Sentence, { index }: Token): boolean {
  if (index > REACH || !isTerminated || !isCapitalized(at(tokens, 0))) return false;
  const start = at(tokens, 0).pos === 'ADV' && at(tokens, 1).text === ',' ? 2 : 0;
  const clause = fullClauseAt(tokens, start);
  if (!clause || clause.verb.index >= index) return false;
  return tokens
    .slice(start, index)
    .every(
      (token) =>
        token.kind !== 'punctuation' &&
        !isLink(token) &&
        !REPORTING.has(token.lemma) &&
        token.lower !== 'more',
    );
}

/** "It was small, however, it had a view." */
function splicesTransition(comma: Token, tokens: Token[]): boolean {
  const word = at(tokens, comma.index + 1);
  if (!TRANSITIONS.has(word.lower)) return false;
  const isSetOff = at(tokens, word.index + 1).text === ',';
  const [first, second] = [fullClauseAt(tokens, 0), fullClauseAt(tokens, word.index + (isSetOff ? 2 : 1))];
  if (!first || !second || first.verb.index > comma.index) return false;
  return (
    isSetOff || !tokens.slice(second.verb.index, second.verb.index + 3).some(({ lemma }) => WISHES.has(lemma))
  );
}

/** "The shop is closing, we should hurry up." */
function splicesPronoun(comma: Token, sentence: Sentence): boolean {
  const { tokens } = sentence;
  const next = at(tokens, comma.index + 1);
  const isPronoun =
    PERSONAL_SUBJECTS.has(stemOf(next)) ||
    INDEFINITES.has(next.lower) ||
    /^(?:there|this)$/.test(stemOf(next));
  if (!isPronoun || comma.index < LEAST_WORDS_OF_CLAUSE) return false;
  const second = fullClauseAt(tokens, next.index);
  const rest = tokensAfter(tokens, comma.index);
  if (!second || REPORTING.has(second.verb.lemma) || rest.length <= LEAST_WORDS_OF_CLAUSE) return false;
  const isContrast = tokensBefore(tokens, comma.index).some(
    ({ lower, clitic }) => lower === 'not' || clitic === "n't",
  );
  const isSeries = rest.some(({ text }) => text === ',');
  return !isContrast && !isSeries && followsLoneClause(sentence, comma);
}

export const commaSplice: SentenceRule = {
  id: 'comma-splice',
  pass: 'grammar',
  title: 'Comma splice',
  explanation:
    'A comma alone is too weak to join two complete sentences. Use a semicolon or a full stop, or add a word such as “and”. “However” and “therefore” do not count as joining words.',
  limit:
    'It checks a plain clause followed by one that begins with a pronoun or a word such as “however”. Short pairs are left as a matter of rhythm.',
  flags: [
    { text: 'The kitchen is closing at nine⟦, we⟧ should order our food soon.', fix: '; we' },
    { text: 'The room was small⟦, however⟧, it had a fine view.', fix: '; however' },
  ],
  leaves: [
    'When the kitchen closes at nine, we order soon after.',
    'The kitchen closes at nine, she said with a sigh.',
    'I cooked the rice for dinner, he washed the dishes, and we both dried.',
    'The room was small, however, and dark.',
    'It is not a matter of money, it is a matter of time.',
  ],
  checkSentence: atEachToken(
    onWords([','], (comma, { near, tokens, sentence, report }) => {
      if (!splicesTransition(comma, tokens) && !splicesPronoun(comma, sentence)) return;
      const next = near(1);
      const fixes = [`; ${next.text}`, `. ${capitalized(next.text)}`];
      report(spanOf(comma, next), { message: 'This comma joins two complete sentences.', fixes });
    }),
  ),
};

export const runOn: SentenceRule = {
  id: 'run-on-sentence',
  pass: 'grammar',
  title: 'Run-on sentence',
  explanation:
    'Two complete sentences need something between them: a full stop, a semicolon, or a comma with a joining word. Without it, the reader cannot tell where the first thought ends.',
  limit:
    'It checks only where a second clause begins with a pronoun or “however” and cannot belong to the first.',
  flags: [
    { text: 'The soup was ⟦cold we⟧ sent it back.', fix: 'cold. We' },
    { text: 'The room was ⟦small however⟧ it had a fine view.', fix: 'small; however,' },
  ],
  leaves: [
    'I was glad we sent it back.',
    'This is the soup we sent back.',
    'The soup was so cold we sent it back.',
    'You can cook it however you like.',
  ],
  checkSentence: atEachToken((token, { near, tokens, sentence, report }) => {
    const previous = near(-1);
    if (previous.kind !== 'word') return;
    const message = 'A new sentence seems to begin here.';
    if (token.lower === 'however') {
      const second = fullClauseAt(tokens, token.index + (near(1).text === ',' ? 2 : 1));
      if (!second || !followsLoneClause(sentence, token) || AUXILIARIES.has(previous.lower)) return;
      if (near(1).text !== ',' && !AUXILIARIES.has(second.verb.lower)) return;
      const rest = near(1).text === ',' ? '' : ',';
      report(spanOf(previous, token), {
        message,
        fixes: [`${previous.text}; however${rest}`, `${previous.text}. However${rest}`],
      });
    } else if (SUBJECT_PRONOUNS.has(stemOf(token)) || token.lower === "it's") {
      const endsPredicate =
        previous.pos === 'ADJ' && (FINITE_BE.has(near(-2).lower) || near(-2).lower === 'very');
      // "I am amazed we won" and "it is odd they left" have only dropped "that".
      const canTakeClause = /^(?:it|i|we)$/.test(stemOf(at(tokens, 0))) || previous.lower.endsWith('ed');
      if (!endsPredicate || canTakeClause) return;
      if (!fullClauseAt(tokens, token.index) || !followsLoneClause(sentence, token)) return;
      const fixes = [`${previous.text}. ${capitalized(token.text)}`, `${previous.text}; ${token.text}`];
      report(spanOf(previous, token), { message, fixes });
    }
  }),
};
