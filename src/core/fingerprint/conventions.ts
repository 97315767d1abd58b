import type { Convention, Conventions } from '../coach/conventions.js';
import { counted } from '../text/words.js';
import type { Choice } from './convention-counter.js';
import type { Fingerprint } from './fingerprint.js';
import { ratio } from './metrics.js';

/** Reckoned as if the next case went the other way, so it takes 6 of 6, 12 of 13 or 17 of 19. */
const LEAST_SHARE = 0.85;
const LEAST_SENTENCES = 50;

function averagesOf({ conventions, habits, sentenceStructure }: Fingerprint): Conventions {
  const { avgLength } = sentenceStructure;
  if (avgLength > 0 && avgLength !== ratio(habits.words, habits.sentences)) {
    const sentenceLength = { value: Math.round(avgLength), evidence: 'as set in your fingerprint' };
    return { ...measuredAverages(conventions), sentenceLength };
  }
  if (conventions || habits.sentences < LEAST_SENTENCES) return measuredAverages(conventions);
  return {
    sentenceLength: { value: Math.round(avgLength), evidence: counted(habits.sentences, 'sentence') },
  };
}

function measuredAverages(counts: Fingerprint['conventions']): Conventions {
  if (!counts || counts.sentences < LEAST_SENTENCES) return {};
  const { sentences, words, syllables, formality } = counts;
  const evidence = counted(sentences, 'sentence');
  return {
    sentenceLength: { value: Math.round(words / sentences), evidence },
    difficulty: {
      value: { wordsPerSentence: words / sentences, syllablesPerWord: syllables / words },
      evidence,
    },
    formality: { value: formality, evidence },
  };
}

/** Those that a fingerprint has enough evidence for. */
export function conventionsOf(fingerprint: Fingerprint): Conventions {
  const choices = fingerprint.conventions?.choices ?? {};
  const usual = <Value extends string>(
    noun: string,
    ways: Record<Value, Choice>,
  ): Convention<Value> | undefined => {
    const tallies = Object.entries<Choice>(ways).map(([value, choice]) => ({
      value,
      times: choices[choice] ?? 0,
    }));
    const total = tallies.reduce((sum, { times }) => sum + times, 0);
    const leader = tallies.find(({ times }) => times >= LEAST_SHARE * (total + 1));
    if (!leader) return undefined;
    const [times, all] = [leader.times, total].map((count) => count.toLocaleString('en-US'));
    return { value: leader.value as Value, evidence: `${times} of ${all} ${noun}` };
  };
  return {
    serialComma: usual('series', { always: 'seriesWithComma', never: 'seriesWithoutComma' }),
    smallNumbers: usual('times', { words: 'smallWords', numerals: 'smallNumerals' }),
    largeNumbers: usual('times', { words: 'largeWords', numerals: 'largeNumerals' }),
    headings: usual('headings', { title: 'titleHeadings', sentence: 'sentenceHeadings' }),
    dialect: usual('words that differ', { us: 'usSpellings', uk: 'ukSpellings' }),
    ...averagesOf(fingerprint),
  };
}
