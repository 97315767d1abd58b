import { expect, it } from 'vitest';
import { FOLDER, FORMAT_1 } from '../format-1/open-vault.js';
import { dialogOf, openVault, press, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const rowOf = (tab, name) =>
  tab.locator('.setting-item').filter({ has: tab.page().getByText(name, { exact: true }) });

describeInBrowser('the settings', () => {
  it('report a stored path that cannot be used, and refuse bad values as they are typed', async () => {
    const obsidian = await openVault({ data: { targetFile: '~/.claude/CLAUDE.md' } });
    expect((await obsidian.notices()).join()).toContain('“Target file” is ~/.claude/CLAUDE.md');
    const tab = await obsidian.openSettings();
    for (const [name, value, cause] of [
      ['Target file', `${FOLDER}/Voice profile.md`, 'own notes'],
      ['Sample size', '45.7', 'Give a whole number'],
    ]) {
      const input = rowOf(tab, name).locator('input');
      await input.fill(value);
      await input.blur();
      await rowOf(tab, name).getByText(cause).waitFor();
    }
    await obsidian.screenshot('settings-refused');
    expect(await obsidian.data()).toEqual({ windowDays: 36_500, targetFile: '~/.claude/CLAUDE.md' });
  });

  it('move what was learned to a new profile folder', async () => {
    const stored = Object.entries(FORMAT_1).filter(([path]) => path.startsWith(FOLDER));
    const own = { [`${FOLDER}/Ideas.md`]: 'Mine', 'Me/Voice/Coach profile.md': 'Mine' };
    const obsidian = await openVault({ files: { ...Object.fromEntries(stored), ...own } });
    await rowOf(await obsidian.openSettings(), 'Profile folder')
      .getByRole('button')
      .click();
    const field = dialogOf(obsidian).getByLabel('Folder in this vault');
    await field.fill('.voice');
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('is a hidden folder').waitFor();
    await field.fill('Me/Voice/');
    await field.press('Enter');
    await seeTitle(obsidian, 'Move what was learned?');
    await obsidian.screenshot('settings-move');
    await press(obsidian, 'Move');
    await expect.poll(async () => (await obsidian.data()).profileFolder).toBe('Me/Voice');
    for (const [path, text] of Object.entries(own)) expect(await obsidian.readFile(path)).toBe(text);
    expect(await obsidian.readFile('Me/Voice/Fingerprints/Me.md')).toBe(
      FORMAT_1[`${FOLDER}/Fingerprints/Me.md`],
    );
  });
});
