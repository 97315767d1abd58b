import { counted, listed } from '../../text/words.js';
import { pooledCounts, sum } from '../../statistics.js';
import type { VoiceProfile } from '../voice-profile.js';
import { learnedBuckets, overall } from './pooled.js';

/** From this many per 100 messages, em-dashes are part of the voice and nobody should ration them. */
const HEAVY_EM_DASH_USE = 20;
const REGULAR_DOUBLE_HYPHENS = 5;
const LEAST_MARK_PERCENT = 3;

/** A rate that the user set is their wish, and no finding about their messages. */
export function chosenEmDashes(profile: VoiceProfile): string {
  const { rate } = pooledEmDashes(profile);
  if (!(rate > 0)) return 'Never use em-dashes (`—`) in any draft, as the user has chosen.';
  return `Use ~${Math.ceil(rate)} em-dashes per 100 messages, as the user has chosen.`;
}

function pooledEmDashes(profile: VoiceProfile): { samples: number; rate: number } {
  const counts = [profile.email, profile.slack].filter((count) => count !== undefined);
  const samples = sum(counts.map((count) => count.samples));
  return { samples, rate: sum(counts.map((count) => count.emDashesPer100 * count.samples)) / samples };
}

/** The marks that could stand for a dash, less those that the writer hardly uses. */
function ownMarks(profile: VoiceProfile): string[] {
  const buckets = learnedBuckets(profile);
  const traits = pooledCounts(buckets.map((markers) => markers.traits));
  const least = (sum(buckets.map(({ sentences = 0 }) => sentences)) * LEAST_MARK_PERCENT) / 100;
  const marks = Object.entries({ colon: 'a colon', hyphen: 'a hyphen', parenthesis: 'parentheses' });
  const own = marks.filter(([id]) => (traits[id] ?? least) >= least).map(([, name]) => name);
  return own.length > 0 ? own : ['a comma'];
}

export function emDashBullet(profile: VoiceProfile): string {
  const { samples, rate } = pooledEmDashes(profile);
  if (!(rate > 0)) {
    const doubleHyphens = overall(profile, (markers) => markers.doubleHyphenPercent) ?? 0;
    const ownDash =
      doubleHyphens >= REGULAR_DOUBLE_HYPHENS
        ? `a double hyphen (\`--\`, as in ${doubleHyphens}% of them), `
        : '';
    return (
      `Never use em-dashes (\`—\`) in any draft: there are none in ${counted(samples, 'sent message')}. ` +
      `Write ${ownDash}${listed([...ownMarks(profile), 'two sentences'], 'or')} instead.`
    );
  }
  const rounded = rate < 1 ? Number(rate.toPrecision(1)) : Math.round(rate);
  const observed = `Em-dashes appear ~${rounded} per 100 messages (over ${counted(samples, 'message')})`;
  const advice =
    rate >= HEAVY_EM_DASH_USE
      ? 'they are part of this voice, so use them at about that rate'
      : 'use them sparingly, and only where one comes naturally';
  return `${observed}; ${advice}.${emDashExceptions(profile)}`;
}

function emDashExceptions({ email, slack }: VoiceProfile): string {
  if (email?.emDashesPer100 === 0) return ' There are none in email, so never use them there.';
  return slack?.emDashesPer100 === 0 ? ' There are none in Slack, so never use them there.' : '';
}
