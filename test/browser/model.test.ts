import { afterEach, beforeEach, expect, it } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { saveFingerprint } from '../../src/workflows/stored/fingerprint-note.js';
import { marpDeck } from '../fakes/deck-authors.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { FakeModel } from '../fakes/model.js';
import { FRESNEL, LIGHTHOUSE_NOTES } from '../fakes/stub-vault.js';
import { chatty, formal, noteBy } from '../fakes/two-writers.js';
import { dialogOf, MANUAL, openVault, press, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const NOTE = 'The crate was delivered at 9, and it was damp.\n';
const see = (obsidian, text) => dialogOf(obsidian).getByText(text).first().waitFor();

let model;

async function open(files, path, data = {}) {
  const obsidian = await openVault({
    files,
    allowedOrigins: [model.origin],
    data: { modelUrl: model.url, modelName: 'small', ...data },
  });
  if (path) await obsidian.openNote(path);
  return obsidian;
}

describeInBrowser('the language model', () => {
  beforeEach(async () => (model = await FakeModel.start()));
  afterEach(() => model.close());

  it('is off until it is set up, and keeps its key in secret storage', async () => {
    const obsidian = await open({ 'A.md': NOTE }, 'A.md', { modelUrl: '' });
    await expect(obsidian.runCommand('rewrite-with-model')).rejects.toThrow();
    await obsidian.openSettings();
    await press(obsidian, 'Set up');
    await dialogOf(obsidian).getByLabel('Address').fill(`${model.url}/`);
    await dialogOf(obsidian).getByLabel('Key').fill('sk-planted');
    await press(obsidian, 'List the models');
    await dialogOf(obsidian).getByLabel('On this server').selectOption('large');
    await press(obsidian, 'Test');
    await see(obsidian, 'The model answers.');
    await obsidian.screenshot('model-setup');
    await press(obsidian, 'Save');
    await expect.poll(() => obsidian.data()).toMatchObject({ modelUrl: model.url, modelName: 'large' });
    expect(JSON.stringify([await obsidian.data(), await obsidian.files()])).not.toContain('planted');
    expect(JSON.stringify(await obsidian.secrets())).toContain('sk-planted');
  });

  it('shows what will be sent once, to a local server too, then the scores and the invented fact', async () => {
    const vault = new MemoryVault({
      'GEMINI.md': MANUAL,
      'A.md': `${NOTE.replace('.', ', and we purchased a new one.')}\n## Then\n\n${formal(1)}\n`,
    });
    const made = fingerprint([1, 2, 3, 4].map((seed) => noteBy(chatty, seed)));
    await saveFingerprint(vault, parseSettings({}), {
      name: 'Me',
      fingerprint: made,
      source: 'notes',
      today: '2026-02-01',
    });
    const plain = 'The crate was delivered at 9. It was damp, and we bought a new one.';
    const obsidian = await open(vault.files, 'A.md');
    model.replies = [plain, `${formal(1)} The lens from Oslo is uninsured.`];
    await obsidian.runCommand('rewrite-with-model');
    await see(obsidian, 'it may pass the text on');
    await obsidian.screenshot('model-consent');
    await dialogOf(obsidian).getByLabel('Your own instruction').fill('plainer');
    const shown = await dialogOf(obsidian).locator('pre').allTextContents();
    expect(model.requests).toEqual([]);
    await press(obsidian, 'Send');
    await see(obsidian, /Voice match before: \d+\. With what is ticked: \d+/);
    await see(obsidian, 'The name “Oslo” is not in the original.');
    expect(model.prompts[0]).toBe(shown.slice(0, 2).join('\n'));
    expect(model.prompts[0]).toMatch(/Drafting voice \(general\)[^]*also asks: plainer$/);
    await see(obsidian, 'New words: bought. Dropped words: purchased.');
    await obsidian.screenshot('model-preview');
    await press(obsidian, 'Accept 1 part');
    await expect.poll(() => obsidian.readFile('A.md')).toContain(`${plain}\n\n## Then\n\n${formal(1)}\n`);

    const { reached } = model.hold('chat');
    await obsidian.runCommand('rewrite-with-model');
    await dialogOf(obsidian).getByLabel('Your own instruction').fill('shorter');
    await obsidian.screenshot('model-instruction');
    await obsidian.page.keyboard.press('Enter');
    await reached;
    expect(model.prompts.at(-1)).toMatch(/also asks: shorter$/);
    await obsidian.screenshot('model-waiting');
    await press(obsidian, 'Cancel');
    expect(await obsidian.page.locator('.modal').count()).toBe(0);
  });

  it('offers the result without a model after a time-out, and sends nothing of a private note', async () => {
    const files = { 'A.md': NOTE, 'B.md': `${NOTE}\n#private\n` };
    const obsidian = await open(files, 'B.md', { modelSeconds: 1 });
    await obsidian.runCommand('rewrite-with-model');
    await see(obsidian, 'B.md is marked private');
    expect(model.requests).toEqual([]);
    await obsidian.page.keyboard.press('Escape');
    await obsidian.openNote('A.md');
    model.hold('chat');
    await obsidian.runCommand('rewrite-with-model');
    await press(obsidian, 'Send');
    await see(obsidian, 'did not answer within');
    await obsidian.screenshot('model-failure');
    await press(obsidian, 'Continue without the model');
    await seeTitle(obsidian, /^Rewrite$/);
    expect(await obsidian.files()).toMatchObject(files);
  });

  it('asks once for each server', async () => {
    const obsidian = await open({ 'A.md': NOTE }, 'A.md');
    const asks = async (url) => {
      await obsidian.openSettings();
      await press(obsidian, 'Set up');
      await dialogOf(obsidian).getByLabel('Address').fill(url);
      await press(obsidian, 'Save');
      await expect.poll(() => obsidian.page.locator('.modal').count()).toBe(1);
      await obsidian.page.keyboard.press('Escape');
      await obsidian.runCommand('rewrite-with-model');
      await dialogOf(obsidian)
        .getByRole('button', { name: /^(Send|Rewrite)/ })
        .waitFor();
      const isAsking = await dialogOf(obsidian).getByRole('button', { name: 'Send' }).isVisible();
      if (isAsking) await press(obsidian, 'Send');
      await obsidian.page.keyboard.press('Escape');
      return isAsking;
    };
    const other = `${model.origin}/other`;
    const asked = [];
    for (const url of [model.url, other, model.url, other]) asked.push(await asks(url));
    expect(asked).toEqual([true, true, false, false]);
  });

  it('expands a stub', async () => {
    const obsidian = await open(LIGHTHOUSE_NOTES, FRESNEL);
    model.replies = ['The lens weighs almost two tonnes [1].\n\nIt was made in Paris in 1822 [3].'];
    await obsidian.runCommand('expand-note');
    await press(obsidian, 'Write with the model');
    await press(obsidian, 'Send');
    await see(obsidian, 'with its sources: 3 differences flagged');
    await obsidian.screenshot('model-expand');
    await press(obsidian, 'Accept 1 part');
    await expect.poll(() => obsidian.readFile(FRESNEL)).toMatch(/two tonnes \(\[\[Exhibition.*\n$/);
  });

  it('rewords a mail', async () => {
    const obsidian = await open({});
    model.replies = ['The boat is back. That is good.'];
    await obsidian.runCommand('draft-email');
    await dialogOf(obsidian).getByRole('textbox').fill('Kim <kim@new.example>');
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).locator('textarea').fill('The boat is back, which is good.');
    await press(obsidian, 'Write the draft');
    await press(obsidian, 'Reword with the model');
    await press(obsidian, 'Send');
    await press(obsidian, 'Accept 1 part');
    await expect
      .poll(() => dialogOf(obsidian).locator('textarea').inputValue())
      .toMatch(/^Hello Kim,\n\nThe boat is back. That is good.\n\nBest/);
  });

  it.each([
    ['tighten-slide', 'A.md'],
    ['outline-slides', 'A slides.md'],
  ])('rewords in %s', async (command, path) => {
    const obsidian = await open({ 'A.md': marpDeck(['## Signs\n\n- The signs get replaced']) }, 'A.md');
    model.replies = ['## Signs\n- Replace the signs'];
    await obsidian.runCommand(command);
    await press(obsidian, 'Reword with the model');
    await press(obsidian, 'Send');
    await press(obsidian, 'Accept 1 part');
    await press(obsidian, 'Keep');
    await expect.poll(() => obsidian.readFile(path)).toMatch(/idiolect_model: [^]*- Replace the signs\n/);
  });
});
