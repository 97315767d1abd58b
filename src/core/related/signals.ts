import type { Corpus } from './corpus.js';
import type { Entry, Name } from './entry.js';
import type { Evidence } from './evidence.js';
import type { TermVector } from './text-search.js';
import { BREAK, pairKey } from './vocabulary.js';

/** The start of a note usually says what it is about. */
const OPENING_WORDS = 25;
const SIEVE_MASK = 4095;
const DAYS_OF_ONE_TRAIN_OF_THOUGHT = 14;

/** Each runs from 0 to about 1, unless it is a logarithm. */
export interface Signals {
  /** The cosine, as a share of the best candidate's. */
  similarity: number;
  /** How many telling pairs of words the two share, for their lengths. */
  phrases: number;
  /** How much of the note's opening the query has. */
  opening: number;
  /** How much of one of its names the query has, anywhere. */
  nameCovered: number;
  /** How much weight the query gives to the words of one of its names. */
  nameWeight: number;
  nameLengthLog: number;
  exactMention: number;
  phraseMention: number;
  mentionRarity: number;
  /** How often those who use the mentioned name link it: low for a note called "Time". */
  linkability: number;
  mentionsQuery: number;
  votes: number;
  coCitation: number;
  tags: number;
  closeInTime: number;
  lengthLog: number;
}

/** Turns the evidence for each candidate into numbers that mean the same in any vault. */
export class SignalReader {
  private readonly topSimilarity: number;
  private readonly topVotes: number;
  private readonly topWeight: number;
  private readonly pairs = new Set<number>();
  /** By a term's lowest bits. It spares most look-ups in `pairs`, whose large keys are slow. */
  private readonly mayOpenPair = new Uint8Array(SIEVE_MASK + 1);

  constructor(
    private readonly corpus: Corpus,
    private readonly query: Entry,
    private readonly vector: TermVector,
    candidates: Evidence[],
  ) {
    this.topSimilarity = Math.max(...candidates.map(({ similarity }) => similarity)) || 1;
    this.topVotes = Math.max(...candidates.map(({ votes }) => votes)) || 1;
    this.topWeight = vector.values().next().value ?? 1;
    this.forEachPair(query.words, (first, second) => {
      this.pairs.add(pairKey(first, second));
      this.mayOpenPair[first & SIEVE_MASK] = 1;
    });
  }

  read({ entry, similarity, mention, mentionsQuery, votes, coCitation }: Evidence): Signals {
    const ofBestName = (measure: (name: Name) => number): number => Math.max(0, ...entry.names.map(measure));
    const daysApart = Math.abs(entry.day - this.query.day);
    return {
      similarity: similarity / this.topSimilarity,
      phrases: this.sharedPairs(entry),
      opening: this.covered(entry.words.subarray(0, OPENING_WORDS), 10),
      nameCovered: ofBestName(({ words }) => this.covered(words, 0)) ** 2,
      nameWeight: ofBestName((name) => this.meanWeight(name)) / this.topWeight,
      nameLengthLog: Math.log(Math.min(9, ...entry.names.map(({ words }) => words.length))),
      exactMention: Number(mention?.isExact ?? false),
      phraseMention: Number(mention !== undefined && mention.name.words.length > 1),
      mentionRarity: mention?.isExact ? this.rarityOf(mention.name) : 0,
      linkability: mention ? this.linkability(entry, mention.name) : 0,
      mentionsQuery: Number(mentionsQuery),
      votes: Math.sqrt(votes / this.topVotes),
      coCitation: Math.sqrt(coCitation),
      tags: this.sharedTags(entry),
      closeInTime: Number.isNaN(daysApart) ? 0 : 1 / Math.sqrt(1 + daysApart / DAYS_OF_ONE_TRAIN_OF_THOUGHT),
      lengthLog: Math.log(entry.words.length + 10),
    };
  }

  private termOf(word: number): number {
    return this.corpus.vocabulary.termOfWord[word] ?? BREAK;
  }

  private forEachPair(words: Int32Array, visit: (first: number, second: number) => void): void {
    const { termOfWord } = this.corpus.vocabulary;
    let previous = BREAK;
    for (let at = 0; at < words.length; at++) {
      const term = termOfWord[words[at] ?? BREAK] ?? BREAK;
      if (previous !== BREAK && term !== BREAK) visit(previous, term);
      previous = term;
    }
  }

  private sharedPairs({ words }: Entry): number {
    const { text } = this.corpus;
    const shared = new Map<number, number>();
    this.forEachPair(words, (first, second) => {
      if (!this.mayOpenPair[first & SIEVE_MASK]) return;
      const key = pairKey(first, second);
      if (this.pairs.has(key)) shared.set(key, Math.min(text.rarity(first), text.rarity(second)));
    });
    const rarity = [...shared.values()].reduce((sum, value) => sum + value, 0);
    return Math.sqrt(rarity / Math.sqrt((words.length + 5) * (this.pairs.size + 5)));
  }

  /** The share of the words, by rarity, that the query has. `caution` lowers it for a few words. */
  private covered(words: Iterable<number>, caution: number): number {
    let [shared, all] = [0, caution];
    for (const word of words) {
      if (word === BREAK) continue;
      const term = this.termOf(word);
      const rarity = this.corpus.text.rarity(term);
      all += rarity;
      if (this.vector.has(term)) shared += rarity;
    }
    return shared && shared / all;
  }

  private meanWeight({ words }: Name): number {
    return words.reduce((sum, word) => sum + (this.vector.get(this.termOf(word)) ?? 0), 0) / words.length;
  }

  private rarityOf({ words }: Name): number {
    const { text, entries } = this.corpus;
    const rarity = words.reduce((sum, word) => sum + text.rarity(this.termOf(word)), 0);
    return Math.min(1, rarity / Math.log(entries.size + 1));
  }

  private linkability({ path }: Entry, { words }: Name): number {
    const { text, links } = this.corpus;
    const uses = Math.min(...words.map((word) => text.notesWith(this.termOf(word))));
    return Math.sqrt(Math.min(1, (links.popularity(path) + 1) / (uses + 1)));
  }

  private sharedTags({ tags }: Entry): number {
    const { byTag, entries } = this.corpus;
    const rarityOf = (tag: string): number => 1 - Math.log(byTag.get(tag).size) / Math.log(entries.size + 1);
    return tags.reduce((sum, tag) => sum + (this.query.tags.includes(tag) ? rarityOf(tag) : 0), 0);
  }
}
