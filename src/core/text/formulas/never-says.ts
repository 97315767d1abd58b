// Whether a writer never says a formula, and how much a use of it then tells. See docs/formulas.md.
import type { Formula, FormulaCounts } from './formula.js';
import { countFormulas, FORMULAS } from './formulas.js';
import { FAMILIES } from './lexicon.js';
import { ratesOf } from './rates.js';
import { hasAmpleRoom, roomOf, type Usage } from './usage.js';

/** The weight at which formulas are worth a finding. A blatant one has it alone. */
export const TELLING_WEIGHT = 6;
/** Under this, the writer might well use the formula and just not have done so yet. */
const LEAST_WEIGHT = 1.5;
/** People use a plain formula in bursts, so it is missed only where others would have used it this often. */
const LEAST_EXPECTED_USES = 6;
/** The shape of the gamma distribution of a formula's rate among writers. Lower means that they differ more. */
const LIKENESS_OF_WRITERS = 0.5;
/** Per million words. The first two stand in for rates too low to measure. */
const RATE = { unseen: 2, leastOfStock: 40, mostOfBlatant: 8 };

export interface NeverSaid {
  formula: Formula;
  /** The log of how much likelier someone else is to use it than this writer. */
  weight: number;
}

function weightOf(formula: Formula, usage: Usage): number {
  const rates = ratesOf(formula);
  const measured = usage.kind === 'notes' ? rates.notes : Math.max(rates.messages, rates.notes / 2);
  const people = measured + RATE.unseen;
  const expectedUses = (people * roomOf(usage)) / 1e6;
  const ofAbsence = Math.log(1 + expectedUses / LIKENESS_OF_WRITERS);
  if (!formula.isStock) return expectedUses >= LEAST_EXPECTED_USES ? ofAbsence : 0;
  const weight = ofAbsence + Math.log(Math.max(rates.assistants, RATE.leastOfStock) / people);
  const isBlatant = measured <= RATE.mostOfBlatant && (formula.says.includes(' ') || formula.removal);
  return isBlatant ? Math.max(weight, TELLING_WEIGHT) : weight;
}

/** Itself, its family, and for a plain formula those within it: whoever says "thanks" may say "thanks for". */
function closeVariantsOf({ id, isStock, says }: Formula): string[] {
  const family = FAMILIES.find((ids) => ids.includes(id)) ?? [];
  return [id, ...family, ...(isStock ? [] : Object.keys(countFormulas(says)))];
}

/** What the writer has had ample room to say and never has, the most telling first. */
export function neverSays(usage: Usage): NeverSaid[] {
  if (!hasAmpleRoom(usage)) return [];
  const used: FormulaCounts = { ...usage.elsewhere, ...usage.counts };
  return FORMULAS.map((formula) => ({ formula, weight: weightOf(formula, usage) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .filter(({ formula }) => !closeVariantsOf(formula).some((id) => used[id]))
    .sort((a, b) => b.weight - a.weight);
}
