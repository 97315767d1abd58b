import { expect, it } from 'vitest';
import { button, DRAFT, openDraft, PROFILE } from './coach-driver.js';
import { dialogOf, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const SLOW = { timeout: 20_000 };
const GERMAN = 'Wir haben die Linse mit der Fähre auf die Insel gebracht.';

const seeStatus = (page, text) => page.locator('.status-bar-item', { hasText: text }).waitFor();
const rename = (page, from, to) =>
  page.evaluate(
    ([old, path]) => window.host.app.vault.rename(window.host.app.vault.getAbstractFileByPath(old), path),
    [from, to],
  );

describeInBrowser('what the coach shows', () => {
  it('keeps the rest of the note underlined and counted while a selection is reviewed', async () => {
    const { obsidian, page, panel, withEditor, underlines, seeUnderlines } = await openDraft();
    await seeUnderlines('grammar', ['recieve', 'of', 'and and', 'the the']);
    const all = await underlines();
    await withEditor((open) => open.setSelection({ line: 2, ch: 94 }, { line: 2, ch: 112 }));
    await obsidian.runCommand('review');
    await panel.getByText(/Not in this review: \d+ words outside the selection/).waitFor();
    await seeStatus(page, /0 issues in the selection, \d+ issues elsewhere/);
    expect(await underlines()).toEqual(all);
    await obsidian.screenshot('coach-selection');
  });

  it('scores a selection by its own text, and a short one not at all', async () => {
    const plain = 'We took the lens to the pier. The men put it in a box. Then we all went home for tea.';
    const dense =
      'Transportation was subsequently authorized by the administration due to the fact that it paid.';
    const { obsidian, panel, withEditor } = await openDraft(`${plain} ${dense}`);
    const reviewPart = async (from, to) => {
      await withEditor(
        (open, [a, b]) => open.setSelection({ line: 0, ch: a }, { line: 0, ch: b }),
        [from, to],
      );
      await obsidian.runCommand('review-full');
    };
    await reviewPart(0, plain.length);
    await panel.getByRole('row', { name: /Sentence length 7 words/ }).waitFor();
    await panel.getByRole('row', { name: /Passive voice 0%/ }).waitFor();
    await reviewPart(plain.length + 1, plain.length + 1 + dense.length);
    await panel.getByText('No scores or tone: the selection has under 20 words of English.').waitFor();
    await panel.getByText('due to the fact that', { exact: true }).waitFor();
    expect(await panel.innerText()).not.toMatch(/Grade level|Overall tone|only grammar/);
    await obsidian.screenshot('coach-short-selection');
  });

  it('keeps a dismissal when its note is moved outside Obsidian, and hides nothing in another', async () => {
    const text = 'We recieve mail on Monday.\n\nWe recieve mail on Friday.';
    const files = { 'Other.md': 'They say that we recieve mail. We recieve mail on Friday.' };
    const { obsidian, page, editor, card, clickUnderline, seeUnderlines } = await openDraft(text, { files });
    await seeUnderlines('', ['recieve', 'recieve']);
    await clickUnderline('recieve');
    await button(card, 'Dismiss').click();
    await obsidian.openNote('Other.md');
    await page.evaluate(() => window.host.app.vault.delete(window.host.app.vault.getFileByPath('Draft.md')));
    await obsidian.writeFile('Moved.md', text);
    await obsidian.openNote('Moved.md');
    await seeUnderlines('', ['recieve']);
    expect(await editor.locator('.cm-line:has(.idiolect-finding)').innerText()).toContain('Monday');
    await obsidian.openNote('Other.md');
    await seeUnderlines('', ['recieve', 'recieve']);
  });

  it('says how much was not checked, and why', async () => {
    const { obsidian, page, panel, withEditor } = await openDraft(GERMAN);
    await obsidian.runCommand('review-full');
    await panel.getByText('Not checked: 11 of 11 words (not in English).').waitFor();
    await seeStatus(page, /^Not checked \(not in English\)$/);
    expect(await panel.innerText()).not.toMatch(/no issues|Nothing needs|20 words/);
    await obsidian.screenshot('coach-german');
    await withEditor((open, text) => open.setValue(text), `${DRAFT}\n${GERMAN}\n\n> So be it.`);
    await panel.getByText(/14 of \d+ words \(11 not in English and 3 quoted\)/).waitFor();
    await seeStatus(page, /issues · \d+% not checked \(not in English and quoted\)/);
    await obsidian.screenshot('coach-partly-checked');
  });

  it('counts no review that checked nothing, and gives a table no grade', async () => {
    const table = `| Item | State |\n|---|---|\n| teh lens | dry |\n${'| red box | wet |\n'.repeat(8)}\nSee it.\n`;
    const files = { 'German.md': GERMAN, 'Empty.md': '', 'Quoted.md': '"So be it, and so it was."' };
    const { obsidian, page, panel } = await openDraft(table, { files });
    for (const path of Object.keys(files)) {
      await obsidian.openNote(path);
      await obsidian.runByHotkey('review-full');
      await panel.getByText(path.replace('.md', ''), { exact: true }).waitFor();
      await panel.getByText('Nothing was checked.').waitFor();
    }
    await obsidian.openNote('Draft.md');
    await obsidian.runCommand('review-full');
    await seeStatus(page, /^1 issue$/);
    await panel.getByText('teh lens', { exact: true }).waitFor();
    expect(await panel.innerText()).not.toMatch(/Grade level|Reading ease|Passive voice|Overall tone/);
    await panel.getByText('No scores or tone: too little of the text is in sentences.').waitFor();
    await obsidian.screenshot('coach-table-only');
    await obsidian.runCommand('show-dashboard');
    const view = page.locator('.idiolect-dashboard');
    await view.getByRole('link', { name: 'Draft' }).waitFor();
    expect(await view.locator('.idiolect-stat').first().innerText()).toBe('1');
  });

  it('names an unusable value, keeps the rest of the profile, and mends it in the form', async () => {
    const profile =
      '---\nidiolect: coach-profile\nidiolect_format: 1\ntone: shouty\ndictionary: [recieve]\n---\n';
    const { obsidian, panel, seeUnderlines } = await openDraft(DRAFT, { files: { [PROFILE]: profile } });
    await obsidian.runCommand('review');
    await panel.getByText(/cannot use "shouty"/).waitFor();
    await seeUnderlines('grammar', ['of', 'and and', 'the the']);
    await obsidian.runCommand('edit-coach-profile');
    const reset = dialogOf(obsidian).getByLabel('Reset tone when I save');
    await reset.dblclick();
    expect(await reset.isChecked()).toBe(true);
    await dialogOf(obsidian).getByText('Reset tone when I save').dblclick();
    expect(await reset.isChecked()).toBe(false);
    await reset.check();
    await obsidian.screenshot('coach-profile-unusable');
    await press(obsidian, 'Save');
    await panel.getByText(/shouty/).waitFor({ state: 'detached' });
    expect(await obsidian.readFile(PROFILE)).not.toContain('shouty');
  });

  it('hides one dismissed typo, in its own note, wherever that note moves', async () => {
    const text = 'We recieve mail on Monday.\n\nWe recieve mail on Friday.';
    const files = { 'Old/Post.md': text };
    const { obsidian, page, editor, card, clickUnderline, seeUnderlines } = await openDraft(text, { files });
    await obsidian.openNote('Old/Post.md');
    await seeUnderlines('', ['recieve', 'recieve']);
    await clickUnderline('recieve');
    await button(card, 'Dismiss').click();
    await obsidian.openNote('Draft.md');
    await seeUnderlines('', ['recieve', 'recieve']);
    await rename(page, 'Old/Post.md', 'Old/Mail.md');
    await rename(page, 'Old', 'New');
    const history = async () =>
      Object.entries(await obsidian.files()).find(([path]) => path.includes('/History/'))?.[1] ?? '';
    await expect.poll(history, SLOW).toMatch(/"move"[^]*"move"/);
    expect(await history()).not.toMatch(/recieve|Post|Mail/);
    await obsidian.reloadPlugin();
    await obsidian.openNote('New/Mail.md');
    await seeUnderlines('', ['recieve']);
    expect(await editor.locator('.cm-line:has(.idiolect-finding)').innerText()).toContain('Monday');
  });

  it('names an unreadable rule, follows the others, and lets the form mend it', async () => {
    const profile =
      '---\nidiolect: coach-profile\nidiolect_format: 1\ncustom_rules: [Prefer customer to client., be nice]\ndictionary: [plase]\n---\n';
    const { obsidian, panel, seeUnderlines } = await openDraft('Show the the client our plases by boat.', {
      files: { [PROFILE]: profile },
    });
    await obsidian.runCommand('review');
    await panel.getByText(/"be nice" is not understood/).waitFor();
    await seeUnderlines('', ['the the', 'client']);
    await obsidian.runCommand('edit-coach-profile');
    const dialog = dialogOf(obsidian);
    await dialog.getByText(/"be nice" is not understood/).waitFor();
    await dialog.getByLabel('Rules to switch off').fill('Gerbils');
    await obsidian.screenshot('coach-unreadable-rule');
    await press(obsidian, 'Save');
    await dialog.getByText('No rule is called "Gerbils"').waitFor();
    expect(await obsidian.readFile(PROFILE)).toBe(profile);
    await dialog.getByLabel('Rules to switch off').fill('Doubled word');
    await dialog
      .getByLabel('My own rules')
      .fill('Prefer customer to client.\nUse “ferry” instead of “boat”.');
    await press(obsidian, 'Save');
    await seeUnderlines('', ['client', 'boat']);
    expect(await panel.innerText()).not.toContain('not understood');
  });

  it('counts an unchanged note once, with the target of its review, and opens only that note', async () => {
    const { obsidian, page, panel } = await openDraft(`---\nidiolect_context: blog\n---\n${DRAFT}`, {
      files: { 'Other/Lens.md': 'Another.' },
    });
    await obsidian.runCommand('review-quick');
    for (const mode of ['Full', 'Coach', 'Quick', 'Full']) {
      await button(panel, mode).click();
      await panel.getByRole('button', { name: mode, exact: true, pressed: true }).waitFor();
      await panel.getByText(/^Found/).waitFor();
    }
    await panel.getByRole('row', { name: /Grade level.*7–9/ }).waitFor();
    await obsidian.runCommand('show-dashboard');
    const view = page.locator('.idiolect-dashboard');
    await view.getByText('Last 1 review, target 7–9').waitFor();
    await view.getByRole('cell', { name: 'Full' }).waitFor();
    expect(await view.locator('.idiolect-stat').first().innerText()).toBe('1');
    await obsidian.screenshot('dashboard-target');

    await rename(page, 'Draft.md', 'Lens.md');
    await view.getByRole('link', { name: 'Lens' }).waitFor();
    await page.evaluate(() => window.host.app.vault.delete(window.host.app.vault.getFileByPath('Lens.md')));
    await obsidian.writeFile('Lens.md', 'A new note of that name.');
    await obsidian.writeFile('Draft.md', 'And one of the first name.');
    await view.getByText('Draft (renamed or deleted)').waitFor();
    expect(await view.getByRole('link').count()).toBe(0);
  });
});
