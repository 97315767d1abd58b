import { MarkdownView, type Editor, type Plugin } from 'obsidian';
import type { Span } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import { spanToCheck } from '../../workflows/agent/sound-like-me.js';
import type { ActiveNote } from '../coach/active-note.js';
import type { PluginContext } from '../context.js';
import { hasText } from '../last-note.js';
import { addOfferedCommand } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import type { AgentCalls } from './calls.js';
import { CHECK_A_DRAFT, CheckDialog } from './check-dialog.js';
import { registerCliHandlers } from './cli-handlers.js';
import { SOUND_LIKE_ME, SoundDialog } from './sound-dialog.js';

function selectionIn(editor: Editor): Span | undefined {
  if (!editor.somethingSelected()) return undefined;
  return {
    start: editor.posToOffset(editor.getCursor('from')),
    end: editor.posToOffset(editor.getCursor('to')),
  };
}

/** Gives a function for the check of the open note, which is undefined while there is no text to check. */
export function registerAgent(
  plugin: Plugin,
  context: PluginContext,
  calls: AgentCalls,
  active: ActiveNote,
): () => (() => void) | undefined {
  const open = async (view: MarkdownView | undefined): Promise<void> => {
    if (!view?.file) throw new UserError('Open a note first, and paste the text into it.');
    const { path } = view.file;
    // Reading mode hides the editor's selection, and has no undo.
    const isEditing = view.getMode() === 'source';
    if (!isEditing) await active.reveal();
    const note = view.editor.getValue();
    const selection = isEditing ? selectionIn(view.editor) : undefined;
    const span = spanToCheck(note, selection);
    new SoundDialog(context, { view, path, note, span, isSelection: selection !== undefined }).open();
  };
  const openForActive = (): void => noticeOnFailure(open(active.view));
  const openNoteCheck = (): (() => void) | undefined => (hasText(active.view) ? openForActive : undefined);

  plugin.addCommand({
    id: 'check-draft',
    name: CHECK_A_DRAFT,
    callback: () => new CheckDialog(context, openNoteCheck()).open(),
  });
  addOfferedCommand(plugin, {
    id: 'sound-like-me',
    name: SOUND_LIKE_ME,
    applies: () => hasText(active.view),
    run: openForActive,
  });
  plugin.registerEvent(
    context.app.workspace.on('editor-menu', (menu, _editor, view) => {
      if (!(view instanceof MarkdownView)) return;
      menu.addItem((item) =>
        item
          .setTitle(SOUND_LIKE_ME)
          .setIcon('feather')
          .onClick(() => noticeOnFailure(open(view))),
      );
    }),
  );
  registerCliHandlers(plugin, context.files, calls);
  return openNoteCheck;
}
