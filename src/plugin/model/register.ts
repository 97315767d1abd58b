import { MarkdownView, type EditorPosition, type Plugin } from 'obsidian';
import { BOM } from '../../core/text/line-endings.js';
import type { Span } from '../../core/text/span.js';
import { rewriteAction } from '../../workflows/model/actions.js';
import { hasModel } from '../../workflows/model/server.js';
import type { ActiveNote } from '../coach/active-note.js';
import { requestFor, rewrite } from '../coach/note-actions.js';
import type { PluginContext } from '../context.js';
import { hasText } from '../last-note.js';
import { noticeOnFailure } from '../ui/notice.js';
import { ModelDialog } from './model-dialog.js';

/** The editor's own offsets do not count a file's BOM and carriage returns. */
function offsetIn(note: string, { line, ch }: EditorPosition): number {
  const lineStart = line === 0 ? Number(note.startsWith(BOM)) : note.split('\n', line).join('\n').length + 1;
  return lineStart + ch;
}

export function registerModel(plugin: Plugin, context: PluginContext, active: ActiveNote): void {
  const open = (path: string, { editor }: MarkdownView): void => {
    const [from, to] = [editor.getCursor('from'), editor.getCursor('to')];
    const selectionIn = editor.somethingSelected()
      ? (note: string): Span => ({ start: offsetIn(note, from), end: offsetIn(note, to) })
      : undefined;
    new ModelDialog(context, {
      title: 'Rewrite in my voice',
      takesInstruction: true,
      prepare: () => rewriteAction(context.files, context.settings(), path, selectionIn),
      withoutModel: () => active.live && noticeOnFailure(rewrite(active.live, requestFor(active.live))),
    }).open();
  };
  plugin.addCommand({
    id: 'rewrite-with-model',
    name: 'Rewrite in my voice with the model',
    checkCallback(isChecking) {
      const view = context.app.workspace.getActiveViewOfType(MarkdownView);
      if (!view?.file || !hasModel(context.settings())) return false;
      if (isChecking) return hasText(view);
      open(view.file.path, view);
      return true;
    },
  });
}
