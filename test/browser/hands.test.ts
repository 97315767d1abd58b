import { expect, it } from 'vitest';
import { LOOSE_SLIDE, marpDeck } from '../fakes/deck-authors.js';
import { CRATES, LENS, MUSEUM_NOTES, PLAN } from '../fakes/museum-notes.js';
import { button, DRAFT, openDraft } from './coach-driver.js';
import { dialogOf, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const UNDO = 'ControlOrMeta+z';
const FIXED = DRAFT.replace('recieve', 'receive');
const TYPOS = 'We recieve it.\n\nIt is seperate.\n\nWait untill noon.\n\nThey beleive us.\n';
const LONG_SENTENCE =
  'The keeper walked along the causeway with a lamp in one hand and a basket in the other, and he counted the posts as he went, because the fog had come in from the sea before supper and the tide was already on the turn, while his dog ran ahead and barked at every gull that stood in the way.';

async function openPanel(note = DRAFT, command = 'review-quick', options = {}) {
  const draft = await openDraft(note, options);
  await draft.obsidian.runCommand(command);
  await draft.panel.locator('.idiolect-row').first().waitFor();
  const row = (words) => draft.panel.locator('.idiolect-row', { hasText: words }).first();
  return { ...draft, row, rows: () => draft.panel.locator('.idiolect-row').count() };
}

/** The coach's history, as one text. */
const recorded = async (obsidian) => Object.values(await obsidian.files()).join('\n');

async function middleOf(locator): Promise<[number, number]> {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describeInBrowser('keys and clicks', () => {
  it('types into the text after a click on a row, and deletes there', async () => {
    const { page, card, row, text } = await openPanel();
    await row('recieve').locator('.idiolect-jump').click();
    await card.waitFor();
    await page.keyboard.press('Delete');
    await page.keyboard.type(' a b c ');
    expect(await text()).toBe(DRAFT.replace('recieve', ' a b c ecieve'));
  });

  it('types into the text after a click on any other control', async () => {
    const { obsidian, page, panel, card, text, withEditor } = await openPanel();
    const typesAfter = async (control) => {
      await control.click();
      const [before, at] = [await text(), await withEditor((open) => open.posToOffset(open.getCursor()))];
      await page.keyboard.type(' ');
      expect(await text()).toBe(`${before.slice(0, at)} ${before.slice(at)}`);
    };
    await obsidian.runCommand('next-finding');
    await typesAfter(button(card, 'Why?'));
    await obsidian.runCommand('next-finding');
    await typesAfter(button(card, 'Dismiss'));
    await typesAfter(button(panel, 'Dismiss'));
    await typesAfter(button(panel, 'Full'));
    await typesAfter(panel.locator('summary').first());
    await typesAfter(page.locator('.status-bar-item', { hasText: 'issue' }));
  });

  it('acts once on a double click, and at once on a click in another row', async () => {
    const { page, row, rows, text } = await openPanel(TYPOS);
    await button(row('recieve'), 'receive').dblclick();
    await page.mouse.click(...(await middleOf(button(row('untill'), 'until'))));
    expect(await text()).toBe(TYPOS.replace('recieve', 'receive').replace('untill', 'until'));
    await button(row('seperate'), 'Dismiss').dblclick();
    expect(await rows()).toBe(1);
  });

  it('takes no click on a row that has just slid under the pointer', async () => {
    const { page, panel, row, text, withEditor } = await openPanel(TYPOS);
    const spot = await middleOf(row('recieve').locator('.idiolect-jump'));
    await page.mouse.move(...spot);
    await panel.evaluate((panelEl, [x, y]) => {
      const look = () => (window.underPointer = document.elementFromPoint(x, y).className);
      new MutationObserver(look).observe(panelEl, { childList: true });
    }, spot);
    await withEditor((open) => open.replaceRange('', { line: 0, ch: 0 }, { line: 2, ch: 0 }));
    await expect.poll(() => page.evaluate(() => window.underPointer)).toBe('idiolect-shield');
    await button(row('seperate'), 'separate').click();
    expect(await text()).toContain('It is separate.');
  });

  it('keeps the second click of a double click from the text under a card', async () => {
    const { page, card, text, withEditor, clickUnderline } = await openDraft();
    await clickUnderline('recieve');
    await button(card, 'receive').dblclick();
    expect([await text(), await withEditor((open) => open.getSelection())]).toEqual([FIXED, '']);
    await page.keyboard.press(UNDO);
    expect(await text()).toBe(DRAFT);
  });

  it('opens one dialog and applies once on double clicks, and then undoes', async () => {
    const { obsidian, page, panel, text } = await openPanel();
    await button(panel, 'Rewrite').dblclick();
    await button(dialogOf(obsidian), /^Apply/).dblclick();
    expect(await page.locator('.modal').count()).toBe(0);
    expect((await obsidian.notices()).filter((notice) => notice.startsWith('Applied'))).toHaveLength(1);
    expect(await text()).not.toBe(DRAFT);
    await page.keyboard.press(UNDO);
    expect(await text()).toBe(DRAFT);
  });

  it('keeps one slide on a double click, and undoes it after the dialog', async () => {
    const deck = marpDeck([1, 2, 3].map((week) => LOOSE_SLIDE.replace('spring', `week ${week}`)));
    const { obsidian, page, text } = await openDraft(deck);
    await obsidian.runCommand('tighten-deck');
    await button(dialogOf(obsidian), 'Keep').click({ clickCount: 2, delay: 80 });
    await seeTitle(obsidian, 'Slide 2');
    await page.keyboard.press('Escape');
    await expect.poll(() => obsidian.notices()).toContain('Kept 1 slide.');
    expect(await text()).not.toBe(deck);
    await page.keyboard.press(UNDO);
    expect(await text()).toBe(deck);
  });

  it('closes the drawer of a phone to show a finding', async () => {
    const { panel, card, row, text } = await openPanel(DRAFT, 'review-quick', { phone: true });
    await row('recieve').locator('.idiolect-jump').click();
    await panel.waitFor({ state: 'hidden' });
    await button(card, 'receive').click();
    expect(await text()).toBe(FIXED);
  });

  it('undoes a fix from the keyboard or the panel, and withdraws its acceptance', async () => {
    const { obsidian, page, panel, text, seeUnderlines } = await openPanel(TYPOS);
    const withdrawals = async () => (await recorded(obsidian)).match(/withdraw/g)?.length;
    const ways = [
      () => button(panel, 'receive').click(),
      () => button(panel, 'receive').press('Enter'),
      async () => {
        await obsidian.runCommand('next-finding');
        await page.keyboard.press('Enter');
      },
    ];
    for (const [index, fix] of ways.entries()) {
      await fix();
      expect(await text()).not.toBe(TYPOS);
      await page.keyboard.press(UNDO);
      expect(await text()).toBe(TYPOS);
      await expect.poll(withdrawals).toBe(index + 1);
      await seeUnderlines('grammar', ['recieve', 'seperate', 'untill', 'beleive']);
    }
  });

  it('lets the keyboard into the panel, through it and back', async () => {
    const { obsidian, page, card, text, withEditor } = await openPanel(TYPOS);
    await obsidian.runCommand('focus-coach');
    for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
    await button(card, 'separate').waitFor();
    expect(await text()).toBe(TYPOS.replace('recieve', 'receive'));
    await page.keyboard.press('Enter');
    expect(await text()).toContain('separate');
    await obsidian.runCommand('focus-coach');
    await page.keyboard.press('Escape');
    expect(await withEditor((open) => open.hasFocus())).toBe(true);
  });

  it('answers once for a held key, and sends a letter from the card to the text', async () => {
    const { obsidian, page, text } = await openPanel(TYPOS);
    await obsidian.runCommand('next-finding');
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.type('not so ');
    expect(await text()).toBe(TYPOS.replace('recieve', 'receive').replace('seperate', 'not so seperate'));
  });

  it('moves on from a card with no fix, and dismisses nothing', async () => {
    const paragraphs = ['keeper', 'porter', 'student', 'pilot'].map(
      (who) => `${LONG_SENTENCE.replace('keeper', who)} Night fell. The bell rang. Nobody came. Rain set in.`,
    );
    // In a plain note, only the two longest sentences are pointed out.
    const note = `---\nidiolect_context: creative\n---\n${paragraphs.join('\n\n')}`;
    const { obsidian, page, card, rows, text } = await openPanel(note, 'review-full');
    const count = await rows();
    await obsidian.runCommand('next-finding');
    const seen = new Set();
    for (let turn = 0; turn < 4; turn++) {
      await button(card, 'Next').waitFor();
      seen.add((await page.locator('.idiolect-current').allInnerTexts()).join());
      await page.keyboard.press('Enter');
    }
    expect([seen.size, await rows(), await text()]).toEqual([4, count, note]);
  });

  it.each([false, true])('keeps the card off the sentence that it is about (phone: %s)', async (phone) => {
    const { obsidian, page, card } = await openDraft(`${'Short one.\n\n'.repeat(30)}${LONG_SENTENCE}`, {
      phone,
    });
    await obsidian.runCommand('next-finding');
    await expect.poll(async () => (await card.boundingBox())?.y).toBeGreaterThanOrEqual(0);
    const box = await card.boundingBox();
    const words = await page.locator('.idiolect-current').first().boundingBox();
    expect(words.height).toBeGreaterThan(40);
    expect(box.y >= words.y + words.height || box.y + box.height <= words.y).toBe(true);
  });

  it('opens a rewrite at its first change, shows the words around each, and applies no 0 changes', async () => {
    const { obsidian } = await openDraft(
      `---\ntitle: Plan\n---\n${'Short one.\n\n'.repeat(30)}We could of seen it.`,
    );
    await obsidian.runCommand('rewrite');
    const dialog = dialogOf(obsidian);
    const preview = dialog.locator('.idiolect-rewritten');
    expect(await preview.innerText()).not.toContain('title:');
    const [frame, change] = [await preview.boundingBox(), await preview.locator('ins').boundingBox()];
    expect(change.y + change.height).toBeLessThan(frame.y + frame.height);
    expect(await dialog.locator('.idiolect-choice').innerText()).toBe('We could of → have seen it.');
    await dialog.getByRole('checkbox').uncheck();
    expect(await button(dialog, 'Apply').isDisabled()).toBe(true);
  });

  it('inserts one link for a double click, below a table or a fence, and undoes it', async () => {
    const note = `${MUSEUM_NOTES[PLAN]}\n| Part |\n|---|\n| Rim |\n\n\`\`\`\nlift\n\`\`\`\n`;
    const { obsidian, page, text, withEditor } = await openDraft(note, { files: MUSEUM_NOTES });
    await obsidian.runCommand('show-related');
    for (const [path, word, end, link] of [
      [CRATES, 'Part |', '| Rim |', '[[Packing crates]]'],
      [LENS, 'lift\n`', 'lift\n```', '[[Fresnel lens]]'],
    ]) {
      await withEditor((open, offset) => open.setCursor(open.offsetToPos(offset)), note.indexOf(word));
      await button(page.locator(`li[data-path="${path}"]`), /^Insert link/).dblclick();
      expect(await text()).toBe(note.replace(end, `${end}\n\n${link}`));
      await page.keyboard.press(UNDO);
      expect(await text()).toBe(note);
    }
  });
});
