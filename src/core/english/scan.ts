// Ways to look around a sentence.
import type { Span } from '../text/span.js';
import type { Token } from './token.js';

/** What lies before the first token and after the last. */
export const EDGE: Token = {
  kind: 'punctuation',
  text: '',
  lower: '',
  clitic: '',
  pos: 'PUNCT',
  lemma: '',
  start: 0,
  end: 0,
  index: -1,
  gap: '',
  isShielded: false,
  isQuoted: false,
};

/** No search goes further than this many tokens, which keeps time linear in a sentence of any length. */
export const REACH = 30;

export const at = (tokens: Token[], index: number): Token => (index < 0 ? EDGE : (tokens[index] ?? EDGE));
export const spanOf = (first: Span, last: Span): Span => ({ start: first.start, end: last.end });
export const isCapitalized = ({ kind, text, lower }: Token): boolean =>
  kind === 'word' && text[0] !== lower[0];
export const isLowerCase = (token: Token): boolean => token.kind === 'word' && !isCapitalized(token);
export const isFullStop = ({ text }: Token): boolean => text === '.' || text === '!' || text === '?';

export function tokensBefore(tokens: Token[], index: number, most = REACH): Token[] {
  return tokens.slice(Math.max(0, index - most), Math.max(0, index));
}

export function tokensAfter(tokens: Token[], index: number, most = REACH): Token[] {
  return tokens.slice(index + 1, index + 1 + most);
}

/** One full stop or hyphen joins, and two are an ellipsis or a dash. */
const CODE_BEFORE = /(?:[_@#$%\\=<>{}[\]^~'’+\uFFFC]|(?:^|[^.-])[.-])$/;
const CODE_AFTER = /^(?:[_@\\=<>{}[\]^(\uFFFC]|\.[a-z\d])/;

/** Whether it touches a mark that makes it part of an identifier or a piece of a word: `@github`, `.json`, `[w]ord`. */
export function isPartOfCode(
  { start, end }: Span,
  { block: { text } }: { block: { text: string } },
): boolean {
  return (
    CODE_BEFORE.test(text.slice(Math.max(0, start - 2), start)) || CODE_AFTER.test(text.slice(end, end + 2))
  );
}
