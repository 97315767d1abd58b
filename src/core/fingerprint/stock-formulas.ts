import type { Formula, FormulaCounts } from '../english/formulas/formula.js';
import { findFormulas, FORMULAS, quoteOf } from '../english/formulas/formulas.js';
import { textAt } from '../text/span.js';
import type { Paragraph } from './own-prose.js';

const STOCK_BY_ID = new Map(
  FORMULAS.filter(({ isStock, isEveryday }) => isStock && !isEveryday).map((formula) => [
    formula.id,
    formula,
  ]),
);

/** The stock formulas that a text has and the writer has not used, less the everyday ones. */
export function unusedStockFormulas(found: FormulaCounts, used: FormulaCounts): Formula[] {
  return Object.keys(found).flatMap((id) => (used[id] ? [] : (STOCK_BY_ID.get(id) ?? [])));
}

/** The formulas in the text's own words. One that lies within another is left out. */
export function asWritten(formulas: Formula[], paragraphs: Paragraph[]): string[] {
  const phrases = paragraphs.flatMap(({ text, sentences }) =>
    sentences
      .flatMap(findFormulas)
      .filter(({ formula }) => formulas.includes(formula))
      .map((use) => quoteOf(use.formula, textAt(text, use)).replace(/,$/, '')),
  );
  const distinct = [...new Set(phrases)];
  return distinct.filter((phrase) => !distinct.some((other) => other !== phrase && other.includes(phrase)));
}
