import { checksum } from '../../core/text/checksum.js';
import { applyEdits } from '../../core/text/edits.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { BULLET_IDS, SECTION_TITLE, type Bullets } from '../../core/voice/section/format.js';
import { bulletTexts, readSection } from '../../core/voice/section/read-section.js';
import { replacementsOf, type Replacement } from '../../core/voice/section/revert.js';
import { spliceEdits } from '../../core/voice/section/splice.js';
import { applyExampleEdits, revertExamples } from '../examples/example-changes.js';
import type { ExampleEdit } from '../examples/example.js';
import { planChannelNotes, restoreChannelNotes, writeChannelNotes } from '../fingerprint/channel-notes.js';
import { cleanUp } from '../fingerprint/clean-up.js';
import type { VaultFiles } from '../ports.js';
import { isUndoable, lookAtLastChange, writeLastChange, type LastChange } from '../stored/last-change.js';
import { withReplacedWording, type ReplacedWording } from '../stored/replaced-wording.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { VOICE_NOTE, writeVoiceNote, type LastRun } from '../stored/voice-note.js';
import { wordingLost, wordingOnlyIn } from './authorship.js';
import type { Proposal } from './propose.js';

/** Writing would replace something that the preview did not show. Propose again. */
export class StaleProposalError extends UserError {}

/** A run as it will be written. */
interface Plan {
  change: LastChange;
  /** The user's wording that goes to the profile note. */
  saved: ReplacedWording[];
  noteBefore: string | undefined;
  revisedNote: (current: string | undefined) => string;
}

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

function spliced(
  proposal: Proposal,
  bullets: Bullets,
  target: string | undefined,
): { text: string; replacements: Replacement[] } {
  assertFresh(proposal, bullets, target);
  const [source, { targetFile, footer }] = [target ?? '', proposal];
  const edits = inFile(targetFile, () => spliceEdits(source, { bullets, footer }));
  return { text: applyEdits(source, edits), replacements: replacementsOf(source, edits) };
}

async function planRun(
  files: VaultFiles,
  proposal: Proposal,
  bullets: Bullets,
  exampleEdits: readonly ExampleEdit[],
  unsaved: ReplacedWording[],
): Promise<Plan> {
  const { targetFile, profileNote } = proposal;
  const [target, noteBefore] = await Promise.all([files.read(targetFile), files.read(profileNote)]);
  const { text, replacements } = spliced(proposal, bullets, target);
  const section = readSection(text);
  const run: LastRun = {
    ...proposal.run,
    ...(section?.title !== SECTION_TITLE && { heading: section?.title }),
  };
  const lost = wordingLost(bulletTexts(proposal.section), bulletTexts(section), run.composed ?? [], run);
  const saved = [...lost, ...unsaved];
  const revise = (current: string | undefined): ReturnType<typeof applyExampleEdits> =>
    inFile(profileNote, () => {
      const note = writeVoiceNote(unlessBlank(current), run, bulletTexts(section));
      return applyExampleEdits(withReplacedWording(note, saved), exampleEdits);
    });
  const { note, changes } = revise(noteBefore);
  const change: LastChange = {
    date: run.date,
    targetFile,
    createdTarget: target === undefined,
    replacements,
    profileNote,
    profileChecksum: checksum(note),
    run,
    runBefore: noteBefore?.trim() ? VOICE_NOTE.parse(noteBefore).lastRun : undefined,
    fingerprints: await planChannelNotes(files, proposal.fingerprints),
    examples: changes,
    unsaved: [],
  };
  return { change, saved, noteBefore, revisedNote: (current) => revise(current).note };
}

/** For a run that failed before it reached the target. */
async function takeBack(files: VaultFiles, { change, noteBefore }: Plan): Promise<void> {
  await restoreChannelNotes(files, change.fingerprints);
  const note = await files.read(change.profileNote);
  if (note === undefined || note === noteBefore || checksum(note) !== change.profileChecksum) return;
  await files.update(change.profileNote, () => noteBefore ?? revertExamples(note, change.examples));
  if (noteBefore === undefined) await files.trash(change.profileNote);
}

/** A run that changes nothing leaves the earlier one to be undone, but ends the keeping of removed examples. */
function afterIdleRun(earlier: LastChange | undefined): LastChange | undefined {
  if (!earlier) return undefined;
  const keepsRemoved = earlier.examples.some(({ before }) => before !== undefined);
  const change = { ...earlier, examples: keepsRemoved ? [] : earlier.examples, isUnfinished: undefined };
  return isUndoable(change) ? change : undefined;
}

/**
 * Splices `bullets` into the target as it is at this moment, and refreshes the profile note and the fingerprints.
 * The undo record is written first and the target last, after the note has the wording that it loses, so a run
 * that is cut off anywhere can be undone. If a write fails, the earlier ones are taken back.
 */
export async function applyProposal(
  files: VaultFiles,
  proposal: Proposal,
  bullets: Bullets,
  exampleEdits: readonly ExampleEdit[] = [],
): Promise<{ changedSection: boolean; savedWording: number }> {
  const earlier = await lookAtLastChange(files);
  const unsaved = wordingOnlyIn(earlier);
  const plan = await planRun(files, proposal, bullets, exampleEdits, unsaved);
  const { change } = plan;
  const isRecorded = isUndoable(change);

  let hasBegun = false;
  try {
    if (isRecorded) await writeLastChange(files, { ...change, unsaved, isUnfinished: true }, earlier);
    hasBegun = isRecorded;
    await files.update(change.profileNote, plan.revisedNote);
    await writeChannelNotes(files, proposal.fingerprints);
    await files.update(change.targetFile, (current) => {
      const { text, replacements } = spliced(proposal, bullets, current);
      change.replacements = replacements;
      return text;
    });
  } catch (error) {
    await takeBack(files, plan);
    if (hasBegun) await writeLastChange(files, earlier);
    throw error instanceof StaleProposalError
      ? error
      : new UserError(`Nothing was changed. ${messageOf(error)}`);
  }

  if (isRecorded || earlier) {
    await writeLastChange(files, isRecorded ? change : afterIdleRun(earlier)).catch((error: unknown) => {
      throw new UserError(
        `The run was applied, but its undo record could not be completed. ${messageOf(error)}`,
      );
    });
  }
  await cleanUp(files, proposal.cleanUp).catch((error: unknown) => {
    throw new UserError(
      `The run was applied, but phrases from your messages are still stored. ${messageOf(error)}`,
    );
  });
  return { changedSection: change.replacements.length > 0, savedWording: plan.saved.length };
}
