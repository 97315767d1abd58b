import { checksum } from '../../core/text/checksum.js';
import { applyEdits } from '../../core/text/edits.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { BULLET_IDS, type Bullets } from '../../core/voice/section/format.js';
import { bulletTexts, readSection } from '../../core/voice/section/read-section.js';
import { replacementsOf } from '../../core/voice/section/revert.js';
import { spliceEdits } from '../../core/voice/section/splice.js';
import { applyExampleEdits } from '../examples/example-changes.js';
import type { ExampleEdit } from '../examples/example.js';
import { restoreChannelNotes, writeChannelNotes } from '../fingerprint/channel-notes.js';
import { cleanUp } from '../fingerprint/clean-up.js';
import type { VaultFiles } from '../ports.js';
import { isUndoable, reviseLastChange, writeLastChange, type LastChange } from '../stored/last-change.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { readVoiceNote, writeVoiceNote } from '../stored/voice-note.js';
import type { Proposal } from './propose.js';
import { restoreProfileNote, restoreTarget } from './undo.js';

/** Writing would replace something that the preview did not show. Propose again. */
export class StaleProposalError extends UserError {}

function assertFresh(proposal: Proposal, bullets: Bullets, target: string | undefined): void {
  const section = inFile(proposal.targetFile, () => readSection(target ?? ''));
  const [previewed, current] = [bulletTexts(proposal.section), bulletTexts(section)];
  const isGone = (proposal.target !== undefined && target === undefined) || (proposal.section && !section);
  if (isGone || BULLET_IDS.some((id) => id in bullets && previewed[id] !== current[id])) {
    throw new StaleProposalError(
      `Section 6 of ${proposal.targetFile} changed after the preview was made, so nothing was written.`,
    );
  }
}

/** A run that changes nothing leaves the earlier one to be undone, but ends the keeping of removed examples. */
function withoutRemovedExamples(change: LastChange): LastChange {
  return change.examples.some(({ before }) => before !== undefined) ? { ...change, examples: [] } : change;
}

/**
 * Splices `bullets` into the target as it is at this moment, refreshes the profile note and the fingerprints,
 * and records the change for undo. If a later write fails, the earlier ones are taken back.
 */
export async function applyProposal(
  files: VaultFiles,
  proposal: Proposal,
  bullets: Bullets,
  exampleEdits: readonly ExampleEdit[] = [],
): Promise<{ changedSection: boolean }> {
  const { targetFile, profileNote, footer, run } = proposal;
  const change: LastChange = {
    date: run.date,
    targetFile,
    createdTarget: false,
    replacements: [],
    profileNote,
    profileChecksum: '',
    fingerprints: [],
    examples: [],
  };
  let section: Bullets = {};

  await files.update(targetFile, (current) => {
    assertFresh(proposal, bullets, current);
    const target = current ?? '';
    const edits = inFile(targetFile, () => spliceEdits(target, { bullets, footer }));
    const result = applyEdits(target, edits);
    change.createdTarget = current === undefined;
    change.replacements = replacementsOf(target, edits);
    section = bulletTexts(readSection(result));
    return result;
  });

  const changedSection = change.replacements.length > 0;
  let hasWrittenNote = false;
  try {
    await files.update(profileNote, (current) =>
      inFile(profileNote, () => {
        const existing = unlessBlank(current);
        const { note, changes } = applyExampleEdits(writeVoiceNote(existing, run, section), exampleEdits);
        change.examples = changes;
        change.runBefore = existing === undefined ? undefined : readVoiceNote(existing).lastRun;
        change.profileChecksum = checksum(note);
        return note;
      }),
    );
    hasWrittenNote = true;
    await writeChannelNotes(files, proposal.fingerprints, change.fingerprints);
    if (isUndoable(change)) await writeLastChange(files, change);
    else await reviseLastChange(files, withoutRemovedExamples);
  } catch (error) {
    const restored = await restoreTarget(files, change);
    if (hasWrittenNote) await restoreProfileNote(files, change, restored);
    await restoreChannelNotes(files, change.fingerprints);
    throw new UserError(`Nothing was changed. ${messageOf(error)}`);
  }
  await cleanUp(files, proposal.cleanUp).catch((error: unknown) => {
    throw new UserError(
      `The run was applied, but phrases from your messages are still stored. ${messageOf(error)}`,
    );
  });
  return { changedSection };
}
