import { parser, Strikethrough, type Element } from '@lezer/markdown';

const inlineParser = parser.configure(Strikethrough);

/** The parser's time grows with the square of the marks that nothing closes, so it gets no more than these at once. */
const PIECE = /(?:[^*_~[<]*[*_~[<]){500}/y;
const SENTENCE_BREAK = /^[^]*(?:\n|[.!?] )/;

export const nameOf = ({ type }: Element): string => inlineParser.nodeSet.types[type]?.name ?? '';

export const childrenOf = (element: Element): Element[] =>
  (element as { children?: Element[] }).children ?? [];

/** The links, emphases and the like of one block. One with very many marks is read in pieces, cut after a sentence if it has one. */
export function inlineElements(block: string): Element[] {
  const pieces: Element[][] = [];
  for (let start = 0; start < block.length;) {
    PIECE.lastIndex = start;
    const full = PIECE.exec(block)?.[0];
    const piece = full ? (SENTENCE_BREAK.exec(full)?.[0] ?? full) : block.slice(start);
    pieces.push(inlineParser.parseInline(piece, start));
    start += piece.length;
  }
  return pieces.flat();
}
