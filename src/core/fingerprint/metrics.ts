// From counts to metrics. The weights of the tone scales are chosen, not fitted to readers' ratings.
import type { Layout } from './own-prose.js';
import type { Counts } from './style-counter.js';

export interface SentenceStructure {
  avgLength: number;
  /** A standard deviation, in words. */
  lengthVariance: number;
  shortSentenceRatio: number;
  longSentenceRatio: number;
  questionFrequency: number;
  avgCommasPerSentence: number;
}

/** Each runs from 1 to 5. Formality is 1 for very formal and 5 for very casual. */
export type Tone = Record<'formality' | 'directness' | 'emotion' | 'humor' | 'authority', number>;

export interface Formatting {
  /** In sentences. */
  avgParagraphLength: number;
  headingDepth: number;
  listFrequencyPer1000: number;
  codeBlockFrequencyPer1000: number;
  emphasisFrequencyPer1000: number;
  /** Marks per sentence. */
  punctuation: Record<`${'emDash' | 'semicolon' | 'ellipsis' | 'exclamation'}Frequency`, number>;
}

/** Significant digits rather than decimals, so that a rare habit never reads as none. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : Number((part / whole).toPrecision(4));
}

export function sentenceStructureOf(counts: Counts): SentenceStructure {
  const { words, sentences } = counts;
  const spread = Math.sqrt(Math.max(0, counts.squaredLengths * sentences - words ** 2));
  return {
    avgLength: ratio(words, sentences),
    lengthVariance: ratio(spread, sentences),
    shortSentenceRatio: ratio(counts.shortSentences, sentences),
    longSentenceRatio: ratio(counts.longSentences, sentences),
    questionFrequency: ratio(counts.questions, sentences),
    avgCommasPerSentence: ratio(counts.commas, sentences),
  };
}

/** Turns 0 to 1 into 1 to 5. */
function onScale(share: number): number {
  return Math.round(100 + 400 * Math.min(1, Math.max(0, share))) / 100;
}

/** For signs that are rare in most writing: the first few change how it sounds more than the next few. */
const onRootScale = (share: number): number => onScale(Math.sqrt(share));

/** Each divisor is the rate at which that sign alone crosses the whole scale. */
export function toneOf(counts: Counts): Tone {
  const per100Words = (count: number): number => (100 * count) / Math.max(1, counts.words);
  const perSentence = (count: number): number => count / Math.max(1, counts.sentences);
  const hedges = per100Words(counts.hedges);
  const looseMarks = perSentence(counts.exclamations + counts.ellipses + counts.lowercaseStarts);
  return {
    formality: onRootScale(
      per100Words(counts.contractions) / 6 + per100Words(counts.slang) / 3 + looseMarks / 2,
    ),
    directness: onScale(1 - hedges / 2.5),
    emotion: onRootScale(
      perSentence(counts.exclamations) / 0.5 + per100Words(counts.feelings + counts.emoji) / 2.5,
    ),
    humor: onRootScale(perSentence(counts.asides) / 0.5 + per100Words(counts.interjections) / 1.5),
    authority: onScale(
      0.5 + perSentence(counts.imperatives) + per100Words(counts.certainties) / 3 - hedges / 4,
    ),
  };
}

export function formattingOf(counts: Counts, layout: Layout): Formatting {
  return {
    avgParagraphLength: ratio(counts.paragraphSentences, counts.paragraphs),
    headingDepth: layout.headingDepth,
    listFrequencyPer1000: ratio(1000 * layout.lists, counts.words),
    codeBlockFrequencyPer1000: ratio(1000 * layout.codeBlocks, counts.words),
    emphasisFrequencyPer1000: ratio(1000 * counts.emphases, counts.words),
    punctuation: {
      emDashFrequency: ratio(counts.emDashes, counts.sentences),
      semicolonFrequency: ratio(counts.semicolons, counts.sentences),
      ellipsisFrequency: ratio(counts.ellipses, counts.sentences),
      exclamationFrequency: ratio(counts.exclamations, counts.sentences),
    },
  };
}
