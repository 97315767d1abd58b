import { BUCKET_NAMES, BUCKETS } from '../../core/voice/voice-profile.js';
import { correctedProfile } from '../stored/voice-note.js';
import { isGenerated, type VaultState } from './propose.js';

export interface Standing {
  date: string;
  /** The names of the buckets that have figures. */
  channels: string;
  /** Set if the target file does not hold what was learned. */
  gap?: string;
}

/** Undefined if nothing has been learned. */
export function standingOf(state: VaultState): Standing | undefined {
  const { note, target, targetFile, section } = state;
  const profile = correctedProfile(note?.lastRun.measured ?? {});
  const names = BUCKETS.filter((bucket) => profile[bucket]).map((bucket) => BUCKET_NAMES[bucket]);
  if (!note || names.length === 0) return undefined;
  const { date } = note.lastRun;
  const lack = target === undefined ? 'does not exist' : section ? 'has none of it' : 'has no section for it';
  const gap = `Your style was measured on ${date}, but ${targetFile} ${lack}. Learn again, so that your agent is told.`;
  return { date, channels: names.join('; '), gap: isGenerated(state) ? undefined : gap };
}
