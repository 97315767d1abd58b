import type { EditorView, Rect } from '@codemirror/view';
import type { Span } from '../../../core/text/span.js';

/** CodeMirror hides a tooltip whose place is outside the editor. */
const UNSEEN: Rect = { left: 0, right: 0, top: -1, bottom: -1 };

/** Spans all the lines of some words, so that their card goes below the last or above the first. */
export function boxOf(view: EditorView, { start, end }: Span): Rect {
  const first = view.coordsAtPos(start);
  if (!first) return UNSEEN;
  const last = view.coordsAtPos(end, -1) ?? first;
  const isWrapped = last.top >= first.bottom - 1;
  const left = isWrapped ? view.contentDOM.getBoundingClientRect().left : first.left;
  return { left, right: first.right, top: first.top, bottom: Math.max(first.bottom, last.bottom) };
}
