import { MarkdownView, type Plugin } from 'obsidian';
import { stubKindOf } from '../../core/stubs/stub.js';
import { writtenPaths } from '../../workflows/notes/expand-vault.js';
import { isGenerated, readScope } from '../../workflows/notes/scope.js';
import type { PluginContext } from '../context.js';
import { guardPresses } from '../ui/press-guard.js';

/** In characters. A longer note is not looked at after each save. */
const LONGEST_STUB = 50_000;

async function isStubOpen(context: PluginContext): Promise<boolean> {
  const file = context.app.workspace.getActiveViewOfType(MarkdownView)?.file;
  if (!file || file.stat.size > LONGEST_STUB) return false;
  const text = await context.app.vault.cachedRead(file);
  if (isGenerated(text) || !stubKindOf(text)) return false;
  return writtenPaths([file.path], await readScope(context.files, context.settings())).length > 0;
}

/** A status bar item that shows while the active note is a stub. */
export function addStubOffer(plugin: Plugin, context: PluginContext, expand: () => void): void {
  const { workspace, vault } = context.app;
  const itemEl = plugin.addStatusBarItem();
  itemEl.addClass('mod-clickable');
  itemEl.setText('Expand stub');
  itemEl.setAttrs({
    role: 'button',
    tabindex: 0,
    'aria-label': 'Expand this stub from other notes',
    'data-tooltip-position': 'top',
  });
  itemEl.hide();
  guardPresses(itemEl);
  // The keyboard stays in the text.
  plugin.registerDomEvent(itemEl, 'mousedown', (event) => event.preventDefault());
  plugin.registerDomEvent(itemEl, 'click', expand);
  plugin.registerDomEvent(itemEl, 'keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    expand();
  });

  let latest = 0;
  const refresh = async (): Promise<void> => {
    const turn = ++latest;
    const isStub = await isStubOpen(context).catch(() => false);
    if (turn === latest) itemEl.toggle(isStub);
  };
  workspace.onLayoutReady(() => {
    if (context.unloaded.aborted) return;
    plugin.registerEvent(workspace.on('file-open', refresh));
    plugin.registerEvent(workspace.on('active-leaf-change', refresh));
    plugin.registerEvent(vault.on('modify', (file) => file === workspace.getActiveFile() && refresh()));
    void refresh();
  });
}
