// What the voice pass holds a text to. It is plain data, and a habit without enough evidence is missing.
import type { Usage } from '../english/formulas/usage.js';
import type { Conventions } from './conventions.js';

export interface Habit {
  /** Shown in brackets after the advice, such as "none in 14 emails". */
  evidence: string;
}

export interface EmDashHabit extends Habit {
  /** 0 for never. */
  per1000Words: number;
  /** Whether the writer's own dash is `--`. */
  prefersDoubleHyphen?: boolean;
}

/** Patterns as the voice profile has them, such as `Hi <name>,`, `Best, Mara` or `none`. The first is preferred. */
export interface PatternHabit extends Habit {
  patterns: string[];
}

export type Mark = 'exclamation' | 'semicolon' | 'ellipsis' | 'emoji';
export type Format = 'bold' | 'italic' | 'heading' | 'list';

export interface Habits {
  /** What they were learned from, such as "14 emails". */
  basis?: string;
  emDashes?: EmDashHabit;
  unusedMarks?: Habit & { marks: Mark[] };
  greeting?: PatternHabit;
  signOff?: PatternHabit & { isNameOnOwnLine?: boolean };
  /** With `either`, lower case is deliberate but not expected. */
  start?: Habit & { form: 'capital' | 'lower' | 'either' };
  ending?: Habit & { form: 'punctuated' | 'bare' };
  unbrokenParagraphs?: Habit;
  length?: Habit & { mostWords: number };
  /** Unless it is mail, it is for Slack, where bold is `*bold*`. */
  formatting?: Habit & { unused: Format[]; isMail?: boolean; isSeldom?: boolean };
  formulas?: Habit & Usage;
  /** For the other passes, wherever the user has made no choice. */
  conventions?: Conventions;
}

export function allowsLowerCaseStarts({ start }: Habits = {}): boolean {
  return start !== undefined && start.form !== 'capital';
}

/** Undefined if there is no habit for the voice pass to hold a text to. */
export function basisOf({ basis = 'your habits', ...habits }: Habits = {}): string | undefined {
  return Object.values({ ...habits, conventions: undefined }).some(Boolean) ? basis : undefined;
}
