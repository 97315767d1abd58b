import type { Span } from '../text/span.js';

export interface VaultNote {
  path: string;
  text: string;
}

export interface Stub extends VaultNote {
  /** Its title first, then its other names. */
  names: string[];
  isPerson: boolean;
}

/** In the order of the draft. */
export const ROLES = ['mention', 'linked', 'related'] as const;
export type Role = (typeof ROLES)[number];

/** A span of another note. */
export interface GatheredPassage extends Span {
  path: string;
  /** The source's title. */
  title: string;
  heading?: string;
  /** Exactly what stands between `start` and `end`. */
  text: string;
  /** If it is a task: what stands in its box. */
  taskMark?: string;
  /** It speaks of the stub, comes from a note that the stub links to, or is on a related subject. */
  role: Role;
  /** Why it was gathered, for the user. */
  reason: string;
  /** False if it is doubtful, or past the length of a good draft. It is then offered, but not chosen. */
  isSuggested: boolean;
  /** Its note is private, so it is never suggested. */
  isPrivate?: boolean;
}

/** What the vault knows about a stub, as plain data. */
export interface Expansion {
  /** In the order of the draft. */
  passages: GatheredPassage[];
  /** How many more were found that the stub holds already. */
  alreadyPresent: number;
}
