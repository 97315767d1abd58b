// Live Preview draws tables and callouts as widgets. They show no decorations, and CodeMirror knows only their edges.
import { BlockType, EditorView } from '@codemirror/view';
import type { Span } from '../../../core/text/span.js';

/**
 * The editor that holds the whole note. A table's cell has one of its own, with every plugin's extensions and the note's
 * file, but only the cell's text. That is attached after its extensions start, so do not ask in a constructor.
 */
export function noteEditorOf(view: EditorView): EditorView {
  const outerEl = view.dom
    .closest('.table-cell-wrapper, .cm-table-widget')
    ?.closest<HTMLElement>('.cm-editor');
  return (outerEl && EditorView.findFromDOM(outerEl)) ?? view;
}

export const isCellEditor = (view: EditorView): boolean => noteEditorOf(view) !== view;

export const isRendered = (view: EditorView, position: number): boolean =>
  view.lineBlockAt(position).type !== BlockType.Text;

function rangeOfText(root: HTMLElement, start: number, length: number): Range {
  const range = root.doc.createRange();
  const walker = root.doc.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let passed = 0;
  for (let node = walker.nextNode(); node && passed < start + length; node = walker.nextNode()) {
    const size = node.textContent?.length ?? 0;
    if (passed <= start) range.setStart(node, Math.min(start - passed, size));
    range.setEnd(node, Math.min(start + length - passed, size));
    passed += size;
  }
  return range;
}

/** Where a widget shows these words of the note: its first line if they cannot be told. Undefined outside widgets. */
export function renderedPlaceOf(view: EditorView, { start, end }: Span): DOMRect | undefined {
  if (!isRendered(view, start)) return undefined;
  const block = view.lineBlockAt(start);
  const widgetEl = view.contentDOM
    .findAll(':scope > .cm-embed-block')
    .find((element) => view.lineBlockAt(view.posAtDOM(element)).from === block.from);
  if (!widgetEl) return undefined;

  const words = view.state.sliceDoc(start, end);
  const occurrence = view.state.sliceDoc(block.from, start).split(words).length;
  const between = widgetEl.textContent.split(words);
  if (occurrence < between.length) {
    const before = between.slice(0, occurrence).join(words);
    const place = rangeOfText(widgetEl, before.length, words.length).getBoundingClientRect();
    if (place.height > 0) return place;
  }
  const { left, top } = widgetEl.getBoundingClientRect();
  return new DOMRect(left, top, 0, view.defaultLineHeight);
}
