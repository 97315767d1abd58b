import { touches, type Span } from '../text/span.js';
import { parseNote, sourceBlocks, type SourceBlock } from './blocks.js';
import { findFrontmatter } from './frontmatter.js';
import { reachOfMasks } from './mask.js';

/** What may still be open after a blank line and a line that is not indented. */
const LASTING_MARK = /```|~~~|%%|\$\$|<(?:[!%?]|script|pre|style|textarea)/i;

/** A place before `offset` from which the note reads the same as from its top. */
function freshStart(note: string, offset: number, bodyStart: number): number {
  const mark = note.slice(0, offset).search(LASTING_MARK);
  let gap = mark === -1 ? offset : mark;
  do gap = note.lastIndexOf('\n\n', gap - 2);
  while (gap > bodyStart && !/[\p{L}#]/u.test(note.charAt(gap + 2)));
  return gap > bodyStart ? gap + 2 : 0;
}

export function touching(blocks: SourceBlock[], spans: Span[]): SourceBlock[] {
  return blocks.filter(({ start, source }) =>
    spans.some((span) => touches(span, { start, end: start + source.length })),
  );
}

/** Those of `sourceBlocks` that touch the spans, which are in order. It reads no more of the note than it must. */
export function sourceBlocksAt(note: string, spans: Span[]): SourceBlock[] {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return [];
  if (note.includes('\r')) return touching(sourceBlocks(note), spans);
  const bodyStart = findFrontmatter(note)?.end ?? 0;
  const from = freshStart(note, first.start, bodyStart);
  const gap = note.indexOf('\n\n', Math.max(last.end, bodyStart));
  const read = note.slice(from, gap === -1 ? undefined : reachOfMasks(note, { start: from, end: gap }));
  const { blocks, others } = parseNote(read);
  // A comment in code may run on past a blank line.
  const endsInCode = others.some(({ kind, end }) => kind === 'code' && end >= read.trimEnd().length);
  const all = endsInCode && gap !== -1 ? sourceBlocks(note.slice(from)) : blocks;
  return touching(
    all.map((block) => ({ ...block, start: block.start + from })),
    spans,
  );
}
