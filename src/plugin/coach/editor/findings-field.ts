import { StateEffect, StateField, type ChangeDesc, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Finding } from '../../../core/coach/finding.js';
import type { Span } from '../../../core/text/span.js';

/** A finding as it was reported, which is its identity, and where its words are now. */
export interface PlacedFinding extends Span {
  finding: Finding;
}

export const setFindings = StateEffect.define<Finding[]>();
export const addFindings = StateEffect.define<Finding[]>();
export const removeFinding = StateEffect.define<Finding>();

const findingOf = (mark: Decoration): Finding => (mark.spec as { finding: Finding }).finding;

function markOf(finding: Finding): Range<Decoration> {
  const mark = Decoration.mark({ class: `idiolect-finding mod-${finding.pass}`, finding });
  return mark.range(finding.start, finding.end);
}

/** A finding whose words were edited goes at once, so that a fix never meets other text than it was made for. */
function carry(marks: DecorationSet, changes: ChangeDesc): DecorationSet {
  let kept = marks;
  changes.iterChangedRanges((from, to) => {
    // An update rebuilds the whole set, and most keystrokes touch no finding.
    marks.between(from, to, () => {
      kept = kept.update({ filterFrom: from, filterTo: to, filter: () => false });
      return false;
    });
  });
  return kept.map(changes);
}

/** Marks of our own, and not @codemirror/lint's, whose one state other plugins would overwrite. */
export const findingsField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, transaction) {
    let marks = transaction.docChanged ? carry(before, transaction.changes) : before;
    for (const effect of transaction.effects) {
      if (effect.is(setFindings)) marks = Decoration.set(effect.value.map(markOf), true);
      if (effect.is(addFindings)) marks = marks.update({ add: effect.value.map(markOf), sort: true });
      if (effect.is(removeFinding))
        marks = marks.update({ filter: (_from, _to, mark) => findingOf(mark) !== effect.value });
    }
    return marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The findings that touch a range, in the order of the note. */
export function findingsIn(state: EditorState, from = 0, to = state.doc.length): PlacedFinding[] {
  const placed: PlacedFinding[] = [];
  state.field(findingsField, false)?.between(from, to, (start, end, mark) => {
    placed.push({ start, end, finding: findingOf(mark) });
  });
  return placed.sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The narrowest, since a word may be underlined inside an underlined sentence. */
export function findingAt(state: EditorState, offset: number): PlacedFinding | undefined {
  return findingsIn(state, offset, offset).sort((a, b) => a.end - a.start - (b.end - b.start))[0];
}

export function placeOf(state: EditorState, finding: Finding): PlacedFinding | undefined {
  return findingsIn(state).find((placed) => placed.finding === finding);
}
