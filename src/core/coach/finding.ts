import type { Span } from '../text/span.js';

export const PASSES = ['grammar', 'style', 'tone', 'readability', 'consistency', 'voice'] as const;
export type Pass = (typeof PASSES)[number];

/** Plain data. Its span is in UTF-16 offsets of the note. */
export interface Finding extends Span {
  /** A stable id. */
  rule: string;
  pass: Pass;
  message: string;
  /** Replacements for the span, best first. */
  fixes: string[];
  /** Whether the first fix is certain and keeps the meaning, so that it may be applied unseen. */
  isSafe: boolean;
  /** The first fix keeps the meaning, but is a matter of taste. It may be applied unseen if the user asks for such. */
  isConfident?: boolean;
  /** What else a change here affects. Show it wherever a fix is offered. */
  caution?: string;
  /** The first use of the form that prevails, which this one conflicts with. It may lie later in the note. */
  firstUse?: Span;
  /** The finding is void if so many notes, this one included, have the word. */
  unlessUsed?: { word: string; inNotes: number };
}
