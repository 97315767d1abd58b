import type { MarkdownView, Plugin } from 'obsidian';
import type { PluginContext } from '../context.js';
import { LastNote } from '../last-note.js';
import { addOfferedCommand, hasNotes } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import { ParagraphFollower } from './paragraph-follower.js';
import { RELATED_PANEL, RelatedPanel } from './related-panel.js';
import { HOVER_SOURCE } from './result-row.js';
import type { VaultIndex } from './vault-index.js';

function selectionIn(view: MarkdownView | undefined): string {
  if (view?.getMode() === 'source') return view.editor.getSelection().trim();
  const selection = view?.contentEl.win.getSelection();
  return selection && view?.contentEl.contains(selection.anchorNode) ? selection.toString().trim() : '';
}

export function registerRelatedNotes(plugin: Plugin, context: PluginContext, index: VaultIndex): void {
  const { workspace } = context.app;
  const note = new LastNote(workspace);
  const follower = new ParagraphFollower(index.worker);
  const withPanel = async (use: (panel: RelatedPanel) => void): Promise<void> => {
    const leaf = await workspace.ensureSideLeaf(RELATED_PANEL, 'right', { active: false, reveal: true });
    await leaf.loadIfDeferred();
    if (leaf.view instanceof RelatedPanel) use(leaf.view);
  };
  const findForSelection = (): void => {
    const { view } = note;
    const selection = selectionIn(view);
    const search = (panel: RelatedPanel): void => {
      if (selection) panel.search(selection, view?.file?.path);
      panel.focusPhrase();
    };
    noticeOnFailure(withPanel(search));
  };

  plugin.registerView(RELATED_PANEL, (leaf) => new RelatedPanel(leaf, context, index, note, follower));
  plugin.registerHoverLinkSource(HOVER_SOURCE, { display: 'Idiolect', defaultMod: true });
  addOfferedCommand(plugin, {
    id: 'show-related',
    name: 'Show related notes',
    applies: () => Boolean(note.view?.file),
    run: () => noticeOnFailure(withPanel((panel) => panel.search(''))),
  });
  addOfferedCommand(plugin, {
    id: 'find-related',
    name: 'Find notes related to the selection or a phrase',
    applies: () => hasNotes(context.app),
    run: findForSelection,
  });
  plugin.registerEvent(
    workspace.on('editor-menu', (menu, editor) => {
      if (!editor.somethingSelected()) return;
      menu.addItem((item) =>
        item.setTitle('Find related notes').setIcon('waypoints').onClick(findForSelection),
      );
    }),
  );
  workspace.onLayoutReady(() => {
    if (context.unloaded.aborted) return;
    index.watch(plugin);
    note.watch(plugin);
    plugin.registerEditorExtension(follower.extension);
  });
}
