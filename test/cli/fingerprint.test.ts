import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { scratchVault } from '../fakes/scratch-vault.js';
import { chatty, ME, noteBy, PROFILE_JSON, TWO_WRITERS } from '../fakes/two-writers.js';

let root;
let vault;
const idiolect = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args, '--vault', vault], { encoding: 'utf8' });
const json = (...args) => JSON.parse(idiolect(...args, '--json').stdout);

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'idiolect-'));
  vault = join(root, 'vault');
  const outside = {
    '../Templates/1.txt': Buffer.from(`\uFEFF${noteBy(chatty, 1)}`, 'utf16le'),
    '../Templates/2.txt': noteBy(chatty, 2),
    '../Templates/3.markdown': noteBy(chatty, 3),
    '../Templates/4.txt': 'JFIF\0',
  };
  for (const [path, text] of Object.entries({ ...TWO_WRITERS, ...outside })) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), text);
  }
  idiolect('fingerprint', 'Journal', '--yes');
  idiolect('fingerprint', '+ Sources', '--name', 'Edmund', '--not-mine', '--yes');
});
afterAll(() => rmSync(root, { recursive: true }));

it('saves the note, and the JSON for the user’s own fingerprint only', () => {
  expect(readFileSync(join(vault, ME), 'utf8')).toContain('in 3 samples, from Journal');
  expect(
    JSON.parse(readFileSync(join(vault, PROFILE_JSON), 'utf8')).sentenceStructure.avgLength,
  ).toBeLessThan(10);
});

it('shows what it left out, and writes nothing without --yes', () => {
  const { status, stdout } = idiolect('fingerprint', 'Journal', '--name', 'Diary');
  expect(status).toBe(0);
  expect(stdout).toContain('Marked idiolect_voice: false (1): Journal/Pasted.md');
  expect(existsSync(join(vault, dirname(ME), 'Diary.md'))).toBe(false);
});

it('takes a tag, or files outside the vault in any encoding', () => {
  expect(json('fingerprint', '--tag', '#Diary').sampled).toHaveLength(3);
  const { sampled, leftOut } = json('fingerprint', join(root, 'Templates'));
  expect([sampled.length, leftOut.map(({ reason }) => reason)]).toEqual([3, ['unreadable']]);
});

it('compares two fingerprints', () => {
  expect(idiolect('fingerprint', '--compare', 'me', 'edmund').stdout).toMatch(
    /≠ Words in a sentence +\d\.\d +\| 2\d\.\d/,
  );
});

it('scores a note, with reasons and the line of the odd paragraph', () => {
  expect(json('match', 'Drafts/Mine.md').verdict).toBe('Sounds like you');
  expect(json('match', 'Drafts/Stiff.md', '--name', 'Edmund').verdict).toBe('Sounds like “Edmund”');
  expect(idiolect('match', 'Drafts/Stiff.md').stdout).toContain(
    '- Your sentences average 7 words; these average 27.',
  );
  expect(idiolect('match', 'Drafts/Mixed.md').stdout).toContain('Mixed.md:5: It is therefore');
});

it('measures again from what the note names, and keeps someone else’s sources', () => {
  expect(json('fingerprint', '--again').sampled).toHaveLength(3);
  expect(json('fingerprint', '--again', '--name', 'edmund').sampled).toHaveLength(3);
  idiolect('fingerprint', '--tag', 'diary', '--name', 'Tagged', '--yes');
  expect(json('fingerprint', '--again', '--name', 'Tagged').sampled).toHaveLength(3);
  rmSync(join(vault, dirname(ME), 'Tagged.md'));
});

it('ranks a folder by drift', () => {
  const { notes, leftOut } = json('match', 'Drafts');
  expect(notes.map(({ path }) => path)).toEqual(['Drafts/Stiff.md', 'Drafts/Mixed.md', 'Drafts/Mine.md']);
  expect(leftOut).toEqual([{ path: 'Drafts/Short.md', reason: 'tooShort' }]);
});

it.each([
  [['fingerprint'], 2, 'Name some notes'],
  [['fingerprint', 'Journal', '--name', 'a/b'], 2, 'A name cannot contain'],
  [['fingerprint', '--compare', 'Me'], 2, 'two fingerprints'],
  [['fingerprint', 'Journal/Monday.md'], 1, 'Add at least 400 words'],
  [['fingerprint', '+ Sources'], 1, 'Left out: In + Sources (3)'],
  [['fingerprint', '+ Sources', '--not-mine'], 1, 'is for your own writing'],
  [['fingerprint', '--tag', 'dia'], 1, 'No note has the tag'],
  [['fingerprint', 'Journal', '--again'], 2, '--again instead'],
  [['fingerprint', '--again', '--name', 'Nobody'], 1, 'cannot be found again'],
  [['fingerprint', '--again', '--name', 'My email'], 1, 'only a learning run'],
  [['match', 'Journal/Urlaub.md'], 1, 'not in English'],
  [['match'], 2, 'Name one note'],
  [['match', 'Drafts/Short.md'], 1, 'Too short to tell'],
  [['match', 'Drafts/Mine.md', '--name', 'Nobody'], 1, 'The vault has Me and Edmund'],
])('refuses %j', (args, status, message) => {
  expect(idiolect(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

it('keeps the words of private notes out of a fingerprint and its JSON, unless --private is given', () => {
  const secret = 'My therapist says the panic attacks will pass. '.repeat(12);
  const files = {
    ...TWO_WRITERS,
    '.obsidian/plugins/idiolect/data.json': '{"privateFolders":"Journal/Locked"}',
  };
  for (const seed of [21, 22]) {
    files[`Journal/Diary ${seed}.md`] = `#private\n\n${secret}${noteBy(chatty, seed)}`;
    files[`Journal/Locked/${seed}.md`] = secret + noteBy(chatty, seed + 10);
  }
  const { run, read } = scratchVault(files);
  expect(run('fingerprint', 'Journal', '--yes').stdout).toContain('Private notes');
  expect(read(ME) + read(PROFILE_JSON)).not.toMatch(/therapist|panic/);
  run('fingerprint', 'Journal', '--yes', '--private');
  expect(read(PROFILE_JSON)).toMatch(/therapist|panic/);
});
