import type { Edit } from '../../text/edits.js';
import type { Span } from '../../text/span.js';
import type { Slide, Syntax } from '../slide.js';
import type { DeckRules } from '../style/rules.js';

/** In the order in which they are proposed. */
export const CHANGE_KINDS = [
  'title',
  'number of bullets',
  'bullet length',
  'phrasing',
  'speaker notes',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** One way in which a slide departs from the rules. Its span is what to underline. */
export interface Departure extends Span {
  message: string;
  /** Without any, only the writer can mend it. */
  edits?: Edit[];
  /** What the edits take away, each part for a slide of its own. */
  toSlides?: string[];
}

/** The edits that take the padding out of one line of Markdown. They do not overlap. */
export type PaddingFinder = (source: string) => Edit[];

export interface Subject {
  note: string;
  slide: Slide;
  syntax: Syntax;
  /** The user's own. */
  rules: DeckRules;
  /** For the limits that `rules` lacks. */
  fallback: DeckRules;
  /** Without it, a long bullet is only pointed out. */
  findPadding?: PaddingFinder;
}

export function limitOf(
  { rules, fallback }: Subject,
  name: 'mostBullets' | 'mostBulletWords' | 'mostTitleWords',
): { most: number; whose: string } {
  return {
    most: rules[name] ?? fallback[name] ?? Infinity,
    whose: rules[name] ? 'your limit is' : 'a common limit is',
  };
}

/** The end of a title that goes on from the slide before. */
export const CONTINUED = /\((?:cont\.|details)\)$/;
