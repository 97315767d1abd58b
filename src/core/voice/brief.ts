// The advice of section 6 for one channel, with room for all of it.
import type { EmDashHabit, Habits } from '../coach/habits.js';
import { isBlatant } from '../english/formulas/evidence.js';
import type { Formula } from '../english/formulas/formula.js';
import { FORMULAS } from '../english/formulas/formulas.js';
import { neverSays } from '../english/formulas/never-says.js';
import { ratesOf } from '../english/formulas/rates.js';
import type { Usage } from '../english/formulas/usage.js';
import { emailAdvice } from './bullets/email.js';
import { distinctiveAdvice } from './bullets/general.js';
import { overlap } from './bullets/phrases.js';
import { slackAdvice } from './bullets/slack.js';
import type { Bucket, VoiceProfile } from './voice-profile.js';

const MOST_NEVER_SAID = { plain: 5, blatantOfAJob: 3, everydayOfAJob: 2 };

export function emDashAdvice(habit: EmDashHabit | undefined): string[] {
  if (!habit) return [];
  const own = habit.prefersDoubleHyphen ? ' Their dash is `--`.' : '';
  const advice = habit.per1000Words === 0 ? 'Never use em dashes' : 'Use em dashes no more than they do';
  return [`${advice} (${habit.evidence}).${own}`];
}

export function messageAdvice(profile: VoiceProfile, bucket: Bucket, { emDashes }: Habits): string[] {
  const form =
    bucket === 'email'
      ? profile.email && emailAdvice(profile.email)
      : profile[bucket] && slackAdvice(profile[bucket]);
  const advice = [...(form ?? []), ...distinctiveAdvice({ [bucket]: profile[bucket] })];
  return [...advice.map(({ text }) => text), ...emDashAdvice(emDashes)];
}

/** What other people say and this writer does not, then for each job what an assistant is likeliest to add. */
export function neverSayList(usage: Usage): string[] {
  const unused = neverSays(usage).map(({ formula }) => formula);
  const kept = unused.filter(({ isStock }) => !isStock).slice(0, MOST_NEVER_SAID.plain);
  // One that can be cut out whole is a habit of manner, and may turn up in a message on any subject.
  const isManner = (formula: Formula): number => Number(usage.kind === 'messages' && !!formula.removal);
  const likelierFirst = (a: Formula, b: Formula): number =>
    isManner(b) - isManner(a) || ratesOf(b).assistants - ratesOf(a).assistants;
  for (const formula of unused.filter(isBlatant).sort(likelierFirst)) {
    const ofItsJob = kept.filter(({ job, isStock }) => isStock && job === formula.job);
    if (ofItsJob.length < MOST_NEVER_SAID.blatantOfAJob && !kept.some((other) => overlap(formula, other)))
      kept.push(formula);
  }
  const everyday = FORMULAS.filter((formula) => formula.isEveryday && unused.includes(formula));
  const isAmongFirst = (formula: Formula): boolean =>
    everyday.filter(({ job }) => job === formula.job).indexOf(formula) < MOST_NEVER_SAID.everydayOfAJob;
  if (usage.kind === 'messages') kept.push(...everyday.filter(isAmongFirst));
  return kept.map(({ says }) => says.replace(/,$/, ''));
}
