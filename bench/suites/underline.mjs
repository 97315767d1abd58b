// How soon the built plugin underlines a slip on screen, in Chromium, beside the same in a short note.
import { NO_PLUGIN, startHost } from '../browser.mjs';
import { step } from '../progress.mjs';
import { median } from '../timing.mjs';
import { proseWriter } from '../vault.mjs';

const SIZES = [300, 50_000, 500_000];
const WORDS_PER_PARAGRAPH = 50;
const TARGET = 1.3;
const ROUNDS = 3;
/** A slip of its own for each place, so that no other underline can pass for it. */
const SLIPS = { top: 'recieve', middle: 'seperate', end: 'definately' };

const { write } = proseWriter();
const host = await startHost();

function noteOf(words) {
  const paragraphs = Array.from({ length: words / WORDS_PER_PARAGRAPH }, () => write(WORDS_PER_PARAGRAPH));
  const slip = (place) => `The word that we got wrong here is ${SLIPS[place]}, as you can see.`;
  paragraphs.splice(paragraphs.length / 2, 0, slip('middle'));
  return [slip('top'), ...paragraphs, slip('end')].join('\n\n');
}

/** Runs in the page. Milliseconds until the editor has drawn the word, with its underline if one is awaited. */
async function timeInPage({ path, word, isUnderlined }) {
  const start = performance.now();
  if (path) await window.host.openNote(path, 'source');
  const { cm, data } = window.benchEditor();
  const effects = cm.constructor.scrollIntoView(data.indexOf(word), { y: 'center' });
  cm.dispatch({ effects });
  const selector = isUnderlined ? '.idiolect-finding' : '.cm-line';
  const isThere = () => cm.contentDOM.findAll(selector).some((element) => element.textContent.includes(word));
  do await new Promise((resolve) => window.requestAnimationFrame(resolve));
  while (!isThere());
  return performance.now() - start;
}

async function openVault(files, mainJs) {
  const obsidian = await host.open({ files, mainJs });
  const { page } = obsidian;
  await page.evaluate(() => {
    window.benchEditor = () => {
      const { editor, data } = window.host.app.workspace.getLeaf().view;
      return { cm: editor.cm, data };
    };
  });
  const time = (place, path) =>
    page.evaluate(timeInPage, { path, word: SLIPS[place], isUnderlined: !mainJs });
  return { obsidian, page, time };
}

/** Until the plugin has started its worker by itself, and neither thread has had work for a moment. */
async function idle(page) {
  const worker = page.workers()[0] ?? (await page.waitForEvent('worker'));
  await worker.evaluate(
    () =>
      new Promise((resolve) => {
        let timer;
        const wait = () => {
          clearTimeout(timer);
          timer = setTimeout(resolve, 500);
        };
        self.addEventListener('message', wait);
        wait();
      }),
  );
}

const times = new Map();
const keep = (row, size, time) => {
  if (!times.has(row)) times.set(row, new Map(SIZES.map((known) => [known, []])));
  times.get(row).get(size).push(time);
};

async function measure(size, files) {
  const cold = await openVault(files);
  keep('Cold, at the top', size, await cold.time('top', 'A.md'));
  await cold.obsidian.close();

  const warmed = await openVault(files);
  await idle(warmed.page);
  keep('Warmed, at the top', size, await warmed.time('top', 'A.md'));
  await warmed.page.waitForTimeout(1000);
  keep('A jump to the end, a second later', size, await warmed.time('end'));
  await warmed.obsidian.close();

  const middle = await openVault(files);
  await idle(middle.page);
  keep('Warmed, in the middle', size, await middle.time('middle', 'A.md'));
  await middle.obsidian.close();

  const bare = await openVault(files, NO_PLUGIN);
  keep('Host alone: showing the top', size, await bare.time('top', 'A.md'));
  keep('Host alone: the jump', size, await bare.time('end'));
  await bare.obsidian.close();
}

const vaults = SIZES.map((size) => ({ 'A.md': noteOf(size) }));
for (let round = 1; round <= ROUNDS; round++) {
  for (const [index, size] of SIZES.entries()) {
    step(`Round ${round} of ${ROUNDS}: ${size.toLocaleString('en-US')} words`);
    await measure(size, vaults[index]);
  }
}
await host.stop();

function rowOf(name, bySize) {
  const [short, ...long] = SIZES.map((size) => median(bySize.get(size)));
  const ratios = long.map((time) => time / short);
  // A short note is underlined to its end before the jump, so the jump has no peer there.
  const hasTarget = /^(?:Cold|Warmed)/.test(name);
  return {
    ...Object.fromEntries([short, ...long].map((time, at) => [`${SIZES[at]} words, ms`, Math.round(time)])),
    ...(hasTarget && {
      ratios: ratios.map((ratio) => ratio.toFixed(1)).join(' / '),
      target: TARGET,
      holds: ratios.map((ratio) => ratio <= TARGET).join(' / '),
    }),
  };
}
console.table(Object.fromEntries([...times].map(([name, bySize]) => [name, rowOf(name, bySize)])));
