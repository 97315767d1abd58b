import type { HostSetup, Theme } from '../protocol.js';
import { createApp } from './app.js';
import { createRequire } from './modules.js';
import { noticeTexts } from './notice.js';
import { isAvailable, run, runCli, type Plugin } from './plugin.js';
import { openPalette, openSwitcher } from './prompts.js';
import { SettingsModal } from './settings-modal.js';
import { drawShell, recordOpenedUrls, showPlatform, showTheme } from './shell.js';
import { setEditorExtensions } from './workspace.js';

/** The page's half of a test's handle, at `window.host`. ObsidianWindow documents the methods. */
export class Host {
  readonly app;
  readonly openedUrls = recordOpenedUrls();
  readonly requiredModules = new Set<string>();
  plugin: Plugin | null = null;
  theme: Theme = 'light';

  readonly #setup: HostSetup;
  readonly #require;
  readonly #pluginFolder: string;
  readonly #dataPath: string;
  #settingsModal: SettingsModal | undefined;

  constructor(setup: HostSetup) {
    this.#setup = setup;
    this.#pluginFolder = `.obsidian/plugins/${setup.manifest.id}`;
    this.#dataPath = `${this.#pluginFolder}/data.json`;
    this.#require = createRequire(setup, this.requiredModules);

    showPlatform(setup.phone);
    this.app = createApp({ ...setup.files, [`${this.#pluginFolder}/`]: '' }, setup.secrets);
    if (setup.data !== undefined) this.writeFile(this.#dataPath, JSON.stringify(setup.data));
    drawShell(this.app.workspace.containerEl, [
      { icon: 'file', title: 'Open quick switcher', key: 'o', run: () => openSwitcher(this.app) },
      {
        icon: 'terminal',
        title: 'Open command palette',
        key: 'p',
        run: () => openPalette(this.app, this.plugin),
      },
      { icon: 'settings', title: 'Open settings', key: ',', run: () => this.openSettings() },
    ]);
    this.setTheme(setup.theme);
  }

  async start() {
    await this.loadPlugin();
    this.app.workspace.setLayoutReady__();
  }

  async loadPlugin() {
    const { stylesCss, manifest } = this.#setup;
    const module = { exports: {} };
    window.runMainJs(this.#require, module, module.exports);

    const PluginClass = module.exports.default ?? module.exports;
    const plugin: Plugin = new PluginClass(this.app, { ...manifest, dir: this.#pluginFolder });
    this.plugin = plugin;
    await plugin.load();

    const styleEl = document.head.createEl('style', { text: stylesCss });
    plugin.register(() => styleEl.remove());
  }

  /** Modals and notices stay, as they do in Obsidian unless the plugin closes them. */
  unloadPlugin() {
    this.#settingsModal?.close();
    this.plugin?.unload();
    this.plugin = null;
    setEditorExtensions(this.app.workspace, []);
  }

  commands() {
    return [...(this.plugin?.commands__.values() ?? [])].map((command) => ({
      id: command.id,
      name: command.name,
      available: isAvailable(command, this.app.workspace),
    }));
  }

  runCommand(id: string, isByHotkey = false) {
    const command = this.plugin?.commands__.get(id.replace(`${this.#setup.manifest.id}:`, ''));
    if (!command) throw new Error(`There is no command "${id}".`);
    if (!isByHotkey && !isAvailable(command, this.app.workspace))
      throw new Error(`The command "${id}" is not available.`);
    run(command, this.app.workspace);
  }

  cli(words: string[]) {
    return runCli(words);
  }

  openSettings() {
    const tab = this.plugin?.settingTabs__[0];
    if (!tab) throw new Error('The plugin has no settings tab.');
    this.#settingsModal?.close();
    this.#settingsModal = new SettingsModal(this.app, this.#setup.manifest.name, tab);
    this.#settingsModal.setCloseCallback(() => (this.#settingsModal = undefined));
    this.#settingsModal.open();
  }

  async openNote(path: string, mode: string) {
    const file = this.app.vault.getFileByPath(path);
    if (!file) throw new Error(`There is no note "${path}".`);
    await this.app.workspace.getLeaf().openFile(file, { state: { mode } });
  }

  readFile(path: string): string | null {
    return this.app.vault.adapter.textAt(path);
  }

  writeFile(path: string, text: string) {
    this.app.vault.adapter.writeFromOutside(path, text);
  }

  files(): Record<string, string> {
    const paths = this.app.vault.adapter.listAll__().files.filter((path) => path !== this.#dataPath);
    return Object.fromEntries(paths.sort().map((path) => [path, this.readFile(path)]));
  }

  data() {
    return JSON.parse(this.readFile(this.#dataPath) ?? 'null');
  }

  async changeDataExternally(data: unknown) {
    this.writeFile(this.#dataPath, JSON.stringify(data));
    await this.plugin?.onExternalSettingsChange();
  }

  secrets(): Record<string, string> {
    const { secretStorage } = this.app;
    return Object.fromEntries(secretStorage.listSecrets().map((id) => [id, secretStorage.getSecret(id)]));
  }

  notices() {
    return noticeTexts();
  }

  setTheme(theme: Theme) {
    this.theme = theme;
    showTheme(theme);
    this.app.workspace.trigger('css-change');
  }
}
