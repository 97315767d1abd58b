// Takes words and phrases of messages out of the fingerprints and the undo record that hold any. It is never undone.
import { checksum } from '../../core/text/checksum.js';
import { listed } from '../../core/text/words.js';
import type { VaultFiles } from '../ports.js';
import { fingerprintPath } from '../stored/fingerprint-note.js';
import {
  lastChangePath,
  readLastChange,
  reviseLastChange,
  writeLastChange,
  type WrittenNote,
} from '../stored/last-change.js';
import { withoutMessagePhrases } from '../stored/message-phrases.js';
import { CHANNEL_FINGERPRINTS } from './names.js';

const holdsPhrases = (note = ''): boolean => withoutMessagePhrases(note) !== note;

/** A record that cannot be read is of no use for undo, but may hold copies of fingerprints all the same. */
async function readRecord(files: VaultFiles): Promise<{ notes: WrittenNote[]; isSpoiled: boolean }> {
  try {
    return { notes: (await readLastChange(files))?.fingerprints ?? [], isSpoiled: false };
  } catch {
    const text = await files.read(lastChangePath(files), 'look');
    return { notes: [], isSpoiled: text?.includes('signaturePhrases') ?? false };
  }
}

/** The paths to clean. `names` are those of all fingerprints, so that a copy or a renamed one is found too. */
export async function proposeCleanUp(
  files: VaultFiles,
  profileFolder: string,
  names: readonly string[],
): Promise<string[]> {
  const { notes, isSpoiled } = await readRecord(files);
  const candidates = new Set([
    ...[...Object.values(CHANNEL_FINGERPRINTS), ...names].map((name) => fingerprintPath(profileFolder, name)),
    ...notes.map(({ path }) => path),
  ]);
  const paths: string[] = [];
  for (const path of candidates) {
    // One that is not UTF-8 cannot be written back.
    if (holdsPhrases(await files.read(path).catch(() => undefined))) paths.push(path);
  }
  if (isSpoiled || notes.some(({ before }) => holdsPhrases(before))) paths.push(lastChangePath(files));
  return paths;
}

export function cleanUpRemark(paths: readonly string[]): string {
  return (
    `An earlier version stored words and phrases from your messages in ${listed([...paths])}. ` +
    'Applying removes them, and undo does not bring them back. ' +
    'Copies may remain in git history, Sync versions, file recovery and the trash.'
  );
}

export async function cleanUp(files: VaultFiles, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  const newChecksums = new Map<string, string>();
  for (const path of paths) {
    if (path === lastChangePath(files) || !holdsPhrases(await files.read(path))) continue;
    await files.update(path, (current = '') => {
      const cleaned = withoutMessagePhrases(current);
      newChecksums.set(checksum(current), checksum(cleaned));
      return cleaned;
    });
  }
  if ((await readRecord(files)).isSpoiled) return writeLastChange(files, undefined);
  // With its new checksum, a cleaned note does not pass for one that the user has edited.
  await reviseLastChange(files, (change) => ({
    ...change,
    fingerprints: change.fingerprints.map((note) => ({
      ...note,
      before: note.before && withoutMessagePhrases(note.before),
      checksum: newChecksums.get(note.checksum) ?? note.checksum,
    })),
  }));
}
