import { PhraseTable } from '../phrases.js';
import type { Token } from '../prose/token.js';
import type { Formula, FormulaUse } from './formula.js';

export const FORMULAS: readonly Formula[] = [
  { id: 'i-think', job: 'hedge', says: 'I think' },
  { id: 'let-me-know', job: 'closer', says: 'let me know' },
  { id: 'could-you', job: 'request', says: 'could you' },
  { id: 'great-question', job: 'padding', says: 'Great question', isStock: true },
];

const TABLE = new PhraseTable(FORMULAS.map((formula) => [formula.says.toLowerCase(), formula]));

/** The sentence needs no tags. */
export function findFormulas(sentence: Token[]): FormulaUse[] {
  return TABLE.find(sentence).map(({ value, start, end }) => ({ formula: value, start, end }));
}
