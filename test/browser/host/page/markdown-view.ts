import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { ChangeSet, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import * as mocks from 'obsidian-test-mocks/obsidian';
import { Editor } from './editor.js';
import { livePreview } from './live-preview.js';

const SAVE_DELAY_MS = 2000;

/** The one replacement that turns `before` into `after`, so that positions outside it stay. */
function changeBetween(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const insert = after.slice(head, after.length - tail);
  return ChangeSet.of({ from: head, to: before.length - tail, insert }, before.length);
}

function withLineFeeds(text: string) {
  return text.replace(/\r\n?/g, '\n');
}

/** A note in a real CodeMirror editor: source text, but for tables and callouts. */
export class MarkdownView extends mocks.MarkdownView {
  declare editor: Editor;
  readonly #pluginExtensions = new Compartment();
  /** As `vault.read` gives it: no BOM, but the file's own line endings. */
  #savedText = '';
  #saveTimer: number | undefined;
  #titleEl: HTMLElement | undefined;

  /** A tab keeps its view, editor and `EditorView` from one file to the next. Only the state is new. */
  async showFile(file: mocks.TFile, mode: string, extensions: Extension[]) {
    if (this.#saveTimer !== undefined) await this.save();
    this.#savedText = await this.app.vault.read(file);
    if (!this.#titleEl) this.#start();
    this.file = file;
    this.mode = mode;
    this.data = this.#savedText;
    this.#titleEl.setText(file.basename);
    const stateConfig = { doc: this.#savedText, extensions: this.#extensions(extensions) };
    this.editor.cm.setState(EditorState.create(stateConfig));
    this.editor.cm.scrollDOM.scrollTop = 0;
  }

  useExtensions(extensions: Extension[]) {
    this.editor.cm.dispatch({ effects: this.#pluginExtensions.reconfigure(extensions) });
  }

  override getViewData() {
    return this.editor.getValue();
  }

  override requestSave() {
    this.#saveTimer ??= window.setTimeout(() => void this.save(), SAVE_DELAY_MS);
  }

  /** Writes the editor's text when it differs from the file's, so even an unedited CRLF file becomes LF. */
  override async save() {
    window.clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const text = this.getViewData();
    if (text === this.#savedText || this.file.deleted__) return;
    this.#savedText = text;
    await this.app.vault.modify(this.file, text);
  }

  override async onClose() {
    if (this.#saveTimer !== undefined) await this.save();
    this.unload();
    this.editor.cm.destroy();
    this.containerEl.remove();
  }

  #start() {
    this.containerEl.addClass('workspace-leaf-content');
    const headerEl = this.containerEl.createDiv({ cls: 'view-header', prepend: true });
    this.#titleEl = headerEl.createDiv('view-header-title');
    this.contentEl.addClass('view-content');
    const parent = this.contentEl.createDiv('markdown-source-view mod-cm6 is-live-preview');
    this.editor = new Editor(new EditorView({ parent }));
    this.load();
    this.registerEvent(this.app.vault.on('modify', (changed) => void this.#reloadIfChanged(changed)));
  }

  #extensions(fromPlugin: Extension[]) {
    const obsidianFields = [
      mocks.editorInfoField.init(() => this),
      mocks.editorEditorField.init(() => this.editor.cm),
      mocks.editorLivePreviewField.init(() => true),
    ];
    return [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.editable.of(this.getMode() === 'source'),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      obsidianFields,
      livePreview(() => [obsidianFields, this.#pluginExtensions.get(this.editor.cm.state)]),
      this.#pluginExtensions.of([...fromPlugin]),
    ];
  }

  #onUpdate(update: ViewUpdate) {
    if (!update.docChanged) return;
    this.data = this.getViewData();
    if (this.data !== withLineFeeds(this.#savedText)) this.requestSave();
    this.app.workspace.trigger('editor-change', this.editor, this);
  }

  /** Typing that is not saved yet is merged with the change on disk. */
  async #reloadIfChanged(changed: mocks.TFile) {
    if (changed !== this.file) return;
    const text = await this.app.vault.read(changed);
    if (changed !== this.file || text === this.#savedText) return;

    const base = withLineFeeds(this.#savedText);
    this.#savedText = text;
    const typed = changeBetween(base, this.getViewData());
    this.editor.cm.dispatch({ changes: changeBetween(base, withLineFeeds(text)).map(typed) });
  }
}
