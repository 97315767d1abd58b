// The writer's own formula in place of one with the same sense.
import type { Formula, FormulaCounts } from '../../../../english/formulas/formula.js';
import { synonymsOf } from '../../../../english/formulas/formulas.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import { isPaddingSentence } from './padding-sentence.js';
import { withArticle, type Edit } from './removal.js';
import { clauseAfter, pauseAfter, type Setting } from './setting.js';

/** One use may have been a quotation or a whim. */
const LEAST_USES = 2;
const MOST_OFFERED = 2;

/** The most used first. */
export function ownFormulasLike(formula: Formula, counts: FormulaCounts): Formula[] {
  const usesOf = ({ id }: Formula): number => counts[id] ?? 0;
  return synonymsOf(formula)
    .filter((synonym) => usesOf(synonym) >= LEAST_USES)
    .sort((a, b) => usesOf(b) - usesOf(a))
    .slice(0, MOST_OFFERED);
}

/** "However" is capitalized only where it opens a sentence, while "I" and "FYI" always are. */
function inCaseOfUse({ says }: Formula, { words, before }: Setting): string {
  const lower = /^(?:I\b|[A-Z]{2})/.test(says) ? says : says.toLowerCase();
  return before.length === 0 ? inCaseOf(words[0]?.text.charAt(0) ?? '', lower) : lower;
}

/** Undefined where it would not fit the sentence. */
export function replacementBy(own: Formula, setting: Setting): Edit | undefined {
  const { use, sentence, before, words, after } = setting;
  const { formula, start } = use;
  const text = inCaseOfUse(own, setting);
  const inPlace = { start, end: words.at(-1)?.end ?? use.end, text };
  if (formula.removal === 'courtesy') {
    if (!isPaddingSentence(sentence)) return undefined;
    const mark = /^[.!]$/.test(sentence.text.slice(-1)) ? 1 : 0;
    return { start: sentence.start, end: sentence.end - mark, text: inCaseOf(sentence.text.charAt(0), text) };
  }
  if (formula.removal === 'preface') {
    const clause = before.length === 0 ? clauseAfter(setting) : undefined;
    return clause && { start, end: clause.start, text: `${text}, ` };
  }
  if (formula.job === 'transition' && formula.sense !== 'example') {
    const comma = before.length === 0 ? pauseAfter(setting) : undefined;
    if (comma?.text !== ',') return undefined;
    return own.place === 'first' ? { ...inPlace, end: comma.end } : inPlace;
  }
  // "I want to thank you for" and "we are sorry for" have a subject that the others do not take.
  if (formula.job === 'thanks' || formula.job === 'apology') return before.length === 0 ? inPlace : undefined;
  // "It brought this to my mind" and "to my knowledge of Greek" hold no hedge.
  const isSetOff =
    (before.at(-1)?.kind ?? 'punctuation') === 'punctuation' && after[0]?.kind === 'punctuation';
  if (formula.job === 'hedge') return isSetOff ? inPlace : undefined;
  // "How many", "as many as" and "too many" take no other word.
  if (formula.job === 'padding' && !formula.isStock) return undefined;
  return withArticle(inPlace, setting, text);
}
