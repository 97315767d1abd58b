import { isDeviceLine, withoutLastProductLine } from './device-line.js';
import { DISCLAIMER_SUBJECTS, DISCLAIMER_TERMS, LIST_WORDS, NOTICE_OPENERS } from './footer-words.js';
import {
  isRule,
  LONGEST_GENERATED_LINE,
  nextTextIndex,
  type Passage,
  SHORTEST_FOOTER_RULE,
  startsParagraph,
} from './lines.js';
import { MAIL_ADDRESS, startingWith, WEB_ADDRESS, wholeWords } from './patterns.js';
import type { SenderNames } from './person-names.js';

const MOST_FOOTER_LINES = 16;
const MOST_LINES_OF_ALL_FOOTERS = 80;
const FEWEST_DISCLAIMER_TERMS = 3;
const DISCLAIMER_OPENING_LENGTH = 120;
const DISCLAIMER_LENGTH = 1200;

const NOTICE = startingWith(NOTICE_OPENERS);
const LIST_WORD = wholeWords(LIST_WORDS);
const DISCLAIMER_SUBJECT = wholeWords(DISCLAIMER_SUBJECTS);
const DISCLAIMER_TERM_PATTERNS = DISCLAIMER_TERMS.map((term) => wholeWords([term]));
const DISCLAIMER_HEADING =
  /^\W{0,30}(?:disclaimer|(?:confidentiality|legal|privacy) (?:notice|note|statement))\W{0,30}$/i;

/** Lines that software leaves in place of a part of the mail. */
const PLACEHOLDER = startingWith([
  '\\[\\[alternative \\w+ version deleted\\]\\]$',
  '\\[non-text portions of this message have been removed\\]$',
  '\\[(?:cid|image):[^\\]]*\\]$',
  '<Embedded [\\w ()]+>$',
  '-{5}BEGIN PGP SIGNED MESSAGE-{5}$',
  'Hash: (?:SHA|MD|RIPEMD)\\d+$',
]);
/** Lines after which only software writes. */
const TRAILER = startingWith(['-{5}BEGIN PGP SIGNATURE', '-+ next part -+$']);

/** Removes list footers, disclaimers, advertisements and "Sent from my…" lines. */
export function withoutFooter(passage: Passage, sender: SenderNames): Passage {
  const lines = passage.filter((line) => !isAddedLine(line));
  const footerStart = lines.findIndex((line, index) => startsFooter(lines, index));
  let end = footerStart === -1 ? lines.length : footerStart;
  while (end > 0 && isDecoration(lines[end - 1] ?? '')) end--;
  return withoutLastProductLine(lines.slice(0, end), sender);
}

function isDecoration(line: string): boolean {
  return line === '' || isRule(line) || DISCLAIMER_HEADING.test(line);
}

function isAddedLine(line: string): boolean {
  if (line.length > LONGEST_GENERATED_LINE) return false;
  const text = line.trim();
  return PLACEHOLDER.test(text) || (isDeviceLine(text) && !NOTICE.test(text));
}

function startsFooter(lines: Passage, index: number): boolean {
  const text = (lines[index] ?? '').trim();
  if (TRAILER.test(text)) return true;
  if (text === '' || lines.length - index > MOST_LINES_OF_ALL_FOOTERS) return false;
  if (isRule(text)) return isFooterRule(lines, index);
  const above = lines[index - 1] ?? '';
  if (!startsParagraph(lines, index) && !isDecoration(above) && above.trim() !== '--') return false;
  return NOTICE.test(text) || startsDisclaimer(lines, index);
}

/** A long drawn line with a list's details or an advertisement under it. */
function isFooterRule(lines: Passage, index: number): boolean {
  if ((lines[index] ?? '').trim().length < SHORTEST_FOOTER_RULE) return false;
  const first = nextTextIndex(lines, index + 1);
  const below = lines.slice(first, first + MOST_FOOTER_LINES);
  const nextRule = below.findIndex(isRule);
  const section = nextRule === -1 ? below : below.slice(0, nextRule);
  const text = section.map((line) => line.slice(0, LONGEST_GENERATED_LINE)).join(' ');
  if (LIST_WORD.test(text)) return WEB_ADDRESS.test(text) || MAIL_ADDRESS.test(text);
  const isLast = lines.length - first <= 2 * MOST_FOOTER_LINES;
  const isHeadingUnderline = !startsParagraph(lines, index) && first > index + 1;
  return (
    isLast &&
    !isHeadingUnderline &&
    WEB_ADDRESS.test(text) &&
    (nextRule !== -1 || below.length < MOST_FOOTER_LINES)
  );
}

function startsDisclaimer(lines: Passage, index: number): boolean {
  const following = lines.slice(index, index + MOST_FOOTER_LINES);
  const paragraphEnd = following.indexOf('');
  const paragraph = paragraphEnd === -1 ? following : following.slice(0, paragraphEnd);
  const text = paragraph.map((line) => line.slice(0, DISCLAIMER_LENGTH).trim()).join(' ');
  if (!DISCLAIMER_SUBJECT.test(text.slice(0, DISCLAIMER_OPENING_LENGTH))) return false;
  const opening = text.slice(0, DISCLAIMER_LENGTH);
  return DISCLAIMER_TERM_PATTERNS.filter((term) => term.test(opening)).length >= FEWEST_DISCLAIMER_TERMS;
}
