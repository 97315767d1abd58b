import { expect, it } from 'vitest';
import { button, DRAFT, openDraft, PROFILE } from './coach-driver.js';
import { describeInBrowser } from './host/obsidian.js';

const ERRORS = ['recieve', 'of', 'and and', 'the the'];

describeInBrowser('the coach in the editor', () => {
  it('underlines what is typed, fixes it from the card, and undoes the fix', async () => {
    const { obsidian, page, editor, card, text, seeUnderlines, clickUnderline } = await openDraft('');
    await editor.click();
    await page.keyboard.type('🥕 We will recieve it soon.');
    await seeUnderlines('grammar', ['recieve']);
    await clickUnderline('recieve');
    await button(card, 'Why?').click();
    await card.getByText('Rule id: spelling').waitFor();
    await obsidian.screenshot('coach-why');
    await button(card, 'receive').click();
    expect(await text()).toBe('🥕 We will receive it soon.');

    await page.keyboard.press('ControlOrMeta+z');
    expect(await text()).toBe('🥕 We will recieve it soon.');
    await seeUnderlines('grammar', ['recieve']);
  });

  it('waits until a word is finished, and drops an underline as soon as its word is edited', async () => {
    const { page, editor, underlines, seeUnderlines } = await openDraft('');
    await editor.click();
    await page.keyboard.type('It is seperate and we recieve');
    await seeUnderlines('grammar', ['seperate']);
    await page.keyboard.press('ArrowLeft');
    await seeUnderlines('grammar', ['seperate', 'recieve']);
    await page.keyboard.type('x');
    expect(await underlines()).toEqual(['seperate']);
  });

  it('leaves a composition alone until it ends', async () => {
    const { page, editor, text, underlines, seeUnderlines } = await openDraft('It is seperate. ');
    await seeUnderlines('grammar', ['seperate']);
    await editor.click();
    await page.keyboard.press('ControlOrMeta+End');
    const input = await page.context().newCDPSession(page);
    await input.send('Input.imeSetComposition', {
      text: 'We recieve it',
      selectionStart: 13,
      selectionEnd: 13,
    });
    await page.waitForTimeout(1500);
    expect(await underlines()).toEqual(['seperate']);
    await input.send('Input.insertText', { text: 'We recieve it.' });
    await seeUnderlines('grammar', ['seperate', 'recieve']);
    expect(await text()).toBe('It is seperate. We recieve it.');
  });

  it('can be worked through from the keyboard alone', async () => {
    const { obsidian, page, card, text, seeUnderlines } = await openDraft(DRAFT, {
      data: { underline: 'quick' },
    });
    await seeUnderlines('grammar', ERRORS);
    const seeCard = async (fix) =>
      expect(await page.evaluate(() => document.activeElement.textContent)).toBe(fix);
    await obsidian.runCommand('next-finding');
    await seeCard('receive');
    await obsidian.screenshot('coach-card');
    await page.keyboard.press('Enter');
    await seeCard('have');
    await page.keyboard.press('Delete');
    await seeCard('because');
    await page.keyboard.press('ArrowUp');
    await seeCard('the');
    await page.keyboard.press('Escape');
    expect(await card.count()).toBe(0);
    await obsidian.runCommand('accept-fix');
    expect(await text()).toBe(DRAFT.replace('recieve', 'receive').replace('the the', 'the'));
    await seeUnderlines('grammar', ['and and']);
  });

  it('closes the card on Escape and still lets the key through, as Vim mode needs', async () => {
    const { page, card, seeUnderlines, clickUnderline } = await openDraft();
    await seeUnderlines('grammar', ERRORS);
    await clickUnderline('recieve');
    await card.waitFor();
    await page.evaluate(() =>
      document.addEventListener('keydown', (event) => (window.wasFree = !event.defaultPrevented)),
    );
    await page.keyboard.press('Escape');
    expect([await card.count(), await page.evaluate(() => window.wasFree)]).toEqual([0, true]);
  });

  it('keeps an open card as it is through a new review', async () => {
    const { obsidian, page, card, seeUnderlines } = await openDraft();
    await seeUnderlines('grammar', ERRORS);
    await obsidian.runCommand('next-finding');
    await button(card, 'receive').click();
    await button(card, 'Why?').click();
    const status = await page.locator('.status-bar').innerText();
    await obsidian.writeFile(
      PROFILE,
      '---\nidiolect: coach-profile\nidiolect_format: 1\nrules_off: [doubled-word]\n---\n',
    );
    await expect.poll(() => page.locator('.status-bar').innerText()).not.toBe(status);
    await card.getByText('Rule id: confused-word').waitFor();
    await button(card, 'have').click();
    await seeUnderlines('grammar', []);
  });

  it('works in another window, as a pop-out is', async () => {
    const { page, withEditor, text, seeUnderlines } = await openDraft();
    await seeUnderlines('grammar', ERRORS);
    await withEditor(({ cm }) => {
      const { contentDocument } = document.body.createEl('iframe', {
        attr: { style: 'position: fixed; inset: 0; width: 100%; height: 100%' },
      });
      contentDocument.body.append(cm.dom);
      cm.setRoot(contentDocument);
    });
    const popOut = page.frameLocator('iframe');
    await popOut.locator('.idiolect-finding', { hasText: 'recieve' }).click();
    await button(popOut.locator('.idiolect-card'), 'receive').click();
    expect(await text()).toContain('We will receive');
  });

  it('shows the card on hover', async () => {
    const { editor, card, text, seeUnderlines } = await openDraft();
    await seeUnderlines('grammar', ERRORS);
    await editor.locator('.idiolect-finding').first().hover();
    await button(card, 'receive').click();
    expect(await text()).toContain('We will receive the');
  });

  it('fixes all in one undo step, and keeps the cursor', async () => {
    const { obsidian, page, editor, text, withEditor, seeUnderlines } = await openDraft(
      'We could of seen the the lens. It is here.',
    );
    await seeUnderlines('grammar', ['of', 'the the']);
    await editor.click();
    await withEditor((open) => open.setCursor(0, 37));
    await obsidian.runCommand('fix-all');
    await expect.poll(text).toBe('We could have seen the lens. It is here.');
    expect(await withEditor((open) => open.getValue().slice(open.getCursor().ch))).toBe('here.');
    await page.keyboard.press('ControlOrMeta+z');
    expect(await text()).toBe('We could of seen the the lens. It is here.');
  });

  it('remembers a dismissal and a word added to the dictionary', async () => {
    const { obsidian, card, withEditor, seeUnderlines, clickUnderline } = await openDraft();
    await seeUnderlines('grammar', ERRORS);
    await clickUnderline('of');
    await button(card, 'Dismiss').click();
    await clickUnderline('recieve');
    await button(card, 'Add to dictionary').click();
    await expect.poll(() => obsidian.readFile(PROFILE)).toContain('dictionary: [recieve]');
    await withEditor((open) => open.replaceRange('A new first line.\n\n', { line: 0, ch: 0 }));
    await obsidian.reloadPlugin();
    await seeUnderlines('grammar', ['and and', 'the the']);
    await obsidian.runCommand('restore-dismissed');
    await seeUnderlines('grammar', ERRORS.slice(1));
  });

  it('knows note titles and aliases as words', async () => {
    const files = { 'Recieve.md': '---\naliases: [Untill]\n---\n' };
    const { seeUnderlines } = await openDraft('We recieve it untill it is seperate.', { files });
    await seeUnderlines('grammar', ['seperate']);
  });

  it('takes a word that other notes use as meant, but not a known misspelling', async () => {
    const files = { 'One.md': 'A plase, commited.', 'Two.md': 'A plase, commited.' };
    const { seeUnderlines } = await openDraft('We commited the plase to the parsel.', { files });
    await seeUnderlines('grammar', ['commited', 'parsel']);
  });

  it('holds underlines back in quiet mode until a review is asked for', async () => {
    const { obsidian, page, panel, underlines, seeUnderlines } = await openDraft(DRAFT, {
      data: { underline: 'quiet' },
    });
    await page.locator('.status-bar-item', { hasText: /^Grade [\d.]+$/ }).waitFor();
    expect(await underlines()).toEqual([]);
    await obsidian.runCommand('review-quick');
    await seeUnderlines('grammar', ERRORS);
    await page.locator('.status-bar-item', { hasText: /^Grade [\d.]+ · 5 issues$/ }).waitFor();
    await button(panel, 'End review').click();
    await seeUnderlines('', []);
  });

  it.each([
    ['its frontmatter', `---\nidiolect_coach: false\n---\n${DRAFT}`, /idiolect_coach switches the coach off/],
    ['its length', 'word '.repeat(1_000_001), /too long to review/],
  ])('says why a note is left alone for %s, without starting a worker', async (_, text, reason) => {
    const { obsidian, page, panel } = await openDraft(text, { data: { underline: 'quiet' } });
    await obsidian.runCommand('review');
    await panel.getByText(reason).waitFor();
    expect(page.workers()).toEqual([]);
  });

  it('starts a new worker when one dies, and ends it on unload', async () => {
    const { obsidian, page, withEditor, seeUnderlines } = await openDraft('We recieve it.');
    await seeUnderlines('grammar', ['recieve']);
    const [doomed] = page.workers();
    await doomed.evaluate(() => {
      self.postMessage = () => {
        throw new Error('Out of memory');
      };
      self.addEventListener('unhandledrejection', (event) => {
        event.preventDefault();
        reportError(event.reason);
      });
    });
    await withEditor((open) => open.setValue('It is seperate.'));
    await seeUnderlines('grammar', ['seperate']);
    expect(page.workers()).not.toContain(doomed);
    await obsidian.unloadPlugin();
    await expect.poll(() => page.workers()).toEqual([]);
  });

  it('offers review and measure to other plugins', async () => {
    const { page } = await openDraft('');
    const [{ findings }, { words }] = await page.evaluate(() => {
      const { api } = window.host.plugin;
      return Promise.all([api.review('We recieve it.'), api.measure('We receive it.')]);
    });
    expect([findings, words]).toMatchObject([[{ rule: 'spelling', start: 3, end: 10 }], 3]);
  });
});
