import type { Conditions } from '../../../../../english/patterns/pattern.js';

type Fixes = Record<string, string | string[]>;

/** One mistake, and where it is one. Without conditions (see english/patterns/pattern.ts) it always is. */
export interface Slip extends Conditions {
  /** From the wrong words, in lower case, to the right ones. */
  fix: Fixes;
  /** Whether the fix may be applied unseen. That of a single non-word without conditions always may. */
  isSafe?: true;
  /** Whether the first fix is a possessive, which goes last where nothing follows that it could own. */
  isPossessiveFirst?: true;
  /** A sentence that this row must flag. The tests run it, and the build leaves it out. */
  hit: string;
  /** A sentence that uses the same words rightly, and must pass. Every row with conditions needs one. */
  miss?: string;
}

const fixesOf = (list: string, pairOf: (item: string) => [wrong: string, right: string]): Fixes =>
  Object.fromEntries(list.split(/,\s+/).map(pairOf));

/** `joined('any where')` mends "any where" to "anywhere". */
export const joined = (list: string): Fixes => fixesOf(list, (wrong) => [wrong, wrong.replaceAll(' ', '')]);

/** `parted('a lot')` mends "alot" to "a lot". */
export const parted = (list: string): Fixes => fixesOf(list, (right) => [right.replaceAll(' ', ''), right]);

/** `withApostrophe("I'm")` mends "im" to "I'm". */
export const withApostrophe = (list: string): Fixes =>
  fixesOf(list, (right) => [right.toLowerCase().replace("'", ''), right]);

/** `meant({ can: 'cam, car' })` mends "cam" and "car" to "can". */
export const meant = (slips: Record<string, string>): Fixes =>
  Object.fromEntries(
    Object.entries(slips).flatMap(([right, list]) => list.split(/,\s+/).map((wrong) => [wrong, right])),
  );
