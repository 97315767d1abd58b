// Keeps the card in sight. Both facets here are shared with other plugins, so they act only for a card.
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, tooltips, type Rect } from '@codemirror/view';
import { cardField } from './card-field.js';
import { renderedPlaceOf } from './rendered.js';

const MARGIN = 8;

/** Obsidian clips whatever leaves a pane. Without a card, this is CodeMirror's default: the window. */
function tooltipSpace({ dom }: EditorView): Rect {
  const { clientWidth, clientHeight } = dom.doc.documentElement;
  if (!dom.querySelector(':scope > .idiolect-card, :scope > .cm-tooltip > .idiolect-card'))
    return { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
  const { left, top, right, bottom } = dom.getBoundingClientRect();
  return { left: left + MARGIN, top, right: right - MARGIN, bottom: Math.min(bottom, clientHeight) };
}

/** CodeMirror would scroll to the edge of a long table, and not to the row. */
const scrollToRenderedWords = EditorView.scrollHandler.of((view, { head }) => {
  const card = view.state.field(cardField);
  const place = card && head >= card.start && head <= card.end && renderedPlaceOf(view, card);
  if (!place) return false;
  const { top, height } = view.scrollDOM.getBoundingClientRect();
  view.scrollDOM.scrollTop += place.top - top - height / 2;
  return true;
});

export const cardPlacement: Extension = [Prec.lowest(tooltips({ tooltipSpace })), scrollToRenderedWords];
