import { conventionsOf } from './conventions.js';
import type { Fingerprint } from './fingerprint.js';
import { counted } from '../text/words.js';
import type { Habits, Mark } from '../coach/habits.js';

/** Most writers use the other marks more seldom than a dash, so their absence takes longer to show. */
const LEAST_WORDS = { emDashes: 2000, otherMarks: 5000 };

/** What a fingerprint shows well enough to hold a single note to. */
export function noteHabits(fingerprint: Fingerprint): Habits {
  const conventions = conventionsOf(fingerprint);
  return { ...voiceHabits(fingerprint), ...(Object.values(conventions).some(Boolean) && { conventions }) };
}

function voiceHabits({ totalWords, formatting, sentenceStructure, formulas }: Fingerprint): Habits {
  if (totalWords < LEAST_WORDS.emDashes) return {};
  const basis = `${counted(totalWords, 'word')} of your writing`;
  const { emDashFrequency, exclamationFrequency, semicolonFrequency, ellipsisFrequency } =
    formatting.punctuation;
  const per1000Words = (1000 * emDashFrequency) / (sentenceStructure.avgLength || 1);
  const rate = `about ${Number(per1000Words.toPrecision(2))} in 1,000 words`;
  const frequencies: [Mark, number][] = [
    ['exclamation', exclamationFrequency],
    ['semicolon', semicolonFrequency],
    ['ellipsis', ellipsisFrequency],
  ];
  const marks = frequencies.filter(([, frequency]) => frequency === 0).map(([mark]) => mark);
  const none = `none in ${counted(totalWords, 'word')}`;
  return {
    basis,
    emDashes: {
      per1000Words,
      evidence: per1000Words === 0 ? none : `${rate}, over ${counted(totalWords, 'word')}`,
    },
    unusedMarks:
      totalWords >= LEAST_WORDS.otherMarks && marks.length > 0 ? { marks, evidence: none } : undefined,
    formulas: formulas && { kind: 'notes', counts: formulas, words: totalWords, evidence: none },
  };
}
