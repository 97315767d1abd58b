import * as v from 'valibot';
import { UserError } from '../../core/user-error.js';
import { BULLET_IDS, SECTION_TITLE, type Bullets } from '../../core/voice/section/format.js';
import { BUCKETS, type VoiceProfile } from '../../core/voice/voice-profile.js';
import type { Examples } from '../examples/example.js';
import { correctedProperty, correctionsAmong } from './corrections.js';
import { readExamples } from './example-section.js';
import { withProperties } from '../../core/note/properties.js';
import { withGeneratedBlock } from './generated-block.js';
import { StoredNote } from './stored-note.js';
import { voiceNoteBody } from './voice-note-body.js';
import { FIGURE_KEYS, profileOf, readFigures, withCorrections, type Figures } from './voice-properties.js';

/** What the last run left behind. It is the baseline against which the user's edits are noticed. */
export const LastRun = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  targetFile: v.string(),
  /** The section's heading, unless it is the usual one. */
  heading: v.optional(v.string()),
  notLearned: v.array(v.picklist(BUCKETS)),
  /** A checksum of each bullet as Idiolect worded it. */
  bullets: v.record(v.picklist(BULLET_IDS), v.string()),
  /** Checksums of the wording that this run and those before it composed, newest first. */
  composed: v.optional(v.array(v.string())),
  measured: v.record(v.string(), v.union([v.string(), v.number()])),
});
export type LastRun = v.InferOutput<typeof LastRun>;

export interface VoiceNote {
  lastRun: LastRun;
  /** The figures that the user has set. They outrank what is measured until the property is deleted. */
  corrections: Figures;
  /** Message text that the user picked. Whoever hands it on must quote it as data. */
  examples: Examples;
}

export function voiceNotePath(profileFolder: string): string {
  return VOICE_NOTE.path(profileFolder);
}

export function correctedProfile(measured: Figures, corrections: Figures = {}): VoiceProfile {
  return profileOf(withCorrections(measured, corrections));
}

export const VOICE_NOTE = new StoredNote({
  kind: 'voice-profile',
  title: 'Voice profile',
  read(_fields, properties, note): VoiceNote {
    const parsed = v.safeParse(LastRun, properties['idiolect_last_run']);
    if (!parsed.success) {
      throw new UserError(
        'its property idiolect_last_run is missing or damaged. Restore it, or delete the note.',
      );
    }
    const lastRun = { ...parsed.output, measured: readFigures(parsed.output.measured) };
    const corrections = correctionsAmong(readFigures(properties), lastRun.measured, properties);
    return { lastRun, corrections, examples: readExamples(note) };
  },
});

/** The note after a run. The user's corrections, examples, properties and text carry over from `existing`. */
export function writeVoiceNote(existing: string | undefined, lastRun: LastRun, section: Bullets): string {
  const corrections = existing === undefined ? {} : VOICE_NOTE.parse(existing).corrections;
  const corrected = Object.keys(corrections);
  const figures = withCorrections(lastRun.measured, corrections);
  const sourceOfTruth = `[[${lastRun.targetFile.replace(/\.md$/i, '')}#${lastRun.heading ?? SECTION_TITLE}]]`;
  const base = existing === undefined ? VOICE_NOTE.create(lastRun.date) : VOICE_NOTE.migrated(existing);
  const note = withProperties(base, {
    learned: lastRun.date,
    source_of_truth: sourceOfTruth,
    ...Object.fromEntries(FIGURE_KEYS.map((key) => [key, figures[key]])),
    ...correctedProperty(corrections),
    idiolect_last_run: lastRun,
  });
  const profile = profileOf(figures);
  return withGeneratedBlock(note, voiceNoteBody({ ...lastRun, profile, corrected, section, sourceOfTruth }));
}
