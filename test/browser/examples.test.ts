import { expect, it } from 'vitest';
import { readExamples } from '../../src/workflows/stored/example-section.js';
import {
  apply,
  dialogOf,
  MAILBOX,
  MANUAL,
  NOTE,
  openVault,
  pick,
  press,
  previewExport,
  seeTitle,
} from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const TYPED = 'Hi,\n\nThe <b>zeppelin</b> is in [[Hangar]] #two.\n\nBest,\nMara';
const buttons = (obsidian, name) => dialogOf(obsidian).getByRole('button', { name, exact: true });
const editors = (obsidian) => dialogOf(obsidian).getByLabel('Text of the example');
const shown = (obsidian) => dialogOf(obsidian).locator('.idiolect-example-text').allInnerTexts();
const stored = async (obsidian) => readExamples(await obsidian.readFile(NOTE));

async function pickAndType(obsidian) {
  await press(obsidian, 'Pick examples');
  await buttons(obsidian, 'Use as an example').nth(1).click();
  await editors(obsidian).fill(TYPED);
}

describeInBrowser('examples of the user’s voice', () => {
  it('are picked, edited, stored, shown again, removed and brought back by undo', async () => {
    const obsidian = await openVault();
    await previewExport(obsidian, 'test/sample', 'Choose a folder');
    await obsidian.screenshot('examples-offer');
    await pickAndType(obsidian);
    expect(await dialogOf(obsidian).innerText()).toContain('wherever your vault is synced');
    await buttons(obsidian, 'Use as an example').last().click();
    await buttons(obsidian, 'Use as an example').first().click();
    expect(await buttons(obsidian, 'Use as an example').first().isDisabled()).toBe(true);
    await obsidian.screenshot('examples-picker');
    await buttons(obsidian, 'Remove').last().click();
    await dialogOf(obsidian).getByLabel('Kind of message').selectOption('slackSmall');
    await buttons(obsidian, 'Use as an example').first().click();
    const chat = await editors(obsidian).inputValue();
    await press(obsidian, 'Back to the preview');
    expect(await obsidian.files()).toEqual({ 'GEMINI.md': MANUAL });
    await apply(obsidian);
    const first = await stored(obsidian);
    expect(first).toEqual({ email: [TYPED, expect.any(String)], slackSmall: [chat], slackLarge: [] });
    expect(await obsidian.readFile('GEMINI.md')).not.toContain('zeppelin');

    await previewExport(obsidian);
    expect(await shown(obsidian)).toEqual([...first.email, chat]);
    await buttons(obsidian, 'Remove').first().click();
    await buttons(obsidian, 'Edit').last().click();
    await editors(obsidian).fill('on it');
    await press(obsidian, 'Back to the preview');
    await buttons(obsidian, 'Pick examples').scrollIntoViewIfNeeded();
    await obsidian.screenshot('examples-preview');
    await apply(obsidian);
    expect(await stored(obsidian)).toEqual({
      email: [first.email[1]],
      slackSmall: ['on it'],
      slackLarge: [],
    });

    await obsidian.runCommand('undo-last-change');
    await press(obsidian, 'Undo');
    await expect.poll(() => stored(obsidian)).toEqual(first);
  });

  it('keep what was typed through Escape and Back, until Cancel, on a phone too', async () => {
    const obsidian = await openVault({ phone: true });
    await obsidian.runCommand('learn-from-export');
    await pick(obsidian, 'Choose files', MAILBOX);
    await press(obsidian, 'Continue');
    await seeTitle(obsidian, '6 of');
    await pickAndType(obsidian);
    await obsidian.screenshot('examples-phone-picker');
    await obsidian.page.keyboard.press('Escape');
    await expect.poll(() => shown(obsidian)).toEqual([TYPED]);
    await obsidian.page.keyboard.press('Escape');
    await dialogOf(obsidian).getByText('Your examples are not stored yet.').waitFor();
    await buttons(obsidian, 'Pick examples').scrollIntoViewIfNeeded();
    await obsidian.screenshot('examples-phone-preview');
    await press(obsidian, 'Let me adjust');
    await press(obsidian, 'Back to the preview');
    await press(obsidian, 'Edit');
    expect(await editors(obsidian).inputValue()).toBe(TYPED);
    await press(obsidian, 'Back to the preview');
    await press(obsidian, 'Cancel');
    await expect.poll(() => obsidian.page.locator('.modal').count(), { timeout: 10_000 }).toBe(0);
    expect(await obsidian.files()).toEqual({ 'GEMINI.md': MANUAL });
  });
});
