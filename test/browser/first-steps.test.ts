// From the ribbon to a checked draft.
import { expect, it } from 'vitest';
import { TWO_WRITERS } from '../fakes/two-writers.js';
import { dialogOf, MAILBOX, openVault, pick, press, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const DRAFT =
  'Dear Tomas,\n\nGreat question! The crate arrives on 4 May. I hope this helps!\n\nWarm regards,\nMara\n';

const see = (obsidian, text) => dialogOf(obsidian).getByText(text).first().waitFor();
const button = (obsidian, name) => dialogOf(obsidian).getByRole('button', { name, exact: true });

/** `suggested` is the button that Enter presses. */
async function expectHome(obsidian, done, suggested) {
  await see(obsidian, 'Learn from your messages');
  const marks = await dialogOf(obsidian)
    .getByRole('img', { name: /^Step \d, done/ })
    .evaluateAll((all) => all.map((mark) => Number(/\d/.exec(mark.ariaLabel))));
  expect(marks).toEqual(done);
  expect(await dialogOf(obsidian).locator('.mod-cta:focus').allInnerTexts()).toEqual([suggested]);
}

async function learnFromMailbox(obsidian) {
  await press(obsidian, 'Choose an export');
  await pick(obsidian, 'Choose files', MAILBOX);
  await press(obsidian, 'Continue');
  await press(obsidian, 'Create and apply');
  await press(obsidian, 'Next step');
}

async function makeFingerprint(obsidian) {
  await dialogOf(obsidian).getByLabel('Folder', { exact: true }).selectOption('Journal');
  await press(obsidian, 'Continue');
  await press(obsidian, 'Save');
}

async function checkDraft(obsidian) {
  await dialogOf(obsidian).getByLabel('Paste or type the draft').fill(DRAFT);
  await press(obsidian, 'Check');
  await see(obsidian, 'Before: does not read as yours');
}

describeInBrowser('the first steps', () => {
  it('lead from one to the next, and tick only what is done', async () => {
    const obsidian = await openVault({ files: TWO_WRITERS });
    const enter = () => obsidian.page.keyboard.press('Enter');
    await obsidian.clickRibbon('Idiolect');
    await expectHome(obsidian, [], 'Learn my style');
    expect(await button(obsidian, 'Check a draft').isDisabled()).toBe(true);
    await obsidian.screenshot('home-new');
    await enter();
    await learnFromMailbox(obsidian);
    await expectHome(obsidian, [1], 'Make a fingerprint');
    await press(obsidian, 'Make a fingerprint');
    await makeFingerprint(obsidian);
    await expectHome(obsidian, [1, 2], 'Connect my agent');
    await press(obsidian, 'Connect my agent');
    await press(obsidian, 'Connect');
    await expectHome(obsidian, [1, 2, 3], 'Check a draft');

    const files = await obsidian.files();
    await press(obsidian, 'Check a draft');
    await press(obsidian, 'Check');
    await see(obsidian, 'The draft is empty.');
    await checkDraft(obsidian);
    await seeTitle(obsidian, 'Checked as “Email”');
    await see(obsidian, 'You usually open with');
    await obsidian.screenshot('check-result');
    await obsidian.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(obsidian, 'Copy the repaired draft');
    const copied = () => obsidian.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain('The crate arrives on 4 May.');
    expect(await copied()).toMatch(/^Hi Tomas,[^]*\nBest,\nMara\n$/);
    await press(obsidian, 'Back');
    expect(await dialogOf(obsidian).getByLabel('Paste or type the draft').inputValue()).toBe(DRAFT);
    await press(obsidian, 'Cancel');
    expect(await obsidian.files()).toEqual(files);

    await obsidian.reloadPlugin();
    await obsidian.runCommand('get-started');
    await expectHome(obsidian, [1, 2, 3, 4], 'Check a draft');
  });

  it('get someone with no mail, on a phone, to a checked draft', async () => {
    const obsidian = await openVault({ files: TWO_WRITERS, phone: true });
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Make a fingerprint');
    await makeFingerprint(obsidian);
    await expectHome(obsidian, [2], 'Check a draft');
    expect(await button(obsidian, 'Connect my agent').isDisabled()).toBe(true);
    await obsidian.screenshot('home-phone');
    await press(obsidian, 'Check a draft');
    const context = dialogOf(obsidian).getByLabel('Check it as');
    expect(await context.inputValue()).toBe('note');
    await context.selectOption('email');
    await dialogOf(obsidian).getByLabel('Paste or type the draft').fill(DRAFT);
    await press(obsidian, 'Check');
    await see(obsidian, /Not checked. Too little is learned.*the context “note” goes by your notes/);
    await press(obsidian, 'Cancel');
    await obsidian.clickRibbon('Idiolect');
    await expectHome(obsidian, [2], 'Check a draft');
    await press(obsidian, 'Check a draft');
    await dialogOf(obsidian).getByLabel('Paste or type the draft').fill(DRAFT);
    await press(obsidian, 'Check');
    await see(obsidian, /Before:|As it is:/);
  });

  it('get someone with no notes to a checked draft, by the file that their agent reads', async () => {
    const obsidian = await openVault({ files: {} });
    await obsidian.runCommand('learn');
    await dialogOf(obsidian).getByLabel('Write the result to').selectOption('CLAUDE.md');
    await expect.poll(async () => (await obsidian.data()).targetFile).toBe('CLAUDE.md');
    await learnFromMailbox(obsidian);
    expect(await obsidian.readFile('CLAUDE.md')).toContain('Em-dashes');
    expect(await obsidian.readFile('GEMINI.md')).toBeNull();
    await expectHome(obsidian, [1], 'Connect my agent');
    await press(obsidian, 'Make a fingerprint');
    await button(obsidian, 'Choose files').waitFor();
    await press(obsidian, 'Cancel');

    await obsidian.writeFile('Draft.md', DRAFT);
    await obsidian.openNote('Draft.md');
    await obsidian.runCommand('check-draft');
    await press(obsidian, 'Check the open note instead');
    await seeTitle(obsidian, 'Make this sound like me');
    await press(obsidian, 'Check it as “Email”');
    await see(obsidian, 'Before: does not read as yours');
    await press(obsidian, 'Cancel');
    await obsidian.clickRibbon('Idiolect');
    await expectHome(obsidian, [1, 4], 'Check a draft');
  });
});
