import type { EditorView } from '@codemirror/view';
import { DropdownComponent, Notice } from 'obsidian';
import { contextName, CONTEXTS } from '../../../core/coach/profile.js';
import { smallestEdit } from '../../../core/text/edits.js';
import { messageOf } from '../../../core/user-error.js';
import { withContext } from '../../../workflows/coach/note-profile.js';
import type { PanelScene } from './finding-list.js';
import { textOf } from '../editor/document-text.js';

/** Through the editor, so that it is one undo step and the next review sees it at once. */
function setContext(view: EditorView, value: string): void {
  const note = textOf(view.state.doc);
  const context = CONTEXTS.find((known) => known === value);
  const { start, end, text } = smallestEdit(note, withContext(note, context));
  view.dispatch({ changes: { from: start, to: end, insert: text } });
}

export function renderContextPicker(parent: HTMLElement, { live, review }: PanelScene): void {
  const label = parent.createEl('label', { cls: 'idiolect-context', text: 'Context' });
  const picker = new DropdownComponent(label).addOption('', 'My default');
  picker.selectEl.setAttr('aria-label', 'Context');
  for (const context of CONTEXTS) picker.addOption(context, contextName(context));
  const current = review.namedContext ?? '';
  picker.setValue(current).onChange((value) => {
    try {
      setContext(live.view, value);
    } catch (error) {
      picker.setValue(current);
      new Notice(`The note was left as it is: ${messageOf(error)}`);
    }
  });
  if (review.aims.voice)
    parent.createDiv({ cls: 'idiolect-muted', text: `Your voice is checked against ${review.aims.voice}.` });
}
