import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { accessibilityFlaws } from './accessibility.js';
import type { ListenerBridge } from './listener-bridge.js';
import { REPO_ROOT } from './page-server.js';
import type { Theme } from './protocol.js';
import type { RequestBridge } from './request-bridge.js';

/** A test's handle on one running Obsidian. Every method is asynchronous, to suit `expect.poll`. */
export class ObsidianWindow {
  readonly #consoleLines: string[] = [];
  readonly #pageErrors: Error[] = [];

  constructor(
    readonly page: Page,
    private readonly requests: RequestBridge,
    private readonly listeners: ListenerBridge,
  ) {
    page.on('console', (message) => this.#consoleLines.push(`${message.type()}: ${message.text()}`));
    page.on('pageerror', (error) => this.#pageErrors.push(error));
  }

  /** Takes the id given to `addCommand`, and rejects if the palette would not offer it. Does not await the command. */
  runCommand(id: string) {
    return this.page.evaluate((sent) => window.host.runCommand(sent), id);
  }

  /** A hotkey runs its command without asking whether the palette would offer it. */
  runByHotkey(id: string) {
    return this.page.evaluate((sent) => window.host.runCommand(sent, true), id);
  }

  /** What `obsidian WORDS...` prints. */
  cli(...words: string[]) {
    return this.page.evaluate((sent) => window.host.cli(sent), words);
  }

  commands() {
    return this.page.evaluate(() => window.host.commands());
  }

  clickRibbon(label: string) {
    return this.page.locator('.workspace-ribbon').getByLabel(label, { exact: true }).click();
  }

  /** Resolves to the contents of the plugin's tab. */
  async openSettings() {
    await this.page.evaluate(() => window.host.openSettings());
    return this.page.locator('.vertical-tab-content');
  }

  openNote(path: string, mode: 'source' | 'preview' = 'source') {
    return this.page.evaluate((sent) => window.host.openNote(sent.path, sent.mode), { path, mode });
  }

  /** What is on disk, with its BOM and line endings. Null when there is no such file. */
  readFile(path: string) {
    return this.page.evaluate((sent) => window.host.readFile(sent), path);
  }

  /** Writes as another program would, making folders as needed. */
  writeFile(path: string, text: string) {
    return this.page.evaluate((sent) => window.host.writeFile(sent.path, sent.text), { path, text });
  }

  /** The text of every file by path, hidden ones included, except the plugin's data.json. */
  files() {
    return this.page.evaluate(() => window.host.files());
  }

  data() {
    return this.page.evaluate(() => window.host.data());
  }

  /** Replaces data.json as Sync would, and awaits `onExternalSettingsChange`. */
  changeDataExternally(data: unknown) {
    return this.page.evaluate((sent) => window.host.changeDataExternally(sent), data);
  }

  secrets() {
    return this.page.evaluate(() => window.host.secrets());
  }

  /** The text of every notice so far, oldest first, whether or not it still shows. */
  notices() {
    return this.page.evaluate(() => window.host.notices());
  }

  /** From `window.open` and from clicks on external links. None is followed. */
  openedUrls() {
    return this.page.evaluate(() => window.host.openedUrls);
  }

  /** The Node modules asked for so far, without `node:`. */
  requiredModules() {
    return this.page.evaluate(() => [...window.host.requiredModules]);
  }

  /** What `requestUrl` was asked for outside `allowedOrigins`. */
  async refusedUrls() {
    return [...this.requests.refusedUrls];
  }

  /** The ports of the plugin's HTTP servers that are still open. */
  async listeningPorts() {
    return this.listeners.listeningPorts();
  }

  async consoleOutput() {
    await this.#receivePendingEvents();
    return [...this.#consoleLines];
  }

  /** Evaluates main.js afresh. The vault, data, secrets and local storage stay. */
  async reloadPlugin() {
    await this.unloadPlugin();
    await this.page.evaluate(() => window.host.loadPlugin());
  }

  unloadPlugin() {
    return this.page.evaluate(() => window.host.unloadPlugin());
  }

  setTheme(theme: Theme) {
    return this.page.evaluate((sent) => window.host.setTheme(sent), theme);
  }

  /**
   * Marks a screen. It rejects if a control there has no name for screen readers or is out of the keyboard's reach.
   * When SCREENSHOTS is set, it writes .scratch/screenshots/NAME-light.png and NAME-dark.png.
   */
  async screenshot(name: string) {
    const flaws = await this.page.evaluate(accessibilityFlaws);
    if (flaws.length > 0) throw new Error(`On the screen "${name}":\n${flaws.join('\n')}`);
    if (!process.env.SCREENSHOTS) return;
    const original = await this.page.evaluate(() => window.host.theme);
    for (const theme of ['light', 'dark'] as const) {
      await this.setTheme(theme);
      const path = join(REPO_ROOT, '.scratch', 'screenshots', `${name}-${theme}.png`);
      await this.page.screenshot({ path, animations: 'disabled' });
    }
    await this.setTheme(original);
  }

  /** Rejects with the uncaught errors and unhandled rejections since the last call. Runs after every test. */
  async assertNoPageErrors() {
    await this.#receivePendingEvents();
    const reports = this.#pageErrors.splice(0).map((error) => error.stack || error.message);
    if (reports.length > 0) throw new Error(`Uncaught in the page:\n${reports.join('\n\n')}`);
  }

  async close() {
    try {
      await this.assertNoPageErrors();
    } finally {
      await this.page.close();
      this.requests.close();
      this.listeners.close();
    }
  }

  /** A rejection is reported in a later task. A message waits for one even when a test has paused the clock. */
  async #receivePendingEvents() {
    if (this.page.isClosed()) return;
    await this.page.evaluate(async () => {
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    });
  }
}
