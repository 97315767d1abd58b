import { mediumJoins, type Audience } from '../messages/audience.js';
import { withoutRepeatedSignatures } from '../messages/repeated-signature.js';
import type { MailSample, Sample, SlackSample } from '../messages/sample.js';
import { measureEmail, measureEmDashes, measureSlack } from './markers.js';
import { LEAST_SAMPLES, type ProseByBucket, type VoiceProfile } from './voice-profile.js';

export interface Buckets {
  email: MailSample[];
  slackSmall: SlackSample[];
  slackLarge: SlackSample[];
  /** Medium-audience messages that neither bucket needed. They count only against a "never". */
  slackMedium: SlackSample[];
}

export function sortIntoBuckets(samples: Sample[]): Buckets {
  const slack = samples.filter((sample) => sample.service === 'slack');
  const sentTo = (audience: Audience): SlackSample[] =>
    slack.filter((sample) => sample.audience === audience);
  const [small, medium, large] = [sentTo('small'), sentTo('medium'), sentTo('large')];
  const joined = mediumJoins(small.length, large.length);
  return {
    email: withoutRepeatedSignatures(samples.filter((sample) => sample.service === 'email')),
    slackSmall: joined === 'small' ? [...small, ...medium] : small,
    slackLarge: joined === 'large' ? [...large, ...medium] : large,
    slackMedium: joined ? [] : medium,
  };
}

/** Holds only the parts that have enough samples. `prose` is what `measureProse` found in the same buckets. */
export function learnVoice(buckets: Buckets, today: string, prose: ProseByBucket = {}): VoiceProfile {
  const { email, slackSmall, slackLarge, slackMedium } = buckets;
  const allSlack = [...slackSmall, ...slackLarge, ...slackMedium];
  const profile: VoiceProfile = {};
  if (email.length >= LEAST_SAMPLES) profile.email = { ...measureEmail(email, today), ...prose.email };
  if (slackSmall.length >= LEAST_SAMPLES)
    profile.slackSmall = { ...measureSlack(slackSmall, today), ...prose.slackSmall };
  if (slackLarge.length >= LEAST_SAMPLES)
    profile.slackLarge = { ...measureSlack(slackLarge, today), ...prose.slackLarge };
  if (allSlack.length >= LEAST_SAMPLES) profile.slack = { ...measureEmDashes(allSlack), ...prose.slack };
  return profile;
}
