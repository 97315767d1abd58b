import { Platform, type Plugin } from 'obsidian';
import { AgentDialog } from './agent/connect-dialog.js';
import type { PluginContext } from './context.js';
import { ExportDialog } from './learn/export-dialog.js';
import { learnFromAccounts, usableAccounts } from './learn/learn-from-accounts.js';
import { StartDialog } from './learn/start-dialog.js';
import { undoLastChange } from './learn/undo-dialog.js';
import { Undoable } from './learn/undoable.js';
import { addOfferedCommand } from './offered-command.js';
import { noticeOnFailure } from './ui/notice.js';

export function registerCommands(plugin: Plugin, context: PluginContext, openHome: () => void): void {
  const undoable = new Undoable(context);
  const learn = (isDryRun: boolean): void => {
    const options = { isDryRun, onNext: openHome };
    if (usableAccounts(context).length > 0) noticeOnFailure(learnFromAccounts(context, options));
    else new StartDialog(context, options).open();
  };

  plugin.addCommand({ id: 'get-started', name: 'Get started', callback: openHome });
  plugin.addCommand({ id: 'learn', name: 'Learn my writing style', callback: () => learn(false) });
  plugin.addCommand({
    id: 'learn-dry-run',
    name: 'Learn my writing style (dry run)',
    callback: () => learn(true),
  });
  plugin.addCommand({
    id: 'learn-from-export',
    name: 'Learn my writing style from an export',
    callback: () => new ExportDialog(context, { isDryRun: false, onNext: openHome }).open(),
  });
  addOfferedCommand(plugin, {
    id: 'connect-agent',
    name: 'Connect my agent',
    applies: () => Platform.isDesktopApp,
    run: () => new AgentDialog(context).open(),
  });
  addOfferedCommand(plugin, {
    id: 'undo-last-change',
    name: 'Undo the last change to section 6',
    applies: () => undoable.exists,
    run: () => noticeOnFailure(undoLastChange(context, undoable)),
  });
  context.app.workspace.onLayoutReady(() => {
    if (!context.unloaded.aborted) undoable.watch(plugin);
  });
}
