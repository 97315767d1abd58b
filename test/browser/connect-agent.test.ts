import { expect, it } from 'vitest';
import { dialogOf, MANUAL, openVault, press, previewExport, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const SKILLS = ['.agents/skills/idiolect/SKILL.md', '.claude/skills/idiolect/SKILL.md'];

describeInBrowser('Connect my agent', () => {
  it('connects after learning, shows it at home, and removes the skill again', async () => {
    const obsidian = await openVault({ files: { 'GEMINI.md': MANUAL, '.claude/settings.json': '{}' } });
    await previewExport(obsidian);
    await press(obsidian, 'Apply');
    await seeTitle(obsidian, 'Section 6 is updated');
    await obsidian.screenshot('agent-report');
    const learned = await obsidian.files();
    await press(obsidian, 'Next step');
    await press(obsidian, 'Connect my agent');
    await dialogOf(obsidian).getByText('What the skill says').click();
    await obsidian.screenshot('agent-connect');
    expect(await obsidian.files()).toEqual(learned);
    await press(obsidian, 'Connect');
    await expect.poll(() => obsidian.readFile('GEMINI.md')).toContain('Use the `idiolect` skill');
    for (const path of SKILLS) expect(await obsidian.readFile(path)).toContain('name: idiolect');

    await dialogOf(obsidian).getByText('The skill is in this vault').waitFor();
    await obsidian.screenshot('agent-home');
    await obsidian.page.keyboard.press('Escape');

    await obsidian.runCommand('connect-agent');
    await press(obsidian, 'Remove the skill');
    await seeTitle(obsidian, 'Remove the skill?');
    await obsidian.screenshot('agent-remove');
    await press(obsidian, 'Remove');
    for (const path of SKILLS) await expect.poll(() => obsidian.readFile(path)).toBeNull();
    const hasFolder = () =>
      obsidian.page.evaluate(() => window.host.app.vault.adapter.exists('.agents/skills/idiolect'));
    await expect.poll(hasFolder).toBe(false);
    expect(await obsidian.readFile('GEMINI.md')).toBe(learned['GEMINI.md']);
  });
});
