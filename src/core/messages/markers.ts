// What one message shows of a habit. Undefined means that it cannot tell, so it is left out of that figure.
import { TOKENS } from './sample.js';

/** The pattern of the messages that have no greeting, or no sign-off. */
export const NO_PATTERN = 'none';

const NON_LETTERS_AT_START = new RegExp(`^(?:${TOKENS.mention}|${TOKENS.emoji}|[^\\p{L}\\p{N}⟨])*`, 'u');
const TRAILERS = [...Object.values(TOKENS), ' ', '\t', '\n', ')', ']', '"', "'", '”', '’', '»', '*', '_'];

/** Looks past mentions, emoji and punctuation. A digit, a link or code has no case to judge. */
export function startsWithCapital(text: string): boolean | undefined {
  const opening = text.slice(0, 200).replace(NON_LETTERS_AT_START, '');
  if (/^\p{Lu}/u.test(opening)) return true;
  return /^\p{Ll}/u.test(opening) ? false : undefined;
}

/** Looks past emoji, mentions and closing quotes. Careful writers too leave a final link or code bare. */
export function endsWithPunctuation(text: string): boolean | undefined {
  let end = text.length;
  for (;;) {
    const trailer = TRAILERS.find((candidate) => text.endsWith(candidate, end));
    if (!trailer) break;
    end -= trailer.length;
  }
  if (end === 0) return undefined;
  if (/[.?!…。？！]/.test(text.charAt(end - 1))) return true;
  const isBareByCustom = text.includes(TOKENS.link, end) || text.includes(TOKENS.code, end);
  return isBareByCustom ? undefined : false;
}

export function countEmDashes(text: string): number {
  return text.match(/—+/g)?.length ?? 0;
}

/** Within a line only: `-- Mara` and `--verbose` are no dashes. */
export function hasDoubleHyphen(text: string): boolean {
  return /\p{L}--\p{L}|[^\s-] +--\s/u.test(text);
}

export function hasExclamation(text: string): boolean {
  return /!(?![=\w(])/.test(text);
}

const CONTRACTED = /\b(?:\p{L}+n['’]t|(?:I|you|we|they)['’](?:m|re|ll)|(?:it|that|there)['’]s)\b/giu;
const SPELLED_OUT =
  /\b(?:cannot|(?:do|does|did|is|are|was|were|have|has|had|will|would|should|could) not|I am|(?:you|we|they) are|(?:I|you|we|they) will|(?:it|that|there) is)(?= \p{L})/giu;

/** Counts the English phrases that could go either way. */
export function countContractions(text: string): { contracted: number; spelledOut: number } {
  return {
    contracted: text.match(CONTRACTED)?.length ?? 0,
    spelledOut: text.match(SPELLED_OUT)?.length ?? 0,
  };
}

export const NARROWEST_WRAP = 55;
const WIDEST_WRAP = 85;
const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)]|[a-z][.)])\s/;

const EMPHASIS = /(?:^|[\s("])(\*{1,3}|_{1,2})[\p{L}\p{N}](?:[^*_]{0,200}[^\s*_])?\1(?![\p{L}\p{N}*_])/u;
/** It stands apart and has a capital, which a comment in pasted code seldom does. */
const HEADING = /(?:^|\n\n)#{1,6} \p{Lu}/u;

function hasEmphasis(text: string): boolean {
  return EMPHASIS.test(text);
}

export function hasMarkdown(text: string): boolean {
  return hasEmphasis(text) || HEADING.test(text);
}

/** One line with a dash before it may be a name or an aside, so it takes two. */
export function hasList(text: string): boolean {
  return text.split('\n').filter((line) => LIST_ITEM.test(line)).length >= 2;
}

export function isWrappedInto(line: string, next: string): boolean {
  const nextWord = /^ {0,3}([\p{L}("']\S*)/u.exec(next)?.[1];
  if (!nextWord || LIST_ITEM.test(next)) return false;
  const isFull = line.length + nextWord.length >= NARROWEST_WRAP && line.length <= WIDEST_WRAP;
  const isMidSentence = /[\p{L}\p{N},]$/u.test(line) && (/^\p{Ll}/u.test(nextWord) || line.length >= 65);
  return isFull && isMidSentence;
}

/** `short` when no paragraph is long enough to have been wrapped. */
export function paragraphFormat(text: string): 'hard-wrapped' | 'long-lines' | 'short' {
  const lines = text.split('\n').map((line) => line.trimEnd());
  if (lines.some((line, index) => isWrappedInto(line, lines[index + 1] ?? ''))) return 'hard-wrapped';
  return lines.some((line) => line.length > WIDEST_WRAP) ? 'long-lines' : 'short';
}
