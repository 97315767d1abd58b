import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';

const MANUAL = fs.readFileSync('test/sample/vault/GEMINI.md', 'utf8');

let vault;
beforeEach(() => {
  vault = fs.mkdtempSync(join(tmpdir(), 'idiolect-'));
  fs.writeFileSync(join(vault, 'GEMINI.md'), MANUAL);
});
afterEach(() => fs.rmSync(vault, { recursive: true }));

const install = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', 'install', ...args, '--vault', vault], { encoding: 'utf8' });
const read = (path) => fs.readFileSync(join(vault, path), 'utf8');

it('shows the skill and writes nothing on a dry run', () => {
  expect(install('--agent', '--dry-run', '--yes').stdout).toMatch(/name: idiolect[^]*\+ Use the `idiolect`/);
  expect([fs.readdirSync(vault), read('GEMINI.md')]).toEqual([['GEMINI.md'], MANUAL]);
  expect(install('--remove').status).toBe(2);
});

it('connects and removes, also where Claude’s folder is a link to the shared one', () => {
  fs.mkdirSync(join(vault, '.agents'));
  fs.symlinkSync(join(vault, '.agents'), join(vault, '.claude'), 'junction');
  const { applied, skill } = JSON.parse(install('--agent', '--yes', '--json').stdout);
  expect([applied, read('.claude/skills/idiolect/SKILL.md')]).toEqual([true, skill]);
  expect(install('--agent', '--yes').stdout).toContain('There is nothing to change.');

  expect(install('--agent', '--remove', '--yes').status).toBe(0);
  expect([fs.readdirSync(join(vault, '.agents/skills')), read('GEMINI.md')]).toEqual([[], MANUAL]);
});

it('keeps the skill’s folder if the user put a file of their own in it', () => {
  install('--agent', '--yes');
  fs.writeFileSync(join(vault, '.agents/skills/idiolect/Mine.md'), 'Mine.');
  expect(install('--agent', '--remove', '--yes').status).toBe(0);
  expect(fs.readdirSync(join(vault, '.agents/skills/idiolect'))).toEqual(['Mine.md']);
});
