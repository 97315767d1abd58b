import { hasAmpleRoom } from '../english/formulas/usage.js';
import { counted } from '../text/words.js';
import { CLUSTERS_REPORTED } from './clusters.js';
import { sum } from '../statistics.js';
import type { Bucket, Cluster, EmailMarkers, Markers, SlackMarkers, VoiceProfile } from './voice-profile.js';
import { NO_PATTERN } from '../messages/markers.js';
import type { MessageContext } from '../coach/profile.js';
import type { EmDashHabit, Format, Habits, Mark, PatternHabit } from '../coach/habits.js';
import { messageUsage, slackUsage } from './message-usage.js';

export const BUCKET_OF: Record<MessageContext, Bucket> = {
  email: 'email',
  'slack-small': 'slackSmall',
  'slack-large': 'slackLarge',
};

export const LEAST_MESSAGES = 10;
/** Exclamation marks and emoji come with the occasion, so their absence takes longer to show. */
const LEAST_MESSAGES_FOR_MARKS = 20;
const LEAST_LONG_LINES = 3;
const PERCENT = { habit: 80, deliberate: 40, rare: 10, ownDash: 5, stray: 2 };
/** A draft is long at twice what nine in ten messages keep to, and never by just a few words. */
const LENGTH_SLACK = { factor: 2, words: 20 };
const CHOSEN = 'set in your voice profile';

/** One context's figures, with the user's corrections and as they were counted. */
class Figures<Part extends Markers> {
  readonly basis: string;

  constructor(
    readonly values: Part,
    private readonly uncorrected: Part | undefined,
    noun: string,
  ) {
    this.basis = counted(values.samples, noun);
  }

  isChosen(field: keyof Part): boolean {
    return this.values[field] !== this.uncorrected?.[field];
  }

  /** Undefined if too little stands behind the figure. What the user set needs no count. */
  evidence(field: keyof Part, count: string, least = LEAST_MESSAGES): string | undefined {
    if (this.isChosen(field)) return CHOSEN;
    return this.values.samples >= least ? `${count} ${this.basis}` : undefined;
  }
}

function start(figures: Figures<Markers>): Habits['start'] {
  const capitals = figures.values.capitalizedPercent;
  if (capitals === undefined) return undefined;
  const share = Math.max(capitals, 100 - capitals);
  const evidence = figures.evidence('capitalizedPercent', `${share}% of`);
  if (!evidence) return undefined;
  if (share >= PERCENT.habit) return { form: capitals === share ? 'capital' : 'lower', evidence };
  return 100 - capitals >= PERCENT.deliberate ? { form: 'either', evidence } : undefined;
}

function ending(figures: Figures<Markers>): Habits['ending'] {
  const punctuated = figures.values.finalPunctuationPercent;
  if (punctuated === undefined) return undefined;
  const share = Math.max(punctuated, 100 - punctuated);
  const evidence = figures.evidence('finalPunctuationPercent', `${share}% of`);
  if (!evidence || share < PERCENT.habit) return undefined;
  return { form: punctuated === share ? 'punctuated' : 'bare', evidence };
}

function length(figures: Figures<Markers>): Habits['length'] {
  const { p90Words } = figures.values;
  const evidence = figures.evidence('p90Words', `up to ${counted(p90Words, 'word')} in 90% of`);
  const mostWords = Math.ceil(Math.max(p90Words * LENGTH_SLACK.factor, p90Words + LENGTH_SLACK.words));
  return evidence ? { mostWords, evidence } : undefined;
}

/** The things whose figure is zero, with the evidence for the first of them. */
function unused<Part extends Markers, Name extends string>(
  figures: Figures<Part>,
  fields: [Name, keyof Part][],
  least?: number,
): { names: Name[]; evidence?: string } {
  const evidenceOf = (field: keyof Part): string | undefined => figures.evidence(field, 'none in', least);
  const found = fields.filter(([, field]) => figures.values[field] === 0 && evidenceOf(field));
  return { names: found.map(([name]) => name), evidence: found[0] && evidenceOf(found[0][1]) };
}

function sharedHabits(figures: Figures<Markers>): Habits {
  const fields: [Mark, keyof Markers][] = [
    ['exclamation', 'exclamationPercent'],
    ['emoji', 'emojiPercent'],
  ];
  const { names: marks, evidence } = unused(figures, fields, LEAST_MESSAGES_FOR_MARKS);
  return {
    basis: figures.basis,
    start: start(figures),
    ending: ending(figures),
    length: length(figures),
    unusedMarks: evidence ? { marks, evidence } : undefined,
  };
}

/** Only the commonest patterns are stored, so they make a habit only if any other must be rare. */
function patternHabit(clusters: Cluster[], figures: Figures<Markers>): PatternHabit | undefined {
  const [top] = clusters;
  if (!top) return undefined;
  const isKept = ({ pattern, percent = 100 }: Cluster): boolean =>
    pattern !== NO_PATTERN || percent > PERCENT.rare;
  const patterns = clusters.filter(isKept).map(({ pattern }) => pattern);
  if (top.percent === undefined) return { patterns, evidence: CHOSEN };
  const shares = clusters.flatMap(({ percent }) => percent ?? []);
  const mostOfAnother = Math.min(100 - sum(shares), shares[CLUSTERS_REPORTED - 1] ?? 100);
  if (figures.values.samples < LEAST_MESSAGES || mostOfAnother > PERCENT.rare) return undefined;
  return { patterns, evidence: `${top.percent}% of ${figures.basis}` };
}

/** A starred word in one mail of a hundred is no habit of writing Markdown. */
function mailFormatting(figures: Figures<EmailMarkers>): Habits['formatting'] {
  const fields: [Format, keyof EmailMarkers][] = [
    ['bold', 'markdownPercent'],
    ['italic', 'markdownPercent'],
    ['heading', 'markdownPercent'],
    ['list', 'listPercent'],
  ];
  const stray = fields.filter(([, field]) => Number(figures.values[field]) <= PERCENT.stray);
  const [first] = stray;
  if (!first) return undefined;
  const most = Math.max(...stray.map(([, field]) => Number(figures.values[field])));
  const evidence = figures.evidence(first[1], most === 0 ? 'none in' : `at most ${most}% of`);
  return evidence
    ? { unused: stray.map(([name]) => name), evidence, isMail: true, isSeldom: most > 0 }
    : undefined;
}

function emailHabits(figures: Figures<EmailMarkers>): Habits {
  const { greetings, signOffs, samples, hardWrappedPercent, longLinePercent } = figures.values;
  const signOff = patternHabit(signOffs, figures);
  const unbroken = 100 - hardWrappedPercent;
  const isProven =
    figures.isChosen('hardWrappedPercent') ||
    (longLinePercent > hardWrappedPercent &&
      Math.round((longLinePercent * samples) / 100) >= LEAST_LONG_LINES);
  const evidence = figures.evidence('hardWrappedPercent', `${unbroken}% of`);
  return {
    ...sharedHabits(figures),
    formatting: mailFormatting(figures),
    greeting: patternHabit(greetings, figures),
    signOff: signOff && { ...signOff, isNameOnOwnLine: (figures.values.nameOnOwnLinePercent ?? 100) >= 50 },
    unbrokenParagraphs: evidence && isProven && unbroken >= PERCENT.habit ? { evidence } : undefined,
  };
}

function slackHabits(figures: Figures<SlackMarkers>): Habits {
  const fields: [Format, keyof SlackMarkers][] = [
    ['bold', 'boldPercent'],
    ['italic', 'italicPercent'],
    ['list', 'listPercent'],
  ];
  const { names, evidence = figures.evidence('boldPercent', 'counted in') } = unused(figures, fields);
  return { ...sharedHabits(figures), formatting: evidence ? { unused: names, evidence } : undefined };
}

/** As in section 6, a writer with no em dash anywhere has none in any draft, even for a channel not learned. */
function emDashes(profile: VoiceProfile, uncorrected: VoiceProfile, bucket: Bucket): EmDashHabit | undefined {
  const channel = bucket === 'email' ? 'email' : 'slack';
  const markers = profile[bucket];
  const habit = (per100: number, evidence: string): EmDashHabit | undefined => {
    const prefersDoubleHyphen = (markers?.doubleHyphenPercent ?? 0) >= PERCENT.ownDash;
    if (per100 === 0) return { per1000Words: 0, evidence, prefersDoubleHyphen };
    return (
      markers && { per1000Words: (10 * per100) / (markers.medianWords || 1), evidence, prefersDoubleHyphen }
    );
  };
  const [chosen] = ([bucket, channel] as const).flatMap((part) => {
    const rate = profile[part]?.emDashesPer100;
    return rate === undefined || rate === uncorrected[part]?.emDashesPer100 ? [] : [rate];
  });
  if (chosen !== undefined) return habit(chosen, CHOSEN);

  const all = [uncorrected.email, uncorrected.slack].filter((count) => count !== undefined);
  const samples = sum(all.map((count) => count.samples));
  if (samples >= LEAST_MESSAGES && all.every((count) => count.emDashesPer100 === 0))
    return habit(0, `none in ${counted(samples, 'sent message')}`);
  const own = profile[channel];
  if (!own || own.samples < LEAST_MESSAGES) return undefined;
  const basis = counted(own.samples, channel === 'email' ? 'email' : 'Slack message');
  const rate = own.emDashesPer100;
  return habit(rate, rate === 0 ? `none in ${basis}` : `${Math.ceil(rate)} per 100 messages, over ${basis}`);
}

function formulas(profile: VoiceProfile, bucket: Bucket): Habits['formulas'] {
  const own = messageUsage(profile, bucket);
  const usage = own && bucket !== 'email' && !hasAmpleRoom(own) ? slackUsage(profile) : own;
  const messages = usage?.messages ?? 0;
  if (!usage || messages < LEAST_MESSAGES || !hasAmpleRoom(usage)) return undefined;
  return {
    ...usage,
    evidence: `none in ${counted(messages, bucket === 'email' ? 'email' : 'Slack message')}`,
  };
}

/** `uncorrected` is the profile without the user's corrections, if `profile` has any. */
export function messageHabits(
  profile: VoiceProfile,
  context: MessageContext,
  uncorrected: VoiceProfile = profile,
): Habits {
  const bucket = BUCKET_OF[context];
  const common = { emDashes: emDashes(profile, uncorrected, bucket), formulas: formulas(profile, bucket) };
  if (bucket === 'email') {
    const { email } = profile;
    return { ...common, ...(email && emailHabits(new Figures(email, uncorrected.email, 'email'))) };
  }
  const slack = profile[bucket];
  return { ...common, ...(slack && slackHabits(new Figures(slack, uncorrected[bucket], 'Slack message'))) };
}
