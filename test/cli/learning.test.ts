import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { diskLogFiles } from '../../src/cli/vault-history.js';
import { dismissEvent } from '../../src/core/coach/learning/new-events.js';
import { HistoryLog } from '../../src/workflows/history/history-log.js';

const NOTE =
  'We saw the the lens on Monday. At the end of the day, the route matters more than the date of the move.';
let root;
let log;
const run = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args, '--vault', root], { encoding: 'utf8' });
const recorded = async () => (await log.read()).events;

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'idiolect-learning-'));
  log = new HistoryLog(diskLogFiles(root), '+ Atlas/Writing/History', {
    device: 'phone',
    now: () => Date.now(),
  });
  fs.mkdirSync(join(root, '.obsidian'));
  fs.writeFileSync(join(root, 'Move.md'), NOTE);
});
afterEach(() => fs.rmSync(root, { recursive: true }));

it('records a review and the fixes that a rewrite applies', async () => {
  run('review', 'Move.md', '--yes');
  run('rewrite', 'Move.md', '--yes');
  const events = await recorded();
  expect(events).toMatchObject([
    { kind: 'review', path: 'Move.md', mode: 'quick' },
    { kind: 'review', mode: 'rewrite' },
    { kind: 'accept', rule: 'doubled-word', review: events[1].id },
  ]);
});

it('records nothing without --yes, on a dry run, for a mere proposal, or outside a vault', () => {
  run('review', 'Move.md');
  run('review', 'Move.md', '--yes', '--dry-run');
  run('rewrite', 'Move.md');
  fs.rmdirSync(join(root, '.obsidian'));
  expect(run('review', 'Move.md', '--yes').stdout).toContain('[doubled-word]');
  expect(fs.readdirSync(root)).toEqual(['Move.md']);
});

it('follows what another device has learned', async () => {
  expect(run('review', 'Move.md', '--mode', 'full').stdout).toContain('[cliche]');
  for (let times = 0; times < 3; times++)
    await log.record({ kind: 'dismiss', rule: 'cliche', pass: 'style', context: 'note' });
  expect(run('review', 'Move.md', '--mode', 'full').stdout).not.toContain('[cliche]');
  expect(run('review', 'Move.md', '--mode', 'full', '--context', 'blog').stdout).toContain('[cliche]');
});

it('keeps a dismissal with a note that was moved on disk, and gives it to no copy', async () => {
  const finding = {
    rule: 'doubled-word',
    pass: 'grammar' as const,
    start: 7,
    end: 14,
    message: '',
    fixes: [],
    isSafe: true,
  };
  await log.record(dismissEvent(NOTE, finding, { path: 'Move.md' }));
  fs.writeFileSync(join(root, 'Moved.md'), NOTE);
  expect(run('review', 'Moved.md').stdout).toContain('[doubled-word]');
  fs.rmSync(join(root, 'Move.md'));
  expect(run('review', 'Moved.md').stdout).toContain('Found no issues');
});

it('gives a table no tone and no score, as lines, as a report or as JSON', () => {
  fs.writeFileSync(join(root, 'Stock.md'), `| Item | State |\n|---|---|\n${'| red box | wet |\n'.repeat(9)}`);
  const printed = (...flags) => run('review', 'Stock.md', '--mode', 'full', ...flags).stdout;
  for (const text of [printed(), printed('--report')]) {
    expect(text).toContain('No scores or tone: too little of the text is in sentences.');
    expect(text).not.toMatch(/Overall tone|register|Grade|Passive|Adverb/);
  }
  expect(JSON.parse(printed('--json')).notes).toMatchObject([
    { measures: { words: 29, gradeLevel: null, formality: null }, tone: { tones: [], register: null } },
  ]);
});

it('says how much was not checked, in text and as JSON', () => {
  fs.writeFileSync(join(root, 'Brief.md'), 'Wir haben die Linse mit der Fähre auf die Insel gebracht.');
  expect(run('review', 'Brief.md').stdout).toMatch(
    /Brief\.md: Nothing was checked\n {2}Not checked: 11 of 11 words \(not in English\)\./,
  );
  expect(JSON.parse(run('review', 'Brief.md', '--json').stdout).notes).toMatchObject([
    { summary: 'Nothing was checked', coverage: { checked: 0, unchecked: { otherLanguage: 11 } } },
  ]);
  expect(run('rewrite', 'Brief.md').stdout).toContain('(not in English)');
});

it('lists "stop flagging" rules in the progress report, and names a rule that it cannot read', () => {
  fs.mkdirSync(join(root, '+ Atlas/Writing'), { recursive: true });
  fs.writeFileSync(
    join(root, '+ Atlas/Writing/Coach profile.md'),
    '---\nidiolect: coach-profile\nidiolect_format: 1\ncustom_rules: [be nice, stop flagging cliches, no Oxford comma]\n---\n',
  );
  const { stdout } = run('review', 'Move.md', '--mode', 'full', '--yes');
  expect(stdout).toContain('"be nice" is not understood');
  expect(stdout).not.toContain('[cliche]');
  expect(run('progress').stdout).toMatch(/Your rules: never the serial comma\n.*Switched off: Clich/);
});

it('takes "Your pattern" from earlier reviews', () => {
  fs.writeFileSync(join(root, 'Copy.md'), NOTE);
  for (const note of ['Move.md', 'Copy.md', 'Move.md']) run('review', note, '--yes');
  expect(run('review', 'Move.md', '--mode', 'coach').stdout).toContain(
    "I've seen this in your last 2 reviews.",
  );
});
