import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { replaceFile } from '../../src/cli/replace-file.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const NOTE = 'We will recieve it.\n';

it('a write keeps links and modes, and refuses a read-only file and a dangling link', async () => {
  const { root, read, paths } = scratchVault({
    'A/one.md': 'old text',
    'real.md': 'old',
    'locked.md': 'old',
  });
  const at = (name) => join(root, name);
  linkSync(at('A/one.md'), at('two.md'));
  symlinkSync('../real.md', at('A/link.md'));
  symlinkSync('gone.md', at('dangling.md'));
  chmodSync(at('real.md'), 0o600);
  chmodSync(at('locked.md'), 0o444);
  const before = paths();

  for (const name of ['A/one.md', 'A/link.md']) await replaceFile(at(name), 'new', root);
  await expect(replaceFile(at('locked.md'), 'new', root)).rejects.toThrow(/read-only/);
  await expect(replaceFile(at('dangling.md'), 'new', root)).rejects.toThrow(/link to gone.md/);
  expect(['two.md', 'real.md', 'locked.md'].map(read)).toEqual(['new', 'new', 'old']);
  expect(statSync(at('real.md')).mode & 0o777).toBe(0o600);
  expect(lstatSync(at('dangling.md')).isSymbolicLink()).toBe(true);
  expect(paths()).toEqual(before);
});

it('the next run removes the temporary file of a killed run, but not that of a running one', () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  const running = `.idiolect-${process.pid}-0.tmp`;
  const { run, paths } = scratchVault({ [`.idiolect-${pid}-0.tmp`]: 'half', [running]: 'half' });
  run('progress');
  expect(paths()).toEqual([running]);
});

it('a closed pipe ends quietly', async () => {
  const { root } = scratchVault({ 'A.md': NOTE, 'B.md': NOTE });
  const child = spawn(process.execPath, [resolve('dist/cli.js'), 'review', '.'], { cwd: root });
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([errors.join(''), status]).toEqual(['', 0]);
});

it('follows linked folders once, past loops and notes that cannot be read', () => {
  const outside = scratchVault({ 'Far.md': NOTE });
  const { root, run } = scratchVault({ '.obsidian/app.json': '{}', 'Notes/Near.md': NOTE });
  symlinkSync(outside.root, join(root, 'Notes/Linked'));
  symlinkSync('.', join(root, 'Notes/Loop'));
  symlinkSync('..', join(root, 'Notes/Up'));
  symlinkSync('Knot.md', join(root, 'Knot.md'));
  const { status, stdout, stderr } = run('review', 'Notes', '--json');
  expect(JSON.parse(stdout).notes.map(({ path }) => path)).toEqual(['Notes/Linked/Far.md', 'Notes/Near.md']);
  expect([status, stderr]).toEqual([0, 'Notes/Up is left out, because it links to a folder above Notes.\n']);
});

it.each(['review', 'rewrite', 'related', 'expand'])('%s refuses a huge note', (command) => {
  const { root, run } = scratchVault();
  writeFileSync(join(root, 'Huge.md'), Buffer.alloc(21 * 1024 * 1024, 'word '));
  expect(run(command, 'Huge.md')).toMatchObject({ status: 1, stderr: expect.stringMatching(/over \d+ MB/) });
});

it.each([
  [['--target', '~/.claude/CLAUDE.md'], {}, 2, /--target: .*~ is outside/],
  [['--sample', '9000'], {}, 2, /from 30 to 500/],
  [[], { targetFile: '../CLAUDE.md' }, 1, /“Target file” is ..\/CLAUDE.md/],
])('learn %j with the settings %j writes nothing', (flags, data, status, cause) => {
  const { run, paths } = scratchVault({ '.obsidian/plugins/idiolect/data.json': JSON.stringify(data) });
  const before = paths();
  const result = run('learn', resolve('test/sample/Sent.mbox'), '--days', 'all', '--yes', ...flags);
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  expect(paths()).toEqual(before);
});
