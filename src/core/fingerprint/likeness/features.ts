import { sum } from '../../statistics.js';

const TOKEN = /\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*|\d+|\n\n|[^\p{L}\p{M}\d\s]/gu;
/** The bundled background is fitted to this way of counting, so the shared splitter cannot take its place. */
const SENTENCE_END = /[.?!]\s/;
const BEFORE_OPENER = new Set(['.', '?', '!', '\n\n']);
const ENDING = /(?:ing|ed|ly|tion|s|er|al|y)$/;
const LONGEST = { sentenceBand: 12, word: 14 };

export const FEATURE_KINDS = [
  'common',
  'word',
  'pair',
  'opener',
  'shape',
  'sentence',
  'paragraph',
  'letters',
] as const;

/**
 * A `common` word or mark, a rarer `word`, a `pair` of tokens, a sentence's `opener`, the `shape` or length of a word,
 * the length of a `sentence` or `paragraph`, or a run of three `letters`.
 */
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** How the file was saved and wrapped, and what the editor did to quotation marks, is not the writer's style. */
function evened(prose: string): string {
  return prose
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\n+/g, (breaks) => (breaks.length > 1 ? '\n\n' : ' '))
    .replace(/[^\S\n]/g, ' ')
    .replace(/ {3,}/g, '  ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\d/g, '0');
}

/** What is left of a word without its subject: `<Aa>` for a name, `<ing>` for "sailing". */
function shapeOf(word: string, lower: string): string {
  if (word === lower) return `<${ENDING.exec(word)?.[0] ?? 'a'}>`;
  return word.length > 1 && word === word.toUpperCase() ? '<AA>' : '<Aa>';
}

/**
 * Calls `visit` for each occurrence of each feature, and gives the number of words, marks and paragraph ends.
 * In a pair or an opener, a word that is not common stands as its shape.
 */
export function forEachFeature(
  prose: string,
  isCommon: (lower: string) => boolean,
  visit: (kind: FeatureKind, key: string) => void,
): number {
  const text = evened(prose).trim();
  const tokens = [...(text.match(TOKEN) ?? []), '\n\n'];
  let previous = '\n\n';
  for (const token of tokens) {
    const lower = token.startsWith('0') ? '0' : token.toLowerCase();
    const shape = /^\p{L}/u.test(token) ? shapeOf(token, lower) : undefined;
    const mask = shape && !isCommon(lower) ? shape : undefined;
    visit(mask ? 'word' : 'common', lower);
    visit('pair', `${previous} ${mask ?? lower}`);
    if (BEFORE_OPENER.has(previous)) visit('opener', mask ?? token);
    if (shape) {
      visit('shape', shape);
      visit('shape', String(Math.min(LONGEST.word, token.length)));
    }
    previous = mask ?? lower;
  }
  for (const paragraph of text.split('\n\n')) {
    const lengths = paragraph.split(SENTENCE_END).map((sentence) => sentence.match(/\S+/g)?.length ?? 0);
    for (const words of lengths) visit('sentence', String(Math.min(LONGEST.sentenceBand, words >> 2)));
    visit('paragraph', String(Math.floor(2 * Math.log2(1 + sum(lengths)))));
  }
  for (let at = 3; at <= text.length; at++) visit('letters', text.slice(at - 3, at));
  return tokens.length;
}
