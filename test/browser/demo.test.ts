import { expect, it, onTestFinished } from 'vitest';
import { startDemo } from './host/demo.js';
import { describeInBrowser } from './host/obsidian.js';
import { currentSuite } from './host/suite.js';

/** A plain page, with none of the bridges that `openObsidian` attaches. */
async function openDemo() {
  const demo = await startDemo();
  const page = await currentSuite().browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    demo.close();
    expect(errors).toEqual([]);
  });
  expect(new URL(demo.origin).hostname).toBe('127.0.0.1');
  await page.goto(demo.origin);
  await page.locator('.idiolect-finding', { hasText: 'recieve' }).waitFor();
  return page;
}

async function prompt(page, hotkey, words) {
  await page.keyboard.press(`ControlOrMeta+${hotkey}`);
  await page.keyboard.type(words);
  return page.getByRole('option').allInnerTexts();
}

describeInBrowser('the demo', () => {
  it('offers a command only where it applies, and runs it on the note', async () => {
    const page = await openDemo();
    expect(await prompt(page, 'p', 'accept fix')).toEqual([]);
    await page.keyboard.press('Escape');
    await page.locator('.idiolect-finding', { hasText: 'recieve' }).click();
    expect(await prompt(page, 'p', 'accept fix')).toEqual(['Idiolect: Accept the fix']);
    await page.keyboard.press('Enter');
    await page.locator('.cm-line', { hasText: 'will receive the crate' }).waitFor();
  });

  it('switches between the notes of the sample vault', async () => {
    const page = await openDemo();
    expect(await prompt(page, 'o', 'light')).toEqual(['+ Atlas/Lighthouse exhibition']);
    await page.keyboard.press('Enter');
    await page.locator('.cm-focused .cm-line', { hasText: 'opens in March' }).waitFor();
  });
});
