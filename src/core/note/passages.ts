import { textAt, type Span } from '../text/span.js';
import { sourceBlocks } from './blocks.js';
import { CHARACTERS_INDEXED, visibleText } from '../related/note-parts.js';
import { termOf, wordsOfRun } from '../related/terms.js';

/** A paragraph or list item of a note. A list item's span starts after its marker. */
export interface Passage extends Span {
  /** The nearest heading above it, as written. */
  heading?: string;
}

/** A passage of about this many telling words says enough and is quickly read. */
const IDEAL_TERMS = 25;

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

function termsIn(text: string): string[] {
  return wordsOfRun(visibleText(text)).flatMap((word) => termOf(word) ?? []);
}

/** All passages, the best first. Earlier words count for more, and a passage that has none scores 0. */
export function rankPassages(note: string, words: string[]): (Passage & { score: number })[] {
  const wanted = [...new Set(words.flatMap(termsIn))];
  const scored = passagesOf(note).map((passage) => {
    const terms = termsIn(textAt(note, passage));
    const present = new Set(terms);
    const matched = wanted.reduce(
      (sum, term, rank) => sum + (present.has(term) ? 1 / Math.sqrt(rank + 1) : 0),
      0,
    );
    const fit = Math.min(terms.length, IDEAL_TERMS) / Math.max(terms.length, IDEAL_TERMS);
    return { ...passage, score: matched * fit ** 0.35 };
  });
  return scored.sort((a, b) => b.score - a.score);
}
