import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

const CODE_MARK_BEFORE = /^[_@#$%\\=<>{}[\]^~'’.+-]$/;
const CODE_MARK_AFTER = /^[_@\\=<>{}[\]^(]$/;

/** Whether it touches a mark that makes it part of an identifier or a piece of a word, as in `.ext` or `[w]ord`. */
export function isPartOfCode({ index, gap }: Token, { tokens }: Sentence): boolean {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const touchesBefore =
    previous !== undefined &&
    gap === '' &&
    (previous.kind === 'opaque' || CODE_MARK_BEFORE.test(previous.text));
  return touchesBefore || (next?.gap === '' && (next.kind === 'opaque' || CODE_MARK_AFTER.test(next.text)));
}

export function isAcronym({ text }: Token): boolean {
  return /^\p{Lu}{2}/u.test(text);
}

const NEARBY_CHARACTERS = 500;

/** The fix with curly apostrophes if the text around the offset has them. */
export function withApostrophesNear({ block }: Sentence, offset: number, fix: string): string {
  const nearby = block.text.slice(Math.max(0, offset - NEARBY_CHARACTERS), offset + NEARBY_CHARACTERS);
  return nearby.includes('’') ? fix.replaceAll("'", '’') : fix;
}
