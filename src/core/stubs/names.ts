import type { Span } from '../text/span.js';
import { anyOf, CODE, MARKDOWN_LINK, MATH, TAG, WIKILINK } from '../note/syntax.js';
import type { Stub } from './expansion.js';

/** Code, math, links and addresses, in which a name is no mention. */
const NOT_PROSE = anyOf(CODE, MATH, WIKILINK, MARKDOWN_LINK, TAG, String.raw`\w+://\S+`);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LIKE_A_FULL_NAME = /^\p{Lu}\p{Ll}\S*(?: \S+)? \p{Lu}\S+$/u;
const LIKE_A_FIRST_NAME = /^\p{Lu}[\p{Ll}\p{M}]+$/u;

function wordsOfName(name: string): string[] {
  return name.split(/[\s_]+/).filter(Boolean);
}

function patternOf(name: string): string {
  const spelled = (form: string): string =>
    name
      .normalize(form)
      .split(/[\s_-]+/)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
      .join('[\\s_-]+');
  const either = `(?:${spelled('NFC')}|${spelled('NFD')})`;
  return UNSPACED.test(name)
    ? `()${either}`
    : `(^|[^\\p{L}\\p{M}\\p{N}-])${either}s?(?![\\p{L}\\p{M}\\p{N}]|-\\p{L})`;
}

/** Gives a function that finds the first of the names in prose. An acronym must be in capitals. */
export function nameFinder(names: readonly string[]): (text: string) => Span | undefined {
  const patterns = names
    .filter((name) => name.trim().length > 1)
    .map((name) => new RegExp(patternOf(name.trim()), /^\p{Lu}+$/u.test(name) ? 'u' : 'iu'));
  return (text) => {
    for (const pattern of patterns.filter((each) => each.test(text))) {
      const match = pattern.exec(text.replace(NOT_PROSE, (whole) => '\uFFFC'.repeat(whole.length)));
      if (match) return { start: match.index + (match[1]?.length ?? 0), end: match.index + match[0].length };
    }
    return undefined;
  };
}

/** The names that could hardly mean anything else: those of two words or more. */
export function fullNamesOf({ names, isPerson }: Stub): string[] {
  const isFull = (name: string): boolean => {
    const words = isPerson ? wordsOfName(name) : name.split(/[\s_-]+/);
    return UNSPACED.test(name) ? name.length > 2 : words.filter((word) => word.length > 1).length > 1;
  };
  return names.filter(isFull);
}

/** What the stub could be called for short if it is a person. A title that looks like a person's name counts as one. */
export function firstNamesOf({ names, isPerson }: Stub): string[] {
  const personal = names.filter((name) => isPerson || LIKE_A_FULL_NAME.test(name.normalize('NFC')));
  return personal
    .flatMap((name) => wordsOfName(name).slice(0, 1))
    .filter((word) => !/^(?:the|an?)$/i.test(word));
}

export function couldBeFirstName(word: string): boolean {
  return LIKE_A_FIRST_NAME.test(word);
}
