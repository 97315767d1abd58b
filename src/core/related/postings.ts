import { IntList } from './int-list.js';

const COUNT_BITS = 6;
const HIGHEST_COUNT = (1 << COUNT_BITS) - 1;
const COUNT_WEIGHTS = Float64Array.from(
  { length: HIGHEST_COUNT + 1 },
  (_, count) => 1 + Math.log(count || 1),
);

/** A term's tenth use in a note says less than its first. */
export function weightOfCount(count: number): number {
  return COUNT_WEIGHTS[Math.min(count, HIGHEST_COUNT)] ?? 0;
}

/**
 * For each term, the notes that have it and how often, packed into one small integer. A removed note stays in a
 * list until half of that list is stale, so a removal costs the same on average in a vault of any size.
 */
export class Postings {
  private readonly lists: number[][] = [];
  private readonly noteCounts = new IntList();
  private readonly isLive = new IntList();

  notesWith(term: number): number {
    return this.noteCounts.values[term] ?? 0;
  }

  /** Undefined unless exactly one note has the term. */
  onlyNoteWith(term: number): number | undefined {
    if (this.notesWith(term) !== 1) return undefined;
    return this.lists[term]?.map((posting) => posting >> COUNT_BITS).find((note) => this.isLive.values[note]);
  }

  /** `counts` is indexed by term. Gives the note's number, which is never used again. */
  add(terms: Int32Array, counts: Int32Array): number {
    const { lists, noteCounts } = this;
    const note = this.isLive.length;
    this.isLive.push(1);
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] ?? 0;
      while (lists.length <= term) {
        lists.push([]);
        noteCounts.push(0);
      }
      lists[term]?.push((note << COUNT_BITS) | Math.min(counts[term] ?? 0, HIGHEST_COUNT));
      noteCounts.values[term] = this.notesWith(term) + 1;
    }
    return note;
  }

  remove(note: number, terms: Int32Array): void {
    const isLive = this.isLive.values;
    isLive[note] = 0;
    for (const term of terms) {
      const left = this.notesWith(term) - 1;
      const list = this.lists[term] ?? [];
      this.noteCounts.values[term] = left;
      if (list.length > 2 * left) this.lists[term] = list.filter((posting) => isLive[posting >> COUNT_BITS]);
    }
  }

  /** Adds the term's weight to the sum of each note that has it, and lists the notes whose sum was 0. */
  accumulate(term: number, weight: number, sums: Float64Array, touched: IntList): void {
    const list = this.lists[term] ?? [];
    for (let at = 0; at < list.length; at++) {
      const posting = list[at] ?? 0;
      const note = posting >> COUNT_BITS;
      const sum = sums[note] ?? 0;
      if (sum === 0) touched.push(note);
      sums[note] = sum + weight * (COUNT_WEIGHTS[posting & HIGHEST_COUNT] ?? 0);
    }
  }
}
