// Times `idiolect check` from a cold start, in turns with harper.js's cold start on the same draft.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inOwnProcess } from '../process.mjs';
import { step } from '../progress.mjs';
import { median, milliseconds, ratioRow } from '../timing.mjs';
import { proseWriter, vaultOf } from '../vault.mjs';

const RUNS = 7;
const NOTES = 10_000;
const MAILS = 100;
const DRAFT_WORDS = 200;
const MOST_GROWTH = 1.5;
const ME = 'mara@quay.example';

const { write } = proseWriter();
const root = mkdtempSync(join(tmpdir(), 'idiolect-bench-'));
const idiolect = (args, input) => execFileSync(process.execPath, ['dist/cli.js', ...args], { input });

const mail = (_, index) =>
  `From ${ME} Mon Jan  5 10:00:00 2026\nFrom: Mara Lind <${ME}>\nTo: tom@quay.example\nSubject: Crate ${index}\n` +
  `Date: Mon, 5 Jan 2026 10:00:00 +0000\nMessage-ID: <${index}@quay.example>\n\n${write(60)}.\n\nCheers,\nMara\n\n`;

function learnedVault(name, notes) {
  step(`Making a vault of ${notes.length} notes`);
  const vault = join(root, name);
  mkdirSync(join(vault, '.obsidian'), { recursive: true });
  for (const { path, text } of notes) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), text);
  }
  idiolect(['learn', join(root, 'Sent.mbox'), '--me', ME, '--days', 'all', '--yes', '--vault', vault]);
  return vault;
}

try {
  writeFileSync(join(root, 'Sent.mbox'), Array.from({ length: MAILS }, mail).join(''));
  const [empty, full] = [learnedVault('empty', []), learnedVault('full', vaultOf(NOTES))];
  const draft = `Hi Tom,\n\nGreat question! ${write(DRAFT_WORDS)} — and so on. I hope this helps!\n\nWarm regards,\nMara\n`;
  const checkIn = (vault) => JSON.parse(idiolect(['check', '-', '--json', '--vault', vault], draft));
  const { score, edits } = checkIn(empty);
  if (score === null || edits.length === 0) throw new Error('The draft was not scored and repaired.');

  const times = { empty: [], full: [], harper: [] };
  for (let run = 0; run < RUNS; run++) {
    step(`Run ${run + 1} of ${RUNS}`);
    times.empty.push(await milliseconds(() => checkIn(empty)));
    times.full.push(await milliseconds(() => checkIn(full)));
    times.harper.push(await milliseconds(() => inOwnProcess('time-checker.mjs', ['harper'], [draft])));
  }
  const [ours, inFull, peer] = Object.values(times).map(median);
  console.table({
    [`A cold check of ${DRAFT_WORDS} words`]: ratioRow({
      ours,
      peer,
      peerName: 'harper.js',
      unit: 'ms',
      target: 2,
    }),
  });
  const growth = inFull / ours;
  console.table({
    [`The same among ${NOTES} notes`]: {
      ms: Math.round(inFull),
      growth: Number(growth.toFixed(2)),
      target: MOST_GROWTH,
      holds: growth <= MOST_GROWTH,
    },
  });
} finally {
  rmSync(root, { recursive: true });
}
