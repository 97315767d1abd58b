import type { FormulaCounts } from '../english/formulas/formula.js';
import { FORMULAS } from '../english/formulas/formulas.js';
import { TOPIC_FREE_WORDS } from '../english/lexicon/topic-free-words.js';

/** The words that may be stored from messages, in the order given. */
export function topicFreeWords(words: readonly string[]): string[] {
  return words.filter((word) => TOPIC_FREE_WORDS.has(word));
}

/** Commonest first, and in the lexicon's wording, so that nothing is copied from a message. */
export function recurringFormulas(counts: FormulaCounts, leastUses: number): string[] {
  const usesOf = (id: string): number => counts[id] ?? 0;
  return FORMULAS.filter(({ id, says }) => usesOf(id) >= leastUses && says.includes(' '))
    .sort((a, b) => usesOf(b.id) - usesOf(a.id))
    .map(({ says }) => says.toLowerCase());
}
