import { OPAQUE } from '../note/mask.js';
import type { PlainText } from '../note/plain-text.js';
import { interned } from '../text/interned.js';
import { ABBREVIATIONS } from './abbreviations.js';
import { remembered } from './lexicon/remembered.js';
import { cliticOf, type Token } from './token.js';

const ABBREVIATION = ABBREVIATIONS.join('|').replaceAll('.', '\\.');
const LETTERS = String.raw`[\p{L}\p{M}\p{N}]+`;
const TOKEN = new RegExp(
  [
    String.raw`(?:[A-Za-z]\.){2,}`,
    String.raw`(?:${ABBREVIATION})\.(?!\.)`,
    String.raw`\d+(?:[.,:/]\d+)+[a-z]*`,
    String.raw`${LETTERS}(?:['’&\u2010\u2011\u00ad-]${LETTERS})*`,
    String.raw`\.{2,}|-{2,}|\S`,
  ].join('|'),
  'gu',
);
const ELIDED = /^(?:\d\ds?|em|til|tis|cause|n)$/;

type QuotationMarks = Record<'opener' | 'closer' | 'straight', string>;
const QUOTATION_MARKS: QuotationMarks[] = [
  { opener: '“', closer: '”', straight: '"' },
  { opener: '‘', closer: '’', straight: "'" },
];

function kindOf(text: string): Token['kind'] {
  if (text === OPAQUE) return 'opaque';
  if (/^[\d.,:/-]*\d(?:st|nd|rd|th|s)?$/.test(text)) return 'number';
  return /[\p{L}\p{N}]/u.test(text) ? 'word' : 'punctuation';
}

/** An opening mark counts only if the block closes it, so that inches do not silence a paragraph. */
function markQuotations(tokens: Token[], { opener, closer, straight }: QuotationMarks): void {
  let opening: number | undefined;
  tokens.forEach(({ text, gap }, index) => {
    if (opening !== undefined && (text === closer || text === straight)) {
      for (const token of tokens.slice(opening + 1, index)) token.isQuoted = true;
      opening = undefined;
    } else if (text === opener || text === straight) {
      const followsWord = gap === '' && !/^[([—]?$/.test(tokens[index - 1]?.text ?? '');
      // An apostrophe stands for what is left out in '90s and 'em.
      const isElision = text === "'" && ELIDED.test(tokens[index + 1]?.lower ?? '');
      if (text === opener || !(followsWord || isElision)) opening = index;
    }
  });
}

const spellingOf = remembered((written): Pick<Token, 'kind' | 'text' | 'lower' | 'clitic'> => {
  const lower = interned(written.toLowerCase().normalize('NFC').replaceAll('’', "'"));
  return { kind: kindOf(written), text: interned(written), lower, clitic: interned(cliticOf(lower)) };
});

/** Untagged, and not yet numbered. */
export function tokenize({ text, shielded }: PlainText): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { kind, text: written, lower, clitic } = spellingOf(match[0]);
    const start = match.index;
    const gap = text.slice(end, start);
    end = start + written.length;
    tokens.push({
      kind,
      text: written,
      lower,
      clitic,
      pos: 'X',
      lemma: lower,
      start,
      end,
      index: 0,
      gap,
      isShielded: shielded[start] === 1 || shielded[end - 1] === 1,
      isQuoted: false,
    });
  }
  for (const marks of QUOTATION_MARKS) markQuotations(tokens, marks);
  return tokens;
}
