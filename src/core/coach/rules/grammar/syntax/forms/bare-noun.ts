// A singular count noun with no determiner, in a sentence that is written out in full.
import { articleFor } from '../../../../../english/article.js';
import { pluralOf } from '../../../../../english/inflect.js';
import type { Sentence } from '../../../../../english/nodes.js';
import { COUNTABLE } from '../../../../../english/noun-classes.js';
import { SUPERLATIVE } from '../../../../../english/patterns/classes.js';
import { canBeNoun, numberOf, readingsOf } from '../../../../../english/readings.js';
import {
  at,
  isCapitalized,
  isFullStop,
  isLowerCase,
  spanOf,
  tokensBefore,
} from '../../../../../english/scan.js';
import { isJotting } from '../../../../../english/subjects-and-verbs.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import {
  AUXILIARIES,
  DETERMINERS,
  FINITE_DO,
  isContentWord,
  isMidAdverb,
  isNumber,
  MODALS,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';
import { wordSet } from '../../../../../text/word-set.js';
import { onWords, type Place } from '../token-check.js';

const DEGREE_WORDS = wordSet('very really');
const NO_PLAIN_ADJECTIVE =
  wordSet(`more less other enough next last first second same own certain different such
  whole entire little much former latter`);
/** After other prepositions the bare noun is often idiom: "by car", "from city to city", "a kind of tool". */
const BEFORE_ARTICLE = wordSet('in with without into at about');
const BARE_IDIOMS =
  wordSet(`person place question subject concept store house example skill child lecture shop
  resource advantage leader member`);

/** Whether nothing after the noun could be the rest of its phrase. */
function endsPhrase(noun: Token, { near }: Place): boolean {
  const [next, second] = [near(1), near(2)];
  if (PREPOSITIONS.has(next.lower)) return second.lower !== noun.lower;
  if (next.text === ',' || next.lower === 'and')
    return PERSONAL_SUBJECTS.has(stemOf(second)) || /^(?:but|so|because|which)$/.test(second.lower);
  const classes = [SUBORDINATORS, AUXILIARIES, RELATIVES, SUBJECT_PRONOUNS];
  return isFullStop(next) || next.lower === 'but' || classes.some((words) => words.has(next.lower));
}

const isPlainAdjective = (token: Token): boolean =>
  token.pos === 'ADJ' && isContentWord(token) && !SUPERLATIVE(token) && !NO_PLAIN_ADJECTIVE.has(token.lower);

/** The word that an article would go before. */
function firstWordOf(noun: Token, tokens: Token[]): Token {
  let first = noun;
  const before = (): Token => at(tokens, first.index - 1);
  if (
    before().pos === 'NOUN' &&
    numberOf(before()) === 'singular' &&
    !isNumber(before()) &&
    at(tokens, first.index - 2).lower !== 'in'
  )
    first = before();
  if (!isPlainAdjective(before())) return first;
  first = before();
  return DEGREE_WORDS.has(before().lower) ? before() : first;
}

function takesObject(governor: Token, tokens: Token[]): boolean {
  const previous = at(tokens, governor.index - 1);
  // "Open in new window" is a label.
  if (previous.index > 0 && previous.text !== 'I' && isCapitalized(previous)) return false;
  if (BEFORE_ARTICLE.has(governor.lower)) return true;
  if (!/^(?:VERB|AUX)$/.test(governor.pos) || DETERMINERS.has(previous.lower)) return false;
  // What follows "don't" or "can" is a verb: "we don't double book".
  if (MODALS.has(governor.lower) || (FINITE_DO.has(governor.lower) && governor.clitic)) return false;
  if (AUXILIARIES.has(governor.lower)) return true;
  const isSurelyVerb =
    PERSONAL_SUBJECTS.has(previous.lower) ||
    AUXILIARIES.has(previous.lower) ||
    previous.lower === 'to' ||
    isMidAdverb(previous);
  const { base, third, past } = readingsOf(governor);
  if (base ?? third) return isSurelyVerb || !canBeNoun(governor);
  return past !== undefined && SUBJECT_PRONOUNS.has(previous.lower);
}

/** A note that drops its articles has no pronoun for a subject either. */
function isWrittenOut(sentence: Sentence, first: Token): boolean {
  const hasSubject = tokensBefore(sentence.tokens, first.index).some(
    (token) => PERSONAL_SUBJECTS.has(stemOf(token)) || /^(?:people|there)$/.test(token.lower),
  );
  return hasSubject && sentence.isTerminated && !isJotting(sentence);
}

/** "I have good idea." */
export const checkBareNoun = onWords(COUNTABLE, (noun, place) => {
  const { tokens, sentence, report } = place;
  if (noun.pos !== 'NOUN' || !COUNTABLE.has(noun.text) || !endsPhrase(noun, place)) return;
  const first = firstWordOf(noun, tokens);
  const governor = at(tokens, first.index - 1);
  if (!isLowerCase(first) || (first === noun && BARE_IDIOMS.has(noun.lower))) return;
  if (!takesObject(governor, tokens) || !isWrittenOut(sentence, first)) return;
  const { text } = sentence.block;
  const [lead, modifiers] = [text.slice(governor.start, first.start), text.slice(first.start, noun.start)];
  const phrase = modifiers + noun.text;
  const isPlural = /^(?:are|were)$/.test(governor.lower);
  const plural = modifiers + pluralOf(noun.text);
  const phrases = isPlural
    ? [plural, `the ${phrase}`]
    : [`${articleFor(first.text) ?? 'a'} ${phrase}`, `the ${phrase}`, plural];
  report(spanOf(governor, noun), {
    message: `“${noun.text}” needs an article here, or a plural.`,
    fixes: phrases.map((words) => lead + words),
  });
});
