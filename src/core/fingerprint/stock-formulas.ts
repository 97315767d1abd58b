import type { Formula, FormulaCounts } from '../english/formulas/formula.js';
import { FORMULAS } from '../english/formulas/formulas.js';

/** The stock formulas that a text has and the writer has not used. */
export function unusedStockFormulas(found: FormulaCounts, used: FormulaCounts): Formula[] {
  return FORMULAS.filter(({ id, isStock }) => isStock && found[id] && !used[id]);
}
