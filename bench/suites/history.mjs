// Recording an event, and reading the history for the dashboard, with logs of several lengths on disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { step } from '../progress.mjs';
import { sourceExports } from '../source.mjs';
import { median, milliseconds } from '../timing.mjs';

const { HistoryLog, diskLogFiles, progressOf, preferencesOf } = await sourceExports(
  'workflows/history/history-log.ts',
  'cli/vault-history.ts',
  'core/coach/progress/progress.ts',
  'core/coach/learning/preferences.ts',
);

function eventAt(index) {
  const finding = { rule: `rule-${index % 40}`, pass: 'style' };
  if (index % 10 > 0) return { kind: index % 3 ? 'accept' : 'dismiss', context: 'general', ...finding };
  const figures = { words: 500, grade: 7 + (index % 7), targetGrade: 9, issues: [{ ...finding, count: 9 }] };
  return { kind: 'review', path: `Note ${index}.md`, mode: 'full', context: 'general', ...figures };
}

async function rowFor(length) {
  step(`A log of ${length} events`);
  const root = mkdtempSync(join(tmpdir(), 'idiolect-bench-'));
  const log = new HistoryLog(diskLogFiles(root), 'History', { device: 'bench', now: () => Date.now() });
  await log.append(Array.from({ length }, (_, index) => log.stamp(eventAt(index))));
  const [opening, recording] = [[], []];
  for (let run = 0; run < 5; run++)
    opening.push(await milliseconds(async () => progressOf((await log.read()).events)));
  for (let run = 0; run < 501; run++) recording.push(await milliseconds(() => log.record(eventAt(1))));
  const { events } = await log.read();
  const learn = await milliseconds(() => preferencesOf(events));
  rmSync(root, { recursive: true });
  return { record: median(recording), open: median(opening), learn };
}

await rowFor(10_000);
const [none, some, many] = [await rowFor(0), await rowFor(10_000), await rowFor(100_000)];
const row = (before, after, most) => ({
  'before, ms': Number(before.toPrecision(2)),
  'with 100,000, ms': Number(after.toPrecision(2)),
  ratio: Number((after / before).toFixed(1)),
  target: most,
});
console.table({
  'Recording one event (before: none)': row(none.record, many.record, 1),
  'Figures for the dashboard (before: 10,000)': row(some.open, many.open, 10),
  'Working out the preferences (before: 10,000)': row(some.learn, many.learn, 10),
});
