import type { Entry } from './entry.js';
import { IntList } from './int-list.js';
import { Postings, weightOfCount } from './postings.js';
import { TermCounts } from './term-counts.js';
import type { Vocabulary } from './vocabulary.js';

/** Only this many of a query's terms find candidates. All of them then count towards the similarity. */
const SEARCHED_TERMS = 40;

/** TF-IDF weights by term, of length 1, the heaviest first. */
export type TermVector = Map<number, number>;

export interface Likeness {
  /** The cosine of a query and a note. */
  similarity: number;
  /** The share of the query's weight that lies on terms which the note has. */
  coverage: number;
}

/** Finds notes by their words. */
export class TextSearch {
  private readonly postings = new Postings();
  private readonly termCounts: TermCounts;
  private readonly numbers = new Map<Entry, number>();
  private readonly entries: (Entry | undefined)[] = [];
  /** By number: the length of the note's vector without rarities, which other notes cannot change. */
  private readonly lengths: number[] = [];
  private readonly touched = new IntList();
  private sums = new Float64Array(0);
  private queryWeights = new Float64Array(0);
  private readonly logarithms: number[] = [];

  constructor(private readonly vocabulary: Vocabulary) {
    this.termCounts = new TermCounts(vocabulary);
  }

  add(entry: Entry): void {
    const terms = this.termCounts.of(entry);
    const { counts } = this.termCounts;
    let squares = 0;
    for (let at = 0; at < terms.length; at++) squares += weightOfCount(counts[terms[at] ?? 0] ?? 0) ** 2;
    this.numbers.set(entry, this.postings.add(terms, counts));
    this.entries.push(entry);
    this.lengths.push(Math.sqrt(squares));
    while (this.logarithms.length <= this.numbers.size + 1)
      this.logarithms.push(Math.log(this.logarithms.length));
  }

  remove(entry: Entry): void {
    const number = this.numbers.get(entry);
    if (number === undefined) return;
    this.postings.remove(number, this.termCounts.of(entry));
    this.numbers.delete(entry);
    this.entries[number] = undefined;
  }

  notesWith(term: number): number {
    return this.postings.notesWith(term);
  }

  /** The inverse document frequency. It stays above 0, so that a vault of two notes works too. */
  rarity(term: number): number {
    const { logarithms } = this;
    return (logarithms[this.numbers.size + 1] ?? 0) - (logarithms[this.notesWith(term) || 1] ?? 0);
  }

  vectorOf(query: Pick<Entry, 'names' | 'words'>): TermVector {
    const terms = this.termCounts.of(query);
    const weights = Array.from(terms, (term): [number, number] => [term, this.weightOf(term)]);
    const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0)) || 1;
    return new Map(weights.sort((a, b) => b[1] - a[1]).map(([term, weight]) => [term, weight / length]));
  }

  /** The notes that share most with the vector's heaviest terms. */
  candidates(vector: TermVector, exceptPath: string, limit: number): Entry[] {
    if (this.sums.length < this.entries.length) this.sums = new Float64Array(this.entries.length * 2);
    const { sums, touched } = this;
    const isElsewhere = (term: number): boolean => {
      const only = this.postings.onlyNoteWith(term);
      return only === undefined ? this.notesWith(term) > 0 : this.entries[only]?.path !== exceptPath;
    };
    const shared = [...vector].filter(([term]) => isElsewhere(term));
    for (const [term, weight] of shared.slice(0, SEARCHED_TERMS))
      this.postings.accumulate(term, weight * this.rarity(term), sums, touched);

    let best: { entry: Entry; score: number }[] = [];
    let floor = 0;
    const keepBest = (): void => {
      best = best.sort((a, b) => b.score - a.score || (a.entry.path < b.entry.path ? -1 : 1)).slice(0, limit);
      floor = best[limit - 1]?.score ?? 0;
    };
    for (let at = 0; at < touched.length; at++) {
      const number = touched.values[at] ?? 0;
      const score = (sums[number] ?? 0) / (this.lengths[number] ?? 1);
      sums[number] = 0;
      const entry = score >= floor && this.entries[number];
      if (entry && entry.path !== exceptPath && best.push({ entry, score }) > 2 * limit) keepBest();
    }
    touched.length = 0;
    keepBest();
    return best.map(({ entry }) => entry);
  }

  similarities(vector: TermVector, entries: Entry[]): Likeness[] {
    const { termCount } = this.vocabulary;
    if (this.queryWeights.length < termCount) this.queryWeights = new Float64Array(termCount * 2);
    for (const [term, weight] of vector) this.queryWeights[term] = weight;
    const found = entries.map((entry) => this.likeness(entry));
    for (const term of vector.keys()) this.queryWeights[term] = 0;
    return found;
  }

  /** The vector's terms that the note has too, the most telling first. */
  sharedTerms(vector: TermVector, entry: Entry): number[] {
    this.termCounts.of(entry);
    const shared: { term: number; product: number }[] = [];
    for (const [term, weight] of vector) {
      if (this.termCounts.counts[term]) shared.push({ term, product: weight * this.weightOf(term) });
    }
    return shared.sort((a, b) => b.product - a.product).map(({ term }) => term);
  }

  private likeness(entry: Entry): Likeness {
    const terms = this.termCounts.of(entry);
    let product = 0;
    let coverage = 0;
    let squares = 0;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] ?? 0;
      const weight = this.weightOf(term);
      const queryWeight = this.queryWeights[term] ?? 0;
      product += weight * queryWeight;
      coverage += queryWeight * queryWeight;
      squares += weight * weight;
    }
    return { similarity: product && product / Math.sqrt(squares), coverage };
  }

  /** In the note that was counted last. */
  private weightOf(term: number): number {
    return weightOfCount(this.termCounts.counts[term] ?? 0) * this.rarity(term);
  }
}
