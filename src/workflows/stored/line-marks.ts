// The short codes by which Idiolect knows its own lines again, after a formatter or a linter has been over them.
import { checksum } from '../../core/text/checksum.js';

const MARK_LENGTH = 6;
const SHORT_MARK_LENGTH = 4;
const LIST_MARKER = /^\s*[-*+•](?=\s)/;
export const LINE_BREAK = /(?:<br ?\/?>|\\)[ \t]*$/gm;

/** Blind to spacing, wrapping, capitals, escapes, and the style of lists, headings, emphasis, quotes and ellipses. */
export function markOf(text: string): string {
  const essence = text
    .normalize('NFKC')
    .replace(LIST_MARKER, '')
    .replace(LINE_BREAK, '')
    .replace(/[\s:*_#\\'"‘’“”-]+/g, '');
  return checksum(essence.toLowerCase()).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH);
}

/** What notes of the first release hold. It is blind only to spaces, dashes and colons. */
export function shortMarkOf(text: string): string {
  return checksum(text.replace(/[\s:-]+/g, '')).slice(-SHORT_MARK_LENGTH);
}

export const isShortMark = (mark: string): boolean => mark.length <= SHORT_MARK_LENGTH;

const sentenceCase = (title: string): string => title.charAt(0).toUpperCase() + title.slice(1).toLowerCase();

const outsideCode = (text: string, change: (prose: string) => string): string =>
  text.replace(/`[^`]*`|[^`]+/g, (part) => (part.startsWith('`') ? part : change(part)));

/** Each takes back something that a formatter may have done. */
const REVERSALS: ((text: string) => string)[] = [
  (text) => text.replace(/^#+\s+(.*)/, (_, title: string) => `## ${sentenceCase(title)}`),
  (text) => text.replaceAll('__', '**'),
  (text) => outsideCode(text, (prose) => prose.replace(/[“”]/g, '"')),
  (text) => outsideCode(text, (prose) => prose.replace(/[‘’]/g, "'")),
  (text) => outsideCode(text, (prose) => prose.replaceAll('…', '...')),
  (text) => outsideCode(text, (prose) => prose.replace(/\\(?=[^\w\s]|_)/g, '')),
  (text) => text.replace(/\b_([^_]+)_\b/g, '*$1*'),
];

/** The short marks that the text may have had as it was written. */
export function possibleShortMarks(text: string): string[] {
  const spellings = new Set([text, text.replace(LIST_MARKER, '-').replace(LINE_BREAK, '')]);
  for (const reverse of REVERSALS) for (const spelling of [...spellings]) spellings.add(reverse(spelling));
  return [...spellings].map(shortMarkOf);
}
