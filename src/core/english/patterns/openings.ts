// Where a pattern of any table may begin. A sentence's words are looked up once, and not once for each of some forty tables.
import type { Token } from '../token.js';

/** Each is a set of tables, a bit for each. Tables may share a bit, which costs only a look in vain. */
interface Roles {
  /** The word may be all that the first two steps spell out. */
  alone: number;
  first: number;
  second: number;
}

const roles = new Map<string, Roles>();
let tablesSeen = 0;
/** For each token the tables that may match from there, and after the last one all of those together. */
let known = new WeakMap<Token[], number[]>();

function rolesOf(word: string): Roles {
  const own = roles.get(word) ?? { alone: 0, first: 0, second: 0 };
  roles.set(word, own);
  return own;
}

/** Takes each first word of a table with the words that must follow it, if any must. Gives the table's bit. */
export function addOpenings(openings: [first: string, seconds: Iterable<string> | undefined][]): number {
  const bit = 1 << (tablesSeen++ % 30);
  for (const [first, seconds] of openings) {
    rolesOf(first)[seconds ? 'first' : 'alone'] |= bit;
    for (const second of seconds ?? []) rolesOf(second).second |= bit;
  }
  known = new WeakMap();
  return bit;
}

export function openingsIn(tokens: Token[]): number[] {
  let openings = known.get(tokens);
  if (openings) return openings;
  const found = tokens.map(({ lower }) => roles.get(lower));
  openings = found.map((own, at) => (own ? own.alone | (own.first & (found[at + 1]?.second ?? 0)) : 0));
  openings.push(openings.reduce((all, tables) => all | tables, 0));
  known.set(tokens, openings);
  return openings;
}
