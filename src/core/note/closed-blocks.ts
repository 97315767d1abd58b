import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../text/span.js';
import { blockTree } from './blocks.js';
import { HIDDEN, maskUnbroken, OPAQUE } from './mask.js';

/** A top-level block that is, or holds, something that added text would damage. */
export interface ClosedBlock extends Span {
  /** A fence or a formula that is never ended takes in all that follows it. */
  isEndless: boolean;
}

const CLOSED = /^(?:Table|FencedCode|CodeBlock|HTMLBlock|LinkReference|HorizontalRule|SetextHeading\d)$/;

function holdsClosed(node: SyntaxNode, lineEnd: number): boolean {
  if (CLOSED.test(node.name)) return true;
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (child.from <= lineEnd && lineEnd <= child.to && holdsClosed(child, lineEnd)) return true;
  return false;
}

/** The block around an offset that lies in or at the edge of a table, code, a formula, a comment or the like. */
export function closedBlockAt(note: string, offset: number): ClosedBlock | undefined {
  const masked = maskUnbroken(note);
  const lineEnd = `${masked}\n`.indexOf('\n', offset);
  const isMasked = [masked[offset - 1], masked[offset]].some((mark) => mark === HIDDEN || mark === OPAQUE);
  for (let node = blockTree(masked).topNode.firstChild; node; node = node.nextSibling) {
    if (node.from > lineEnd) break;
    const isOpenFence = node.name === 'FencedCode' && node.getChildren('CodeMark').length < 2;
    const isEndless = isOpenFence || masked.startsWith('$$', node.from);
    if (isEndless || (lineEnd <= node.to && (isMasked || holdsClosed(node, lineEnd))))
      return { start: node.from, end: node.to, isEndless };
  }
  return undefined;
}
