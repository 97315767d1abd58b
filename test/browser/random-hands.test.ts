import { expect, it } from 'vitest';
import { openDraft } from './coach-driver.js';
import { describeInBrowser } from './host/obsidian.js';

const STEPS = 40;
const TYPOS = [
  'recieve',
  'seperate',
  'untill',
  'beleive',
  'freind',
  'adress',
  'wierd',
  'calender',
  'tommorow',
  'definately',
  'begining',
  'goverment',
];
const NOTE = TYPOS.map((typo, index) => `Crate ${index + 1} has ${typo} on its lid.`).join('\n\n');
const TARGETS = [
  '.idiolect-panel .idiolect-row .idiolect-jump',
  '.idiolect-panel .mod-fix',
  '.idiolect-panel .idiolect-row .idiolect-actions button',
  '.idiolect-card button:not(:nth-child(n + 2))',
  '.cm-content .idiolect-finding',
];

/** Gives whole numbers below a limit, the same ones for the same seed. */
function randomFrom(seed: number) {
  let state = seed;
  return (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

/** Runs in the page: what a press on the element asks for. `fix` is missing if that is no change of the note. */
function choiceOf(element: Element) {
  const marked =
    element.closest('.idiolect-row')?.querySelector('.idiolect-finding') ??
    document.querySelector('.idiolect-current');
  const isFix =
    element.matches('.mod-fix, .idiolect-card .idiolect-fixes button') && element.textContent !== 'Next';
  return { words: marked?.textContent, fix: isFix ? element.textContent : undefined };
}

/** Every text that the choice could rightly lead to. */
function outcomesOf(note: string, { words, fix }): string[] {
  if (fix === undefined) return [note];
  if (fix === 'One space')
    return [...note.matchAll(/ {2,}/g)].map(
      ({ 0: run, index }) => note.slice(0, index + 1) + note.slice(index + run.length),
    );
  const places = [...Array(note.length).keys()].filter((at) => note.startsWith(words, at));
  return places.map((at) => note.slice(0, at) + fix + note.slice(at + words.length));
}

describeInBrowser('random clicks, double clicks, keys and undos', () => {
  it.each([11, 2027])('change the note only by what was typed or chosen (seed %i)', async (seed) => {
    const { obsidian, page, panel, card, editor, text, withEditor } = await openDraft(NOTE);
    await obsidian.runCommand('review-quick');
    await panel.locator('.idiolect-row').first().waitFor();
    await editor.focus();
    const random = randomFrom(seed);
    const earlier = [NOTE];
    const done = { typed: 0, fixed: 0, undone: 0 };

    /** The rows on the screen are those of the text as it is, so a seed takes the same course at any speed. */
    const settle = () =>
      withEditor(async ({ cm }) => {
        await cm.plugins.find(({ value }) => value?.current).value.current();
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      });

    async function undoAtOnce(before: string) {
      done.fixed++;
      if (random(2) === 0) return;
      await page.keyboard.press('ControlOrMeta+z');
      expect(await text()).toBe(before);
      done.undone++;
    }

    async function click(before: string) {
      const targets = page.locator(TARGETS[random(TARGETS.length)]);
      const count = await targets.count();
      if (count === 0) return;
      const target = targets.nth(random(count));
      const isInText = await target.evaluate((element) => element.closest('.cm-content') !== null);
      if (isInText) await page.keyboard.press('Escape');
      const choice = await target.evaluate(choiceOf);
      const rows = await panel.locator('.idiolect-row').count();
      await target.click({ clickCount: 1 + random(2) });
      await page.mouse.move(0, 0);
      expect(outcomesOf(before, choice)).toContain(await text());
      expect(await panel.locator('.idiolect-row').count()).toBeGreaterThanOrEqual(rows - 1);
      expect(await withEditor((open) => open.hasFocus())).toBe(true);
      if (choice.fix !== undefined) await undoAtOnce(before);
    }

    async function type(before: string) {
      const { from, to } = await withEditor(({ cm }) => {
        const { main } = cm.state.selection;
        return { from: main.from, to: main.to };
      });
      const [key, typed] = [
        ['Space', ' '],
        ['Enter', '\n'],
        ['7', '7'],
        ['Delete', ''],
      ][random(4)];
      await page.keyboard.press(key);
      const end = key === 'Delete' && from === to ? to + 1 : to;
      // The editor itself tidies the spaces at a new line.
      const plain = (note: string) => (key === 'Enter' ? note.replace(/ *\n */g, '\n') : note);
      expect(plain(await text())).toBe(plain(before.slice(0, from) + typed + before.slice(end)));
      done.typed++;
    }

    async function answerByKeyboard(before: string) {
      await obsidian.runCommand('next-finding');
      await card.waitFor();
      const choice = await page.locator(':focus').evaluate(choiceOf);
      if (choice.fix === 'Remove') return page.keyboard.press('Escape');
      await page.keyboard.press('Enter');
      expect(outcomesOf(before, choice)).toContain(await text());
      if (choice.fix !== undefined) await undoAtOnce(before);
      await page.keyboard.press('Escape');
    }

    async function undo() {
      await page.keyboard.press('ControlOrMeta+z');
      expect(earlier).toContain(await text());
    }

    const moves = [click, click, click, click, type, type, answerByKeyboard, undo];
    for (let step = 0; step < STEPS; step++) {
      await moves[random(moves.length)](earlier.at(-1));
      const after = await text();
      await settle();
      expect(await text()).toBe(after);
      earlier.push(after);
    }
    expect(Math.min(...Object.values(done))).toBeGreaterThan(0);
  });
});
