import { isBlatant, weightOf, wouldBeMissed } from './evidence.js';
import type { Formula, FormulaCounts } from './formula.js';
import { countFormulas, FORMULAS } from './formulas.js';
import { FAMILIES } from './lexicon.js';
import { hasAmpleRoom, type Usage } from './usage.js';

const LEAST_WEIGHT_OF_BLATANT = 4;

export interface NeverSaid {
  formula: Formula;
  /** As `weightOf` gives it, but high for any blatant formula. */
  weight: number;
}

/** Itself, its family, and for a plain formula those within it: whoever says "thanks" may say "thanks for". */
function closeVariantsOf({ id, isStock, says }: Formula): string[] {
  const family = FAMILIES.find((ids) => ids.includes(id)) ?? [];
  return [id, ...family, ...(isStock ? [] : Object.keys(countFormulas(says)))];
}

/** A word that is counted only where it opens a clause may be the writer's anywhere else. */
function isCountedInFull({ place, says, isStock }: Formula): boolean {
  return !place || says.includes(' ') || (place === 'alone' && isStock === true);
}

/** What the writer has had ample room to say and never has, the most telling first. */
export function neverSays(usage: Usage): NeverSaid[] {
  if (!hasAmpleRoom(usage)) return [];
  const used: FormulaCounts = { ...usage.elsewhere, ...usage.counts };
  const variantsOf = (formula: Formula): string[] =>
    usage.isExact && formula.isStock ? [formula.id] : closeVariantsOf(formula);
  return FORMULAS.filter((formula) => isCountedInFull(formula) && wouldBeMissed(formula, usage))
    .filter((formula) => !variantsOf(formula).some((id) => used[id]))
    .map((formula) => ({
      formula,
      weight: Math.max(weightOf(formula, usage), isBlatant(formula) ? LEAST_WEIGHT_OF_BLATANT : 0),
    }))
    .sort((a, b) => b.weight - a.weight);
}
