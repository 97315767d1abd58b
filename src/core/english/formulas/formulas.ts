import { splitSentences } from '../sentences.js';
import type { Token } from '../token.js';
import { tokenize } from '../tokenize.js';
import { plainTextOf } from '../../note/plain-text.js';
import type { Formula, FormulaCounts, FormulaUse } from './formula.js';
import { GROUPS } from './lexicon.js';
import { rowsOf } from './rows.js';
import { Wordings } from './wordings.js';

const BEFORE_CLAUSE = /^(?:and|but|so|or|oh|ok|okay)$/;
const AFTER_CLAUSE = /^(?:[.,;:!?…—–)]|-+|\.+)$/;

const ROWS = GROUPS.flatMap(rowsOf);

export const FORMULAS: readonly Formula[] = ROWS.map(([formula]) => formula);

/** Whether it is a construction around other words, which `says` shows as `…`. */
export const hasGap = ({ says }: Formula): boolean => says.includes('…');

/** The other formulas with its sense. */
export function synonymsOf(formula: Formula): Formula[] {
  return formula.sense ? FORMULAS.filter((other) => other.sense === formula.sense && other !== formula) : [];
}

let table: Wordings<Formula> | undefined;

function buildTable(): Wordings<Formula> {
  const built = new Wordings<Formula>();
  for (const [formula, wordings] of ROWS) for (const wording of wordings) built.add(wording, formula);
  return built;
}

function isInPlace({ place }: Formula, before: Token | undefined, after: Token | undefined): boolean {
  if (!place) return true;
  if (place === 'first') return !before;
  const startsClause = !before || before.kind === 'punctuation' || BEFORE_CLAUSE.test(before.lower);
  return startsClause && (place === 'start' || !after || AFTER_CLAUSE.test(after.text));
}

/**
 * In the order in which they start. One formula can lie within another: "let me know if you have any questions" is
 * also a use of "let me know". The sentence needs no tags.
 */
export function findFormulas(sentence: Token[]): FormulaUse[] {
  const uses: FormulaUse[] = [];
  (table ??= buildTable()).find(sentence, (formula, first, last) => {
    if (!isInPlace(formula, sentence[first - 1], sentence[last + 1])) return;
    const [start = 0, end = 0] = [sentence[first]?.start, sentence[last]?.end];
    const same = uses.find((use) => use.formula === formula && use.end > start);
    if (same) same.end = Math.max(same.end, end);
    else uses.push({ formula, start, end });
  });
  return uses;
}

/** Adds the uses in one sentence to `counts`. */
export function tallyFormulas(sentence: Token[], counts: FormulaCounts): void {
  for (const { formula } of findFormulas(sentence)) counts[formula.id] = (counts[formula.id] ?? 0) + 1;
}

/** The uses in a message's own text, added to `counts` if that is given. */
export function countFormulas(text: string, counts: FormulaCounts = {}): FormulaCounts {
  for (const paragraph of text.split(/\n\s*\n/)) {
    for (const sentence of splitSentences(tokenize(plainTextOf(paragraph)))) tallyFormulas(sentence, counts);
  }
  return counts;
}
