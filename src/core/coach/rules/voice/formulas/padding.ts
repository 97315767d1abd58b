import type { Formula } from '../../../../english/formulas/formula.js';
import { findFormulas } from '../../../../english/formulas/formulas.js';
import type { NoteRule } from '../../../rule.js';
import { withoutOverlaps, type Fact } from './facts.js';
import { mendingOf } from './mending.js';
import { isPaddingSentence } from './padding-sentence.js';
import { unusedFormula } from './unused-formula.js';

/**
 * For a text that is already judged to be someone else's: it cuts stock padding, however mild, and asks for no
 * more evidence. `reasonAgainst` gives nothing for a formula that may stay.
 */
export function paddingRule(
  reasonAgainst: (formula: Formula, written: string) => string | undefined,
): NoteRule<Pick<Fact, 'advice'>> {
  return {
    ...unusedFormula,
    gather({ children }, { keep }) {
      for (const sentence of children) {
        const stock = findFormulas(sentence.tokens).filter(({ formula }) => formula.isStock);
        for (const use of withoutOverlaps(stock)) {
          // A closer such as "if you have any questions" can go only with a sentence that says nothing else.
          const isIdle = use.formula.job === 'closer' && isPaddingSentence(sentence);
          const formula: Formula = isIdle ? { ...use.formula, removal: 'courtesy' } : use.formula;
          const mending = mendingOf({ ...use, formula }, sentence, {});
          const message = mending.isPadding && reasonAgainst(use.formula, mending.written);
          if (message) keep(mending, { advice: { message, fixes: mending.fixes, isSafe: true } });
        }
      }
    },
    judge(uses, { report }) {
      for (const use of uses) if (use.fact.advice) report(use, use.fact.advice);
    },
  };
}
