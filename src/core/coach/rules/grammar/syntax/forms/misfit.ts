// Rows for slips whose fix is worked out from the words that were written, and the check that runs them.
import { articleFor } from '../../../../../english/article.js';
import { conjugate, type VerbForm } from '../../../../../english/inflect.js';
import { PatternTable } from '../../../../../english/patterns/pattern-table.js';
import type { Pattern } from '../../../../../english/patterns/pattern.js';
import { readingsOf } from '../../../../../english/readings.js';
import { at, spanOf } from '../../../../../english/scan.js';
import type { Token } from '../../../../../english/token.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { isPlainWord } from '../../words/slips/slip-rule.js';

export interface Mend {
  /** How many words are flagged, at the end of those that the row matched. */
  width: number;
  /** What replaces them. Undefined if there is no such form, and then nothing is flagged. */
  fix: (...flagged: Token[]) => string | undefined;
}

/** Its `words` begin with spellings, which keeps it fast. */
export interface Misfit extends Pattern {
  mend: Mend;
  /** A sentence that this row must mend, marked as ⟦wrong→right⟧. The tests run it, and the build leaves it out. */
  hit: string;
  /** A like sentence that must pass. */
  miss: string;
}

export function verbIn(form: VerbForm, verb: Token): string | undefined {
  const { base, third, past, participle, ing } = readingsOf(verb);
  const lemma = base ?? third ?? past ?? participle ?? ing;
  return lemma && conjugate(lemma, form);
}

export const inForm = (form: VerbForm): Mend => ({ width: 1, fix: (verb) => verbIn(form, verb) });
export const replacing = (words: string, width = 1): Mend => ({ width, fix: () => words });
/** Puts the word between the last two. */
export const inserting = (word: string): Mend => ({
  width: 2,
  fix: (first, second) => `${first.text} ${word} ${second.text}`,
});
export const WITH_ARTICLE: Mend = {
  width: 2,
  fix: (first, second) => `${first.text} ${articleFor(second.text) ?? 'a'} ${second.text}`,
};
export const lookedUp = (table: Record<string, string>): Mend => ({
  width: 1,
  fix: ({ lower }) => table[lower],
});
export const KEEP_FIRST: Mend = { width: 2, fix: (first) => first.text };
export const KEEP_SECOND: Mend = { width: 2, fix: (_, second) => second.text };

export function checkMisfits(
  rows: Misfit[],
  messageOf: (fix: string) => string,
): SentenceRule['checkSentence'] {
  const table = new PatternTable(rows);
  return (sentence, { report }) => {
    let reportedTo = 0;
    for (const { row, tokens } of table.findAll(sentence.tokens)) {
      const flagged = tokens.slice(-row.mend.width);
      const [first, last] = [at(flagged, 0), at(flagged, flagged.length - 1)];
      const isJoined = /^[-/]$/.test(at(sentence.tokens, last.index + 1).text);
      if (first.start < reportedTo || isJoined || !tokens.every((token) => isPlainWord(token, sentence)))
        continue;
      const words = row.mend.fix(...flagged);
      if (!words || (words === first.lower && first === last)) continue;
      const fix = first.index === 0 && first.text !== 'I' ? inCaseOf(first.text, words) : words;
      report(spanOf(first, last), { message: messageOf(fix), fixes: [fix] });
      reportedTo = last.end;
    }
  };
}
