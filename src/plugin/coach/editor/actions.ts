// What the card, the panel and the commands can do with a finding.
import { isolateHistory } from '@codemirror/commands';
import { EditorSelection } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Finding } from '../../../core/coach/finding.js';
import { acceptEvents, dismissEvent } from '../../../core/coach/learning/new-events.js';
import { editsOf, type Change } from '../../../core/coach/rewrite.js';
import type { Span } from '../../../core/text/span.js';
import { UserError } from '../../../core/user-error.js';
import { noticeOnFailure } from '../../ui/notice.js';
import { changeCoachProfile } from '../coach.js';
import { recordDismissals } from '../learning/suppression-notice.js';
import { Acceptance, accepted } from '../learning/undoable-acceptance.js';
import { cardField, setCard } from './card-field.js';
import { findingAt, findingsIn, placeOf, removeFinding, type PlacedFinding } from './findings-field.js';
import type { LiveReview } from './live-review.js';
import { textOf } from './document-text.js';

/** One undo step. Only the differing characters change, so the cursor and folds stay where they are. */
export function applyChanges(live: LiveReview, changes: Change[], occasion = live.occasion): void {
  const { view, coach } = live;
  if (live.isDestroyed) throw new UserError('The note was closed, so nothing was applied.');
  const edits = editsOf(textOf(view.state.doc), changes);
  if (edits.length === 0) return;
  view.dispatch({
    effects: accepted.of(new Acceptance(coach.context.history, acceptEvents(changes, occasion))),
    changes: edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
    annotations: isolateHistory.of('full'),
    userEvent: 'input.fix',
  });
}

const atItsPlace = ({ finding, start, end }: PlacedFinding): Finding => ({ ...finding, start, end });

/** Does nothing if the finding's words have been edited since. */
export function accept(live: LiveReview, finding: Finding, fix: string): void {
  const placed = placeOf(live.view.state, finding);
  if (placed) applyChanges(live, [{ finding: atItsPlace(placed), fix }]);
  forget(live, finding);
}

/** Gives a function that dismisses the finding as it stands now, with the id of a reason or without. */
export function dismissalOf(live: LiveReview, finding: Finding): (reason?: string) => void {
  const { view, coach, occasion } = live;
  const placed = placeOf(view.state, finding);
  const note = textOf(view.state.doc);
  return (reason) => {
    if (placed)
      noticeOnFailure(
        recordDismissals(coach.context, [dismissEvent(note, atItsPlace(placed), occasion, reason)]),
      );
    forget(live, finding);
  };
}

export function dismiss(live: LiveReview, finding: Finding): void {
  dismissalOf(live, finding)();
}

export async function addToDictionary(live: LiveReview, finding: Finding): Promise<void> {
  const placed = placeOf(live.view.state, finding);
  if (placed) {
    const word = live.view.state.sliceDoc(placed.start, placed.end);
    await changeCoachProfile(live.coach.context, ({ dictionary }) => ({
      dictionary: [...new Set([...dictionary, word])],
    }));
  }
  forget(live, finding);
}

function forget(live: LiveReview, finding: Finding): void {
  live.view.dispatch({ effects: [removeFinding.of(finding), setCard.of(undefined)] });
  live.drop(finding);
}

/** The finding whose card is open, or else the one at the cursor. */
export function currentFinding({ state }: EditorView): PlacedFinding | undefined {
  return state.field(cardField, false) ?? findingAt(state, state.selection.main.head);
}

export function showSpan(view: EditorView, { start, end }: Span): void {
  view.dispatch({
    selection: { anchor: start, head: end },
    effects: EditorView.scrollIntoView(start, { y: 'center' }),
  });
  view.focus();
}

/** Moves the cursor to a finding and opens its card. The keyboard goes into the card, or else to the text. */
export function goTo(view: EditorView, placed: PlacedFinding, takesFocus: boolean): void {
  if (!takesFocus) view.focus();
  view.dispatch({
    selection: { anchor: placed.start },
    effects: [
      EditorView.scrollIntoView(EditorSelection.range(placed.end, placed.start), { y: 'center' }),
      setCard.of({ ...placed, takesFocus }),
    ],
  });
}

/** Wraps around at either end. False if there is no finding. */
export function step(view: EditorView, direction: 1 | -1, takesFocus = true): boolean {
  const all = findingsIn(view.state);
  const open = all.findIndex(({ finding }) => finding === view.state.field(cardField, false)?.finding);
  const { head } = view.state.selection.main;
  const firstAhead = all.filter(({ start }) => start < head).length;
  const index = open === -1 ? firstAhead - Number(direction === -1) : open + direction;
  const target = all.at(index % all.length);
  if (target) goTo(view, target, takesFocus);
  return target !== undefined;
}
