import { easeBand, EXCESSIVE_ADVERBS, gradeBand } from '../../english/measures/bands.js';
import { listed } from '../../text/words.js';
import type { Range } from '../profile.js';
import type { Review } from '../review.js';
import { hasScores } from './summary.js';

export interface Score {
  /** As the report labels it. */
  name: string;
  value: string;
  /** Missing if the user has neither a choice nor a habit to compare with. */
  aim?: {
    text: string;
    isUsual: boolean;
    status: 'within' | 'above' | 'below';
  };
  /** The rules that find the sentences to change, if it is off in the direction that is harder to read. */
  mendedBy?: string[];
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

interface Aim {
  range: Range | undefined;
  /** Default: the range. */
  text?: string;
  habit?: object;
  /** The rules that mend a value above the range. */
  rules?: string[];
}

function judged(value: number, { range, text, habit, rules }: Aim): Pick<Score, 'aim' | 'mendedBy'> {
  if (!range) return {};
  const [least, most] = range;
  const aim = { text: text ?? range.join('–'), isUsual: habit !== undefined };
  if (value > most) return { aim: { ...aim, status: 'above' }, mendedBy: rules };
  return { aim: { ...aim, status: value < least ? 'below' : 'within' } };
}

/** "on target", "above", "below" or "as usual". */
export function standingOf({ status, isUsual }: NonNullable<Score['aim']>): string {
  if (status !== 'within') return status;
  return isUsual ? 'as usual' : 'on target';
}

/** "Grade Level: 9.1 (target: 8–10; on target)". */
export function scoreLine({ name, value, aim }: Score): string {
  if (!aim) return `${name}: ${value}`;
  return `${name}: ${value} (${aim.isUsual ? 'your usual' : 'target'}: ${aim.text}; ${standingOf(aim)})`;
}

export function gradeOf({ measures }: Review): number {
  return oneDecimal(Math.max(0, measures.gradeLevel));
}

export function scoresOf(review: Review): Score[] {
  if (!hasScores(review)) return [];
  const { measures, aims } = review;
  const { gradeLevel, readingEase, mostPassivePercent, mostAdverbsPer100Words } = aims.targets;
  const grade = gradeOf(review);
  const ease = Math.round(Math.min(100, Math.max(0, measures.readingEase)));
  const length = oneDecimal(measures.wordsPerSentence);
  const { sentenceLength, usual } = aims;
  const lengths: Range | undefined = sentenceLength
    ? [sentenceLength - SENTENCE_LENGTH_SLACK, sentenceLength + SENTENCE_LENGTH_SLACK]
    : undefined;
  const passive = Math.round(measures.passivePercent);
  const adverbs = oneDecimal(measures.adverbsPer100Words);
  return [
    {
      name: 'Grade Level',
      value: String(grade),
      ...judged(grade, {
        range: gradeLevel,
        habit: usual.difficulty,
        rules: ['hard-sentence', 'long-sentence'],
      }),
    },
    {
      name: 'Reading Ease',
      value: `${ease}/100`,
      ...judged(ease, { range: readingEase, habit: usual.difficulty }),
    },
    {
      name: 'Avg Sentence Length',
      value: `${length} words`,
      ...judged(length, {
        range: lengths,
        text: `about ${sentenceLength}`,
        habit: usual.sentenceLength,
        rules: ['long-sentence'],
      }),
    },
    {
      name: 'Passive Voice',
      value: `${passive}%`,
      ...judged(passive, {
        range: [0, mostPassivePercent],
        text: `up to ${mostPassivePercent}%`,
        rules: ['passive-voice'],
      }),
    },
    {
      name: 'Adverb Density',
      value: `${adverbs}/100 words`,
      ...judged(adverbs, {
        range: [0, mostAdverbsPer100Words],
        text: `up to ${mostAdverbsPer100Words}`,
        rules: ['weak-adverb'],
      }),
    },
  ];
}

function shares(counts: Record<string, number>): [name: string, percent: number][] {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return Object.entries(counts).map(([name, count]) => [name, Math.round((100 * count) / (total || 1))]);
}

/** The measures that have no target. A crowded length bucket is mentioned, and is no issue: most notes have one. */
export function otherMeasures(review: Review): [name: string, value: string][] {
  if (!hasScores(review)) return [];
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
