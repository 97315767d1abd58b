import { listed } from '../../core/text/words.js';
import { BULLET_IDS, labelled, type Bullets } from '../../core/voice/section/format.js';
import { BUCKET_NAMES, BUCKETS, type Bucket, type VoiceProfile } from '../../core/voice/voice-profile.js';
import { voiceTables } from './voice-tables.js';

interface Contents {
  profile: VoiceProfile;
  notLearned: Bucket[];
  corrected: string[];
  section: Bullets;
  sourceOfTruth: string;
}

function notLearnedLine(bucket: Bucket, profile: VoiceProfile): string {
  const earlier = profile[bucket] ? ` The figures below are from ${profile[bucket].learned}.` : '';
  return `- **${BUCKET_NAMES[bucket]}:** not learned this time, for lack of messages.${earlier}`;
}

/** The part of the voice profile note that people read. */
export function voiceNoteBody({
  profile,
  notLearned,
  corrected,
  section,
  sourceOfTruth,
}: Contents): string[] {
  if (BUCKETS.every((bucket) => !profile[bucket])) return ['Nothing is learned at present.'];
  const mirror = BULLET_IDS.flatMap((id) => (section[id] ? [`- ${labelled(id, section[id])}`] : []));
  const correctedKeys = listed(corrected.map((key) => `\`${key}\``));
  const paragraphs = [
    [
      `How you write, counted from your sent messages. This note mirrors ${sourceOfTruth}, which is the source of truth.`,
    ],
    notLearned.map((bucket) => notLearnedLine(bucket, profile)),
    ['## What your agent is told'],
    mirror,
    ['## What was counted'],
    ...voiceTables(profile),
    ['To correct a value, change its property. The next run uses yours, until you delete that property.'],
    corrected.length > 0 ? [`You have set ${correctedKeys}.`] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index ? ['', ...lines] : lines));
}
