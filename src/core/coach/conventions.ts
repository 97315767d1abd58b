// What a writer usually does where style guides differ. It stands in for the choices that they have not made.
import { gradeLevelOf, readingEaseOf } from '../english/measures/flesch.js';
import { registerOf } from './tone/registers.js';

export interface Convention<Value> {
  value: Value;
  /** Such as "23 of 25 series". */
  evidence: string;
}

/** One without enough evidence is missing. */
export interface Conventions {
  serialComma?: Convention<'always' | 'never'>;
  /** Counts under 10. */
  smallNumbers?: Convention<'words' | 'numerals'>;
  /** Counts from 10 to 99. */
  largeNumbers?: Convention<'words' | 'numerals'>;
  headings?: Convention<'title' | 'sentence'>;
  dialect?: Convention<'us' | 'uk'>;
  sentenceLength?: Convention<number>;
  difficulty?: Convention<{ wordsPerSentence: number; syllablesPerWord: number }>;
  /** 1 very formal to 5 very casual. */
  formality?: Convention<number>;
}

export function usualScores({ difficulty }: Conventions): { grade: number; ease: number } | undefined {
  if (!difficulty) return undefined;
  const { wordsPerSentence, syllablesPerWord } = difficulty.value;
  return {
    grade: Math.max(0, Math.round(gradeLevelOf(wordsPerSentence, syllablesPerWord))),
    ease: Math.min(100, Math.max(0, Math.round(readingEaseOf(wordsPerSentence, syllablesPerWord)))),
  };
}

/** Each as a label and its value, with the evidence: "Serial comma: yes (23 of 25 series)". */
export function conventionLines(conventions: Conventions): string[] {
  const {
    serialComma,
    smallNumbers,
    largeNumbers,
    headings,
    dialect,
    sentenceLength,
    difficulty,
    formality,
  } = conventions;
  const line = <Value>(
    label: string,
    known: Convention<Value> | undefined,
    say: (value: Value) => string,
  ): string[] => (known ? [`${label}: ${say(known.value)} (${known.evidence})`] : []);
  return [
    ...line('Serial comma', serialComma, (value) => (value === 'always' ? 'yes' : 'no')),
    ...line('Numbers under 10', smallNumbers, String),
    ...line('Numbers from 10 to 99', largeNumbers, String),
    ...line('Headings', headings, (value) => `${value} case`),
    ...line('Spelling', dialect, (value) => value.toUpperCase()),
    ...line('Sentence length', sentenceLength, (words) => `about ${words} words`),
    ...line('Grade level', difficulty, () => `about ${usualScores(conventions)?.grade}`),
    ...line('Tone', formality, registerOf),
  ];
}
