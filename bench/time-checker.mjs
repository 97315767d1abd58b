// Times one checker in a process of its own, so that its peak memory is its own. Notes come on standard input.
import { json } from 'node:stream/consumers';
import { median, milliseconds } from './timing.mjs';

const EDITS = 5;
/** An edit can cost a checker as much as a full review, and then one tells enough. */
const MOST_MS_FOR_EDITS = 5000;

const CHECKERS = {
  async idiolect() {
    const { createReviewer } = await import('../dist/api.js');
    const review = createReviewer();
    return (note) => review(note, 'full');
  },
  async harper() {
    const [{ LocalLinter }, { binary }] = await Promise.all([
      import('harper.js'),
      import('harper.js/binary'),
    ]);
    const linter = new LocalLinter({ binary });
    await linter.setup();
    return (note) => linter.lint(note);
  },
};

function withOneMoreWord(note, edit) {
  const at = note.indexOf(' ', (note.length * (edit + 1)) / (EDITS + 1));
  return `${note.slice(0, at)} quietly${note.slice(at)}`;
}

const [first, warmUp, ...notes] = await json(process.stdin);
let check;
const startUp = await milliseconds(async () => (check = await CHECKERS[process.argv[2]]()));
const coldStart = startUp + (await milliseconds(() => check(first)));
if (warmUp) await check(warmUp);

const timings = [];
for (let note of notes) {
  const full = await milliseconds(() => check(note));
  const edits = [];
  const until = performance.now() + MOST_MS_FOR_EDITS;
  for (let edit = 0; edit < EDITS && performance.now() < until; edit++) {
    note = withOneMoreWord(note, edit);
    edits.push(await milliseconds(() => check(note)));
  }
  timings.push({ full, afterEdit: median(edits) });
}
console.log(
  JSON.stringify({ startUp, coldStart, timings, peakMegabytes: process.resourceUsage().maxRSS / 1024 }),
);
