import type { Sentence } from '../../../english/nodes.js';
import type { Token } from '../../../english/token.js';

/** With fewer words than this for each comma, a sentence is a list, which a reader skims. */
const LEAST_WORDS_PER_COMMA = 5;
const LEAST_SEMICOLONS_OF_A_LIST = 3;

/**
 * The words that a reader must hold in mind at once: none of a quotation, a bracketed aside or code. There are none
 * in a heading, a list of things, or lines that never close as a sentence.
 */
export function runningWords({ tokens, block, isTerminated }: Sentence): Token[] {
  if (block.kind === 'heading' || !isTerminated) return [];
  // It ends a quotation that opened in an earlier paragraph.
  if (/^["”]$/.test(tokens.at(-1)?.text ?? '') && !tokens.some(({ isQuoted }) => isQuoted)) return [];
  if (tokens.filter(({ text }) => text === ';').length >= LEAST_SEMICOLONS_OF_A_LIST) return [];
  const words: Token[] = [];
  let commas = 0;
  let depth = 0;
  for (const token of tokens) {
    if (token.text === '(') depth++;
    else if (token.text === ')') depth = Math.max(0, depth - 1);
    else if (depth > 0 || token.isQuoted) continue;
    else if (token.text === ',') commas++;
    else if (token.kind === 'word' || token.kind === 'number') words.push(token);
  }
  return words.length < commas * LEAST_WORDS_PER_COMMA ? [] : words;
}
