import { OPAQUE } from '../note/mask.js';
import type { PlainText } from '../note/plain-text.js';
import { cliticOf, type Token } from './token.js';

/** Their full stop belongs to the word. Those of the first group never end a sentence. */
const LEADING_ABBREVIATIONS =
  'Mr Mrs Ms Dr Prof Rev Gen Gov Sen Rep Sgt Capt Lt Col St Mt Fig Figs Eq Vol vs cf viz approx asst pp ca';
const OTHER_ABBREVIATIONS = 'etc al Inc Ltd Co Corp Jr Sr Ave Blvd Dept Jan Feb Aug Sept Oct Nov Dec Ph.D';
const NEVER_LAST = new Set([
  ...LEADING_ABBREVIATIONS.split(' ').map((word) => `${word}.`),
  'e.g.',
  'i.e.',
  'E.g.',
  'I.e.',
]);

const ABBREVIATION = `${LEADING_ABBREVIATIONS} ${OTHER_ABBREVIATIONS}`
  .replaceAll('.', '\\.')
  .replaceAll(' ', '|');
const LETTERS = String.raw`[\p{L}\p{M}\p{N}]+`;
const TOKEN = new RegExp(
  [
    String.raw`(?:[A-Za-z]\.){2,}`,
    String.raw`(?:${ABBREVIATION})\.(?!\.)`,
    String.raw`\d+(?:[.,:/]\d+)+[a-z]*`,
    String.raw`${LETTERS}(?:['’&\u2010\u2011\u00ad-]${LETTERS})*`,
    String.raw`\.{2,}|-{2,}|\S`,
  ].join('|'),
  'gu',
);
const TERMINAL = /^(?:[.?!…。]|\.{2,})$/;
const CLOSING = /^[)\]"'”’»]$/;
const MOST_CLOSERS = 3;
/** After an abbreviation, these show that a new sentence has begun. */
const SENTENCE_OPENER = /^(?:The|I|It|We|He|She|They|This|Then|You|But|If)$/;
const SHORTEST_WRAPPED_LINE = 50;
const ELIDED = /^(?:\d\ds?|em|til|tis|cause|n)$/;

type QuotationMarks = Record<'opener' | 'closer' | 'straight', string>;
const QUOTATION_MARKS: QuotationMarks[] = [
  { opener: '“', closer: '”', straight: '"' },
  { opener: '‘', closer: '’', straight: "'" },
];

function kindOf(text: string): Token['kind'] {
  if (text === OPAQUE) return 'opaque';
  if (/^[\d.,:/-]*\d(?:st|nd|rd|th|s)?$/.test(text)) return 'number';
  return /[\p{L}\p{N}]/u.test(text) ? 'word' : 'punctuation';
}

/** An opening mark counts only if the block closes it, so that inches do not silence a paragraph. */
function markQuotations(tokens: Token[], { opener, closer, straight }: QuotationMarks): void {
  let opening: number | undefined;
  tokens.forEach(({ text, gap }, index) => {
    if (opening !== undefined && (text === closer || text === straight)) {
      for (const token of tokens.slice(opening + 1, index)) token.isQuoted = true;
      opening = undefined;
    } else if (text === opener || text === straight) {
      const followsWord = gap === '' && !/^[([—]?$/.test(tokens[index - 1]?.text ?? '');
      // An apostrophe stands for what is left out in '90s and 'em.
      const isElision = text === "'" && ELIDED.test(tokens[index + 1]?.lower ?? '');
      if (text === opener || !(followsWord || isElision)) opening = index;
    }
  });
}

/** Untagged, and not yet numbered. */
export function tokenize({ text, shielded }: PlainText): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
    const isAscii = !/[^ -~]/.test(written);
    const lower = isAscii
      ? written.toLowerCase()
      : written.toLowerCase().normalize('NFC').replaceAll('’', "'");
    const end = start + written.length;
    tokens.push({
      kind: kindOf(written),
      text: written,
      lower,
      clitic: cliticOf(lower),
      pos: 'X',
      lemma: lower,
      start,
      end,
      index: 0,
      gap: text.slice(tokens.at(-1)?.end ?? 0, start),
      isShielded: shielded[start] === 1 || shielded[end - 1] === 1,
      isQuoted: false,
    });
  }
  for (const marks of QUOTATION_MARKS) markQuotations(tokens, marks);
  return tokens;
}

/** In a note a line break ends a thought, unless the line is long and the sentence plainly goes on. */
function breaksLine(previous: Token, next: Token, lineLength: number): boolean {
  const startsLower = /^\p{Ll}/u.test(next.text);
  if (lineLength < SHORTEST_WRAPPED_LINE) return !(previous.text === ',' && startsLower);
  return !startsLower && !/^(?:,|the|a|an|of|and|or|to|in|by|with|from)$/.test(previous.text);
}

/** The index of the mark that closing quotes and brackets follow, if the token at `index` is one of those. */
function markBehind(tokens: Token[], index: number): number {
  const isCloser = ({ text, gap }: Token): boolean => gap === '' && CLOSING.test(text);
  let at = index;
  for (let token = tokens[at]; token && at > index - MOST_CLOSERS && isCloser(token); token = tokens[at])
    at--;
  return at;
}

/** The full stop of "C. S. Lewis" or of "no. 5". */
function shortens(word: Token | undefined, next: Token): boolean {
  if (next.kind === 'number') return (word?.text.length ?? 0) <= 4;
  return (
    /^[A-HJ-Z]$/.test(word?.text ?? '') && /^\p{Lu}/u.test(next.text) && !SENTENCE_OPENER.test(next.text)
  );
}

function endsSentence(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  if (!next?.gap) return false;
  const at = markBehind(tokens, index);
  const mark = tokens[at];
  if (!mark || (mark.isShielded && next.isShielded)) return false;
  if (mark.kind === 'word')
    return mark.text.endsWith('.') && !NEVER_LAST.has(mark.text) && SENTENCE_OPENER.test(next.text);
  if (!TERMINAL.test(mark.text)) return false;
  if (mark.text === '.' && at === index) return !shortens(tokens[at - 1], next);
  return !/^[\p{Ll},;]/u.test(next.text);
}

export function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  let sentence: Token[] = [];
  let lineStart = 0;
  tokens.forEach((token, index) => {
    token.index = sentence.length;
    sentence.push(token);
    const next = tokens[index + 1];
    const isLineEnd = next?.gap.includes('\n') ?? false;
    if (
      !next ||
      endsSentence(tokens, index) ||
      (isLineEnd && breaksLine(token, next, token.end - lineStart))
    ) {
      sentences.push(sentence);
      sentence = [];
    }
    if (next && isLineEnd) lineStart = next.start;
  });
  return sentences;
}
