import { TFolder, type Menu, type Plugin } from 'obsidian';
import type { PluginContext } from '../context.js';
import { hasText, LastNote } from '../last-note.js';
import { addOfferedCommand } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import { CompareDialog } from './compare-dialog.js';
import { DriftDialog } from './drift-dialog.js';
import { MakeDialog } from './make-dialog.js';
import { MATCH_PANEL, MatchPanel, showMatch } from './match-panel.js';
import { storedNames } from './stored.js';

function addMenuItem(menu: Menu, title: string, action: () => void): void {
  menu.addItem((item) => item.setTitle(title).setIcon('fingerprint').onClick(action));
}

function registerMenus(plugin: Plugin, context: PluginContext): void {
  const { workspace } = context.app;
  plugin.registerEvent(
    workspace.on('file-menu', (menu, folder) => {
      if (!(folder instanceof TFolder)) return;
      addMenuItem(menu, 'Make a fingerprint', () => new MakeDialog(context, { preset: [folder] }).open());
      if (storedNames(context).length > 0)
        addMenuItem(menu, 'Audit for drift', () => new DriftDialog(context, folder).open());
    }),
  );
  plugin.registerEvent(
    workspace.on('files-menu', (menu, preset) => {
      addMenuItem(menu, 'Make a fingerprint', () => new MakeDialog(context, { preset }).open());
    }),
  );
}

export function registerFingerprints(plugin: Plugin, context: PluginContext): void {
  const { app } = context;
  const note = new LastNote(app.workspace);
  const addCommand = (id: string, name: string, applies: () => boolean, run: () => void): void => {
    const checkCallback = (isChecking: boolean): boolean => {
      if (!applies()) return false;
      if (!isChecking) run();
      return true;
    };
    plugin.addCommand({ id, name, checkCallback });
  };

  plugin.registerView(MATCH_PANEL, (leaf) => new MatchPanel(leaf, context, note));
  plugin.addCommand({
    id: 'make-fingerprint',
    name: 'Make a fingerprint',
    callback: () => new MakeDialog(context).open(),
  });
  addOfferedCommand(plugin, {
    id: 'voice-match',
    name: 'Voice match: does this sound like me?',
    applies: () => hasText(note.view),
    run: () => noticeOnFailure(showMatch(app)),
  });
  addCommand(
    'compare-fingerprints',
    'Compare two fingerprints',
    () => storedNames(context).length > 1,
    () => new CompareDialog(context).open(),
  );
  addCommand(
    'audit-drift',
    'Audit a folder for drift from a fingerprint',
    () => storedNames(context).length > 0,
    () => new DriftDialog(context, note.view?.file?.parent).open(),
  );
  registerMenus(plugin, context);
  app.workspace.onLayoutReady(() => {
    if (!context.unloaded.aborted) note.watch(plugin);
  });
}
