import { withEnding } from '../inflect.js';
import { COMMON_WORDS } from './common-words.js';
import { wordListOf } from './dictionary.js';

/** The rank of every word that is not listed. */
export const RARE = 40_000;
/** The words before this rank are mostly grammatical, and take no endings. */
const FIRST_CONTENT_RANK = 50;
const RANK_FACTOR_OF_FORMS = 2;

let ranks: Map<string, number> | undefined;

/** With "canceled" comes "cancelled", since only the dictionary knows which of them are words. */
function regularFormsOf(base: string): string[] {
  const forms = (['s', 'ed', 'ing', 'ly'] as const).map((ending) => withEnding(base, ending));
  const doubled = base + base.slice(-1);
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(base) ? [...forms, `${doubled}ed`, `${doubled}ing`] : forms;
}

/** The common words and their regular forms, in lower case. The commonest has rank 1. */
export function commonWords(): ReadonlyMap<string, number> {
  if (ranks) return ranks;
  const listed = COMMON_WORDS.trim().split(/\s+/);
  ranks = new Map(listed.map((word, index) => [word, index + 1]));
  for (const [index, word] of listed.entries()) {
    if (index < FIRST_CONTENT_RANK || word.length < 3) continue;
    for (const form of regularFormsOf(word)) {
      if (!ranks.has(form) && wordListOf('us').has(form)) ranks.set(form, 500 + index * RANK_FACTOR_OF_FORMS);
    }
  }
  return ranks;
}

export function rankOf(word: string): number {
  return commonWords().get(word) ?? RARE;
}
