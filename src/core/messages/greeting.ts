import { startsWithCapital } from '../text/letter-case.js';
import { CLOSERS } from './own-text/closers.js';
import { ADDRESSED_GROUPS, GREETING_WORDS, NOT_NAMES } from './greeting-words.js';
import { TOKENS } from './sample.js';

export const NAME_PLACEHOLDER = '<name>';

export interface Greeting {
  /** Made of table words, punctuation and the placeholder only, such as `Hi <name>,`. */
  pattern: string;
  /** The message after the greeting. */
  rest: string;
}

const longestFirst = (phrases: readonly string[]): string =>
  [...phrases].sort((a, b) => b.length - a.length).join('|');

const OPENER = new RegExp(String.raw`^(?:${longestFirst(GREETING_WORDS)})(?![\p{L}'’])`, 'iu');
const GROUP = new RegExp(`^(?:${longestFirst(ADDRESSED_GROUPS)})$`, 'iu');
const TITLE = /\b(mrs?|ms|dr|prof|sra?|mme)\./gi;
/** Whoever is addressed, then the mark that ends the greeting or the end of the line. */
const ADDRESSEE = /^([\p{L}\p{M}'’&/ ]*(?:-\p{L}[\p{L}\p{M} ]*)*)(,|:|;|!|\.|--?|–|—|$)/u;
const END_OF_OPENING = new RegExp(` ?(?:\n|${TOKENS.emoji})`);
const CONJUNCTION = /^(?:and|&|und|et|y|e|en|al|all)$/;
const MOST_ADDRESSEE_WORDS = 5;
const LONGEST_GREETING = 120;

interface Addressee {
  words: string[];
  /** With the space before it, if it had one. */
  mark: string;
  length: number;
  endsLine: boolean;
}

function readAddressee(line: string): Addressee | undefined {
  // A space keeps the length, so that offsets still hold.
  const match = ADDRESSEE.exec(line.slice(0, LONGEST_GREETING).replace(TITLE, '$1 '));
  if (!match) return undefined;
  const [whole, who = '', mark = ''] = match;
  const words = who.split(/[\s/]+/).filter(Boolean);
  if (words.length > MOST_ADDRESSEE_WORDS) return undefined;
  const gap = mark && who.endsWith(' ') ? ' ' : '';
  return { words, mark: gap + mark, length: whole.length, endsLine: !line.slice(whole.length).trim() };
}

function isRecipient(word: string, recipientWords: string[]): boolean {
  const lower = word.toLowerCase();
  return recipientWords.some((known) => known === lower || (lower.length >= 3 && known.startsWith(lower)));
}

function looksLikeNames(words: string[], recipientWords: string[]): boolean {
  const [first] = words;
  if (!first || NOT_NAMES.has(first.toLowerCase())) return false;
  return words.every(
    (word) => startsWithCapital(word) || CONJUNCTION.test(word) || isRecipient(word, recipientWords),
  );
}

/** `Hi Tom,`, `Hello all:`, `Hi, Tom.` or a bare `Hi,`. */
function afterOpener(opener: string, line: string, recipientWords: string[]): [string, number] | undefined {
  const comma = /^,?\s*/.exec(line.slice(opener.length))?.[0] ?? '';
  const start = opener.length + comma.length;
  const addressee = readAddressee(line.slice(start));
  if (addressee?.words.length) {
    const { words, mark, length, endsLine } = addressee;
    const lead = comma.includes(',') ? `${opener}, ` : `${opener} `;
    if (GROUP.test(words.join(' '))) return [lead + words.join(' ') + mark, start + length];
    const isShortAddress = !comma.includes(',') && words.length <= (endsLine ? 3 : 1);
    if (looksLikeNames(words, recipientWords) || (isShortAddress && !NOT_NAMES.has(words[0] ?? ''))) {
      return [lead + NAME_PLACEHOLDER + mark, start + length];
    }
  }
  const bare = /^ ?(?:[,:!.–—]|--?|$)/.exec(line.slice(opener.length));
  return bare ? [opener + bare[0], opener.length + bare[0].length] : undefined;
}

/** `Tom,` or `All:`. On a line that goes on, a name must be a recipient's or stand before a dash. */
function withoutOpener(line: string, recipientWords: string[]): [string, number] | undefined {
  const addressee = readAddressee(line);
  if (!addressee) return undefined;
  const { words, mark, length, endsLine } = addressee;
  const phrase = words.join(' ');
  if (GROUP.test(phrase) && !NOT_NAMES.has(phrase.toLowerCase()) && /[,:–—-]/.test(mark))
    return [phrase + mark, length];
  if (!looksLikeNames(words, recipientWords) || CLOSERS.includes(phrase.toLowerCase())) return undefined;
  const isAddressed = /[,:;–—-]/.test(mark);
  const isGreeting = isRecipient(words[0] ?? '', recipientWords)
    ? isAddressed || endsLine
    : isAddressed && (endsLine || (words.length === 1 && /[–—-]/.test(mark)));
  return isGreeting ? [NAME_PLACEHOLDER + mark, length] : undefined;
}

/** The greeting word that a line starts with, as it is written there, or ''. */
export function openerOf(line: string): string {
  return OPENER.exec(line)?.[0] ?? '';
}

export function readGreeting(text: string, recipientWords: string[]): Greeting | undefined {
  const [line = ''] = text.split(END_OF_OPENING, 1);
  const opener = OPENER.exec(line)?.[0];
  const found = opener ? afterOpener(opener, line, recipientWords) : withoutOpener(line, recipientWords);
  if (!found) return undefined;
  const [pattern, length] = found;
  return { pattern, rest: text.slice(length).trim() };
}
