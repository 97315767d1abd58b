import { counted } from '../../text/words.js';
import { pooledCounts, sum } from '../../statistics.js';
import type { VoiceProfile } from '../voice-profile.js';
import { advice, type Advice } from './advice.js';
import { chatTraitsOf, distinctionsOf } from './distinctions.js';
import { neverSay } from './never-say.js';
import { learnedBuckets, overall } from './pooled.js';
import { asking, habit } from './wording.js';

const MOST_DISTINCTIONS = 11;
/** In percentage points. Past it, one figure for both channels would be true of neither. */
const WIDEST_CONTRACTION_GAP = 20;

/** The lead goes with the first, which therefore outranks the others. */
function under(lead: string, [first, ...others]: Advice[]): Advice[] {
  if (!first) return [];
  const rank = Math.min(first.rank, ...others.map((other) => other.rank));
  return [{ rank, text: `${lead}: ${first.text}` }, ...others];
}

function inEmail({ email }: VoiceProfile): Advice[] {
  if (!email) return [];
  const ranked = distinctionsOf(email)
    .slice(0, MOST_DISTINCTIONS)
    .map((distinction, place) => ({ ...distinction, rank: 1 + place }));
  const toDoFirst = ranked.sort((a, b) => Number(b.isMore) - Number(a.isMore));
  return under(
    `What sets their email apart (share of their ${counted(email.sentences ?? 0, 'sentence')} vs other people's)`,
    toDoFirst.flatMap(({ rank, text }) => advice(rank, text)),
  );
}

function inSlack({ slackSmall, slackLarge }: VoiceProfile): Advice[] {
  const read = learnedBuckets({ slackSmall, slackLarge }).filter(({ traits }) => traits);
  const sentences = sum(read.map((markers) => markers.sentences ?? 0));
  const samples = sum(read.map((markers) => markers.samples));
  const traits = pooledCounts(read.map((markers) => markers.traits));
  const asks = asking(pooledCounts(read.map((markers) => markers.asks)));
  return [
    ...under(
      `In Slack (share of ${counted(sentences, 'sentence')})`,
      chatTraitsOf({ samples, sentences, traits }).flatMap((text, place) => advice(5 + place, text)),
    ),
    ...advice(8, asks && `in Slack, ${asks}`),
  ];
}

function contracting(share: number): string {
  return share < 40
    ? habit('write "do not" and the like in full', 100 - share)
    : habit('use contractions such as "don\'t"', share);
}

function contractions(profile: VoiceProfile): string | undefined {
  const { email, ...slack } = profile;
  const [mail, chat, both] = [{ email }, slack, profile].map((part) =>
    overall(part, (markers) => markers.contractionPercent),
  );
  if (mail === undefined || chat === undefined || Math.abs(mail - chat) <= WIDEST_CONTRACTION_GAP) {
    return both === undefined ? undefined : contracting(both);
  }
  return `use contractions such as "don't" in ${mail}% of cases in email, and ${chat}% in Slack`;
}

/** How they build their sentences. */
export function distinctiveAdvice(profile: VoiceProfile): Advice[] {
  return [...advice(4, contractions(profile)), ...inEmail(profile), ...inSlack(profile)];
}

export function generalAdvice(profile: VoiceProfile): Advice[] {
  const messages = counted(sum(learnedBuckets(profile).map(({ samples }) => samples)), 'sent message');
  return [
    ...advice(0, `write like the user, using each habit below about as often as in their ${messages}`),
    ...distinctiveAdvice(profile),
    ...advice(1, neverSay(profile)),
  ];
}
