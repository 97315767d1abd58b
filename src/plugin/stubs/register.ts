import { MarkdownView, type Plugin } from 'obsidian';
import type { PluginContext } from '../context.js';
import { addOfferedCommand, hasNotes } from '../offered-command.js';
import { ExpandDialog } from './expand-dialog.js';
import { addStubOffer } from './offer.js';
import { StubListDialog } from './stub-list-dialog.js';

export function registerStubs(plugin: Plugin, context: PluginContext): void {
  const expandActiveNote = (isChecking: boolean): boolean => {
    const file = context.app.workspace.getActiveViewOfType(MarkdownView)?.file;
    if (file && !isChecking) new ExpandDialog(context, file).open();
    return Boolean(file);
  };
  plugin.addCommand({
    id: 'expand-note',
    name: 'Expand this note from other notes',
    checkCallback: expandActiveNote,
  });
  addOfferedCommand(plugin, {
    id: 'list-stubs',
    name: 'List stubs',
    applies: () => hasNotes(context.app),
    run: () => new StubListDialog(context).open(),
  });
  addStubOffer(plugin, context, () => expandActiveNote(false));
}
