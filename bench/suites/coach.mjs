// Runs Idiolect and harper.js on the same notes, one after the other, and prints the ratios.
import { notesOf } from '../corpus.mjs';
import { inOwnProcess } from '../process.mjs';
import { step } from '../progress.mjs';
import { median, ratioRow } from '../timing.mjs';

const FIRST_WORDS = 300;
const WARM_UP_WORDS = 1700;
const SIZES = [
  { words: 5000, target: 8 },
  { words: 50_000, target: 15 },
];
const RUNS = 3;

const notes = notesOf([FIRST_WORDS, WARM_UP_WORDS, ...SIZES.map(({ words }) => words)]);
const runs = Array.from({ length: RUNS }, (_, run) =>
  ['idiolect', 'harper'].map((checker) => {
    step(`Run ${run + 1} of ${RUNS}: ${checker}`);
    return inOwnProcess('time-checker.mjs', [checker], notes);
  }),
);

function row(work, unit, target, pick) {
  const [ours, peer] = [0, 1].map((side) => median(runs.map((run) => pick(run[side]))));
  return [work, ratioRow({ ours, peer, peerName: 'harper.js', unit, target })];
}

console.table(
  Object.fromEntries([
    ...SIZES.flatMap(({ words, target }, index) => [
      row(`Full review, ${words} words`, 'ms', target, ({ timings }) => timings[index].full),
      row(`After a one-word edit, ${words} words`, 'ms', 30, ({ timings }) => timings[index].afterEdit),
    ]),
    row('Peak memory', 'MB', 3, ({ peakMegabytes }) => peakMegabytes),
    row(`Cold start to the findings of ${FIRST_WORDS} words`, 'ms', 3, ({ coldStart }) => coldStart),
  ]),
);
