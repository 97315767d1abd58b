import { checksum } from '../../core/text/checksum.js';
import { UserError } from '../../core/user-error.js';
import { bulletTexts, readSection } from '../../core/voice/section/read-section.js';
import { revert } from '../../core/voice/section/revert.js';
import type { DiffLine } from '../../core/text/line-diff.js';
import { diffSection } from '../../core/voice/section/section-diff.js';
import { revertExamples } from '../examples/example-changes.js';
import { channelUndoRemarks, restoreChannelNotes } from '../fingerprint/channel-notes.js';
import type { VaultFiles } from '../ports.js';
import { readLastChange, writeLastChange, type LastChange } from '../stored/last-change.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { readVoiceNote, writeVoiceNote } from '../stored/voice-note.js';

export interface UndoProposal {
  change: LastChange;
  diff: DiffLine[];
  /** What else the user should know before they confirm. */
  remarks: string[];
}

/** @throws UserError if there is nothing that can be undone. */
export async function proposeUndo(files: VaultFiles): Promise<UndoProposal> {
  const change = await readLastChange(files);
  if (!change) throw new UserError('There is no change to section 6 to undo.');
  const { targetFile, profileNote } = change;
  const [target = '', note] = await Promise.all([
    files.read(targetFile),
    files.read(profileNote).then(unlessBlank),
  ]);
  if (note !== undefined) inFile(profileNote, () => readVoiceNote(note));
  const { text, left } = inFile(targetFile, () => revert(target, change.replacements));
  if (text === target && change.replacements.length > 0) {
    throw new UserError(
      `What Idiolect wrote in ${targetFile} has been edited or removed since, so it cannot be undone.`,
    );
  }
  const remarks = [
    left > 0 && 'What you have rewritten since then stays as it is.',
    change.createdTarget && text === '' && `${targetFile} was created by that change, and goes to the trash.`,
    note !== undefined && change.runBefore && 'The voice profile note gets its earlier figures back.',
    isUntouchedNewNote(note, change) && 'The voice profile note goes to the trash.',
    note !== undefined &&
      revertExamples(note, change.examples) !== note &&
      'What that run did to your examples is taken back.',
    ...(await channelUndoRemarks(files, change.fingerprints)),
  ];
  return {
    change,
    diff: diffSection(target, text),
    remarks: remarks.filter((remark) => typeof remark === 'string'),
  };
}

function isUntouchedNewNote(note: string | undefined, change: LastChange): boolean {
  return !change.runBefore && note !== undefined && checksum(note) === change.profileChecksum;
}

/** Reverts the target as it is at this moment, and gives its new text. What the user has written since stays. */
export async function restoreTarget(files: VaultFiles, change: LastChange): Promise<string> {
  const { targetFile } = change;
  let target = '';
  await files.update(targetFile, (current) => {
    if (current === undefined) throw new UserError(`${targetFile} no longer exists.`);
    target = inFile(targetFile, () => revert(current, change.replacements).text);
    return target;
  });
  if (change.createdTarget && target === '') await files.trash(targetFile);
  return target;
}

export async function restoreProfileNote(
  files: VaultFiles,
  change: LastChange,
  target: string,
): Promise<void> {
  const { profileNote, runBefore } = change;
  const note = unlessBlank(await files.read(profileNote));
  if (note === undefined) return;
  const section = bulletTexts(readSection(target));
  await files.update(profileNote, (current) =>
    inFile(profileNote, () => {
      const reverted = revertExamples(current ?? note, change.examples);
      return runBefore ? writeVoiceNote(reverted, runBefore, section) : reverted;
    }),
  );
  // Only now, so that no example ends up in the trash.
  if (isUntouchedNewNote(note, change)) await files.trash(profileNote);
}

/** The target goes last: until it is reverted, an undo that was cut off can be proposed again. */
export async function applyUndo(files: VaultFiles, { change }: UndoProposal): Promise<void> {
  const target = await files.read(change.targetFile);
  if (target === undefined) throw new UserError(`${change.targetFile} no longer exists.`);
  await restoreProfileNote(
    files,
    change,
    inFile(change.targetFile, () => revert(target, change.replacements).text),
  );
  await restoreChannelNotes(files, change.fingerprints);
  await restoreTarget(files, change);
  await writeLastChange(files, undefined);
}
