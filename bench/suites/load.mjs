// How long the built plugin takes to load in Chromium, and how large it is.
import { readFileSync, statSync } from 'node:fs';
import { NO_PLUGIN, startHost } from '../browser.mjs';
import { inOwnProcess } from '../process.mjs';
import { step } from '../progress.mjs';
import { median, ratioRow } from '../timing.mjs';

const ROUNDS = 7;
const host = await startHost();

/** As Obsidian does it: the file's text is evaluated, and `onload` is awaited. A new comment defeats the code cache. */
async function loadTime() {
  const obsidian = await host.open({ mainJs: NO_PLUGIN });
  await obsidian.unloadPlugin();
  const source = `(function (require, module, exports) {${readFileSync('main.js', 'utf8')}\n})//${Math.random()}`;
  await obsidian.page.evaluate((text) => void (window.bytes = new TextEncoder().encode(text)), source);
  await obsidian.page.waitForTimeout(500);
  const time = await obsidian.page.evaluate(`(async () => {
    const text = new TextDecoder().decode(window.bytes);
    const start = performance.now();
    window.runMainJs = window.eval(text);
    await window.host.loadPlugin();
    return performance.now() - start;
  })()`);
  await obsidian.close();
  return time;
}

const loads = [];
const startUps = [];
for (let round = 0; round < ROUNDS; round++) {
  step(`Round ${round + 1} of ${ROUNDS}`);
  loads.push(await loadTime());
  startUps.push(inOwnProcess('time-checker.mjs', ['harper'], ['Ready.']).startUp);
}
console.table({
  'Loading the plugin': ratioRow({
    ours: median(loads),
    peer: median(startUps),
    peerName: 'harper.js start-up',
    unit: 'ms',
    target: 20,
  }),
});
console.log(`main.js: ${(statSync('main.js').size / 1e6).toFixed(2)} MB, target 3.5`);

await host.stop();
