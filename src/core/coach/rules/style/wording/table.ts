// How the tables of clichés, wordy phrases and tone cues are written. They are plain data, which the build packs.
import { anyOf, type Phrase } from '../../../../english/patterns/pattern.js';

interface Cut {
  cut: Phrase;
}

/** A pattern's phrase with no optional part. */
export type Words = Phrase | (Phrase | Cut)[];

/** If the words hold a `formOf`, each fix opens with a verb, which is given the form that was found. */
interface FullRow {
  words: Words;
  fixes: string[];
  keepsMeaning?: boolean;
  isEveryday?: boolean;
}

export type Row = Words | FullRow;

/** Rows under the place where they must stand for the advice to hold. */
export interface Table {
  anywhere?: Row[];
  asVerb?: Row[];
  /** No "would", "does" or "to" governs it, so "can" may take its place. */
  asFiniteVerb?: Row[];
  beforeVerb?: Row[];
  beforeNoun?: Row[];
  /** Nothing that follows depends on its last word. */
  complete?: Row[];
  /** At the start of a clause. */
  opening?: Row[];
  /** It introduces a clause, as "Needless to say," does. */
  aside?: Row[];
  /** Longer, innocent phrases that hide a shorter one. */
  except?: Row[];
}

/** Words of a phrase that can go. Cutting them is its first fix. */
export const cut = (...words: Phrase[]): Cut => ({ cut: words });

export const inFull = (row: Row): FullRow =>
  typeof row === 'object' && 'fixes' in row ? row : { words: row, fixes: [] };

/**
 * Rows whose first fix says the same in every sense of their words, so that a slide or `rewrite --style` takes it unseen.
 * No hedge, condition or
 * term of art belongs here. Any other row is only ever offered.
 */
export const keepingMeaning = (...rows: Row[]): Row[] =>
  rows.map((row) => ({ ...inFull(row), keepsMeaning: true }));

/** Rows that are ordinary speech, or as often meant literally. They are pointed out only in writing for others. */
export const everyday = (...rows: Row[]): Row[] => rows.map((row) => ({ ...inFull(row), isEveryday: true }));

export const ONES = anyOf('my, your, his, her, its, our, their');
