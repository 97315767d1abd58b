import { HashTable } from './hash-table.js';
import { BREAK } from './vocabulary.js';

/** A line or label that stands word for word in this many notes came from a template. */
const NOTES_OF_A_TEMPLATE = 3;
/** So did a few headings or labels that just two notes share, if they are a third of the note's lines. */
const LABELS_OF_A_TEMPLATE = 3;
const WORDS_OF_A_LABEL = 3;
/** Unless they are copies of one draft. There are at most this many of those. */
const MOST_COPIES = 9;
/** Telling words in a row, with no label or line of the note's own between them. A template's prompts are shorter. */
const WORDS_OF_A_PASSAGE = 10;

interface Line {
  start: number;
  end: number;
  words: number;
  /** How many notes have it. */
  notes: number;
}

const isLabel = ({ words }: Line): boolean => words <= WORDS_OF_A_LABEL;
const isShared = ({ notes }: Line): boolean => notes >= NOTES_OF_A_TEMPLATE;
const wordsIn = (lines: Line[]): number => lines.reduce((sum, { words }) => sum + words, 0);

/** A template gives labels and prompts, which each note fills in its own way. Copies share the running text itself. */
function isCopy(lines: Line[]): boolean {
  const passages: Line[][] = [[]];
  for (const line of lines) {
    if (isShared(line) && !isLabel(line)) passages.at(-1)?.push(line);
    else passages.push([]);
  }
  const hasOwnText = lines.some((line) => !isShared(line));
  const shared = passages.filter((passage) => !hasOwnText || wordsIn(passage) >= WORDS_OF_A_PASSAGE);
  return wordsIn(shared.flat()) > wordsIn(lines) / 2;
}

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
    const lines: Line[] = [];
    forEachStretch(words, (first, second, start, end) => {
      lines.push({ start, end, words: end - start - 1, notes: this.notesWithLine.get(first, second) });
    });
    const hasCopies = isCopy(lines.filter(({ notes }) => notes <= MOST_COPIES));
    const template = lines.filter((line) => (hasCopies ? line.notes > MOST_COPIES : isShared(line)));
    const labels = lines.filter((line) => line.notes === 2 && isLabel(line));
    const isForm = labels.length >= Math.max(LABELS_OF_A_TEMPLATE, lines.length / 3);
    const own = words.slice();
    for (const { start, end } of isForm ? [...template, ...labels] : template) own.fill(BREAK, start, end);
    return own;
  }
}
