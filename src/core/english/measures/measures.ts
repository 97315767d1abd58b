import type { SentenceType } from './sentence-type.js';
import { gradeLevelOf, readingEaseOf } from './flesch.js';
import { formalityOf } from './formality.js';
import { isList } from './is-list.js';
import { withJottings, type SentenceLength, type ProseCounts } from './prose-counts.js';

export interface Measures {
  words: number;
  sentences: number;
  /** The words that are in real sentences, and not in headings, labels or other jottings. */
  sentenceWords: number;
  syllables: number;
  passiveSentences: number;
  adverbs: number;
  sentenceTypes: Record<SentenceType, number>;
  /** Sentences of 1 to 10 words, 11 to 20, 21 to 35, and more. */
  sentenceLengths: Record<SentenceLength, number>;
  /** 1 very formal to 5 very casual. */
  formality: number;
  /** Flesch-Kincaid. */
  gradeLevel: number;
  /** Flesch. */
  readingEase: number;
  wordsPerSentence: number;
  syllablesPerWord: number;
  passivePercent: number;
  adverbsPer100Words: number;
}

const NEUTRAL_FORMALITY = 3;

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** The two Flesch scores are as their formulas give them, so very plain text is below grade 0 and above 100. */
export function measuresOf(prose: ProseCounts): Measures {
  const { words, syllables, adverbs } = prose;
  const counts = isList(prose) ? withJottings(prose) : prose;
  const { sentences, passiveSentences, simple, compound, complex, short, medium, long } = counts;
  const wordsPerSentence = ratio(counts.sentenceWords, sentences);
  const syllablesPerWord = ratio(counts.sentenceSyllables, counts.sentenceWords);
  const isEmpty = sentences === 0;
  return {
    words,
    sentences,
    sentenceWords: prose.sentenceWords,
    syllables,
    passiveSentences,
    adverbs,
    sentenceTypes: { simple, compound, complex, 'compound-complex': counts['compound-complex'] },
    sentenceLengths: { short, medium, long, 'very-long': counts['very-long'] },
    formality: isEmpty ? NEUTRAL_FORMALITY : formalityOf(counts.weightedRatings / counts.ratingWeights),
    gradeLevel: isEmpty ? 0 : gradeLevelOf(wordsPerSentence, syllablesPerWord),
    readingEase: isEmpty ? 100 : readingEaseOf(wordsPerSentence, syllablesPerWord),
    wordsPerSentence,
    syllablesPerWord,
    passivePercent: 100 * ratio(passiveSentences, sentences),
    adverbsPer100Words: 100 * ratio(adverbs, words),
  };
}
