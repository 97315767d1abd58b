import type { Formula } from './formula.js';
import { RATES } from './lexicon.js';

/** Uses per million words. */
export interface Rates {
  /** In people's notes and essays. */
  notes: number;
  /** In people's mail. */
  messages: number;
  assistants: number;
}

/** How common a formula is among writers in general. 0 means too rare to have been seen. */
export function ratesOf({ id }: Formula): Rates {
  const [notes = 0, messages = 0, assistants = 0] = RATES[id] ?? [];
  return { notes, messages, assistants };
}
