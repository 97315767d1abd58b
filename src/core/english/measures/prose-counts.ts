import type { Block, Sentence } from '../nodes.js';
import { isAdverb } from './adverbs.js';
import { countClauses, typeOf, type ClauseCounts, type SentenceType } from './sentence-type.js';
import { ratingOf } from './formality.js';
import { passivesIn } from './passives.js';
import { syllablesOf } from './syllables.js';

export type SentenceLength = 'short' | 'medium' | 'long' | 'very-long';

export interface SentenceCounts extends Record<SentenceType | SentenceLength, number> {
  sentences: number;
  passiveSentences: number;
  sentenceWords: number;
  sentenceSyllables: number;
  /** The two sums of the weighted mean of formality ratings. */
  weightedRatings: number;
  ratingWeights: number;
}

/** Counts that add up across blocks. Its sentences are real ones; its words are all that there are. */
export interface ProseCounts extends SentenceCounts {
  words: number;
  syllables: number;
  adverbs: number;
  /** Headings, labels and other fragments, counted as if they were sentences. */
  jottings?: SentenceCounts;
}

const NO_SENTENCES: Readonly<SentenceCounts> = {
  sentences: 0,
  passiveSentences: 0,
  sentenceWords: 0,
  sentenceSyllables: 0,
  weightedRatings: 0,
  ratingWeights: 0,
  simple: 0,
  compound: 0,
  complex: 0,
  'compound-complex': 0,
  short: 0,
  medium: 0,
  long: 0,
  'very-long': 0,
};
const EMPTY: Readonly<ProseCounts> = { ...NO_SENTENCES, words: 0, syllables: 0, adverbs: 0 };
const SENTENCE_COUNTS = Object.keys(NO_SENTENCES) as (keyof SentenceCounts)[];
const LONGEST_LABEL = 5;

function lengthOf(words: number): SentenceLength {
  if (words <= 10) return 'short';
  if (words <= 20) return 'medium';
  return words <= 35 ? 'long' : 'very-long';
}

/** It takes two signs of a sentence out of three, or only the closing mark in a paragraph. */
function isJotting({ block, words, isTerminated }: Sentence, { main, subordinate }: ClauseCounts): boolean {
  if (block.kind === 'heading') return true;
  if (block.kind === 'paragraph' && isTerminated) return false;
  return [isTerminated, main + subordinate > 0, words.length > LONGEST_LABEL].filter(Boolean).length < 2;
}

function addSentence(prose: ProseCounts, sentence: Sentence): void {
  const { tokens } = sentence;
  const words = sentence.words.filter(({ kind }) => kind !== 'opaque');
  const syllables = words.reduce((sum, word) => sum + syllablesOf(word), 0);
  prose.words += words.length;
  prose.syllables += syllables;
  prose.adverbs += words.filter((word) => isAdverb(word, tokens)).length;

  const clauses = countClauses(tokens);
  const counts = isJotting(sentence, clauses) ? (prose.jottings ??= { ...NO_SENTENCES }) : prose;
  counts.sentences++;
  counts.sentenceWords += words.length;
  counts.sentenceSyllables += syllables;
  counts[typeOf(clauses)]++;
  counts[lengthOf(words.length)]++;
  if (passivesIn(tokens).length > 0) counts.passiveSentences++;
  // Long sentences rate as formal, so weighing by length itself would let them drown the short ones.
  const weight = Math.sqrt(words.length);
  counts.weightedRatings += weight * ratingOf(sentence);
  counts.ratingWeights += weight;
}

function addCounts(total: SentenceCounts, counts: SentenceCounts): void {
  if (counts.sentences > 0) for (const key of SENTENCE_COUNTS) total[key] += counts[key];
}

export function proseCountsOf(block: Block): ProseCounts {
  const prose: ProseCounts = { ...EMPTY };
  for (const sentence of block.children) addSentence(prose, sentence);
  return prose;
}

export function totalOf(parts: ProseCounts[]): ProseCounts {
  const total = { ...EMPTY, jottings: { ...NO_SENTENCES } };
  for (const prose of parts) {
    total.words += prose.words;
    total.syllables += prose.syllables;
    total.adverbs += prose.adverbs;
    addCounts(total, prose);
    if (prose.jottings) addCounts(total.jottings, prose.jottings);
  }
  return total;
}

export function withJottings(prose: ProseCounts): SentenceCounts {
  const counts = { ...NO_SENTENCES, ...prose.jottings };
  addCounts(counts, prose);
  return counts;
}
