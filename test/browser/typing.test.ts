import { expect, it } from 'vitest';
import { PEOPLE } from '../fakes/correspondents.js';
import { LOOSE_SLIDE, marpDeck } from '../fakes/deck-authors.js';
import { dialogOf, openVault, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const TYPED = 'My own words.';
const field = (obsidian, label) => dialogOf(obsidian).getByRole('textbox', { name: label });
const area = (obsidian) => dialogOf(obsidian).locator('textarea').first();
const dialogs = ({ page }) => page.locator('.modal').count();

/** Neither Escape, a click outside nor the close icon may cost the text. */
async function expectHeld(obsidian, input, text = TYPED) {
  const { page } = obsidian;
  const before = await dialogs(obsidian);
  await page.keyboard.press('Escape');
  await page
    .locator('.modal-bg')
    .last()
    .click({ position: { x: 2, y: 2 } });
  await dialogOf(obsidian).locator('.modal-close-button').click();
  await dialogOf(obsidian).getByText('Closing would lose what you typed.').waitFor();
  expect([await dialogs(obsidian), await input.inputValue()]).toEqual([before, text]);
}

async function expectHeldUntilDiscarded(obsidian, input) {
  await input.fill(TYPED);
  const before = await dialogs(obsidian);
  await expectHeld(obsidian, input);
  await press(obsidian, 'Discard it');
  expect(await dialogs(obsidian)).toBe(before - 1);
}

async function address(obsidian, to) {
  await field(obsidian, 'To').fill(to);
  await press(obsidian, 'Continue');
  await dialogOf(obsidian).getByLabel('Use case').waitFor();
}

describeInBrowser('what was typed', () => {
  it('survives the first two mail steps, and a change of recipient or use case', async () => {
    const obsidian = await openVault({ files: PEOPLE });
    await obsidian.runCommand('draft-email');
    await field(obsidian, 'To').fill('jo');
    await press(obsidian, 'Continue');
    await press(obsidian, 'Back');
    await expectHeld(obsidian, field(obsidian, 'To'), 'jo');
    await address(obsidian, 'Joey');
    await area(obsidian).fill(TYPED);
    await field(obsidian, 'Your name').fill('Mara');
    await expectHeld(obsidian, area(obsidian));
    await obsidian.screenshot('typing-held');
    await dialogOf(obsidian).getByLabel('Use case').selectOption('Cancel');
    await dialogOf(obsidian).getByLabel('Use case').selectOption('Free message');
    await press(obsidian, 'Another recipient');
    await expectHeld(obsidian, field(obsidian, 'To'), '');
    await address(obsidian, 'Weber');
    await expectHeld(obsidian, area(obsidian));
    expect(await field(obsidian, 'Your name').inputValue()).toBe('Mara');

    await press(obsidian, 'Teach');
    await field(obsidian, 'Greeting').fill('Moin,');
    await press(obsidian, 'Paste examples');
    await area(obsidian).fill(TYPED);
    await press(obsidian, 'Back');
    await expectHeld(obsidian, field(obsidian, 'Greeting'), 'Moin,');
    await press(obsidian, 'Paste examples');
    await expectHeld(obsidian, area(obsidian));
    await press(obsidian, 'Learn');
    await press(obsidian, 'Save');
    await expect.poll(async () => Object.values(await obsidian.files()).join()).toContain('greeting: Moin,');
  });

  it('survives in a draft through Back, a changed request and a later mail', async () => {
    const obsidian = await openVault({ files: PEOPLE });
    const message = () => field(obsidian, 'Message');
    const write = async (text?: string) => {
      if (text) await area(obsidian).fill(text);
      await press(obsidian, 'Write the draft');
      await field(obsidian, 'Subject').waitFor();
    };
    await obsidian.runCommand('draft-email');
    await address(obsidian, 'Joey');
    await write('The boat is back.');
    await field(obsidian, 'Subject').fill('Boat');
    await message().fill(TYPED);
    await press(obsidian, 'Back');
    await write();
    expect(await message().inputValue()).toBe(TYPED);
    await press(obsidian, 'Back');
    await write('The tide is out.');
    expect(await message().inputValue()).toContain('The tide is out.');
    await obsidian.screenshot('typing-other-draft');
    await press(obsidian, 'Open that draft');
    await press(obsidian, 'Save as a use case');
    await expectHeldUntilDiscarded(obsidian, field(obsidian, 'Goal'));
    await obsidian.page.keyboard.press('Escape');

    await obsidian.runCommand('draft-email');
    await address(obsidian, 'Weber');
    await write('The crate is here.');
    await obsidian.page.keyboard.press('Escape');
    await obsidian.runCommand('draft-email');
    await field(obsidian, 'To').waitFor();
    await obsidian.screenshot('typing-resume');
    await press(obsidian, 'Resume “Boat”');
    expect(await message().inputValue()).toBe(TYPED);
  });

  it('survives a change of format in an outline, and Back from a slide', async () => {
    const files = { 'Plan.md': '## Why\n\nVisitors rose by 8%.\n', 'Deck.md': marpDeck([LOOSE_SLIDE]) };
    const obsidian = await openVault({ files });
    await obsidian.openNote('Plan.md');
    await obsidian.runCommand('outline-slides');
    await area(obsidian).fill(`${await area(obsidian).inputValue()}- ${TYPED}\n`);
    await dialogOf(obsidian).getByLabel('Format').selectOption('Marp');
    await expect.poll(() => area(obsidian).inputValue()).toMatch(/marp: true[^]*- My own words/);
    await expectHeld(obsidian, area(obsidian), await area(obsidian).inputValue());
    await press(obsidian, 'Reject');

    await obsidian.openNote('Deck.md');
    await obsidian.runCommand('tighten-slide');
    await press(obsidian, 'Edit');
    await area(obsidian).fill(TYPED);
    await press(obsidian, 'Back');
    await obsidian.page.keyboard.press('Escape');
    await press(obsidian, 'Edit');
    await expectHeld(obsidian, area(obsidian));
  });

  it('survives in the set-up of a model, for each server apart, and of an account', async () => {
    const obsidian = await openVault();
    await obsidian.openSettings();
    await press(obsidian, 'Set up');
    const key = dialogOf(obsidian).getByLabel('Key');
    const server = dialogOf(obsidian).getByLabel('Server', { exact: true });
    await key.fill(TYPED);
    await server.selectOption('LM Studio');
    await expectHeld(obsidian, key, '');
    await server.selectOption('Ollama');
    await expectHeld(obsidian, key);
    await press(obsidian, 'Cancel');
    await dialogOf(obsidian).getByLabel('Add Slack workspace').click();
    await expectHeldUntilDiscarded(obsidian, dialogOf(obsidian).getByLabel('User OAuth token'));
  });

  it('survives in the coach’s dialogs, which close at once while nothing is typed', async () => {
    const obsidian = await openVault();
    for (const command of ['edit-coach-profile', 'show-learned']) {
      const input = dialogOf(obsidian).locator('textarea, .idiolect-own-rule input').first();
      await obsidian.runCommand(command);
      await input.waitFor();
      await obsidian.page.keyboard.press('Escape');
      expect(await dialogs(obsidian)).toBe(0);
      await obsidian.runCommand(command);
      await expectHeldUntilDiscarded(obsidian, input);
    }
  });
});
