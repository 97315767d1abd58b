import { expect, it } from 'vitest';
import { voiceMatch } from '../../src/api.js';
import { ownTextOfNote } from '../../src/workflows/fingerprint/own-writing.js';
import { proposeUndo } from '../../src/workflows/learn/undo.js';
import { correctContact } from '../../src/workflows/mail/contacts.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { scratchVault } from '../fakes/scratch-vault.js';
import { chatty, formal, noteBy } from '../fakes/two-writers.js';
import { FOLDER, FORMAT_1, readEverything, storeWith } from './open-vault.js';

it('a vault in format 1 opens whole', async () => {
  const store = storeWith();
  const stored = await readEverything(store);
  expect(stored).toMatchObject({
    voice: { lastRun: { measured: { email_samples: 14, email_greeting_1: 'Hi <name>,' } } },
    coach: { context: 'note', vocabulary: 'standard', passive: 'moderate' },
    fingerprint: { totalWords: 910 },
    history: { damaged: [], events: [{ kind: 'review' }, { kind: 'accept', rule: 'spelling' }] },
    mail: {
      problems: [],
      kit: {
        useCases: expect.arrayContaining([expect.objectContaining({ id: 'UC-001', required: ['what'] })]),
      },
    },
    contact: {
      greeting: 'Sehr geehrter Herr Dr. Weber,',
      category: 'official',
      categoryEvidence: 'user-confirmed',
    },
    rulebook: { general: { mostBullets: 3 }, intents: { pitch: { phrasing: 'ing' } } },
    slides: 18,
  });
  expect(stored.bullets).toHaveLength(5);
  expect((await proposeUndo(store.files)).diff).not.toEqual([]);
  expect(ownTextOfNote(FORMAT_1['Crate.md'])).not.toContain('crate');
  const data = JSON.parse(FORMAT_1['.obsidian/plugins/idiolect/data.json']);
  expect(parseSettings(data)).toMatchObject(data);
});

it('its fingerprint gives no verdict until it is measured again, in one step', async () => {
  const { fingerprint } = await readEverything(storeWith());
  expect(() => voiceMatch(fingerprint, noteBy(chatty, 7))).toThrow('Measure it again');

  const notes = Object.fromEntries([1, 2, 3, 4].map((seed) => [`J/${seed}.md`, noteBy(chatty, seed)]));
  const { run } = scratchVault({
    ...FORMAT_1,
    ...notes,
    'A.md': noteBy(chatty, 7),
    'B.md': noteBy(formal, 7),
  });
  expect(run('match', 'A.md')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Run: idiolect fingerprint --again'),
  });
  expect(run('fingerprint', '--again', '--yes').stdout).toContain('from 4 texts');
  expect(run('match', 'A.md').stdout).toContain(': Sounds like you');
  expect(run('match', 'B.md').stdout).toContain(': Does not sound like you');
});

const inProperties = (change) => (note) => note.replace(/^---\n[^]*?\n---/, change);
const FORMS = {
  CRLF: (note) => note.replaceAll('\n', '\r\n'),
  'a BOM': (note) => `\uFEFF${note}`,
  'no final newline': (note) => note.trimEnd(),
  'no-break spaces': inProperties((yaml) => yaml.replace(/^(\w+:) /gm, '$1\u00a0')),
  'capitals in property names': inProperties((yaml) =>
    yaml.replace(/^[a-z]/gm, (letter) => letter.toUpperCase()),
  ),
};

it.each(Object.entries(FORMS))('it reads the same with %s', async (_, change) => {
  const notes = Object.entries(FORMAT_1).map(([path, note]) => [
    path,
    path.endsWith('.md') ? change(note) : note,
  ]);
  const store = storeWith(Object.fromEntries(notes));
  const stored = await readEverything(store);
  expect(stored).toEqual(await readEverything(storeWith()));
  expect(await correctContact(store, stored.contact, { greeting: 'Moin,' })).toEqual({
    ...stored.contact,
    greeting: 'Moin,',
  });
});

it.each([
  ['UTF-16', (note) => Buffer.from(`\uFEFF${note}`, 'utf16le')],
  ['Windows-1252', (note) => Buffer.from(note.replace(/[“”]/g, '\x93'), 'latin1')],
])('a contact is found in %s, and under a folder with other capitals', (_, encode) => {
  const [, contact] = Object.entries(FORMAT_1).find(([path]) => path.includes('Contacts'));
  const { run } = scratchVault({ [`${FOLDER}/contacts/Weber.md`]: encode(contact) });
  expect(run('draft', '--to', 'weber@stadtarchiv.example', '--say', 'Die Kiste ist da.').stdout).toContain(
    'Mit besten Grüßen',
  );
});
