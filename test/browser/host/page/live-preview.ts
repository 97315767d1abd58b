// The part of Live Preview that hides a plugin's decorations: tables and callouts become widgets.
import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Transaction,
} from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import { parser, Table } from '@lezer/markdown';
import { cellEditing, TableWidget } from './table-widget.js';

const markdown = parser.configure(Table);
const CALLOUT_START = /^> ?\[!([\w-]+)\][+-]? */;

class CalloutWidget extends WidgetType {
  constructor(readonly source: string) {
    super();
  }

  override eq(other: CalloutWidget) {
    return other.source === this.source;
  }

  toDOM(view: EditorView) {
    const [first, ...rest] = this.source.split('\n');
    const [marker, type] = CALLOUT_START.exec(first);
    const blockEl = createDiv('cm-embed-block cm-callout');
    const calloutEl = blockEl.createDiv('callout');
    calloutEl.createDiv({ cls: 'callout-title', text: first.slice(marker.length) || type });
    for (const line of rest) calloutEl.createDiv({ text: line.replace(/^> ?/, '') });
    blockEl.addEventListener('click', () => {
      view.dispatch({ selection: { anchor: view.posAtDOM(blockEl) + first.length } });
      view.focus();
    });
    return blockEl;
  }
}

function widgetsIn({ doc }: EditorState) {
  const widgets = [];
  for (let node = markdown.parse(doc.toString()).topNode.firstChild; node; node = node.nextSibling) {
    const [from, to] = [doc.lineAt(node.from).from, doc.lineAt(node.to).to];
    const source = doc.sliceString(from, to);
    const Widget = node.name === 'Table' ? TableWidget : CALLOUT_START.test(source) && CalloutWidget;
    if (Widget) widgets.push(Decoration.replace({ block: true, widget: new Widget(source) }).range(from, to));
  }
  return Decoration.set(widgets);
}

/** Typing in plain prose parses nothing, or it would slow the bare editor that benchmarks compare with. */
function mayChangeWidgets({ changes, startState, state }: Transaction) {
  const hasMarkup = ({ doc }: EditorState, from: number, to: number) =>
    /[|>`~]/.test(doc.sliceString(doc.lineAt(Math.max(0, from - 1)).from, doc.lineAt(to).to));
  let mayChange = false;
  changes.iterChangedRanges((fromBefore, toBefore, from, to) => {
    mayChange ||= hasMarkup(startState, fromBefore, toBefore) || hasMarkup(state, from, to);
  });
  return mayChange;
}

const widgetsField = StateField.define({
  create: widgetsIn,
  update: (widgets, transaction) =>
    mayChangeWidgets(transaction) ? widgetsIn(transaction.state) : widgets.map(transaction.changes),
});

const setFocused = StateEffect.define<boolean>();
const focusedField = StateField.define({
  create: () => false,
  update: (isFocused, { effects }) => effects.find((effect) => effect.is(setFocused))?.value ?? isFocused,
});

/** A callout shows its source while the cursor is in it and the editor has the keyboard. A table never does. */
const shownWidgets = EditorView.decorations.compute([widgetsField, focusedField, 'selection'], (state) => {
  const widgets = state.field(widgetsField);
  if (!state.field(focusedField)) return widgets;
  const { from, to } = state.selection.main;
  return widgets.update({
    filterFrom: from,
    filterTo: to,
    filter: (_from, _to, { spec }) => spec.widget instanceof TableWidget,
  });
});

export function livePreview(cellExtensions: () => Extension): Extension {
  return [
    widgetsField,
    focusedField,
    EditorView.focusChangeEffect.of((_state, isFocused) => setFocused.of(isFocused)),
    shownWidgets,
    cellEditing(cellExtensions),
  ];
}
