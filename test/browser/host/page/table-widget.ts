// A rendered table. The cell at the cursor has an editor of its own, which holds that cell's text only.
import { redo, standardKeymap, undo } from '@codemirror/commands';
import type { Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, ViewPlugin, WidgetType, type ViewUpdate } from '@codemirror/view';

/** Each cell's text, without one space of padding, and its offset in the table's source. */
function rowsOf(source: string) {
  return [...source.matchAll(/^.+$/gm)]
    .filter((_line, index) => index !== 1)
    .map((line) =>
      [...line[0].matchAll(/( ?)((?:\\.|[^|])*?) ?(?:\||$)/g)]
        .filter(({ 0: cell, index }) => cell.trim() !== '' && !(index === 0 && cell.trim() === '|'))
        .map(({ 1: padding, 2: text, index }) => ({ text, offset: line.index + index + padding.length })),
    );
}

const cellsByWrapper = new WeakMap<Element, { text: string; offset: number }>();

function rangeOf(view: EditorView, wrapperEl: HTMLElement) {
  const { text, offset } = cellsByWrapper.get(wrapperEl);
  const from = view.posAtDOM(wrapperEl.closest('.cm-table-widget')) + offset;
  return { from, to: from + text.length, text };
}

export class TableWidget extends WidgetType {
  constructor(readonly source: string) {
    super();
  }

  override eq(other: TableWidget) {
    return other.source === this.source;
  }

  toDOM(view: EditorView) {
    const blockEl = createDiv('cm-embed-block cm-table-widget');
    const tableEl = blockEl.createEl('table');
    rowsOf(this.source).forEach((cells, row) => {
      const rowEl = tableEl.createEl('tr');
      cells.forEach(() => {
        const cellEl = rowEl.createEl(row === 0 ? 'th' : 'td');
        const wrapperEl = cellEl.createDiv('table-cell-wrapper');
        cellEl.addEventListener('click', () => {
          if (wrapperEl.querySelector('.cm-editor')) return;
          view.dispatch({ selection: { anchor: rangeOf(view, wrapperEl).to } });
          view.focus();
        });
      });
    });
    this.updateDOM(blockEl);
    return blockEl;
  }

  /** Leaves the cell's editor in place. */
  override updateDOM(blockEl: HTMLElement) {
    const cells = rowsOf(this.source).flat();
    const wrappers = blockEl.findAll('.table-cell-wrapper');
    if (wrappers.length !== cells.length) return false;
    wrappers.forEach((wrapperEl, index) => {
      cellsByWrapper.set(wrapperEl, cells[index]);
      if (!wrapperEl.querySelector('.cm-editor')) wrapperEl.setText(cells[index].text);
    });
    return true;
  }
}

/** Keeps the cell's editor and the note's in step, in both directions. */
class CellEditing {
  #open: { wrapperEl: HTMLElement; editor: EditorView } | undefined;
  #isDestroyed = false;

  constructor(
    private readonly note: EditorView,
    private readonly extensions: () => Extension,
  ) {}

  update({ docChanged, selectionSet, viewportChanged }: ViewUpdate) {
    if (docChanged || selectionSet || viewportChanged) this.followSoon();
  }

  destroy() {
    this.#isDestroyed = true;
    this.#close();
  }

  /** An editor cannot be changed in the middle of an update. */
  followSoon() {
    queueMicrotask(() => this.#isDestroyed || this.#follow());
  }

  #follow() {
    const { note } = this;
    const { main } = note.state.selection;
    const wrapperEl = note.contentDOM.findAll('.table-cell-wrapper').find((candidate) => {
      const { from, to } = rangeOf(note, candidate);
      return from <= main.from && main.to <= to;
    });
    const hasKeyboard = note.hasFocus || this.#open?.editor.hasFocus;
    if (wrapperEl !== this.#open?.wrapperEl) {
      this.#close();
      if (hasKeyboard && !wrapperEl && !note.hasFocus) note.focus();
    }
    if (!wrapperEl || !(hasKeyboard || this.#open)) return;

    const { from, text } = rangeOf(note, wrapperEl);
    const { editor } = (this.#open ??= { wrapperEl, editor: this.#createEditor(wrapperEl, text) });
    const { doc } = editor.state;
    const changes = doc.toString() === text ? [] : { from: 0, to: doc.length, insert: text };
    editor.update([
      editor.state.update({ changes, selection: { anchor: main.anchor - from, head: main.head - from } }),
    ]);
    if (hasKeyboard) editor.focus();
  }

  /** As in Obsidian, it is attached only after its extensions have started. */
  #createEditor(wrapperEl: HTMLElement, doc: string) {
    const keys = keymap.of([
      { key: 'Enter', run: () => true },
      { key: 'Mod-z', run: () => undo(this.note), shift: () => redo(this.note), preventDefault: true },
      ...standardKeymap,
    ]);
    const editor = new EditorView({
      doc,
      extensions: [keys, EditorView.lineWrapping, this.extensions()],
      dispatch: (transaction) => {
        editor.update([transaction]);
        if (transaction.docChanged || transaction.selection) this.#passOn(transaction, wrapperEl);
      },
    });
    wrapperEl.replaceChildren(editor.dom);
    return editor;
  }

  #passOn(transaction: Transaction, wrapperEl: HTMLElement) {
    const { from } = rangeOf(this.note, wrapperEl);
    const { anchor, head } = transaction.newSelection.main;
    const changes = [];
    transaction.changes.iterChanges((start, end, _newStart, _newEnd, insert) => {
      changes.push({ from: from + start, to: from + end, insert });
    });
    this.note.dispatch({ changes, selection: { anchor: from + anchor, head: from + head } });
  }

  #close() {
    if (!this.#open) return;
    const { editor, wrapperEl } = this.#open;
    this.#open = undefined;
    editor.destroy();
    wrapperEl.setText(cellsByWrapper.get(wrapperEl).text);
  }
}

export function cellEditing(extensions: () => Extension): Extension {
  return ViewPlugin.define((view) => new CellEditing(view, extensions), {
    eventObservers: {
      focus() {
        this.followSoon();
      },
    },
  });
}
