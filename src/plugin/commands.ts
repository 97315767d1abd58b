import type { Plugin } from 'obsidian';
import { voiceNotePath } from '../workflows/stored/voice-note.js';
import { AgentDialog } from './agent/connect-dialog.js';
import type { PluginContext } from './context.js';
import { ExportDialog } from './learn/export-dialog.js';
import { learnFromAccounts, usableAccounts } from './learn/learn-from-accounts.js';
import { StartDialog } from './learn/start-dialog.js';
import { undoLastChange } from './learn/undo-dialog.js';
import { addOfferedCommand } from './offered-command.js';
import { pathIn } from './ports/vault-path.js';
import { noticeOnFailure } from './ui/notice.js';

export function registerCommands(plugin: Plugin, context: PluginContext): void {
  const { vault } = context.app;
  const learn = (isDryRun: boolean): void => {
    if (usableAccounts(context).length > 0) noticeOnFailure(learnFromAccounts(context, { isDryRun }));
    else new StartDialog(context, { isDryRun }).open();
  };

  plugin.addCommand({ id: 'learn', name: 'Learn my writing style', callback: () => learn(false) });
  plugin.addCommand({
    id: 'learn-dry-run',
    name: 'Learn my writing style (dry run)',
    callback: () => learn(true),
  });
  plugin.addCommand({
    id: 'learn-from-export',
    name: 'Learn my writing style from an export',
    callback: () => new ExportDialog(context, { isDryRun: false }).open(),
  });
  plugin.addCommand({
    id: 'connect-agent',
    name: 'Connect my agent',
    callback: () => new AgentDialog(context).open(),
  });
  addOfferedCommand(plugin, {
    id: 'undo-last-change',
    name: 'Undo the last change to section 6',
    applies: () =>
      vault.getFileByPath(pathIn(vault, voiceNotePath(context.settings().profileFolder))) !== null,
    run: () => noticeOnFailure(undoLastChange(context)),
  });
}
