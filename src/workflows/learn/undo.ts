import { checksum } from '../../core/text/checksum.js';
import type { DiffLine } from '../../core/text/line-diff.js';
import { UserError } from '../../core/user-error.js';
import { bulletTexts, readSection } from '../../core/voice/section/read-section.js';
import { revert } from '../../core/voice/section/revert.js';
import { diffSection } from '../../core/voice/section/section-diff.js';
import { revertExamples } from '../examples/example-changes.js';
import { channelUndoRemarks, restoreChannelNotes } from '../fingerprint/channel-notes.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { dropLastChange, readLastChange, type LastChange } from '../stored/last-change.js';
import { hasReplacedWording, withReplacedWording, type ReplacedWording } from '../stored/replaced-wording.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { VOICE_NOTE, voiceNotePath, writeVoiceNote, type LastRun } from '../stored/voice-note.js';
import { knownWording, wordingLost, wordingOnlyIn } from './authorship.js';

export interface UndoProposal {
  change: LastChange;
  diff: DiffLine[];
  /** What else the user should know before they confirm. */
  remarks: string[];
}

/** The two files as they are, and what undo makes of them. */
interface Reversal {
  target: string | undefined;
  text: string;
  isPartial: boolean;
  note: string | undefined;
  /** The user's wording that is in neither the target nor the undo record afterwards. */
  saved: ReplacedWording[];
  /** Whether the note has this change's figures, and not those of an earlier run or of another device's. */
  hasFigures: boolean;
  trashesNote: boolean;
}

function isRunOf({ run, date }: LastChange, { measured, date: noted }: LastRun): boolean {
  const keys = Object.keys({ ...measured, ...run?.measured });
  return noted === date && (!run || keys.every((key) => run.measured[key] === measured[key]));
}

async function reversalOf(files: VaultFiles, change: LastChange): Promise<Reversal> {
  const { targetFile, profileNote } = change;
  const [target, note] = await Promise.all([
    files.read(targetFile),
    files.read(profileNote).then(unlessBlank),
  ]);
  const lastRun = VOICE_NOTE.parseFile(profileNote, note)?.lastRun;
  const { text, left } = inFile(targetFile, () => revert(target ?? '', change.replacements));
  const [before, after] = [bulletTexts(readSection(target ?? '')), bulletTexts(readSection(text))];
  const saved = [
    ...wordingLost(before, after, knownWording([change.run, lastRun], before), change),
    ...wordingOnlyIn(change).filter((wording) => wording.text !== after[wording.id]),
  ];
  const isUntouchedNew = !change.runBefore && note !== undefined && checksum(note) === change.profileChecksum;
  const hasLastCopy = isUntouchedNew && hasReplacedWording(note);
  return {
    target,
    text,
    isPartial: left > 0,
    note,
    saved,
    hasFigures: lastRun !== undefined && isRunOf(change, lastRun),
    trashesNote: isUntouchedNew && !hasLastCopy && saved.length === 0,
  };
}

/** A file that is no longer where the change left it is looked for where the settings now point. */
async function relocated(files: VaultFiles, change: LastChange, settings: Settings): Promise<LastChange> {
  const found = async (recorded: string, current: string): Promise<string> => {
    const hasMoved = (await files.read(recorded)) === undefined && (await files.read(current)) !== undefined;
    return hasMoved ? current : recorded;
  };
  return {
    ...change,
    targetFile: await found(change.targetFile, settings.targetFile),
    profileNote: await found(change.profileNote, voiceNotePath(settings.profileFolder)),
  };
}

function targetRemark(change: LastChange, { target, text, isPartial }: Reversal): string | false {
  const { targetFile, isUnfinished, createdTarget } = change;
  if (isUnfinished && text === (target ?? '')) return `That run was cut off before it changed ${targetFile}.`;
  if (target === undefined)
    return `${targetFile} no longer exists. If you renamed it, cancel and set the new name as the target file first.`;
  if (createdTarget && text === '') return `${targetFile} was created by that change, and goes to the trash.`;
  return isPartial && 'What you have rewritten since then stays as it is.';
}

function noteRemark({ runBefore }: LastChange, { trashesNote, hasFigures }: Reversal): string | false {
  if (trashesNote) return 'The voice profile note goes to the trash.';
  if (!hasFigures) return false;
  return runBefore
    ? 'The voice profile note gets its earlier figures back.'
    : 'The voice profile note loses its figures, and keeps what you wrote.';
}

/** @throws UserError if there is nothing to undo. */
export async function proposeUndo(files: VaultFiles, settings?: Settings): Promise<UndoProposal> {
  const recorded = await readLastChange(files);
  if (!recorded) throw new UserError('There is no change to section 6 to undo.');
  const change = settings ? await relocated(files, recorded, settings) : recorded;
  const reversal = await reversalOf(files, change);
  const { target = '', text, note, saved } = reversal;
  const remarks = [
    targetRemark(change, reversal),
    noteRemark(change, reversal),
    saved.length > 0 && `Wording of your own that goes is kept in ${change.profileNote}.`,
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

async function restoreProfileNote(files: VaultFiles, change: LastChange, reversal: Reversal): Promise<void> {
  const { profileNote, runBefore, date, targetFile, run } = change;
  const { note, saved, hasFigures, trashesNote, text } = reversal;
  if (note === undefined && saved.length === 0) return;
  const noRun: LastRun = {
    date,
    targetFile,
    notLearned: [],
    bullets: {},
    composed: run?.composed,
    measured: {},
  };
  await files.update(profileNote, (current) =>
    inFile(profileNote, () => {
      const reverted = unlessBlank(revertExamples(current ?? '', change.examples));
      if (reverted !== undefined && (trashesNote || !hasFigures)) return withReplacedWording(reverted, saved);
      const restored = writeVoiceNote(reverted, runBefore ?? noRun, bulletTexts(readSection(text)));
      return withReplacedWording(restored, saved);
    }),
  );
  // Only now, so that no example ends up in the trash.
  if (trashesNote) await files.trash(profileNote);
}

/** The note gets the user's wording before the target loses it. The record goes last, so a cut-off undo can be repeated. */
export async function applyUndo(files: VaultFiles, { change }: UndoProposal): Promise<void> {
  const { targetFile } = change;
  const reversal = await reversalOf(files, change);
  await restoreProfileNote(files, change, reversal);
  await restoreChannelNotes(files, change.fingerprints);
  if (reversal.target !== undefined) {
    await files.update(targetFile, (current) => {
      if (current !== reversal.target) throw new UserError(`${targetFile} has just changed. Undo again.`);
      return reversal.text;
    });
    if (change.createdTarget && reversal.text === '') await files.trash(targetFile);
  }
  await dropLastChange(files);
}
