import type { FormulaCounts } from '../english/formulas/formula.js';
import type { Usage } from '../english/formulas/usage.js';
import { pooledCounts, sum } from '../statistics.js';
import { BUCKETS, type Bucket, type VoiceProfile } from './voice-profile.js';

/** What `neverSays` needs of a channel. Undefined if its formulas were not counted. */
export function messageUsage(profile: VoiceProfile, bucket: Bucket): Usage | undefined {
  const { formulas: counts, totalWords: words, samples: messages } = profile[bucket] ?? {};
  if (!counts || words === undefined) return undefined;
  const others = [...BUCKETS, 'slack' as const].filter((other) => other !== bucket);
  const elsewhere: FormulaCounts = Object.fromEntries(
    others.flatMap((other) => Object.entries(profile[other]?.formulas ?? {})),
  );
  return { kind: 'messages', counts, words, messages, elsewhere };
}

/** Both audiences together, for one that has too little of its own. */
export function slackUsage(profile: VoiceProfile): Usage | undefined {
  const [small, large] = [messageUsage(profile, 'slackSmall'), messageUsage(profile, 'slackLarge')];
  if (!small || !large) return undefined;
  return {
    ...small,
    counts: pooledCounts([small.counts, large.counts]),
    words: small.words + large.words,
    messages: sum([small, large].map(({ messages = 0 }) => messages)),
  };
}
