import us from 'dictionary-en';
import uk from 'dictionary-en-gb';
import { capitalized } from '../../text/letter-case.js';
import { remembered } from './remembered.js';
import { WordList } from './word-list.js';

export type Dialect = 'us' | 'uk';

const lists: Partial<Record<Dialect, WordList>> = {};

/** Read on first use. */
export function wordListOf(dialect: Dialect): WordList {
  return (lists[dialect] ??= new WordList(dialect === 'us' ? us : uk));
}

/** Any word may be capitalized or in capitals, but a name needs its capital: "Paris" is a word and "paris" is not. */
export function isWordIn(dialect: Dialect, word: string): boolean {
  const list = wordListOf(dialect);
  const written = word.replaceAll('’', "'");
  if (list.has(written)) return true;
  const lower = written.toLowerCase();
  return lower !== written && (list.has(lower) || list.has(capitalized(lower)));
}

/** Whether US or UK English has it. */
export const isWord = remembered((word) => isWordIn('us', word) || isWordIn('uk', word));
