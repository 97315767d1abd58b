// Named fingerprints: one note each in the folder `Fingerprints`. A note's file name is its name.
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { specJson } from '../../core/fingerprint/spec-json.js';
import { UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { FINGERPRINT_NOTE, writeFingerprintNote, type NewFingerprint } from './fingerprint-note-format.js';
import { unlessBlank } from './stored-note.js';

/** The user's own main fingerprint, which alone is exported as JSON. */
export const MY_FINGERPRINT = 'Me';
const LONGEST_NAME = 60;

export interface NamedFingerprint {
  name: string;
  fingerprint: Fingerprint;
}

function tidyName(name: string): string {
  const tidy = name.trim().normalize('NFC');
  return tidy.toLowerCase() === MY_FINGERPRINT.toLowerCase() ? MY_FINGERPRINT : tidy;
}

/** Why this cannot name a fingerprint, or undefined if it can. */
export function fingerprintNameProblem(name: string): string | undefined {
  const tidy = tidyName(name);
  if (tidy === '') return 'Give the fingerprint a name.';
  if (tidy.length > LONGEST_NAME) return `A name can have at most ${LONGEST_NAME} characters.`;
  if (tidy.startsWith('.')) return 'A name cannot start with a full stop.';
  if (/[\\/:*?"<>|#^[\]\p{Cc}]/u.test(tidy)) return 'A name cannot contain \\ / : * ? " < > | # ^ [ or ].';
  return undefined;
}

export function fingerprintFolder(profileFolder: string): string {
  return FINGERPRINT_NOTE.folder(profileFolder);
}

/** @throws UserError if the name cannot be a file's. */
export function fingerprintPath(profileFolder: string, name: string): string {
  const problem = fingerprintNameProblem(name);
  if (problem) throw new UserError(problem);
  return FINGERPRINT_NOTE.path(profileFolder, tidyName(name));
}

/**
 * Undefined if there is none of that name.
 * @throws UserError naming the note, if it is damaged, newer, or not ours.
 */
export async function readFingerprint(
  files: VaultFiles,
  profileFolder: string,
  name: string,
): Promise<Fingerprint | undefined> {
  return (await FINGERPRINT_NOTE.read(files, fingerprintPath(profileFolder, name)))?.fingerprint;
}

/** The names of the fingerprints among some paths of the vault, the user's own first. */
export function fingerprintNames(paths: readonly string[], profileFolder: string): string[] {
  const prefix = `${fingerprintFolder(profileFolder)}/`;
  const inFolder = paths.filter((path) => path.startsWith(prefix) && path.endsWith('.md'));
  return inFolder
    .map((path) => path.slice(prefix.length, -'.md'.length))
    .filter((name) => !fingerprintNameProblem(name))
    .sort((a, b) => Number(b === MY_FINGERPRINT) - Number(a === MY_FINGERPRINT) || a.localeCompare(b, 'en'));
}

type Places = Pick<Settings, 'profileFolder' | 'fingerprintJson'>;

/** Where saving under this name writes. */
export function fingerprintTargets(settings: Places, name: string): { path: string; jsonPath?: string } {
  const path = fingerprintPath(settings.profileFolder, name);
  const isExported = tidyName(name) === MY_FINGERPRINT && settings.fingerprintJson !== '';
  return isExported ? { path, jsonPath: settings.fingerprintJson } : { path };
}

/** A mistyped setting must not cost the user another program's file. */
function refuseForeignJson(path: string, current: string | undefined): void {
  if (unlessBlank(current) === undefined || current?.includes('"sentenceStructure"')) return;
  throw new UserError(
    `${path} was left as it is: it is not a style profile. Move it, or choose another path in the settings.`,
  );
}

/** Creates or refreshes the note, and for the user's own fingerprint the JSON too. */
export async function saveFingerprint(
  files: VaultFiles,
  settings: Places,
  made: NewFingerprint,
): Promise<{ path: string; jsonPath?: string }> {
  const targets = fingerprintTargets(settings, made.name);
  const { path, jsonPath } = targets;
  if (jsonPath) refuseForeignJson(jsonPath, await files.read(jsonPath));
  const note = await FINGERPRINT_NOTE.update(files, path, (current) =>
    writeFingerprintNote(current, { ...made, name: tidyName(made.name) }),
  );
  if (jsonPath) {
    const json = JSON.stringify(specJson(FINGERPRINT_NOTE.parse(note).fingerprint), null, 2);
    await files.update(jsonPath, () => `${json}\n`);
  }
  return targets;
}
