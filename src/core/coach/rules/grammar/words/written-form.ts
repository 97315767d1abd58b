import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

export function isAcronym({ text }: Token): boolean {
  return /^\p{Lu}{2}/u.test(text);
}

const NEARBY_CHARACTERS = 500;

/** The fix with curly apostrophes if the text around the offset has them. */
export function withApostrophesNear({ block }: Sentence, offset: number, fix: string): string {
  const nearby = block.text.slice(Math.max(0, offset - NEARBY_CHARACTERS), offset + NEARBY_CHARACTERS);
  return nearby.includes('’') ? fix.replaceAll("'", '’') : fix;
}
