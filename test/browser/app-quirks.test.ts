// Where Obsidian differs from a plain page.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { button, openDraft } from './coach-driver.js';
import { dialogOf, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const SOON = { timeout: 20_000 };
const table = (...rows) => ['| Task | State |', '| --- | --- |', ...rows].join('\n');
const TYPO_ROW = '| Lens | We will recieve it soon |';
const TABLE = `It is seperate.\n\n${table(TYPO_ROW)}\n\nThe end.\n`;
const CALLOUT =
  'The start.\n\n> [!note] Delivery\n> The crate is packed.\n> We will recieve it soon.\n\nThe end.\n';

/** The share of the element that no pane, widget or window clips. */
const shareInSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element);
      }),
  );

const seeWhole = (locator) => expect.poll(() => shareInSight(locator), SOON).toBeGreaterThan(0.999);

async function seeBeside(card, words) {
  await seeWhole(card);
  await expect.poll(() => shareInSight(words), SOON).toBeGreaterThan(0.9);
  const [cardBox, wordsBox] = [await card.boundingBox(), await words.boundingBox()];
  const gap = Math.max(cardBox.y - wordsBox.y - wordsBox.height, wordsBox.y - cardBox.y - cardBox.height);
  expect(Math.abs(gap)).toBeLessThan(20);
}

const rowOf = (panel, words) => panel.locator('.idiolect-jump', { hasText: words });

describeInBrowser('in an app as strict as Obsidian', () => {
  it.each([
    [
      'beside the panel',
      '',
      'The keepers say that the crate with the lens and its old brass frame is seperate.',
    ],
    ['in a narrow pane', 'max-width: 260px', 'It is seperate.'],
    ['at the foot of a split pane', 'height: 300px', `${'Fine.\n\n'.repeat(4)}It is seperate.`],
  ])('shows the whole card %s, on a click and on hover', async (where, paneStyle, note) => {
    const { obsidian, page, editor, card, seeUnderlines, clickUnderline } = await openDraft(note);
    await page.addStyleTag({ content: `.workspace-leaf-content.mod-active { ${paneStyle} }` });
    await obsidian.runCommand('review-quick');
    await seeUnderlines('grammar', ['seperate']);
    await editor.locator('.idiolect-finding').hover();
    await seeWhole(card);
    await clickUnderline('seperate');
    await seeWhole(page.locator('.cm-editor > .idiolect-card'));
    await obsidian.screenshot(`card-${where.replaceAll(' ', '-')}`);
  });

  it('leaves another plugin’s tooltips the whole window', async () => {
    const { page, seeUnderlines } = await openDraft('It is seperate.');
    await seeUnderlines('grammar', ['seperate']);
    const space = await page.evaluate(() => {
      const { showTooltip } = window.require('@codemirror/view');
      return new Promise((positioned) => {
        const create = () => ({ dom: createDiv({ text: 'Theirs' }), positioned });
        window.host.plugin.registerEditorExtension(showTooltip.of({ pos: 0, create }));
      });
    });
    expect(space).toEqual({ left: 0, top: 0, right: 1200, bottom: 800 });
  });

  it('draws the card when another plugin moves all tooltips to the body', async () => {
    const { page, card, seeUnderlines, clickUnderline } = await openDraft('It is seperate.');
    await seeUnderlines('grammar', ['seperate']);
    await page.evaluate(() => {
      const { tooltips } = window.require('@codemirror/view');
      window.host.plugin.registerEditorExtension(tooltips({ parent: document.body }));
    });
    await clickUnderline('seperate');
    await seeWhole(card);
    expect(await card.evaluate((element) => getComputedStyle(element).display)).toBe('grid');
  });

  it('does not review a table’s cell as a note of its own', async () => {
    const { page } = await openDraft(`---\nidiolect_coach: false\n---\n${TABLE}`);
    await page.locator('.status-bar', { hasText: 'Coach off' }).waitFor();
    await page.locator('td', { hasText: 'recieve' }).click();
    await page.keyboard.type(', or or later.');
    await page.locator('.table-cell-wrapper .cm-content', { hasText: 'soon, or or later.' }).waitFor();
    await page.waitForTimeout(3000);
    expect(await page.locator('.idiolect-finding').count()).toBe(0);
  });

  it('reviews what is typed in a cell as part of the note', async () => {
    const { obsidian, page, panel, text } = await openDraft(TABLE);
    await obsidian.runCommand('review-quick');
    await page.locator('td', { hasText: 'Lens' }).click();
    await page.keyboard.type(' and teh frame');
    await rowOf(panel, 'teh').waitFor();
    await button(panel, 'the').click();
    expect(await text()).toBe(TABLE.replace('Lens', 'Lens and the frame'));
  });

  const filler = Array.from({ length: 60 }, (_, index) => `| Crate ${index} | Packed |`);
  it.each([
    ['table', TABLE, 'td'],
    ['long table', `The start.\n\n${table(...filler, TYPO_ROW, ...filler)}\n`, 'td'],
    ['table far down', `${'All is well.\n\n'.repeat(300)}${TABLE}`, 'td'],
    ['callout', CALLOUT, '.callout div, .cm-line'],
  ])('leads from the panel to a finding in a %s, and fixes it there', async (name, note, selector) => {
    const { obsidian, page, panel, card, text } = await openDraft(note);
    await obsidian.runCommand('review-quick');
    await rowOf(panel, 'Did you mean “receive”').click();
    await seeBeside(card, page.locator(selector).filter({ hasText: 'recieve' }));
    if (selector === 'td') {
      expect(await card.locator('.idiolect-card-words').innerText()).toBe('We will recieve it soon');
      expect(await card.locator('.idiolect-finding').innerText()).toBe('recieve');
    }
    await obsidian.screenshot(`card-in-${name.replaceAll(' ', '-')}`);
    await button(card, 'receive').click({ delay: 100 });
    expect(await text()).toBe(note.replace('recieve', 'receive'));
    await page.keyboard.press('ControlOrMeta+z');
    expect(await text()).toBe(note);
  });

  it('gives the keyboard to the cell after a click in the panel, where Escape closes the card', async () => {
    const { obsidian, page, panel, card, text } = await openDraft(TABLE);
    await obsidian.runCommand('review-quick');
    await rowOf(panel, 'recieve').click();
    await card.waitFor();
    await page.keyboard.press('Escape');
    expect(await card.count()).toBe(0);
    await page.keyboard.type('not ');
    expect(await text()).toBe(TABLE.replace('will ', 'will not '));
  });

  it('steps through findings in tables and callouts from the keyboard', async () => {
    const note = `${TABLE}\n${CALLOUT}`;
    const { obsidian, page, card, text, seeUnderlines } = await openDraft(note);
    await seeUnderlines('grammar', ['seperate']);
    await obsidian.runCommand('next-finding');
    await card.waitFor();
    expect(await card.locator('.idiolect-card-words').isVisible()).toBe(false);
    await page.keyboard.press('ArrowDown');
    await seeBeside(card, page.locator('td', { hasText: 'recieve' }));
    await page.keyboard.press('Enter');
    await seeBeside(card, page.locator('.callout div', { hasText: 'recieve' }));
    expect(await card.locator('.idiolect-card-words').innerText()).toBe('We will recieve it soon.');
    await obsidian.screenshot('card-in-rendered-callout');
    await page.keyboard.press('Enter');
    expect(await text()).toBe(note.replaceAll('recieve', 'receive'));
  });

  it('shows only the new note’s findings when its tab opens another', async () => {
    const files = { 'Other.md': 'We will recieve it.' };
    const { obsidian, page, panel, card, seeUnderlines } = await openDraft('It is seperate.', { files });
    const editor = await page.locator('.cm-editor').elementHandle();
    await obsidian.runCommand('review-quick');
    await rowOf(panel, 'seperate').click();
    await card.waitFor();
    await obsidian.openNote('Other.md');
    await seeUnderlines('grammar', ['recieve']);
    expect(await editor.textContent()).toBe('We will recieve it.');
    expect(await card.count()).toBe(0);
    expect(await panel.innerText()).not.toMatch(/seperate|End review/);
  });

  it.each(['fix-all', 'rewrite', 'export-review'])(
    'does not carry %s over to the note that the tab opens next',
    async (command) => {
      const note = 'We need the the trolley.';
      const { obsidian, page, text, seeUnderlines } = await openDraft(note, { files: { 'Copy.md': note } });
      await seeUnderlines('grammar', ['the the']);
      await page.evaluate(async (id) => {
        const { host } = window;
        host.app.workspace.getLeaf().view.editor.replaceRange(' Soon.', { line: 0, ch: 99 });
        host.runCommand(id);
        await host.openNote('Copy.md', 'source');
      }, command);
      await expect
        .poll(() => obsidian.notices(), SOON)
        .toEqual([expect.stringContaining('The note was closed')]);
      expect(await text()).toBe(note);
    },
  );

  it('applies no rewrite to a copy that has taken the note’s place', async () => {
    const note = 'We need the the trolley.';
    const { obsidian, text, seeUnderlines } = await openDraft(note, { files: { 'Copy.md': note } });
    await seeUnderlines('grammar', ['the the']);
    await obsidian.runCommand('rewrite');
    await dialogOf(obsidian).waitFor();
    await obsidian.openNote('Copy.md');
    await press(obsidian, 'Apply 1 change');
    await dialogOf(obsidian).getByText('The note was closed, so nothing was applied.').waitFor();
    expect(await text()).toBe(note);
  });

  it('keeps the focus where a dialog put it, and not on its first control', async () => {
    const { obsidian, page } = await openDraft('');
    await obsidian.runCommand('learn');
    await dialogOf(obsidian).waitFor();
    expect(await page.evaluate(() => document.activeElement.className)).toBe('idiolect-body');
  });

  it('takes no second tap while a dialog slides away on a phone', async () => {
    const { obsidian, page } = await openDraft('', { phone: true });
    await obsidian.runCommand('edit-coach-profile');
    const isStillHit = await button(dialogOf(obsidian), 'Cancel').evaluate((cancel) => {
      const { x, y, width, height } = cancel.getBoundingClientRect();
      cancel.click();
      return {
        isShown: cancel.isConnected,
        isHit: document.elementFromPoint(x + width / 2, y + height / 2) === cancel,
      };
    });
    expect(isStillHit).toEqual({ isShown: true, isHit: false });
    await page.locator('.modal').waitFor({ state: 'detached' });
  });

  it('uses only colours that the theme defines, and none of the deprecated ones', async () => {
    const styles = readFileSync('styles.css', 'utf8');
    expect(styles).not.toContain('-rgb');
    const { page } = await openDraft('');
    const colours = [...styles.matchAll(/color-mix\(in srgb, var\((--(?!idiolect)[\w-]+)/g)].map(
      ([, name]) => name,
    );
    const defined = await page.evaluate(
      (names) =>
        names.filter((name) => CSS.supports('color', getComputedStyle(document.body).getPropertyValue(name))),
      colours,
    );
    expect(defined).toEqual(colours);
    expect(defined).toContain('--color-green');
  });
});
