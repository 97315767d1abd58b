// Knows a note by its text, through edits and additions, when its path no longer does.
import { checksum } from '../../text/checksum.js';

const WORDS_IN_A_RUN = 4;
const RUNS_IN_A_SKETCH = 9;

/** The checksum of every run of words. */
export function runsOf(note: string): Set<string> {
  const words = note.match(/\S+/g) ?? [];
  const length = Math.max(1, words.length - WORDS_IN_A_RUN + 1);
  return new Set(Array.from({ length }, (_, at) => checksum(words.slice(at, at + WORDS_IN_A_RUN).join(' '))));
}

/** The first checksums in sorted order are a sample from all over the note. */
export const sketchOf = (note: string): string[] => [...runsOf(note)].sort().slice(0, RUNS_IN_A_SKETCH);

export function fitsSketch(runs: ReadonlySet<string>, sketch: string[]): boolean {
  return sketch.filter((run) => runs.has(run)).length > sketch.length / 2;
}
