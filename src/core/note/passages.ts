import type { Span } from '../text/span.js';
import { sourceBlocks } from './blocks.js';

/** The rest of a longer note is neither indexed nor quoted. This is about 150,000 words. */
export const CHARACTERS_INDEXED = 1_000_000;

/** A paragraph or list item of a note. A list item's span starts after its marker. */
export interface Passage extends Span {
  /** The nearest heading above it, as written. */
  heading?: string;
}

/** Code, tables, comments and quotations of others hold none. */
export function passagesOf(note: string): Passage[] {
  const passages: Passage[] = [];
  let heading: string | undefined;
  for (const { kind, start, source, written } of sourceBlocks(note.slice(0, CHARACTERS_INDEXED))) {
    if (kind === 'heading') heading = written.trim();
    if ((kind === 'paragraph' || kind === 'item') && /[\p{L}\p{N}]/u.test(source))
      passages.push({ start, end: start + written.trimEnd().length, heading });
  }
  return passages;
}
