import { findFormulas } from '../../../../english/formulas/formulas.js';
import type { Sentence } from '../../../../english/nodes.js';
import { wordSet } from '../../../../text/word-set.js';

/** Formulas that only round out a courtesy. */
const TRIMMINGS = wordSet('please if-you-have-any-questions');
/** Words that add nothing to one: "or need further assistance", "me to elaborate". */
const FILLER = wordSet(`
  i i'm we we're me us you your from to or and with can if have need any anything else other further more additional
  questions concerns help assistance information details clarification elaborate thoughts feedback back soon again
`);

/** Whether it holds a courtesy and nothing that would be lost with it. */
export function isPaddingSentence({ tokens }: Sentence): boolean {
  const uses = findFormulas(tokens);
  const courtesies = uses.filter(
    ({ formula }) =>
      formula.removal === 'courtesy' || (formula.removal === 'aside' && formula.place === 'alone'),
  );
  const covering = [...courtesies, ...uses.filter(({ formula }) => TRIMMINGS.has(formula.id))];
  return (
    courtesies.length > 0 &&
    tokens.every(
      ({ start, end, lower, isQuoted }) =>
        covering.some((use) => use.start <= start && end <= use.end) ||
        (!isQuoted && (FILLER.has(lower) || /^[.,!?]$/.test(lower))),
    )
  );
}
