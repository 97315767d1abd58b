import { expect, it } from 'vitest';
import { differencesFrom } from '../../src/core/fingerprint/differences.js';
import { specJson } from '../../src/core/fingerprint/spec-json.js';
import { parseSettings } from '../../src/workflows/settings.js';
import {
  fingerprintNames,
  readFingerprint,
  saveFingerprint,
} from '../../src/workflows/stored/fingerprint-note.js';
import { copies, fingerprintOf, fingerprintOfRepeated, KNOWN_NOTE } from '../fakes/known-prose.js';
import { MemoryVault } from '../fakes/memory-vault.js';

const FOLDER = '+ Atlas/Writing';
const NOTE = `${FOLDER}/Fingerprints/Me.md`;
const JSON_PATH = '.claude/context/data/user-style-profile.json';
const first = fingerprintOf(copies(KNOWN_NOTE, 6));
const second = fingerprintOfRepeated('The parcel came on time.');

const save = (vault, fingerprint, name = 'Me', settings = {}) =>
  saveFingerprint(vault, parseSettings(settings), {
    name,
    fingerprint,
    today: '2026-03-21',
    source: 'the tag #diary',
  });

async function savedVault(edit = (note) => note) {
  const vault = new MemoryVault();
  await save(vault, first);
  vault.files[NOTE] = edit(vault.files[NOTE]);
  return vault;
}

it('reads back what it saved, and exports the JSON', async () => {
  const vault = await savedVault();
  expect(await readFingerprint(vault, FOLDER, 'me')).toEqual(first);
  expect(JSON.parse(vault.files[JSON_PATH])).toEqual(specJson(first));
  expect(vault.files[NOTE].length).toBeLessThan(50_000);
});

it('draws the scales with both ends, and the sentence lengths', async () => {
  const note = (await savedVault()).files[NOTE];
  expect(note).toContain('| **Formality** | very formal | `───────────●─` | very casual | 4.5 |');
  expect(note).toContain('| 1–3 | ██████████ | 20% |');
  expect(note).toContain('600 words in 3 samples, from the tag \\#diary.');
});

it.each([
  ['Our blog', {}],
  ['Me', { fingerprintJson: '' }],
])('writes no JSON for %s with the settings %j', async (name, settings) => {
  const vault = new MemoryVault();
  await save(vault, first, name, settings);
  expect(Object.keys(vault.files)).toEqual([`${FOLDER}/Fingerprints/${name}.md`]);
});

it("keeps the user's text, properties and corrections, until a correction is deleted", async () => {
  const vault = await savedVault((note) =>
    `${note.replace('humor: 4.72', 'humor: 2\nmood: calm')}\nMy remark.\n`.replaceAll('\n', '\r\n'),
  );
  await save(vault, second);
  await save(vault, second);
  expect(vault.files[NOTE]).toMatch(/mood: calm[^]*%%\r\n\r\nMy remark\.\r\n$/);
  expect(await readFingerprint(vault, FOLDER, 'Me')).toEqual({
    ...second,
    tone: { ...second.tone, humor: 2 },
  });
  expect(JSON.parse(vault.files[JSON_PATH]).tone.humor).toBe(2);

  vault.files[NOTE] = vault.files[NOTE].replace('humor: 2\r\n', '');
  expect(await readFingerprint(vault, FOLDER, 'Me')).toEqual(second);
});

it.each([
  ['humor: 4.72', 'humor: 9', 'humor should be a number from 1 to 5'],
  ['"habits"', '"habit', 'missing or damaged'],
  ['idiolect_format: 1', 'idiolect_format: 2', 'newer Idiolect'],
  ['idiolect: fingerprint', 'kind: mine', 'a note of your own'],
])('never overwrites a note where %s became %s', async (before, after, cause) => {
  const vault = await savedVault((note) => note.replace(before, after));
  const files = { ...vault.files };
  await expect(save(vault, second)).rejects.toThrow(new RegExp(`Me.md was left as it is.*${cause}`));
  expect(vault.files).toEqual(files);
});

it('never overwrites JSON of another kind', async () => {
  const vault = new MemoryVault({ 'package.json': '{"name":"mine"}' });
  await expect(save(vault, first, 'Me', { fingerprintJson: 'package.json' })).rejects.toThrow(
    'not a style profile',
  );
  expect(vault.files).toEqual({ 'package.json': '{"name":"mine"}' });
});

it.each(['', '../Out', 'a#b', '.hidden'])('refuses the name "%s"', async (name) => {
  await expect(save(new MemoryVault(), first, name)).rejects.toThrow(/name/);
});

it("lists the user's own first", async () => {
  const vault = await savedVault();
  await save(vault, second, 'Blog');
  expect(fingerprintNames(Object.keys(vault.files), FOLDER)).toEqual(['Me', 'Blog']);
});

it('opens a note that is older than one of the counts, and claims nothing about that habit', async () => {
  const counts = { ...first.habits, emoji: 40 };
  const vault = await savedVault((note) => note.replace(/"emoji":\d+,/, ''));
  const older = await readFingerprint(vault, FOLDER, 'Me');
  expect(older).toEqual({ ...first, habits: { ...first.habits, emoji: undefined } });
  expect(differencesFrom(first, counts).join()).toContain('You never use emoji');
  expect(differencesFrom(older, counts).join()).not.toContain('emoji');
  await save(vault, second);
  expect(await readFingerprint(vault, FOLDER, 'Me')).toEqual(second);
});
