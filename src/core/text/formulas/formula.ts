import type { Span } from '../markdown.js';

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

/** A turn of phrase that says nothing of a text's subject. */
export interface Formula {
  /** Kebab case. It is stored in users' notes, so it never changes. */
  id: string;
  job: Job;
  /** How it is quoted to a reader. */
  says: string;
  /** Whether assistants use it far more than people do. */
  isStock?: boolean;
}

/** Its span is in the plain text of its block. */
export interface FormulaUse extends Span {
  formula: Formula;
}

/** By id. A formula that was never used is missing. */
export type FormulaCounts = Record<string, number>;
