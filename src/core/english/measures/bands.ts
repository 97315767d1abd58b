// What the scores mean, in words.

/** Highest first. */
type Bands = [least: number, name: string][];

const GRADES: Bands = [
  [17, 'professional'],
  [13, 'college'],
  [11, 'college prep'],
  [9, 'high school'],
  [7, 'middle school'],
];
const EASES: Bands = [
  [90, 'very easy'],
  [80, 'easy'],
  [70, 'fairly easy'],
  [60, 'standard'],
  [50, 'fairly difficult'],
  [30, 'difficult'],
];

/** Over this many in 100 words, adverbs are excessive in any context. */
export const EXCESSIVE_ADVERBS = 8;

const bandOf = (score: number, bands: Bands): string | undefined =>
  bands.find(([least]) => Math.round(score) >= least)?.[1];

export const gradeBand = (gradeLevel: number): string => bandOf(gradeLevel, GRADES) ?? 'elementary';
export const easeBand = (readingEase: number): string => bandOf(readingEase, EASES) ?? 'professional';
