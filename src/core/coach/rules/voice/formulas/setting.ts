import type { FormulaUse } from '../../../../english/formulas/formula.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

/** A use of a formula, with what stands around it in its sentence. */
export interface Setting {
  use: FormulaUse;
  sentence: Sentence;
  before: Token[];
  /** Without a comma that ends the formula's wording, which is first in `after`. */
  words: Token[];
  after: Token[];
}

export function settingOf(use: FormulaUse, sentence: Sentence): Setting {
  const { tokens } = sentence;
  const words = tokens.filter(({ start, end }) => use.start <= start && end <= use.end);
  if (words.at(-1)?.text === ',') words.pop();
  const first = words[0]?.index ?? 0;
  return { use, sentence, before: tokens.slice(0, first), words, after: tokens.slice(first + words.length) };
}

/** The comma, colon or dash after the formula, if more of the sentence follows it. */
export function pauseAfter({ after: [mark, next] }: Setting): Token | undefined {
  const isPause = /^(?:[,:—–]|-{1,2})$/.test(mark?.text ?? '');
  return isPause && next && next.kind !== 'punctuation' ? mark : undefined;
}

/** Whether nothing but "please" stands before it. */
export function opensSentence({ before }: Setting): boolean {
  return before.every(({ lower }) => lower === 'please');
}

/** The first word of the clause that a preface introduces, if that clause can stand by itself. */
export function clauseAfter(setting: Setting): Token | undefined {
  const { words, after } = setting;
  if (words[0]?.lower === 'worth' || words[0]?.lower === 'important') return undefined;
  const hasPause = pauseAfter(setting) !== undefined;
  const [first, ...rest] = after.slice(hasPause ? 1 : 0);
  if (!first || first.kind === 'punctuation') return undefined;
  if (words.at(-1)?.lower !== 'that')
    return (hasPause && after[0]?.text !== ',') || /^(?:i|we|there|it's)(?:'\w+)?$/.test(first.lower)
      ? first
      : undefined;
  // In "worth noting that option" or "keep in mind that is slow", the word "that" belongs to the clause.
  const isVerb = ({ pos, clitic }: Token): boolean => pos === 'AUX' || pos === 'VERB' || clitic !== '';
  const isClause = first.pos !== 'AUX' && [first, ...rest].some(isVerb);
  const hasSecondClause = rest.some(
    ({ lower }, index) => /^(?:and|but)$/.test(lower) && rest[index + 1]?.lower === 'that',
  );
  return isClause && !hasSecondClause ? first : undefined;
}
