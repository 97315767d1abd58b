import type { FormulaCounts } from './formula.js';

const LEAST_WORDS = { notes: 2000, messages: 1000 };
/** However short it is, a message has room to open, thank and close. */
const LEAST_ROOM_OF_A_MESSAGE = 20;

/** The formulas in one kind of a person's writing. */
export interface Usage {
  kind: 'notes' | 'messages';
  counts: FormulaCounts;
  words: number;
  messages?: number;
  /** In their other channels. What they say there is not something that they never say. */
  elsewhere?: FormulaCounts;
  /** Whether a stock formula counts as never said even if they use a close variant of it. */
  isExact?: boolean;
}

/** In words. */
export function roomOf({ words, messages = 0 }: Usage): number {
  return Math.max(words, messages * LEAST_ROOM_OF_A_MESSAGE);
}

export function hasAmpleRoom(usage: Usage): boolean {
  return roomOf(usage) >= LEAST_WORDS[usage.kind];
}
