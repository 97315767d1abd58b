import { messageUsage } from '../message-usage.js';
import { isBlatant } from '../../english/formulas/evidence.js';
import type { Formula, Job } from '../../english/formulas/formula.js';
import { neverSays } from '../../english/formulas/never-says.js';
import { ratesOf } from '../../english/formulas/rates.js';
import { hasAmpleRoom } from '../../english/formulas/usage.js';
import { counted, listed } from '../../text/words.js';
import { sum } from '../../statistics.js';
import { BUCKETS, type VoiceProfile } from '../voice-profile.js';
import { overlap, quoted } from './phrases.js';
import { learnedBuckets } from './pooled.js';

/** One formula is named for each job. Of plain formulas, only courtesies are a matter of manner and not of occasion. */
const JOBS: Record<'plain' | 'stock', Job[]> = {
  plain: ['request', 'thanks', 'closer'],
  stock: ['opener', 'padding', 'transition', 'thanks', 'closer'],
};

const firstOfEach = (jobs: Job[], formulas: Formula[]): Formula[] =>
  jobs.flatMap((wanted) => formulas.find(({ job }) => job === wanted) ?? []);

/** What other people say and this writer does not, then what an assistant would add. The voice pass knows both. */
export function neverSay(profile: VoiceProfile): string | undefined {
  const usage = BUCKETS.flatMap((bucket) => messageUsage(profile, bucket) ?? []).find(hasAmpleRoom);
  if (!usage) return undefined;
  const unused = neverSays(usage).map(({ formula }) => formula);
  const plain = firstOfEach(
    JOBS.plain,
    unused.filter(({ isStock }) => !isStock),
  );
  // One that can be cut out whole is a habit of manner, and may turn up in a draft on any subject.
  const stock = unused
    .filter(
      (formula) => isBlatant(formula) && formula.removal && !plain.some((other) => overlap(formula, other)),
    )
    .sort((a, b) => ratesOf(b).assistants - ratesOf(a).assistants);
  const phrases = [...plain, ...firstOfEach(JOBS.stock, stock)].map(quoted);
  const messages = sum(learnedBuckets(profile).map(({ formulas, samples }) => (formulas ? samples : 0)));
  return phrases.length > 0
    ? `never say ${listed(phrases, 'or')} (none in ${counted(messages, 'message')})`
    : undefined;
}
