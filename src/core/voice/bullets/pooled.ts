import { percent, sum } from '../../statistics.js';
import type { Markers, VoiceProfile } from '../voice-profile.js';

export function learnedBuckets({ email, slackSmall, slackLarge }: VoiceProfile): Markers[] {
  return [email, slackSmall, slackLarge].filter((markers) => markers !== undefined);
}

/** The buckets' percentages, weighted by their samples. */
export function overall(
  profile: VoiceProfile,
  pick: (markers: Markers) => number | undefined,
): number | undefined {
  const known = learnedBuckets(profile).filter((markers) => pick(markers) !== undefined);
  if (known.length === 0) return undefined;
  const weighted = sum(known.map((markers) => (pick(markers) ?? 0) * markers.samples));
  return percent(weighted, 100 * sum(known.map((markers) => markers.samples)));
}
