import { trimmed, type Span } from '../text/span.js';
import { blockTree } from './blocks.js';
import { maskUnbroken } from './mask.js';

/**
 * Widens a selection to the paragraphs, lists, quotations and code blocks that it touches, so that the text means the
 * same when it is read alone. Undefined if it touches none.
 */
export function wholeBlocks(note: string, selection: Span): Span | undefined {
  const touched: Span[] = [];
  for (let node = blockTree(maskUnbroken(note)).topNode.firstChild; node; node = node.nextSibling) {
    if (node.from < selection.end && selection.start < node.to)
      touched.push({ start: node.from, end: node.to });
  }
  const [first, last] = [touched[0], touched.at(-1)];
  return first && last && { start: note.lastIndexOf('\n', first.start) + 1, end: trimmed(note, last).end };
}
