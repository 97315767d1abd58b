import type { Extension } from '@codemirror/state';
import type { CliFlags, CliHandler, Command } from 'obsidian';
import * as mocks from 'obsidian-test-mocks/obsidian';
import type { PluginSettingTab } from './setting-tab.js';
import { addRibbonAction, addStatusBarItem } from './shell.js';
import { registerViewType } from './side-leaves.js';
import { setEditorExtensions } from './workspace.js';

const cliCommands = new Map<string, { flags: CliFlags; handler: CliHandler }>();

/** Takes the words after `obsidian`. A flag without `=` arrives as 'true'. */
export function runCli([command, ...words]: string[]) {
  const { flags, handler } = cliCommands.get(command) ?? {};
  if (!handler) throw new Error(`There is no command "${command}".`);
  const given = words.map((word) => (word.includes('=') ? word.split(/=(.*)/s, 2) : [word, 'true']));
  for (const [name] of given) if (!(name in flags)) throw new Error(`"${name}" is not a declared flag.`);
  return handler(Object.fromEntries(given));
}

export class Plugin extends mocks.Plugin {
  /** Awaits `onload`, which the mocks do not. */
  override async load() {
    this.loaded__ = true;
    await this.onload();
    for (const child of this.children__) child.load();
  }

  override async loadData() {
    const { adapter } = this.app.vault;
    const path = `${this.manifest.dir}/data.json`;
    return (await adapter.exists(path)) ? JSON.parse(await adapter.read(path)) : null;
  }

  override async saveData(data: unknown) {
    await this.app.vault.adapter.write(`${this.manifest.dir}/data.json`, JSON.stringify(data, null, 2));
  }

  override addRibbonIcon(icon: string, title: string, onClick: (event: MouseEvent) => unknown) {
    const actionEl = addRibbonAction(icon, title, onClick);
    this.register(() => actionEl.remove());
    return actionEl;
  }

  override addStatusBarItem() {
    const itemEl = addStatusBarItem();
    this.register(() => itemEl.remove());
    return itemEl;
  }

  override addSettingTab(tab: PluginSettingTab) {
    super.addSettingTab(tab);
    tab.update();
  }

  /** As documented: an id is unique until the plugin unloads. */
  override registerCliHandler(
    command: string,
    _description: string,
    flags: CliFlags | null,
    handler: CliHandler,
  ) {
    if (cliCommands.has(command)) throw new Error(`The command "${command}" is already registered.`);
    cliCommands.set(command, { flags: flags ?? {}, handler });
    this.register(() => cliCommands.delete(command));
  }

  override registerView(type, createView) {
    this.register(registerViewType(this.app.workspace, type, createView));
  }

  override registerEditorExtension(extension: Extension) {
    super.registerEditorExtension(extension);
    setEditorExtensions(this.app.workspace, this.editorExtensions__);
  }
}

/** Whether the command palette would offer the command now. */
export function isAvailable(command: Command, { activeEditor: view }: mocks.Workspace): boolean {
  if (command.editorCheckCallback || command.editorCallback) {
    if (view?.getMode() !== 'source') return false;
    if (command.editorCheckCallback) return Boolean(command.editorCheckCallback(true, view.editor, view));
    return true;
  }
  return command.checkCallback ? Boolean(command.checkCallback(true)) : true;
}

export function run(command: Command, { activeEditor: view }: mocks.Workspace) {
  if (command.editorCheckCallback) command.editorCheckCallback(false, view.editor, view);
  else if (command.editorCallback) command.editorCallback(view.editor, view);
  else if (command.checkCallback) command.checkCallback(false);
  else command.callback?.();
}
