import { HashTable } from './hash-table.js';
import { BREAK } from './vocabulary.js';

/** A line or label that stands word for word in this many notes came from a template. */
const NOTES_OF_A_TEMPLATE = 3;
/** So did a few headings or labels that just two notes share, if they are a third of the note's lines. */
const LABELS_OF_A_TEMPLATE = 3;
const WORDS_OF_A_LABEL = 3;

type Visit = (first: number, second: number, start: number, end: number) => void;

function forEachStretch(words: Int32Array, visit: Visit): void {
  let [first, second, start] = [1, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? BREAK;
    if (word === BREAK) {
      visit(first | 1, second, start, at + 1);
      first = 1;
      second = 0;
      start = at + 1;
    } else {
      first = Math.imul(first ^ (first >>> 13) ^ (word << 1), 0x85ebca6b);
      second = (Math.imul(second, 0x9e3779b1) + word) | 0;
    }
  }
}

/** Counts the notes that hold each line, to tell a template's lines from what was written. */
export class Boilerplate {
  private readonly notesWithLine = new HashTable();

  count(words: Int32Array, change: 1 | -1): void {
    const seen = new Set<number>();
    forEachStretch(words, (first, second) => {
      if (seen.has(second)) return;
      seen.add(second);
      this.notesWithLine.set(first, second, this.notesWithLine.get(first, second) + change);
    });
  }

  /** A copy in which the words of template lines have become breaks. */
  without(words: Int32Array): Int32Array {
    const labels: [start: number, end: number][] = [];
    let stretches = 0;
    const own = words.slice();
    forEachStretch(words, (first, second, start, end) => {
      stretches++;
      const notes = this.notesWithLine.get(first, second);
      if (notes >= NOTES_OF_A_TEMPLATE) own.fill(BREAK, start, end);
      else if (notes === 2 && end - start - 1 <= WORDS_OF_A_LABEL) labels.push([start, end]);
    });
    if (labels.length >= Math.max(LABELS_OF_A_TEMPLATE, stretches / 3))
      for (const [start, end] of labels) own.fill(BREAK, start, end);
    return own;
  }
}
