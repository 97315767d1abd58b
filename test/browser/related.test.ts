import { expect, it } from 'vitest';
import { CAUSEWAY, CRATES, LENS, MUSEUM_NOTES, PLAN } from '../fakes/museum-notes.js';
import { button } from './coach-driver.js';
import { describeInBrowser, openObsidian } from './host/obsidian.js';

const SLOW = { timeout: 20_000 };

async function openPanel({ files = {}, mode = 'source', ...options } = {}) {
  const obsidian = await openObsidian({
    files: { ...MUSEUM_NOTES, ...files },
    data: { underline: 'quiet' },
    ...options,
  });
  await obsidian.openNote(PLAN, mode);
  await obsidian.runCommand('show-related');
  const { page } = obsidian;
  const panel = page.locator('.idiolect-related');
  const paths = () => panel.locator('li').evaluateAll((rows) => rows.map((row) => row.dataset.path).sort());
  const inApp = (use, argument?) => page.evaluate(`(${use})(window.host.app, ${JSON.stringify(argument)})`);
  return {
    obsidian,
    page,
    panel,
    inApp,
    phrase: panel.getByRole('searchbox'),
    row: (path) => panel.locator(`li[data-path="${path}"]`),
    see: (...expected) => expect.poll(paths, SLOW).toEqual(expected.sort()),
    text: () => inApp((app) => app.workspace.getLeaf().view.editor.getValue()),
    undo: () => inApp((app) => app.workspace.getLeaf().view.editor.undo()),
    rename: (from, to) =>
      inApp((app, [old, path]) => app.vault.rename(app.vault.getAbstractFileByPath(old), path), [from, to]),
  };
}

describeInBrowser('the related-notes panel', () => {
  it('gives reasons and passages, hides linked notes, and follows typing and the active note', async () => {
    const { obsidian, page, panel, row, see } = await openPanel();
    await see(LENS, CAUSEWAY, CRATES);
    expect(await row(LENS).innerText()).toMatch(
      /Mentioned as “Fresnel lens” · Shares .*\s+Handling\s+Each of the prisms .* by the rim\./,
    );
    expect(await row(LENS).locator('mark').allInnerTexts()).toContain('prisms');
    expect(await row(CAUSEWAY).innerText()).toContain('Linked');
    await row(CRATES).getByRole('checkbox').check();
    await obsidian.screenshot('related');

    await panel.getByLabel('Hide notes already linked').check();
    await see(LENS, CRATES);
    expect((await obsidian.data()).hideLinkedNotes).toBe(true);
    await page.locator('.cm-content').click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText('Bake a rye loaf from the starter.');
    await see('+ Atlas/Sourdough.md');

    await obsidian.openNote('+ Atlas/Empty.md');
    await panel.getByText(/^No unlinked note among \d+ is closely related to “Empty”/).waitFor();
  });

  it('follows the paragraph at the cursor, keeps still during typing, and remembers to', async () => {
    const DOUGH = '+ Atlas/Sourdough.md';
    const text = `# Tides\n\nThe [[Causeway]] is dry at low tide, so we cross it then.\n\n## Lunch\n\nFeed the starter with rye flour and bake a loaf.\n\nBring butter.\n\n## Later\n\nNothing yet.\n`;
    const { obsidian, page, panel, row, see } = await openPanel({ files: { [PLAN]: text } });
    const clickLine = (words) => page.locator('.cm-line', { hasText: words }).click();
    const seeStatus = (words) => panel.getByRole('status').filter({ hasText: words }).waitFor();
    await see(CAUSEWAY, DOUGH);
    await panel.getByLabel('Follow the paragraph').check();
    await clickLine('is dry at');
    await seeStatus('1 note related to the paragraph “The Causeway is dry at low tide, so…”');
    await see(CAUSEWAY);
    await row(CAUSEWAY).getByText('Linked').waitFor();
    await obsidian.screenshot('related-paragraph');
    await clickLine('Bring butter');
    await seeStatus('related to the section “Lunch”');
    await see(DOUGH);

    await clickLine('Nothing yet');
    await page.keyboard.press('End');
    const shown = await panel.innerText();
    for (const words of [' The prisms', ' of the lens sit', ' in a brass frame', ' bedded in putty.']) {
      await page.keyboard.insertText(words);
      await page.waitForTimeout(900);
      expect(await panel.innerText()).toBe(shown);
    }
    await seeStatus('related to the paragraph “Nothing yet. The prisms');
    await row(LENS).waitFor();

    await panel.getByLabel('Hide notes already linked').check();
    await clickLine('is dry at');
    await seeStatus(/^No unlinked note .* the paragraph “The Causeway/);
    expect((await obsidian.data()).followParagraph).toBe(true);
    await obsidian.reloadPlugin();
    await obsidian.runCommand('show-related');
    await expect.poll(() => panel.getByLabel('Follow the paragraph').isChecked(), SLOW).toBe(true);
    await panel.getByLabel('Follow the paragraph').uncheck();
    await seeStatus('related to “Moving day”');
  });

  it('opens, previews and drags a result', async () => {
    const { page, inApp, row, text } = await openPanel();
    await inApp((app) => void app.workspace.on('hover-link', ({ linktext }) => (window.hovered = linktext)));
    await row(CRATES).getByRole('link').first().hover();
    expect(await page.evaluate(() => window.hovered)).toBe(CRATES);
    await row(CRATES).getByRole('link').first().dragTo(page.locator('.cm-line').last());
    await expect.poll(text).toContain('[[Packing crates]]');
    await row(LENS).getByRole('link').last().press('Enter');
    await expect.poll(text).toBe(MUSEUM_NOTES[LENS]);
  });

  it("inserts links in the vault's format and links a mention, each as one undo step", async () => {
    const { panel, inApp, row, text, undo } = await openPanel();
    const original = MUSEUM_NOTES[PLAN];
    await button(row(LENS), /^Link the mention/).click();
    await expect.poll(text).toBe(original.replace('fresnel lens', '[[Fresnel lens|fresnel lens]]'));
    await row(LENS).getByText('Linked').waitFor();
    expect(await button(row(LENS), /^Link the mention/).count()).toBe(0);
    await undo();
    expect(await text()).toBe(original);

    await inApp((app) => {
      app.fileManager.generateMarkdownLink = (file, from) => `[${file.basename}](from ${from})`;
      app.workspace.getLeaf().view.editor.setCursor(1, 2);
    });
    await row(LENS).getByRole('checkbox').check();
    await row(CRATES).getByRole('checkbox').check();
    await button(panel, 'Insert 2 links').click();
    expect(await text()).toBe(
      `${original}\n- [Fresnel lens](from ${PLAN})\n- [Packing crates](from ${PLAN})\n`,
    );
    await undo();
    expect(await text()).toBe(original);
  });

  it('works in reading view on a phone, and keeps CRLF', async () => {
    const original = MUSEUM_NOTES[PLAN].replaceAll('\n', '\r\n');
    const { obsidian, row } = await openPanel({ files: { [PLAN]: original }, mode: 'preview', phone: true });
    await button(row(CRATES), /^Insert link/).click();
    await expect.poll(() => obsidian.readFile(PLAN)).toBe(`${original}\r\n[[Packing crates]]\r\n`);
    await obsidian.screenshot('related-phone');
    expect(await obsidian.requiredModules()).toEqual([]);
  });

  it('searches for a selection or a typed phrase, and goes back on Escape', async () => {
    const { obsidian, page, inApp, phrase, see } = await openPanel();
    await inApp((app) =>
      app.workspace.getLeaf().view.editor.setSelection({ line: 5, ch: 40 }, { line: 5, ch: 48 }),
    );
    await obsidian.runCommand('find-related');
    await see(CAUSEWAY);
    expect(await phrase.inputValue()).toBe('low tide');
    await page.keyboard.type('puffins');
    await see('+ Atlas/Broken.md');
    await obsidian.screenshot('related-phrase');
    await page.keyboard.press('Escape');
    await see(LENS, CAUSEWAY, CRATES);
  });

  it('keeps up with new, edited, moved and deleted notes, and with the settings', async () => {
    const { obsidian, inApp, phrase, see, rename } = await openPanel();
    await phrase.fill('prisms');
    await see(LENS);
    await obsidian.writeFile('+ Atlas/Optics/Light.md', 'Prisms split light.');
    await see(LENS, '+ Atlas/Optics/Light.md');
    await obsidian.writeFile(LENS, 'Returned to its owner.');
    await rename('+ Atlas/Optics', '+ Spaces/Physics');
    await see('+ Spaces/Physics/Light.md');
    await rename('+ Spaces/Physics/Light.md', '+ Sources/Light.md');
    await see();

    const settings = await obsidian.openSettings();
    await settings.getByPlaceholder('+ Spaces').fill('+ Sources');
    await see('+ Sources/Light.md', '+ Sources/Catalogue.md');
    await obsidian.screenshot('related-settings');
    await inApp((app) => app.vault.delete(app.vault.getFolderByPath('+ Sources')));
    await see();
  });

  it('shows progress, and loses only a note that is deleted during indexing', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 150 }, (_, n) => [`+ Spaces/Log/${n}.md`, `Entry ${n}`]),
    );
    const obsidian = await openObsidian({ files: { ...MUSEUM_NOTES, ...many } });
    const { page } = obsidian;
    await page.evaluate((held) => {
      const { vault } = window.host.app;
      const read = vault.cachedRead;
      const released = new Promise((resolve) => (window.release = resolve));
      vault.cachedRead = (file) => (file.path === held ? released.then(() => read(file)) : read(file));
    }, LENS);
    await obsidian.runCommand('find-related');
    await page.getByRole('searchbox').fill('brass');
    await page.getByRole('progressbar', { name: 'Indexing' }).waitFor();
    await obsidian.screenshot('related-progress');
    await page.evaluate(async (held) => {
      await window.host.app.vault.adapter.remove(held);
      window.release();
    }, LENS);
    await expect
      .poll(() => page.locator('.idiolect-related-title').allInnerTexts(), SLOW)
      .toEqual(['Packing crates']);
    expect(await page.getByRole('progressbar').count()).toBe(0);
  });

  it('builds the index again when its worker dies, and ends the worker on unload', async () => {
    const { obsidian, page, phrase, see } = await openPanel();
    await see(LENS, CAUSEWAY, CRATES);
    const doomed = page.workers();
    for (const worker of doomed)
      await worker.evaluate(() =>
        self.addEventListener('message', () => reportError(new Error('Out of memory'))),
      );
    await phrase.fill('rye flour');
    await see('+ Atlas/Sourdough.md');
    expect(page.workers().some((worker) => !doomed.includes(worker))).toBe(true);
    await obsidian.unloadPlugin();
    await expect.poll(() => page.workers()).toEqual([]);
  });

  it('offers indexNotes to other plugins, however many indexes they make', async () => {
    const { page } = await openObsidian();
    const notes = [LENS, PLAN, '+ Atlas/Sourdough.md'].map((path) => ({ path, text: MUSEUM_NOTES[path] }));
    const found = await page.evaluate(
      async ({ given, path }) => {
        const { api } = window.host.plugin;
        const first = api.indexNotes(given);
        const before = await first.related(path, 5);
        for (let count = 0; count < 6; count++) await api.indexNotes([]).related(path, 5);
        return [before, await first.related(path, 5)].map((results) => results.map((note) => note.path));
      },
      { given: notes, path: PLAN },
    );
    expect(found).toEqual([[LENS], [LENS]]);
  });
});
