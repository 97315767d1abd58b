import { splitSentences } from '../sentences.js';
import { PatternTable, type Match } from '../patterns/pattern-table.js';
import type { Phrase } from '../patterns/pattern.js';
import type { Token } from '../token.js';
import { tokenize } from '../tokenize.js';
import { plainTextOf } from '../../note/plain-text.js';
import type { Formula, FormulaCounts, FormulaUse } from './formula.js';
import { GROUPS } from './lexicon.js';
import { rowsOf } from './rows.js';
import { phrasesOf } from './wordings.js';

const BEFORE_CLAUSE = /^(?:and|but|so|or|oh|ok|okay)$/;
const AFTER_CLAUSE = /^(?:[.,;:!?…—–)]|-+|\.+)$/;

const ROWS = GROUPS.flatMap(rowsOf);

export const FORMULAS: readonly Formula[] = ROWS.map(([formula]) => formula);

/** Whether it is a construction around other words, which `says` shows as `…`. */
export const hasGap = ({ says }: Formula): boolean => says.includes('…');

/** How to quote a use: in its own words, or with "…" for the writer's part of a construction. */
export function quoteOf(formula: Formula, written: string): string {
  const [beforeGap = ''] = formula.says.toLowerCase().split(' ');
  const isConstruction =
    hasGap(formula) &&
    written
      .toLowerCase()
      .replace(/n['’]t/g, ' not')
      .includes(beforeGap);
  return isConstruction ? formula.says : written.replace(/\s+/g, ' ');
}

/** The other formulas with its sense. */
export function synonymsOf(formula: Formula): Formula[] {
  return formula.sense ? FORMULAS.filter((other) => other.sense === formula.sense && other !== formula) : [];
}

interface Wording {
  words: Phrase[];
  formula: Formula;
}

let table: PatternTable<Wording> | undefined;

const buildTable = (): PatternTable<Wording> =>
  new PatternTable(
    ROWS.flatMap(([formula, wordings]) => wordings.flatMap(phrasesOf).map((words) => ({ words, formula }))),
  );

const stretchOf = ({ row, tokens }: Match<Wording>): number => tokens.length - row.words.length;

/** A gap closes as soon as it can. Matches with one start stand together in `all`. */
function isOverstretched(match: Match<Wording>, at: number, all: Match<Wording>[]): boolean {
  if (stretchOf(match) <= 0) return false;
  let [first, end] = [at, at];
  while (all[first - 1]?.start === match.start) first--;
  while (all[end]?.start === match.start) end++;
  return all
    .slice(first, end)
    .some((other) => other.row.formula === match.row.formula && stretchOf(other) < stretchOf(match));
}

function isInPlace({ place }: Formula, before: Token | undefined, after: Token | undefined): boolean {
  if (!place) return true;
  if (place === 'first') return !before;
  const endsClause = !after || AFTER_CLAUSE.test(after.text);
  if (place === 'end') return endsClause;
  const startsClause = !before || before.kind === 'punctuation' || BEFORE_CLAUSE.test(before.lower);
  return startsClause && (place === 'start' || endsClause);
}

/**
 * In the order in which they start. One formula can lie within another: "let me know if you have any questions" is
 * also a use of "let me know". The sentence needs no tags.
 */
export function findFormulas(sentence: Token[]): FormulaUse[] {
  const uses: FormulaUse[] = [];
  // Quoted and shielded words can only fill a gap.
  const own = sentence.map((token) => (token.isQuoted || token.isShielded ? { ...token, lower: '' } : token));
  const matches = (table ??= buildTable()).findAll(own);
  const latest = new Map<Formula, FormulaUse>();
  let first = 0;
  for (const [at, match] of matches.entries()) {
    const { row, tokens, start, end } = match;
    const { formula } = row;
    while (first < own.length && own[first] !== tokens[0]) first++;
    if (!isInPlace(formula, sentence[first - 1], sentence[first + tokens.length])) continue;
    if (isOverstretched(match, at, matches)) continue;
    const same = latest.get(formula);
    if (same && same.end > start) same.end = Math.max(same.end, end);
    else {
      const use = { formula, start, end };
      uses.push(use);
      latest.set(formula, use);
    }
  }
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
