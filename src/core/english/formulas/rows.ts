import type { Entry, Formula, FormulaGroup } from './formula.js';
import { quoted } from './wordings.js';

/** Each formula of a group, with its wordings. */
export function rowsOf({ plain = [], stock = [], ...shared }: FormulaGroup): [Formula, string[]][] {
  const rowOf = (entry: Entry, isStock: boolean): [Formula, string[]] => {
    const wordings = [entry].flat();
    const says = quoted(wordings[0] ?? '');
    const id = says
      .toLowerCase()
      .replaceAll("'", '')
      .split(/[^a-z]+/)
      .filter(Boolean)
      .join('-');
    return [{ id, says, alsoSays: wordings.slice(1).map(quoted), ...shared, isStock }, wordings];
  };
  return [...plain.map((entry) => rowOf(entry, false)), ...stock.map((entry) => rowOf(entry, true))];
}
