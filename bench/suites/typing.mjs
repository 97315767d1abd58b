// What the built plugin adds to typing, in Chromium.
import { NO_PLUGIN, startHost } from '../browser.mjs';
import { notesOf } from '../corpus.mjs';
import { longestStretch } from '../cpu-profile.mjs';
import { step } from '../progress.mjs';
import { median } from '../timing.mjs';
import { proseWriter } from '../vault.mjs';

const TYPED = 'and then the tide came in over the old stone steps ';
const ROUNDS = 5;
const host = await startHost();

/** The main thread's time for each key, in bursts with a pause after each, so that the reviews count too. */
async function typist(note, mainJs) {
  const obsidian = await host.open({ files: { 'Long.md': `We recieve it.\n\n${note}` }, mainJs });
  const { page } = obsidian;
  await obsidian.openNote('Long.md');
  if (!mainJs) await page.locator('.status-bar', { hasText: 'Grade' }).waitFor({ timeout: 120_000 });
  await page.evaluate(() => {
    const { editor } = window.host.app.workspace.getLeaf().view;
    editor.focus();
    editor.setCursor({ line: 2, ch: 0 });
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value * 1000;
  return {
    async burst() {
      await page.bringToFront();
      const start = await busy();
      await page.keyboard.type(TYPED, { delay: 60 });
      const typed = await busy();
      await page.waitForTimeout(2500);
      return { perKey: (typed - start) / TYPED.length, inPause: (await busy()) - typed };
    },
    /** Profiling slows the page, so use a new window. The host has long tasks too; this tells ours apart. */
    async longestOfOurs() {
      await devtools.send('Profiler.enable');
      await devtools.send('Profiler.start');
      for (let round = 0; round < ROUNDS; round++) await this.burst();
      const { profile } = await devtools.send('Profiler.stop');
      return longestStretch(profile, 'main.js');
    },
    longTasks: () => page.evaluate(() => window.longTasks),
    close: () => obsidian.close(),
  };
}

async function typingRow(note) {
  step('Opening the note, with the plugin and without');
  const typists = [await typist(note), await typist(note, NO_PLUGIN)];
  const bursts = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    step(`Round ${round + 1} of ${ROUNDS}`);
    for (const side of [0, 1]) bursts[side].push(await typists[side].burst());
  }
  const figure = (side, key) => Number(median(bursts[side].map((burst) => burst[key])).toFixed(1));
  const longTasks = [await typists[0].longTasks(), await typists[1].longTasks()];
  for (const timed of typists) await timed.close();
  step('Typing under the profiler');
  const profiled = await typist(note);
  const longestOfOurs = await profiled.longestOfOurs();
  await profiled.close();
  return {
    'ms a key': figure(0, 'perKey'),
    without: figure(1, 'perKey'),
    'slower, % (target 10)': Math.round(100 * (figure(0, 'perKey') / figure(1, 'perKey') - 1)),
    'ms in a pause': `${figure(0, 'inPause')} / ${figure(1, 'inPause')}`,
    'long tasks': longTasks.map(({ length }) => length).join(' / '),
    'our longest, ms (under 50)': Math.round(longestOfOurs),
  };
}

const { write } = proseWriter();
console.table({ 'Typing in 50,000 words': await typingRow(notesOf([50_000])[0]) });
const longest = Array.from({ length: 10_000 }, () => write(50)).join('\n\n');
console.table({ 'Typing in 500,000 words': await typingRow(longest) });
await host.stop();
