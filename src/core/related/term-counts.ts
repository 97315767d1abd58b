import type { Entry } from './entry.js';
import { IntList } from './int-list.js';
import { BREAK, type Vocabulary } from './vocabulary.js';

/** A word of a title or alias counts as this many in the text. */
const NAME_COUNT = 3;

/** The counts of one note's terms. It is reused for note after note, since it is as long as the vocabulary. */
export class TermCounts {
  /** By term. */
  counts = new Int32Array(0);
  private readonly seen = new IntList();

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Gives the distinct terms in order of first use. They and `counts` hold until the next call. */
  of({ names, words }: Pick<Entry, 'names' | 'words'>): Int32Array {
    const { seen, vocabulary } = this;
    for (let at = 0; at < seen.length; at++) this.counts[seen.values[at] ?? 0] = 0;
    seen.length = 0;
    if (this.counts.length < vocabulary.termCount) this.counts = new Int32Array(vocabulary.termCount * 2);
    for (const name of names) this.add(name.words, NAME_COUNT);
    this.add(words, 1);
    return seen.values.subarray(0, seen.length);
  }

  private add(words: ArrayLike<number>, times: number): void {
    const { counts, seen } = this;
    const { termOfWord } = this.vocabulary;
    for (let at = 0; at < words.length; at++) {
      const term = termOfWord[words[at] ?? BREAK] ?? BREAK;
      if (term === BREAK) continue;
      const count = counts[term] ?? 0;
      if (count === 0) seen.push(term);
      counts[term] = count + times;
    }
  }
}
