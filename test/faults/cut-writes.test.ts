import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { studyDeck } from '../../src/workflows/decks/analyse.js';
import { saveStudy } from '../../src/workflows/decks/remember.js';
import { applyProposal } from '../../src/workflows/learn/apply.js';
import { measureVoice } from '../../src/workflows/learn/measure-voice.js';
import { keepingEdits, propose, readVaultState } from '../../src/workflows/learn/propose.js';
import { applyUndo, proposeUndo } from '../../src/workflows/learn/undo.js';
import { saveContact } from '../../src/workflows/mail/contacts.js';
import { createMailNotes } from '../../src/workflows/mail/mail-kit.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { updateCoachProfile } from '../../src/workflows/stored/coach-note.js';
import { saveFingerprint } from '../../src/workflows/stored/fingerprint-note.js';
import { wordyDeck } from '../fakes/deck-authors.js';
import { exportFile } from '../fakes/export-files.js';
import { scratchVault } from '../fakes/scratch-vault.js';
import { formal, noteBy } from '../fakes/two-writers.js';
import { FOLDER, FORMAT_1, readEverything, storeWith } from '../format-1/open-vault.js';

const SETTINGS = parseSettings({});
const OWN_LINE = 'A line of my own.';
const isEditable = (path) => path.endsWith('.md') && !path.includes('History');
const NOTES = Object.fromEntries(
  Object.entries(FORMAT_1).map(([path, note]) => [path, isEditable(path) ? `${note}\n${OWN_LINE}\n` : note]),
);

const ACTIONS = {
  async learn({ files }) {
    const sample = {
      service: 'email',
      id: '',
      sentAt: 1,
      text: 'Dear Jo,\n\nIt is here.\n\nRegards,\nMara',
      senderWords: ['mara'],
      recipientWords: ['jo'],
    };
    const source = { label: 'mail', service: 'email', samples: Array(6).fill(sample), skipped: {} };
    const proposal = propose(
      await readVaultState(files, SETTINGS),
      [source],
      '2027-01-01',
      measureVoice([source], '2027-01-01'),
    );
    await applyProposal(files, proposal, keepingEdits(proposal));
  },
  undo: async ({ files }) => applyUndo(files, await proposeUndo(files)),
  fingerprint: ({ files }) =>
    saveFingerprint(files, SETTINGS, {
      name: 'Me',
      fingerprint: fingerprint([1, 2, 3].map((seed) => noteBy(formal, seed))),
      source: 'notes',
      today: '2027-01-01',
    }),
  'coach profile': ({ files }) =>
    updateCoachProfile(files, `${FOLDER}/Coach profile.md`, '2027-01-01', () => ({ dictionary: ['Skarv'] })),
  contact: (store) =>
    saveContact(store, { address: 'weber@stadtarchiv.example', name: 'Weber', closing: 'Gruß' }),
  'mail notes': createMailNotes,
  decks: async (store) => saveStudy(store, [await studyDeck(exportFile('New.md', wordyDeck('Quay')))]),
};

/** From the given write on, every write fails, as after a crash. Gives a function that ends that. */
function crashAt(files, write) {
  let writes = 0;
  for (const method of ['update', 'trash']) {
    const original = files[method].bind(files);
    files[method] = (...args) =>
      writes++ < write ? original(...args) : Promise.reject(new Error('The power went.'));
  }
  return () => (write = Infinity);
}

it.each(Object.entries(ACTIONS))(
  '%s, cut off at each write, leaves a vault that opens and can be finished',
  async (_, action) => {
    const finished = storeWith(NOTES);
    await action(finished);
    for (let write = 0; ; write++) {
      const store = storeWith(NOTES);
      const restorePower = crashAt(store.files, write);
      if (
        await action(store).then(
          () => true,
          () => false,
        )
      )
        return expect(write).toBeGreaterThan(0);
      restorePower();
      await readEverything(store);
      expect(
        Object.keys(NOTES).filter((path) => isEditable(path) && !store.files.files[path]?.includes(OWN_LINE)),
      ).toEqual([]);
      // All that can be left of an undo is its record, and then a second one is declined.
      await action(store).catch((error) => expect(error.message).toMatch(/cannot be undone/));
      expect(store.files.files['GEMINI.md']).toBe(finished.files.files['GEMINI.md']);
      const [resumed, whole] = [await readEverything(store), await readEverything(finished)];
      expect({ ...resumed, fingerprint: resumed.fingerprint.totalWords }).toEqual({
        ...whole,
        fingerprint: whole.fingerprint.totalWords,
      });
    }
  },
);

it.skipIf(process.platform === 'win32')('a write that stops halfway leaves the old note on disk', () => {
  const note = `We recieve the crate on Monday.\n\n${'The lens is in the cellar.\n\n'.repeat(400)}`;
  const { root, read, paths } = scratchVault({ 'A.md': note });
  const command = [
    '-c',
    'ulimit -f 4 && exec "$@"',
    'sh',
    process.execPath,
    resolve('dist/cli.js'),
    'rewrite',
    'A.md',
    '--yes',
  ];
  expect(spawnSync('sh', command, { cwd: root, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/too large/),
  });
  expect([read('A.md'), paths()]).toEqual([note, ['A.md']]);
});
