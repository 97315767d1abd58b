import { basisOf, type Habits } from '../../core/coach/habits.js';
import { LEAST_MESSAGES, messageHabits } from '../../core/voice/message-habits.js';
import { noteHabits } from '../../core/fingerprint/note-habits.js';
import { contextName, MESSAGE_CONTEXTS, type WritingContext } from '../../core/coach/profile.js';
import type { Rulebook } from '../../core/decks/style/rules.js';
import { messageOf } from '../../core/user-error.js';
import type { VoiceProfile } from '../../core/voice/voice-profile.js';
import type { VaultFiles } from '../ports.js';
import { fingerprintPath, MY_FINGERPRINT, readFingerprint } from '../stored/fingerprint-note.js';
import { readRulebook, rulebookPath } from '../stored/rulebook-note.js';
import { correctedProfile, VOICE_NOTE, voiceNotePath } from '../stored/voice-note.js';

export interface ContextHabits {
  habits?: Habits;
  rulebook?: Rulebook;
  /** Why the voice pass has less to go by than the user would expect. */
  warning?: string;
}

/** A text is a message only if it is named as one. Any other is held to the habits of the user's notes. */
export type LearnedHabits = (context?: WritingContext) => ContextHabits;

/** The notes that the habits come from. */
export function habitSources(profileFolder: string): string[] {
  return [
    voiceNotePath(profileFolder),
    fingerprintPath(profileFolder, MY_FINGERPRINT),
    rulebookPath(profileFolder),
  ];
}

/** A damaged note takes away only the habits that it holds. */
async function orWarning<T>(reading: Promise<T>): Promise<{ value?: T; warning?: string }> {
  try {
    return { value: await reading };
  } catch (error) {
    return { warning: `Your voice was not checked. ${messageOf(error)}` };
  }
}

export async function readVoice(
  files: VaultFiles,
  path: string,
): Promise<{ corrected: VoiceProfile; uncorrected: VoiceProfile } | undefined> {
  const note = await VOICE_NOTE.read(files, path);
  if (note === undefined) return undefined;
  const { lastRun, corrections } = note;
  return {
    corrected: correctedProfile(lastRun.measured, corrections),
    uncorrected: correctedProfile(lastRun.measured),
  };
}

export async function readHabits(files: VaultFiles, profileFolder: string): Promise<LearnedHabits> {
  const voice = await orWarning(readVoice(files, voiceNotePath(profileFolder)));
  const own = await orWarning(readFingerprint(files, profileFolder, MY_FINGERPRINT));
  const decks = await orWarning(readRulebook(files, profileFolder));
  return (named) => {
    const context = MESSAGE_CONTEXTS.find((known) => known === named);
    if (!context)
      return {
        habits: own.value && noteHabits(own.value),
        rulebook: decks.value,
        warning: own.warning ?? decks.warning,
      };
    if (voice.warning) return { warning: voice.warning };
    const habits = voice.value && messageHabits(voice.value.corrected, context, voice.value.uncorrected);
    if (basisOf({ ...habits, emDashes: undefined })) return { habits };
    const checked = habits?.emDashes
      ? 'Of your habits, only em dashes were checked'
      : 'Your voice was not checked';
    return {
      habits,
      warning: `${checked}: the context “${contextName(context)}” needs your writing style learned from at least ${LEAST_MESSAGES} such messages.`,
    };
  };
}
