import type { Span } from '../text/span.js';
import { sourceBlocks } from '../note/blocks.js';

/** Code, wikilinks and math hold no tags, so they match first, with no name. */
export const TAG =
  /`+[^`]*`+|\[\[[^[\]\n]*\]\]|\$[^\s$][^$\n]*\$|(^|\s)#([\p{L}\p{M}\p{N}_/-]*[\p{L}_/-][\p{L}\p{M}\p{N}_/-]*)/gu;

export interface InlineTag extends Span {
  /** In lower case, without `#`. */
  name: string;
}

/** The tags in the note's own text: none from code, comments or quotations. */
export function inlineTags(note: string): InlineTag[] {
  if (!note.includes('#')) return [];
  return sourceBlocks(note).flatMap(({ start, source }) =>
    [...source.matchAll(TAG)].flatMap(({ 0: whole, 1: space = '', 2: name, index }) =>
      name
        ? { name: name.toLowerCase(), start: start + index + space.length, end: start + index + whole.length }
        : [],
    ),
  );
}
