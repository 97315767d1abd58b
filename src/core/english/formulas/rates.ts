import type { Formula } from './formula.js';
import { FORMULAS } from './formulas.js';
import { RATES } from './lexicon.js';

/** Uses per million words. */
export interface Rates {
  /** In people's notes and essays. */
  notes: number;
  /** In people's mail. */
  messages: number;
  assistants: number;
}

const RATES_BY_ID = new Map(FORMULAS.map(({ id }, index) => [id, RATES[index]]));

/** How common a formula is among writers in general. 0 means too rare to have been seen. */
export function ratesOf({ id }: Formula): Rates {
  const [notes = 0, messages = 0, assistants = 0] = RATES_BY_ID.get(id) ?? [];
  return { notes, messages, assistants };
}
