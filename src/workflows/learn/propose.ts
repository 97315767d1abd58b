import { checksum } from '../../core/text/checksum.js';
import { applyEdits } from '../../core/text/edits.js';
import { composeBullets } from '../../core/voice/bullets.js';
import { sortIntoBuckets, type Buckets } from '../../core/voice/learn-voice.js';
import {
  BULLET_IDS,
  DEFAULT_BULLETS,
  footerLine,
  type BulletId,
  type Bullets,
} from '../../core/voice/section/format.js';
import { bulletTexts, readSection, type StyleSection } from '../../core/voice/section/read-section.js';
import { isFilledTemplate } from '../../core/voice/section/shipped.js';
import { spliceEdits } from '../../core/voice/section/splice.js';
import { BUCKETS, LEAST_SAMPLES, type VoiceProfile } from '../../core/voice/voice-profile.js';
import { proposeChannelNotes, type ChannelNote } from '../fingerprint/channel-notes.js';
import { proposeCleanUp } from '../fingerprint/clean-up.js';
import type { MeasuredChannel } from '../fingerprint/measure-messages.js';
import type { VaultFiles } from '../ports.js';
import type { SourceSample } from '../sampling/source-sample.js';
import type { Settings } from '../settings.js';
import { lookAtLastChange } from '../stored/last-change.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import {
  correctedProfile,
  VOICE_NOTE,
  voiceNotePath,
  type LastRun,
  type VoiceNote,
} from '../stored/voice-note.js';
import { withLearned } from '../stored/voice-properties.js';
import { isUsersWording, knownWording, withWording } from './authorship.js';

/** The two files that a run changes, as they are now. */
export interface VaultState {
  targetFile: string;
  profileNote: string;
  target?: string;
  section?: StyleSection;
  note?: VoiceNote;
  /** Checksums of wording that Idiolect is known to have composed. */
  known: string[];
}

export interface Proposal extends VaultState {
  sources: SourceSample[];
  buckets: Buckets;
  /** What Idiolect would write. A bullet that is missing here stays as it is. */
  bullets: Bullets;
  footer: string;
  /** Those of `bullets` that would replace the user's wording, or bring back a bullet that they deleted. */
  edited: BulletId[];
  run: LastRun;
  /** Filled by `withFingerprints`. */
  fingerprints: ChannelNote[];
  /** The files that hold phrases from messages. Filled by `withFingerprints`. */
  cleanUp: string[];
}

/**
 * Call it before sampling too, so that a file that cannot be changed is refused before the wait.
 * @throws UserError naming the file and the cause.
 */
export async function readVaultState(
  files: VaultFiles,
  { targetFile, profileFolder }: Pick<Settings, 'targetFile' | 'profileFolder'>,
): Promise<VaultState> {
  const profileNote = voiceNotePath(profileFolder);
  const [target, noteText, change] = await Promise.all([
    files.read(targetFile),
    files.read(profileNote).then(unlessBlank),
    lookAtLastChange(files),
  ]);
  const section = inFile(targetFile, () => readSection(target ?? ''));
  const note = VOICE_NOTE.parseFile(profileNote, noteText);
  // The undo record still knows if the note was deleted or moved, or another device's has taken its place.
  const known = knownWording([note?.lastRun, change?.run], bulletTexts(section));
  return { targetFile, profileNote, target, section, note, known };
}

/** Whether a run has written this section, under whatever name the file had then. */
export function isGenerated({ section, known }: VaultState): boolean {
  const isComposed = (text: string): boolean => known.includes(checksum(text));
  return Boolean(section?.hasRunFooter) || Object.values(bulletTexts(section)).some(isComposed);
}

export function isUsable(source: SourceSample): boolean {
  return source.samples.length >= LEAST_SAMPLES;
}

export function bucketsOf(sources: SourceSample[]): Buckets {
  return sortIntoBuckets(sources.filter(isUsable).flatMap((source) => source.samples));
}

/** A stored bullet may give a mail program's wrapping as a habit. Unless the user has edited that bullet, it is not kept. */
function permitsWrapping(bullet: string | undefined, known: string[]): boolean {
  return Boolean(bullet?.includes('go out hard-wrapped')) && !isUsersWording(bullet, known);
}

/**
 * Undefined if no bucket has enough samples to learn from.
 * `learned` is what `measureVoice` makes of the sources: a step of its own, as the plugin runs it in its worker.
 */
export function propose(
  state: VaultState,
  sources: SourceSample[],
  today: string,
  learned: VoiceProfile,
): Proposal | undefined {
  const buckets = bucketsOf(sources);
  const notLearned = BUCKETS.filter((bucket) => !learned[bucket]);
  if (notLearned.length === BUCKETS.length) return undefined;

  const measured = withLearned(state.note?.lastRun.measured ?? {}, learned);
  const counted = correctedProfile(measured);
  const current = bulletTexts(state.section);
  const isDeleted = (id: BulletId): boolean => !current[id] && isGenerated(state);
  const keptIds: BulletId[] = notLearned.filter(
    (id) => (id in current || isDeleted(id)) && !permitsWrapping(current[id], state.known),
  );
  const kept = Object.fromEntries(keptIds.map((id) => [id, current[id]]));
  const composed = composeBullets(correctedProfile(measured, state.note?.corrections), counted, kept);
  const bullets: Bullets = {};
  for (const id of BULLET_IDS) {
    if (!keptIds.includes(id)) bullets[id] = composed[id] ?? DEFAULT_BULLETS[id];
  }
  const known = withWording(state.known, Object.values(bullets));
  const isEdited = (id: BulletId): boolean =>
    id in bullets && (isDeleted(id) || isUsersWording(current[id], known));
  const ours = {
    ...Object.fromEntries(Object.entries(kept).filter(([, text]) => !isUsersWording(text, known))),
    ...bullets,
  };
  const checksums = Object.fromEntries(BULLET_IDS.map((id) => [id, checksum(ours[id] ?? '')]));

  return {
    ...state,
    sources,
    buckets,
    bullets,
    // The section also rests on the figures kept from earlier runs.
    footer: footerLine(today, counted.email?.samples ?? 0, counted.slack?.samples ?? 0),
    edited: BULLET_IDS.filter(isEdited),
    run: {
      date: today,
      targetFile: state.targetFile,
      notLearned,
      bullets: checksums,
      composed: known,
      measured,
    },
    fingerprints: [],
    cleanUp: [],
  };
}

/** A step of its own, since the plugin measures the proposal's `buckets` in its worker. */
export async function withFingerprints(
  files: VaultFiles,
  { profileFolder }: Pick<Settings, 'profileFolder'>,
  proposal: Proposal,
  channels: readonly MeasuredChannel[],
  storedNames: readonly string[] = [],
): Promise<Proposal> {
  return {
    ...proposal,
    fingerprints: await proposeChannelNotes(files, profileFolder, channels, proposal.run.date),
    cleanUp: await proposeCleanUp(files, profileFolder, storedNames),
  };
}

/**
 * The proposed bullets, less those that the user edited: their wording stays unless they say otherwise.
 * The starter's general bullet says itself that it holds until the first run, so filling its blanks is no edit.
 */
export function keepingEdits({ bullets, edited, section }: Proposal): Bullets {
  const kept: string[] = edited.filter((id) => !isFilledTemplate(bulletTexts(section)[id] ?? ''));
  return Object.fromEntries(Object.entries(bullets).filter(([id]) => !kept.includes(id)));
}

/** The target file as it would be with these bullets. */
export function proposedTarget({ target = '', targetFile, footer }: Proposal, bullets: Bullets): string {
  return inFile(targetFile, () => applyEdits(target, spliceEdits(target, { bullets, footer })));
}
