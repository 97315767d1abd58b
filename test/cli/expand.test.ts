import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { DIARY, FRESNEL, LIGHTHOUSE_NOTES } from '../fakes/stub-vault.js';

let vault;
beforeEach(() => {
  vault = fs.mkdtempSync(join(tmpdir(), 'idiolect-'));
  for (const [path, text] of Object.entries(LIGHTHOUSE_NOTES)) {
    fs.mkdirSync(dirname(join(vault, path)), { recursive: true });
    fs.writeFileSync(join(vault, path), text);
  }
});
afterEach(() => fs.rmSync(vault, { recursive: true }));

const expand = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', 'expand', ...args, '--vault', vault], { encoding: 'utf8' });
const stub = () => fs.readFileSync(join(vault, FRESNEL), 'utf8');

it('shows the draft, writes it only with --yes, and adds it once', () => {
  expect(expand(FRESNEL).stdout).toMatch(/centrepiece[^]*Ask Tomas[^]*Nothing was written/);
  expect(stub()).toBe(LIGHTHOUSE_NOTES[FRESNEL]);

  const { applied, markdown } = JSON.parse(expand(FRESNEL, '--yes', '--json').stdout);
  const expanded = `${LIGHTHOUSE_NOTES[FRESNEL]}\n${markdown}`;
  expect([applied, stub()]).toEqual([true, expanded]);
  expect(expand(FRESNEL, '--yes').stdout).toContain('already holds');
  expect(stub()).toBe(expanded);
});

it('removes the tag when asked', () => {
  expand(FRESNEL, '--yes', '--remove-tag');
  expect(stub()).toContain('tags: [optics]\n');
});

it('lists the stubs', () => {
  expect(expand('--list').stdout).toMatch(
    /^\+ Atlas\/Fresnel lens\.md \(2 backlinks, tagged #stub\)\n[^]*4 stubs\./,
  );
});

it.each([
  [[], 2, 'Name one note'],
  [['Missing.md'], 1, 'does not exist'],
  [['README.md'], 1, 'not in the vault'],
])('refuses %j', (args, status, message) => {
  expect(expand(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

it('takes nothing of a private note without --private, which marks the stub', () => {
  fs.writeFileSync(join(vault, 'Diary.md'), DIARY);
  const { stdout } = expand(FRESNEL, '--yes', '--all');
  expect(stdout).toContain('Left out as private: 1 passage.');
  expect(stdout + expand(FRESNEL, '--json').stdout + stub()).not.toMatch(/therapist|Diary|private: true/);
  expand(FRESNEL, '--yes', '--private');
  expect(stub()).toMatch(/^private: true$[^]*therapist/m);
});
