import { wordsOf } from './lines.js';
import { NUMERIC_DATE } from './patterns.js';

/** Any script's digits, and any calendar's year. */
const YEAR = /(?:^|\P{Nd})(?:(?:19|20|25)\d\d|[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]{4})(?!\p{Nd})/u;
const TIME = /\p{Nd}[:.h]\p{Nd}{2}(?!\p{Nd})/u;
const DIGIT = /\p{Nd}/u;
/** "Il giorno mar" stands before the first number of a date. */
const MOST_WORDS_BEFORE = 3;
/** "2 de mar. de 2026 a la(s) 5:05 p. m. GMT+1". */
const MOST_STAMP_WORDS = 12;

/** The words of a text, around the stretch from its first number to its last. */
export interface Stamp {
  before: string[];
  after: string[];
  hasTime: boolean;
}

/** Finds a date with a year, in any language, by its numbers alone. */
export function findStamp(text: string): Stamp | undefined {
  if (!YEAR.test(text) && !NUMERIC_DATE.test(text)) return undefined;
  const words = wordsOf(text);
  const numbered = words.map((word) => DIGIT.test(word));
  const [first, last] = [numbered.indexOf(true), numbered.lastIndexOf(true)];
  const hasTime = TIME.test(text.replace(NUMERIC_DATE, ''));
  const numbersInDate = (text.match(/\p{Nd}+/gu) ?? []).length - (hasTime ? 2 : 0);
  if (numbersInDate < 2 || last - first >= MOST_STAMP_WORDS) return undefined;
  return {
    before: words.slice(0, first),
    after: words.slice(last + 1),
    hasTime,
  };
}

export function opensText(stamp: Stamp): boolean {
  return stamp.before.length <= MOST_WORDS_BEFORE;
}

/** A date and a time of day with next to nothing else. */
export function isTimestamp(text: string): boolean {
  const stamp = findStamp(text);
  return stamp !== undefined && stamp.hasTime && opensText(stamp) && stamp.after.length <= 2;
}
