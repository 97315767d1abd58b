import { easeBand, EXCESSIVE_ADVERBS, gradeBand } from '../../english/measures/bands.js';
import { listed } from '../../text/words.js';
import type { Range } from '../profile.js';
import type { Review } from '../review.js';
import { hasGrade } from './summary.js';

export interface Score {
  /** As the report labels it. */
  name: string;
  value: string;
  target: string;
  status: 'on target' | 'above' | 'below';
  /** What to do, if missing the target in this direction makes the text harder to read. */
  advice?: string;
}

/** An average this close to the target length is on it. */
const SENTENCE_LENGTH_SLACK = 4;
const CROWDED_BUCKET_PERCENT = 40;
const LENGTH_NAMES = {
  short: '1–10 words',
  medium: '11–20',
  long: '21–35',
  'very-long': '36 or more',
} as const;

const oneDecimal = (value: number): number => Math.round(value * 10) / 10;

function judged(
  value: number,
  [least, most]: Range,
  advice: { above?: string; below?: string },
): Pick<Score, 'status' | 'advice'> {
  if (value > most) return { status: 'above', advice: advice.above };
  return value < least ? { status: 'below', advice: advice.below } : { status: 'on target' };
}

export function gradeOf({ measures }: Review): number {
  return oneDecimal(Math.max(0, measures.gradeLevel));
}

function allScoresOf(review: Review): Score[] {
  const { measures, aims } = review;
  const { gradeLevel, readingEase, mostPassivePercent, mostAdverbsPer100Words } = aims.targets;
  const grade = gradeOf(review);
  const ease = Math.round(Math.min(100, Math.max(0, measures.readingEase)));
  const length = oneDecimal(measures.wordsPerSentence);
  const lengths: Range = [
    aims.sentenceLength - SENTENCE_LENGTH_SLACK,
    aims.sentenceLength + SENTENCE_LENGTH_SLACK,
  ];
  const passive = Math.round(measures.passivePercent);
  const adverbs = oneDecimal(measures.adverbsPer100Words);
  return [
    {
      name: 'Grade Level',
      value: String(grade),
      target: gradeLevel.join('–'),
      ...judged(grade, gradeLevel, {
        above: 'Bring the grade level down with shorter sentences and plainer words',
      }),
    },
    {
      name: 'Reading Ease',
      value: `${ease}/100`,
      target: readingEase.join('–'),
      ...judged(ease, readingEase, {}),
    },
    {
      name: 'Avg Sentence Length',
      value: `${length} words`,
      target: `about ${aims.sentenceLength}`,
      ...judged(length, lengths, { above: 'Split your longest sentences' }),
    },
    {
      name: 'Passive Voice',
      value: `${passive}%`,
      target: `up to ${mostPassivePercent}%`,
      ...judged(passive, [0, mostPassivePercent], { above: 'Say who does what in more of your sentences' }),
    },
    {
      name: 'Adverb Density',
      value: `${adverbs}/100 words`,
      target: `up to ${mostAdverbsPer100Words}`,
      ...judged(adverbs, [0, mostAdverbsPer100Words], { above: 'Trade some adverbs for stronger verbs' }),
    },
  ];
}

const OF_SENTENCES = ['Grade Level', 'Reading Ease', 'Avg Sentence Length'];

export function scoresOf(review: Review): Score[] {
  return allScoresOf(review).filter(({ name }) => hasGrade(review) || !OF_SENTENCES.includes(name));
}

function shares(counts: Record<string, number>): [name: string, percent: number][] {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return Object.entries(counts).map(([name, count]) => [name, Math.round((100 * count) / (total || 1))]);
}

/** The measures that have no target. A crowded length bucket is mentioned, and is no issue: most notes have one. */
export function otherMeasures(review: Review): [name: string, value: string][] {
  if (!hasGrade(review)) return [['Reads As', 'a list or table, with too few sentences for a grade']];
  const { measures } = review;
  const lengths = shares(measures.sentenceLengths);
  const named = (name: string): string => LENGTH_NAMES[name as keyof typeof LENGTH_NAMES];
  const crowded = lengths
    .filter(([, percent]) => percent > CROWDED_BUCKET_PERCENT)
    .map(([name]) => name.replace('-', ' '));
  const remark = crowded.length > 0 ? `; over ${CROWDED_BUCKET_PERCENT}% are ${listed(crowded, 'or')}` : '';
  const adverbs = measures.adverbsPer100Words > EXCESSIVE_ADVERBS ? '; too many adverbs for any context' : '';
  return [
    ['Reads As', `${gradeBand(measures.gradeLevel)} level, ${easeBand(measures.readingEase)}${adverbs}`],
    ['Avg Word Length', `${measures.syllablesPerWord.toFixed(2)} syllables`],
    ['Sentence Lengths', lengths.map(([name, percent]) => `${named(name)}: ${percent}%`).join(', ') + remark],
    [
      'Sentence Types',
      shares(measures.sentenceTypes)
        .map(([name, percent]) => `${name} ${percent}%`)
        .join(', '),
    ],
  ];
}
