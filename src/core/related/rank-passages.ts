import { passagesOf, type Passage } from '../note/passages.js';
import { textAt } from '../text/span.js';
import { visibleText } from './note-parts.js';
import { termOf, wordsOfRun } from './terms.js';

/** A passage of about this many telling words says enough and is quickly read. */
const IDEAL_TERMS = 25;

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
