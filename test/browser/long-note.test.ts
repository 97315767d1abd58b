import { expect, it } from 'vitest';
import { button, openDraft } from './coach-driver.js';
import { describeInBrowser, openObsidian } from './host/obsidian.js';

const SLOW = { timeout: 50_000 };
const TOP = 'We will recieve the crate on Monday, and the team could of packed it by then.';
const MIDDLE = 'The lamp goes in a seperate box with the spare parts.';
const END = 'We will definately need six people and a trolley.';
const OPENINGS = ['Crate', 'The box marked', 'After lunch, parcel', 'Our load'];

const filler = (from, count) =>
  Array.from(
    { length: count },
    (_, at) => `${OPENINGS[at % 4]} ${from + at + 100} went down the old stone steps to the boat.`,
  ).join('\n\n');
const longNote = (half = 1000, middle = MIDDLE) =>
  [TOP, filler(0, half), middle, filler(half, half), END].join('\n\n');

/** Runs in the page. While `isHeld`, a review gets no further than its first turn, as if the note had no end. */
function holdReviews() {
  const { postMessage } = Worker.prototype;
  window.isHeld = true;
  window.jobs = [];
  Worker.prototype.postMessage = function (request) {
    window.jobs.push(request.job);
    if (!window.isHeld || request.job !== 'continueReview') return postMessage.call(this, request);
    const data = { kind: 'done', output: { share: 0.4 } };
    window.setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })), 20);
  };
}

async function openLong(text = longNote(), { isHeld = true, files = {}, ...options } = {}) {
  const draft = await openDraft('', { files: { 'Long.md': text, ...files }, ...options });
  const { obsidian, page, withEditor } = draft;
  if (isHeld) await page.evaluate(holdReviews);
  await obsidian.openNote('Long.md');
  const status = () => page.locator('.status-bar').innerText();
  return {
    ...draft,
    status,
    scrollTo: (words) =>
      withEditor(({ cm }, wanted) => {
        const at = cm.state.doc.toString().indexOf(wanted);
        // The editor keeps the cursor's line drawn, so the cursor goes along.
        cm.dispatch({
          selection: { anchor: at },
          effects: cm.constructor.scrollIntoView(at, { y: 'center' }),
        });
      }, words),
    async finish() {
      await page.evaluate(() => (window.isHeld = false));
      await expect.poll(status, SLOW).toMatch(/^Grade/);
    },
  };
}

describeInBrowser('a long note', () => {
  it('is underlined on screen first, with counts that say they are not final', async () => {
    const { obsidian, panel, status, seeUnderlines, scrollTo, finish, underlines } = await openLong();
    await seeUnderlines('grammar', ['recieve', 'of']);
    await expect.poll(status).toBe('2 issues so far · Reviewing… 40%');
    await obsidian.runCommand('focus-coach');
    await panel.getByText('Found 2 issues so far.').waitFor();
    expect(await panel.innerText()).not.toMatch(/Grade|no issues|Fix all|Export/i);
    await obsidian.screenshot('coach-not-final');

    await scrollTo(END);
    await seeUnderlines('grammar', ['definately']);
    await panel.getByText('Found 3 issues so far.').waitFor();
    await finish();
    expect(await underlines('grammar')).toEqual(['definately']);
    await panel.getByText(/^Found \d+ issues \(4 grammar/).waitFor();
  });

  it('gives no verdict while the screen is clean and the rest unread', async () => {
    const { obsidian, panel, status } = await openLong(`${filler(0, 2000)}\n\n${END}`);
    await expect.poll(status, SLOW).toBe('Reviewing… 40%');
    await obsidian.runCommand('focus-coach');
    await panel.getByRole('progressbar').waitFor();
    expect(await panel.innerText()).not.toMatch(/issue|Grade/);
  });

  it('serves a scroll, typing and another note while 200,000 words are really being read', async () => {
    const long = await openLong(longNote(8000), { isHeld: false, files: { 'Short.md': END } });
    const { page, status, seeUnderlines, scrollTo, withEditor } = long;
    await seeUnderlines('grammar', ['recieve', 'of']);
    await scrollTo(MIDDLE);
    await seeUnderlines('grammar', ['seperate']);
    await withEditor((open) => {
      open.focus();
      open.setCursor(open.offsetToPos(open.getValue().indexOf('spare parts')));
    });
    await page.keyboard.insertText('neccessary ');
    await seeUnderlines('grammar', ['seperate', 'neccessary']);
    expect(await status()).toMatch(/^4 issues so far/);

    await page.evaluate(() => window.host.app.workspace.openLinkText('Short', '', 'tab'));
    await seeUnderlines('grammar', ['definately']);
    await page.evaluate(() => {
      const { workspace } = window.host.app;
      workspace.setActiveLeaf(
        workspace.getLeavesOfType('markdown').find(({ view }) => view.file.path === 'Long.md'),
      );
    });
    expect(await status()).toMatch(/^4 issues so far/);
  });

  it('stops its review when the tab opens another note', async () => {
    const { obsidian, page, status, seeUnderlines } = await openLong(longNote(), {
      files: { 'Short.md': END },
    });
    await expect.poll(status, SLOW).toMatch(/40%/);
    await obsidian.openNote('Short.md');
    await expect.poll(() => page.evaluate(() => window.jobs)).toContain('abandonReview');
    await page.evaluate(() => (window.isHeld = false));
    await seeUnderlines('grammar', ['definately']);
    expect(await status()).not.toMatch(/so far|Reviewing/);
  });

  it('has no early underline in code that began above the screen', async () => {
    const code = `\`\`\`\n${filler(5000, 300)}\n\n${MIDDLE}\n\`\`\`\n\nIt is a neccessary step for all of us.`;
    const { seeUnderlines, scrollTo, editor } = await openLong(longNote(1000, code));
    await scrollTo(MIDDLE);
    await seeUnderlines('grammar', ['neccessary']);
    expect(await editor.innerText()).toContain(MIDDLE);
  });

  it('lets an early finding be fixed or dismissed, and the dismissal holds', async () => {
    const long = await openLong();
    const { obsidian, page, card, text, status, seeUnderlines, clickUnderline, finish, underlines } = long;
    await seeUnderlines('grammar', ['recieve', 'of']);
    await clickUnderline('recieve');
    expect(await card.locator('.idiolect-rule').textContent()).toBe('Spelling');
    await button(card, 'receive').click();
    expect(await text()).toMatch(/^We will receive the/);
    await clickUnderline('of');
    await button(card, 'Dismiss').click();
    await expect.poll(status).toBe('Reviewing… 40%');
    await finish();
    expect(await underlines('grammar')).toEqual([]);

    await long.withEditor((open) =>
      open.replaceRange('It is a seperate matter for us. ', { line: 0, ch: 0 }),
    );
    await obsidian.openNote('Draft.md');
    await page.evaluate(() => (window.isHeld = true));
    await obsidian.openNote('Long.md');
    await expect.poll(status, SLOW).toBe('1 issue so far · Reviewing… 40%');
    expect(await underlines('grammar')).toEqual(['seperate']);
  });

  it('drops an early underline when the words beside it are mended', async () => {
    const { withEditor, seeUnderlines } = await openLong();
    await seeUnderlines('grammar', ['recieve', 'of']);
    await withEditor((open) => {
      const at = open.getValue().indexOf('team could');
      open.replaceRange('best', open.offsetToPos(at), open.offsetToPos(at + 'team could'.length));
    });
    await seeUnderlines('grammar', ['recieve']);
  });

  it('keeps the card of an early finding open when the review ends', async () => {
    const { card, text, seeUnderlines, clickUnderline, finish } = await openLong();
    await seeUnderlines('grammar', ['recieve', 'of']);
    await clickUnderline('recieve');
    await finish();
    await button(card, 'receive').click();
    expect(await text()).toMatch(/^We will receive the/);
  });

  it.each([
    ['fix-all', /a separate box/],
    ['export-review', /definately[^]*definately/],
    ['review-full', /"kind":"review"/],
  ])('makes %s wait for the whole review', async (command, written) => {
    const { obsidian, page, seeUnderlines, status } = await openLong();
    const vault = async () => Object.values(await obsidian.files()).join();
    const before = await vault();
    await seeUnderlines('grammar', ['recieve', 'of']);
    await obsidian.runCommand(command);
    await page.waitForTimeout(1000);
    const notices = (await obsidian.notices()).join();
    expect(notices).not.toMatch(/Applied|Saved/);
    expect(notices).toMatch(/once the whole note has been read|takes a moment/);
    expect(await status()).toMatch(/so far/);
    expect(await vault()).toBe(before);
    await page.evaluate(() => (window.isHeld = false));
    await expect.poll(vault, SLOW).toMatch(written);
  });

  it('shows no early underline in quiet mode', async () => {
    const { status, underlines, page } = await openLong(longNote(), { data: { underline: 'quiet' } });
    await expect.poll(status, SLOW).toBe('Reviewing… 40%');
    expect(await underlines()).toEqual([]);
    expect(await page.evaluate(() => window.jobs)).not.toContain('earlyReview');
  });

  it('is reviewed to its end by a new worker if one dies', async () => {
    const { page, status, finish } = await openLong();
    await expect.poll(status, SLOW).toMatch(/40%/);
    const [doomed] = page.workers();
    await doomed.evaluate(() => reportError(new Error('Out of memory')));
    await expect.poll(() => page.workers()).not.toContain(doomed);
    await finish();
  });
});

describeInBrowser('the worker', () => {
  /** With the page's clock stopped, nothing is idle until the test says so. */
  async function load(data) {
    const obsidian = await openObsidian({ files: {}, data });
    const { page } = obsidian;
    await obsidian.unloadPlugin();
    await expect.poll(() => page.workers()).toEqual([]);
    await page.evaluate(holdReviews);
    await page.evaluate(() => (window.isHeld = false));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => window.host.loadPlugin());
    return { obsidian, page, jobs: () => page.evaluate(() => window.jobs) };
  }

  it('is warmed when Obsidian is idle, and not while the plugin loads', async () => {
    const { obsidian, page, jobs } = await load({});
    expect([page.workers(), await jobs()]).toEqual([[], []]);
    await page.clock.runFor(5000);
    await expect.poll(jobs).toContain('beginReview');
    expect([await obsidian.files(), await obsidian.notices()]).toEqual([{}, []]);
  });

  it('is not warmed in quiet mode', async () => {
    const { page, jobs } = await load({ underline: 'quiet' });
    await page.clock.runFor(5000);
    await page.waitForTimeout(500);
    expect([page.workers(), await jobs()]).toEqual([[], []]);
  });
});
