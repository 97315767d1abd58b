import { fitted } from './bullets/advice.js';
import { chosenEmDashes, emDashBullet } from './bullets/em-dashes.js';
import { emailAdvice } from './bullets/email.js';
import { generalAdvice } from './bullets/general.js';
import { slackAdvice } from './bullets/slack.js';
import type { BulletId, Bullets } from './section/format.js';
import { sum } from '../statistics.js';
import type { SlackMarkers, VoiceProfile } from './voice-profile.js';

/**
 * In characters. With the labels, the footer and the starter's own lines, `all` keeps the section under 4,000.
 * A channel's bullet leaves room for the general one, which takes what is left.
 */
const ROOM = { all: 2950, email: 1100, slack: 440, notLearned: 180, leastGeneral: 200 };
const CORRECTED = " Includes the user's corrections.";

/**
 * A bullet for each part of the profile. They hold figures and bundled wording, never message text.
 * Where the user's corrections make `profile` differ from `measured`, the bullet says so.
 * `kept` are the bullets that stay in the file as they are, and so take room.
 */
export function composeBullets(profile: VoiceProfile, measured = profile, kept: Bullets = {}): Bullets {
  const worded = (word: (source: VoiceProfile) => string | undefined): string | undefined => {
    const text = word(profile);
    return text === undefined || text === word(measured) ? text : text + CORRECTED;
  };
  const slack = (markers?: SlackMarkers): string | undefined =>
    markers && fitted(slackAdvice(markers), ROOM.slack);
  const emDashes = emDashBullet(profile);
  const others: Record<Exclude<BulletId, 'general'>, string | undefined> = {
    emDashes: emDashes === emDashBullet(measured) ? emDashes : chosenEmDashes(profile),
    email: worded(({ email }) => email && fitted(emailAdvice(email), ROOM.email)),
    slackSmall: worded(({ slackSmall }) => slack(slackSmall)),
    slackLarge: worded(({ slackLarge }) => slack(slackLarge)),
  };
  const taken = sum(Object.values({ ...others, ...kept }).map((text) => text?.length ?? ROOM.notLearned));
  const room = Math.max(ROOM.leastGeneral, ROOM.all - taken - CORRECTED.length);
  return { general: worded((source) => fitted(generalAdvice(source), room)), ...others };
}
