import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { isInPrivateFolder, isMarkedPrivate } from '../privacy.js';
import type { Settings } from '../settings.js';
import { fingerprintTargets, readFingerprint } from '../stored/fingerprint-note.js';
import { isMine } from './names.js';
import { ownWritingTests, type OwnWritingTests } from './own-writing.js';
import { sizeOf } from './report.js';

export interface FingerprintPlan {
  name: string;
  tests: OwnWritingTests;
  path: string;
  jsonPath?: string;
  /** What saving would do, in whole sentences. */
  effect: string;
}

interface FingerprintRequest {
  name: string;
  isSomeoneElses: boolean;
  /** Off unless the user says so, since a fingerprint and its JSON list words and phrases of the texts. */
  takesPrivate?: boolean;
}

function withoutPrivate(tests: OwnWritingTests, settings: Settings): OwnWritingTests {
  return {
    byPath: (path) => tests.byPath(path) ?? (isInPrivateFolder(path, settings) ? 'private' : undefined),
    byText: (note) => tests.byText(note) ?? (isMarkedPrivate(note) ? 'private' : undefined),
  };
}

/**
 * Call it before reading any text, so that a fingerprint that cannot be saved is refused before the wait.
 * @throws UserError for a bad name, or a note of that name that is damaged, newer or not ours.
 */
export async function planFingerprint(
  files: VaultFiles,
  settings: Settings,
  { name, isSomeoneElses, takesPrivate }: FingerprintRequest,
): Promise<FingerprintPlan> {
  if (isSomeoneElses && isMine(name))
    throw new UserError(`“${name}” is for your own writing. Give someone else’s another name.`);
  const { path, jsonPath } = fingerprintTargets(settings, name);
  const existing = await readFingerprint(files, settings.profileFolder, name);
  const writes = `Saving writes ${listed(jsonPath ? [path, jsonPath] : [path])}.`;
  const replaces = existing
    ? ` It replaces the figures from ${sizeOf(existing)}. Your own text and corrections in the note stay.`
    : '';
  const ownWriting = await ownWritingTests(files, settings, isSomeoneElses);
  const tests = takesPrivate ? ownWriting : withoutPrivate(ownWriting, settings);
  return { name, tests, path, jsonPath, effect: writes + replaces };
}
