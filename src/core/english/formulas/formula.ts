import type { Span } from '../../text/span.js';

/** What a formula does in a text. One formula can stand in for another only within a job. */
export type Job =
  | 'opener'
  | 'hedge'
  | 'verdict'
  | 'request'
  | 'offer'
  | 'transition'
  | 'thanks'
  | 'apology'
  | 'closer'
  | 'padding';

/** Where the words must stand to be the formula: `first` in a sentence, at the `start` of a clause, `alone` in one, or at its `end`. */
export type Place = 'first' | 'start' | 'alone' | 'end';

/**
 * How it can go and leave good English. An `aside` goes where commas set it off, a `preface` leaves the clause
 * that it introduces, a `courtesy` takes its sentence along, and an `intensifier` leaves the word that it stresses.
 */
export type Removal = 'aside' | 'preface' | 'courtesy' | 'intensifier';

/** A turn of phrase that says nothing of a text's subject. */
export interface Formula {
  /** Kebab case. It is stored in users' notes, so it never changes. */
  id: string;
  job: Job;
  /** How it is quoted to a reader. */
  says: string;
  /** How its other wordings are quoted. They are counted with it, so a count does not tell which was used. */
  alsoSays: string[];
  /** Whether assistants use it far more than people do. */
  isStock?: boolean;
  /** Whether readers know it as an assistant's, whatever was measured. */
  isHallmark?: boolean;
  /** Whether it is stock that is common in today's offices too, which the people's mail that was measured is too old to show. */
  isEveryday?: boolean;
  place?: Place;
  removal?: Removal;
  /** Formulas with the same sense mean the same and fit the same place in a sentence. */
  sense?: string;
}

/**
 * Written as in a dictionary: `a/b` is either word, `(a)` may be left out, and `…` stands for a few words. A
 * contraction also matches its full form. A list holds wordings that count as one formula. The first wording, with
 * its first choices and nothing optional, is how the formula is quoted, and gives it its id.
 */
export type Entry = string | string[];

/** Formulas that behave alike. */
export interface FormulaGroup extends Pick<
  Formula,
  'job' | 'isHallmark' | 'isEveryday' | 'place' | 'removal' | 'sense'
> {
  /** What people say. */
  plain?: Entry[];
  /** What assistants say far more than people do. */
  stock?: Entry[];
}

/** Its span is in the plain text of its block. */
export interface FormulaUse extends Span {
  formula: Formula;
}

/** By id. A formula that was never used is missing. */
export type FormulaCounts = Record<string, number>;
