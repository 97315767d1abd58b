// Compares two texts sentence by sentence, by their content words.
import { sentencesIn } from '../english/sentence-spans.js';
import { unwrapped } from '../english/sentences.js';
import { STOP_WORDS } from '../english/stop-words.js';
import { withDatesSpelledOut } from './facts.js';

const NEGATION =
  /\b(?:no|not(?! only)|never|none|nothing|nobody|neither|cannot|without|unable|nicht(?! nur)|keine?[mnrs]?|nie|ohne)\b|n['’]t\b/i;
/** Words by which a rewording may say what a negation said. */
const NEGATIVE_SENSE =
  /\b(?:un(?!der|til|i[otv])\p{L}{4,}|(?:dis|non|im|in)\p{L}+ble|\p{L}{3,}less|lack|fail|miss|avoid|refus|declin|disagree|cancel|skip|stop|yet|still|pending|hardly|rarely|absag|fehl)/iu;
/** Two sentences with this share of words in common say the same, unless one is negated. */
const NEARLY_ALL = 0.8;
const LEAST_STEMS = 3;
const QUOTED_WORDS = 6;

/** The first five letters stand for a word, so that its forms count as one. */
function stemsOf(text: string): Set<string> {
  const words =
    withDatesSpelledOut(text)
      .toLowerCase()
      .replace(new RegExp(NEGATION, 'gi'), ' ')
      .match(/\p{L}{3,}/gu) ?? [];
  return new Set(
    words
      .filter((word) => !STOP_WORDS.has(word))
      .map((word) => word.replace(/(?:ing|e?[ds]|e)$/, '').slice(0, 5)),
  );
}

/** The share of the text's content words that the other has. 1 for a text with too few to tell. */
export function shareOf(text: string, within: string, leastStems = LEAST_STEMS): number {
  const [stems, others] = [[...stemsOf(text)], stemsOf(within)];
  return stems.length < leastStems ? 1 : stems.filter((stem) => others.has(stem)).length / stems.length;
}

export const isNegated = (text: string): boolean => NEGATION.test(text);

/** Whether the input negates something, and the output has no word left that could do so. */
export function losesNegation(input: string, output: string): boolean {
  return isNegated(input) && !isNegated(output) && !NEGATIVE_SENSE.test(output);
}

const sentencesOf = (text: string): string[] =>
  sentencesIn(unwrapped(text))
    .map((sentence) => sentence.replace(/^[-*+] |[.!?]$/g, ''))
    .filter((sentence) => stemsOf(sentence).size > 0);

function opening(sentence: string): string {
  const words = sentence.trim().split(/\s+/);
  return words.slice(0, QUOTED_WORDS).join(' ') + (words.length > QUOTED_WORDS ? '…' : '');
}

/** The openings of the text's sentences that have no content word in common with the other. */
export function unmatchedSentences(text: string, other: string): string[] {
  return sentencesOf(text)
    .filter((sentence) => shareOf(sentence, other) === 0)
    .map(opening);
}

/** The openings of the output's sentences that repeat one of the input with a negation added or dropped. */
export function flippedSentences(input: string, output: string): string[] {
  const areAlike = (a: string, b: string): boolean =>
    Math.min(shareOf(a, b, 1), shareOf(b, a, 1)) >= NEARLY_ALL;
  const given = sentencesOf(input);
  const isFlipped = (sentence: string): boolean => {
    const twins = given.filter((one) => areAlike(one, sentence));
    return twins.length > 0 && twins.every((twin) => isNegated(twin) !== isNegated(sentence));
  };
  return sentencesOf(output).filter(isFlipped).map(opening);
}
