// How a text departs from a fingerprint, in habits that a writer can act on.
import { counted } from '../text/words.js';
import type { Fingerprint } from './fingerprint.js';
import type { Counted, Counts } from './style-counter.js';

interface Difference {
  /** In standard deviations. */
  strength: number;
  /** The text has less of a habit than the writer. */
  isLack?: boolean;
  text: string;
}

interface Habit {
  count: Counted;
  one: string;
  many: string;
  /** For a habit that is a metric too, since the user may have corrected that. */
  perSentence?: (fingerprint: Fingerprint) => number;
}

const HABITS: Habit[] = [
  {
    count: 'emDashes',
    one: 'em dash',
    many: 'em dashes',
    perSentence: (f) => f.formatting.punctuation.emDashFrequency,
  },
  {
    count: 'semicolons',
    one: 'semicolon',
    many: 'semicolons',
    perSentence: (f) => f.formatting.punctuation.semicolonFrequency,
  },
  {
    count: 'ellipses',
    one: 'ellipsis',
    many: 'ellipses',
    perSentence: (f) => f.formatting.punctuation.ellipsisFrequency,
  },
  {
    count: 'exclamations',
    one: 'exclamation mark',
    many: 'exclamation marks',
    perSentence: (f) => f.formatting.punctuation.exclamationFrequency,
  },
  {
    count: 'questions',
    one: 'question',
    many: 'questions',
    perSentence: (f) => f.sentenceStructure.questionFrequency,
  },
  {
    count: 'commas',
    one: 'comma',
    many: 'commas',
    perSentence: (f) => f.sentenceStructure.avgCommasPerSentence,
  },
  { count: 'doubleHyphens', one: 'double hyphen', many: 'double hyphens' },
  { count: 'asides', one: 'aside in brackets', many: 'asides in brackets' },
  { count: 'emoji', one: 'emoji', many: 'emoji' },
  { count: 'emphases', one: 'bold or italic phrase', many: 'bold or italic phrases' },
  { count: 'contractions', one: 'contraction', many: 'contractions' },
  { count: 'firstPerson', one: 'first-person word (I, me, my)', many: 'first-person words (I, me, my)' },
  { count: 'hedges', one: 'hedge (maybe, I think)', many: 'hedges (maybe, I think)' },
  { count: 'slang', one: 'casual word (okay, stuff)', many: 'casual words (okay, stuff)' },
  { count: 'lowercaseStarts', one: 'lowercase sentence start', many: 'lowercase sentence starts' },
  { count: 'conjunctionStarts', one: 'opening And, But or So', many: 'openings with And, But or So' },
];

const LEAST_STRENGTH = 2.5;
const MOST_DIFFERENCES = 6;
/** A habit must be this many times commoner or rarer, and a length this many times longer or shorter. */
const LEAST_FACTOR = { habit: 2, length: 1.3 };
/** Habits come in bursts, so counts vary more than chance alone would make them. */
const BURSTINESS = 1.5;

const differsBy = (factor: number, a: number, b: number): boolean =>
  Math.max(a, b) >= factor * Math.min(a, b);

/** The likelihood-ratio test for two Poisson rates. A small fingerprint thus supports few claims. */
function rateStrength(found: number, words: number, usual: number, usualWords: number): number {
  const rate = (found + usual) / (words + usualWords);
  const term = (count: number, size: number): number =>
    count > 0 ? count * Math.log(count / (rate * size)) : 0;
  return Math.sqrt(Math.max(0, 2 * (term(found, words) + term(usual, usualWords))) / BURSTINESS);
}

function habitDifference(habit: Habit, fingerprint: Fingerprint, counts: Counts): Difference | undefined {
  const { habits } = fingerprint;
  const usual = habit.perSentence ? habit.perSentence(fingerprint) * habits.sentences : habits[habit.count];
  if (usual === undefined) return undefined;
  const found = counts[habit.count];
  const expected = (usual * counts.words) / habits.words;
  if (!differsBy(LEAST_FACTOR.habit, found, expected) || Math.abs(found - expected) < 1.5) return undefined;

  let yours = `You would use about ${counted(Math.round(expected), habit.one, habit.many)} in this many words`;
  if (usual === 0) yours = `You never use ${habit.many} (none in ${counted(habits.words, 'word')})`;
  else if (expected < 1) {
    yours = `You used ${habit.many} ${counted(Math.ceil(usual - 0.01), 'time')} in ${counted(habits.words, 'word')}`;
  }
  const strength = rateStrength(found, counts.words, usual, habits.words);
  return { strength, isLack: found < expected, text: `${yours}; this has ${found || 'none'}.` };
}

function sentenceDifference(
  { sentenceStructure, habits }: Fingerprint,
  counts: Counts,
): Difference | undefined {
  const { avgLength, lengthVariance } = sentenceStructure;
  const length = counts.words / counts.sentences;
  if (!differsBy(LEAST_FACTOR.length, length, avgLength)) return undefined;
  const error =
    Math.max(2, lengthVariance) * Math.sqrt(BURSTINESS * (1 / counts.sentences + 1 / habits.sentences));
  const these = counts.sentences === 1 ? 'this one has' : 'these average';
  return {
    strength: Math.abs(length - avgLength) / error,
    text: `Your sentences average ${counted(Math.round(avgLength), 'word')}; ${these} ${Math.round(length)}.`,
  };
}

function paragraphDifference({ formatting, habits }: Fingerprint, counts: Counts): Difference | undefined {
  if (counts.paragraphs < 3 || habits.paragraphs < 10) return undefined;
  const usual = formatting.avgParagraphLength;
  const length = counts.paragraphSentences / counts.paragraphs;
  if (!differsBy(LEAST_FACTOR.habit, length, usual)) return undefined;
  return {
    strength: rateStrength(
      counts.paragraphSentences,
      counts.paragraphs,
      usual * habits.paragraphs,
      habits.paragraphs,
    ),
    text: `Your paragraphs average ${counted(Math.round(usual), 'sentence')}; these average ${Math.round(length)}.`,
  };
}

/** What the text has too much of comes first, being easier to act on, and then the strongest. A difference that chance could well explain is left out. */
export function differencesFrom(fingerprint: Fingerprint, counts: Counts): string[] {
  if (counts.sentences === 0) return [];
  const candidates = [
    sentenceDifference(fingerprint, counts),
    paragraphDifference(fingerprint, counts),
    ...HABITS.map((habit) => habitDifference(habit, fingerprint, counts)),
  ];
  return candidates
    .filter((difference): difference is Difference => (difference?.strength ?? 0) >= LEAST_STRENGTH)
    .sort((a, b) => Number(a.isLack ?? false) - Number(b.isLack ?? false) || b.strength - a.strength)
    .slice(0, MOST_DIFFERENCES)
    .map(({ text }) => text);
}
