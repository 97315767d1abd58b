import type { SyntaxNode } from '@lezer/common';
import { quotableSpans, sentenceSpans } from '../english/sentence-spans.js';
import { textAt, trimmed, type Span } from '../text/span.js';
import { blockTree } from '../note/blocks.js';
import { maskUnbroken } from '../note/mask.js';
import { UserError } from '../user-error.js';
import { anyOf, WIKILINK } from '../note/syntax.js';
import { BUDGET, grouped } from './task.js';

const lengthOf = ({ start, end }: Span): number => end - start;

/** A list goes item by item, so that it can be split between them. Items with code or a quotation in them are left out. */
function blocksOf(node: SyntaxNode): Span[] {
  const isProse = (item: SyntaxNode): boolean => {
    let isPlain = true;
    item.cursor().iterate(({ name }) => void (isPlain &&= !/Code|Blockquote|Table|HTML/.test(name)));
    return isPlain;
  };
  const nodes =
    node.name === 'Paragraph'
      ? [node]
      : node.name.endsWith('List')
        ? node.getChildren('ListItem').filter(isProse)
        : [];
  return nodes.map(({ from, to }) => ({ start: from, end: to }));
}

function linesOf(masked: string, span: Span): Span[] {
  return [...textAt(masked, span).matchAll(/\S.*/g)].map(({ 0: line, index }) =>
    trimmed(masked, { start: span.start + index, end: span.start + index + line.length }),
  );
}

function sentencesOf(masked: string, span: Span): Span[] {
  if (lengthOf(span) <= BUDGET.characters) return [span];
  const sentences = sentenceSpans(masked, span)
    .flatMap((sentence) => (lengthOf(sentence) > BUDGET.characters ? linesOf(masked, sentence) : [sentence]))
    .filter((sentence) => /\p{L}/u.test(textAt(masked, sentence)));
  if (sentences.some((sentence) => lengthOf(sentence) > BUDGET.characters))
    throw new UserError(
      `A sentence here has over ${BUDGET.characters.toLocaleString('en-US')} characters, which is more than one request takes.`,
    );
  return sentences;
}

/** The stretches to reword, each within the budget. Headings, quotations, tables, code and properties lie outside them. */
export function proseSpans(note: string, selection: Span = { start: 0, end: note.length }): Span[] {
  const masked = maskUnbroken(note);
  const blocks: Span[] = [];
  for (let node = blockTree(masked).topNode.firstChild; node; node = node.nextSibling)
    blocks.push(...blocksOf(node));
  const chosen = blocks
    .filter(({ start, end }) => start < selection.end && selection.start < end)
    .map((block) => withinSelection(masked, block, selection))
    .filter((span) => /\p{L}{2} \p{L}/u.test(textAt(masked, span).replace(anyOf(WIKILINK), '')))
    .flatMap((span) => sentencesOf(masked, span));
  const areNeighbours = (before: Span, next: Span): boolean =>
    note.slice(before.end, next.start).trim() === '';
  return grouped(chosen, (span) => lengthOf(span) + 2, areNeighbours).map((group) => ({
    start: group[0]?.start ?? 0,
    end: group.at(-1)?.end ?? 0,
  }));
}

/** Widened to whole sentences, since a selection may start inside a link, code or a comment. */
function withinSelection(masked: string, block: Span, selection: Span): Span {
  const edges = quotableSpans(masked, block).map(({ start }) => start);
  const start = edges.findLast((edge) => edge <= selection.start) ?? block.start;
  return trimmed(masked, { start, end: edges.find((edge) => edge >= selection.end) ?? block.end });
}
