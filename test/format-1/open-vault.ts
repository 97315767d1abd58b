// `vault` was written by the plugin in format 1. It is never regenerated: every later version must open it.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { readHabits } from '../../src/workflows/coach/learned-habits.js';
import { previewStudy } from '../../src/workflows/decks/remember.js';
import { parseHistoryFile } from '../../src/workflows/history/history-file.js';
import { readVaultState } from '../../src/workflows/learn/propose.js';
import { findContact } from '../../src/workflows/mail/contacts.js';
import { readMailKit } from '../../src/workflows/mail/mail-kit.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { readCoachProfile } from '../../src/workflows/stored/coach-note.js';
import { readFingerprint } from '../../src/workflows/stored/fingerprint-note.js';
import { readRulebook } from '../../src/workflows/stored/rulebook-note.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';

const ROOT = 'test/format-1/vault';
export const FOLDER = '+ Atlas/Writing';

export const FORMAT_1 = Object.fromEntries(
  readdirSync(ROOT, { recursive: true })
    .filter((path) => statSync(`${ROOT}/${path}`).isFile())
    .map((path) => [path.replaceAll('\\', '/').normalize('NFC'), readFileSync(`${ROOT}/${path}`, 'utf8')]),
);

export function storeWith(notes = FORMAT_1) {
  return storeOn(Object.assign(new MemoryVault({ ...notes }), { configDir: '.obsidian' }), {
    profileFolder: FOLDER,
  });
}

/** All that is stored, as the product reads it. */
export async function readEverything(store) {
  const { files } = store;
  const [log] = await store.notesIn(`${FOLDER}/History`);
  const { section, note } = await readVaultState(files, parseSettings({}));
  return {
    bullets: Object.keys(section?.bullets ?? {}),
    voice: note,
    habits: (await readHabits(files, FOLDER))('email'),
    coach: await readCoachProfile(files, `${FOLDER}/Coach profile.md`),
    fingerprint: await readFingerprint(files, FOLDER, 'Me'),
    history: parseHistoryFile(log, files.files[log]),
    mail: await readMailKit(store),
    contact: (await findContact(store, 'weber@stadtarchiv.example'))?.profile,
    rulebook: await readRulebook(files, FOLDER),
    slides: (await previewStudy(store, [])).slides,
  };
}
