import { expect, it } from 'vitest';
import { FORMAT_1 } from '../format-1/open-vault.js';
import { DRAFT } from './coach-driver.js';
import { dialogOf, openVault, press, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

/** Runs in the page. It lists the timers and global listeners that main.js itself has set and not yet released. */
function watchLeftovers() {
  const live = (window.leftovers = new Map());
  const isOurs = () =>
    /^[^\n]*main\.js/.test(new Error().stack.split('\n')[3] ?? '') &&
    !/host\.js/.test(new Error().stack.split('\n')[3]);
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = start(() => (set === 'setTimeout' && live.delete(id), callback()), ...rest);
      if (isOurs()) live.set(id, `${set} ${rest[0]}`);
      return id;
    };
    window[clear] = (id) => (live.delete(id), stop(id));
  }
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const isGlobal =
      this === undefined || this === window || this === document || this instanceof MediaQueryList;
    if (isGlobal && isOurs()) live.set(listener, `listener ${type}`);
    if (options?.signal) addEventListener.call(options.signal, 'abort', () => live.delete(listener));
    addEventListener.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    live.delete(listener);
    removeEventListener.call(this, type, listener, options);
  };
}

const { '.obsidian/plugins/idiolect/data.json': data, ...stored } = FORMAT_1;
const leftovers = ({ page }) => page.evaluate(() => [...window.leftovers.values()]);

describeInBrowser('the plugin as a whole', () => {
  it('shows a new user one next step, and writes nothing', async () => {
    const obsidian = await openVault({ files: {} });
    await obsidian.clickRibbon('Idiolect');
    await dialogOf(obsidian).getByText('Next is step 1.').waitFor();
    await obsidian.screenshot('home-empty');
    await obsidian.page.keyboard.press('Enter');
    await seeTitle(obsidian, 'Learn my writing style');
    expect(await obsidian.files()).toEqual({});
  });

  it('shows what a vault in format 1 has learned, and changes nothing', async () => {
    const obsidian = await openVault({ files: stored, data: JSON.parse(data) });
    await obsidian.clickRibbon('Idiolect');
    await expect
      .poll(() => dialogOf(obsidian).innerText())
      .toMatch(/Learned on[^]*Make it again[^]*1 review[^]*1 contact profile[^]*Rules for bullets/);
    await obsidian.screenshot('home-learned');
    expect(await obsidian.files()).toEqual(stored);
  });

  it('coaches with no Node', async () => {
    const obsidian = await openVault({ files: { 'A.md': DRAFT }, phone: true });
    await obsidian.openNote('A.md');
    await obsidian.page.locator('.idiolect-finding', { hasText: 'recieve' }).waitFor();
    expect(await obsidian.requiredModules()).toEqual([]);
  });

  it('leaves no worker, timer, listener or dialog when it unloads in the middle of everything', async () => {
    const obsidian = await openVault({ files: { ...stored, 'A.md': DRAFT } });
    await obsidian.unloadPlugin();
    await obsidian.page.evaluate(watchLeftovers);
    await obsidian.page.evaluate(() => window.host.loadPlugin());
    await obsidian.runCommand('show-dashboard');
    await obsidian.page.locator('.uplot').first().waitFor();
    await obsidian.openNote('A.md');
    await obsidian.page.locator('.idiolect-finding').first().waitFor();
    for (const command of ['review', 'voice-match', 'show-related']) await obsidian.runCommand(command);
    await expect.poll(() => obsidian.page.workers().length).toBe(2);
    await obsidian.runCommand('study-decks');
    await press(obsidian, 'Study the folder');
    await obsidian.page.evaluate(() =>
      window.host.app.workspace.getLeaf().view.editor.replaceSelection('typed '),
    );
    expect(await leftovers(obsidian)).not.toEqual([]);

    await obsidian.unloadPlugin();
    await expect.poll(() => obsidian.page.workers()).toEqual([]);
    expect(await leftovers(obsidian)).toEqual([]);
    expect(await obsidian.page.locator('.modal, .idiolect-finding').count()).toBe(0);
  });
});
