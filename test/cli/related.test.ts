import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CAUSEWAY, CRATES, LENS, MUSEUM_NOTES, PLAN } from '../fakes/museum-notes.js';
import { scratchVault } from '../fakes/scratch-vault.js';

let vault;
beforeAll(() => {
  vault = mkdtempSync(join(tmpdir(), 'idiolect-'));
  const damaged = { '+ Atlas/Binary.md': 'prisms\0', '+ Atlas/Huge.md': 'prisms '.repeat(800_000) };
  for (const [path, text] of Object.entries({ ...MUSEUM_NOTES, ...damaged })) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), text);
  }
});
afterAll(() => rmSync(vault, { recursive: true }));

const related = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', 'related', ...args, '--vault', vault], { encoding: 'utf8' });
const paths = (...args) =>
  JSON.parse(related(...args, '--json').stdout)
    .related.map(({ path }) => path)
    .sort();

it('prints each note with its line, reasons and passage', () => {
  const { status, stdout } = related(PLAN);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Fresnel lens\.md:7\n {2}Mentioned as “Fresnel lens” · Shares .*\n {2}> Each of the prisms/,
  );
  expect(stdout).toContain(`${CAUSEWAY}:1 (linked)`);
});

it('keeps to the scope, and takes a phrase, a limit and --hide-linked', () => {
  expect(paths('--text', 'prisms')).toEqual([LENS]);
  expect(paths(PLAN, '--hide-linked')).toEqual([LENS, CRATES]);
  expect(paths(PLAN, '--limit', '1')).toHaveLength(1);
  expect(related('+ Atlas/Empty.md').stdout).toBe('No note is closely related.\n');
});

it.each([
  ['by its tag', { [LENS]: `${MUSEUM_NOTES[LENS]}\n#private\n` }],
  [
    'by its folder',
    { '.obsidian/plugins/idiolect/data.json': JSON.stringify({ privateFolders: dirname(LENS) }) },
  ],
])('only names a note that is private %s, unless asked', (_, files) => {
  const { run } = scratchVault({ ...MUSEUM_NOTES, ...files });
  const search = (...flags) => run('related', '--text', 'prisms', ...flags).stdout;
  expect(search()).toBe(`${LENS}\n  Private, so it is not quoted\n`);
  expect(search('--json')).not.toContain('prism');
  expect(search('--private')).toContain('Each of the prisms');
});

it.each([
  [[], 2, 'Name one note'],
  [['+ Atlas'], 2, 'Name one note'],
  [[PLAN, '--text', 'lens'], 2, 'Name one note'],
  [[PLAN, '--limit', '0'], 2, '--limit takes'],
  [['Missing.md'], 1, 'Missing.md does not exist'],
])('refuses %j', (args, status, message) => {
  expect(related(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
