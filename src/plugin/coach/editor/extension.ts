import type { Extension } from '@codemirror/state';
import {
  EditorView,
  hoverTooltip,
  showTooltip,
  ViewPlugin,
  type Tooltip,
  type TooltipView,
} from '@codemirror/view';
import type { MarkdownView } from 'obsidian';
import type { Coach } from '../coach.js';
import { undoableAcceptances } from '../learning/undoable-acceptance.js';
import { Card } from './card.js';
import { cardField, setCard, type OpenCard } from './card-field.js';
import { cardPlacement } from './card-placement.js';
import { findingAt, findingsField, removeFinding, setFindings } from './findings-field.js';
import { LiveReview } from './live-review.js';
import { noteEditorOf, renderedPlaceOf } from './rendered.js';
import { boxOf } from './span-box.js';

export interface CoachExtension {
  extension: Extension;
  liveReviewOf: (view: MarkdownView | null | undefined) => LiveReview | undefined;
}

const HOVER_TIME = 500;

/** Observers, unlike handlers, leave the event to others: Escape still reaches Vim mode, and a click still moves the cursor. */
const cardEvents = EditorView.domEventObservers({
  click(event, view) {
    const isOnUnderline = (event.target as Element).closest('.idiolect-finding') !== null;
    const { main } = view.state.selection;
    const placed = isOnUnderline && main.empty ? findingAt(view.state, main.head) : undefined;
    if (placed) view.dispatch({ effects: setCard.of({ ...placed, takesFocus: false }) });
  },
  keydown(event, view) {
    if (event.key !== 'Escape') return;
    const note = noteEditorOf(view);
    if (note.state.field(cardField, false)) note.dispatch({ effects: setCard.of(undefined) });
  },
});

export function coachExtension(coach: Coach): CoachExtension {
  const liveReview = ViewPlugin.define((view) => new LiveReview(view, coach));

  const tooltipOf = ({ start, end, finding, takesFocus }: OpenCard): Tooltip => ({
    pos: start,
    end,
    create(view) {
      const live = view.plugin(liveReview);
      if (!live) return { dom: createDiv() };
      const card: TooltipView = new Card(live, finding, takesFocus);
      card.getCoords = () => renderedPlaceOf(view, { start, end }) ?? boxOf(view, { start, end });
      // A callout is rendered again when the editor loses the focus, which would move the card in mid-click.
      card.dom.addEventListener('mousedown', (event) => event.preventDefault());
      return card;
    },
  });
  const openCard = showTooltip.compute([cardField], (state) => {
    const card = state.field(cardField);
    return card ? tooltipOf(card) : null;
  });
  const hoverCard = hoverTooltip(
    ({ state }, offset) => {
      const placed = state.field(cardField) ? undefined : findingAt(state, offset);
      return placed ? tooltipOf({ ...placed, takesFocus: false }) : null;
    },
    {
      hoverTime: HOVER_TIME,
      hideOnChange: true,
      hideOn: ({ effects }) =>
        effects.some((effect) => effect.is(setCard) || effect.is(setFindings) || effect.is(removeFinding)),
    },
  );

  return {
    extension: [
      findingsField,
      cardField,
      liveReview,
      openCard,
      hoverCard,
      cardPlacement,
      cardEvents,
      undoableAcceptances,
    ],
    liveReviewOf: (view) => (view && EditorView.findFromDOM(view.contentEl)?.plugin(liveReview)) ?? undefined,
  };
}
