// What recent reviews say about the writer: a summary, strengths, and issues that recur.
import { counted, listed } from '../../text/words.js';
import { registerOf } from '../tone/registers.js';
import * as metrics from './metrics.js';
import { RECENT_REVIEWS, type Session } from './progress.js';
import { groupBy } from './series.js';
import { mean, oneDecimal } from './statistics.js';

export type TitleOf = (rule: string) => string;

const DRAFTS_SUMMARIZED = 30;
const LEAST_FOR_A_STRENGTH = 5;
const SHARE_FOR_A_STRENGTH = 0.8;
const LEAST_TO_RECUR = 3;
const MOST_TO_WATCH = 5;

const overTarget: metrics.Metric = ({ grade, target }) =>
  grade === undefined || target === undefined ? undefined : oneDecimal(grade) - target[1];

const STRENGTHS: [claim: string, metric: metrics.Metric, most: number][] = [
  ['Active voice: at most 15% of sentences were passive', metrics.passivePercent, 15],
  ['Few adverbs: at most 5 per 100 words', metrics.adverbsPer100Words, 5],
  ['Easy to read: at or under your target grade', overTarget, 0],
  ['Clean grammar: at most 2 issues per 1,000 words', metrics.grammarPer1000Words, 2],
];

export function strengthLines(sessions: readonly Session[]): string[] {
  const drafts = metrics.distinctDrafts(sessions).slice(-RECENT_REVIEWS);
  return STRENGTHS.flatMap(([claim, metric, most]) => {
    const values = metrics.valuesOf(drafts, metric);
    const held = values.filter((value) => value <= most).length;
    const isConsistent = held >= Math.max(LEAST_FOR_A_STRENGTH, SHARE_FOR_A_STRENGTH * values.length);
    return isConsistent ? `${claim} in ${held} of your last ${values.length} drafts.` : [];
  });
}

/** Each rule with the number of reviews that it came up in, the most first. */
function recurring(sessions: readonly Session[]): [rule: string, reviews: number][] {
  const issues = sessions.flatMap((session) => session.issues);
  return [...groupBy(issues, ({ rule }) => rule)]
    .map(([rule, { length }]): [string, number] => [rule, length])
    .filter(([, reviews]) => reviews >= LEAST_TO_RECUR)
    .sort((a, b) => b[1] - a[1]);
}

export function watchLines(sessions: readonly Session[], titleOf: TitleOf): string[] {
  const recent = sessions.slice(-RECENT_REVIEWS);
  return recurring(recent)
    .slice(0, MOST_TO_WATCH)
    .map(
      ([rule, reviews]) => `${titleOf(rule)}: flagged in ${reviews} of your last ${recent.length} reviews.`,
    );
}

/** Undefined before the tenth review. */
export function styleSummary(sessions: readonly Session[], titleOf: TitleOf): string | undefined {
  if (sessions.length < RECENT_REVIEWS) return undefined;
  const drafts = metrics.distinctDrafts(sessions).slice(-DRAFTS_SUMMARIZED);
  const say = (metric: metrics.Metric, sentence: (average: number) => string): string[] => {
    const values = metrics.valuesOf(drafts, metric);
    return values.length > 0 ? [sentence(oneDecimal(mean(values)))] : [];
  };
  const basis = drafts.length === 1 ? 'one draft' : `your last ${counted(drafts.length, 'draft')}`;
  const common = recurring(sessions.slice(-DRAFTS_SUMMARIZED))
    .slice(0, 3)
    .map(([rule, reviews]) => `“${titleOf(rule)}” (${reviews} reviews)`);
  const sentences = [
    ...say(metrics.grade, (grade) => `Going by ${basis}, you write at about grade ${Math.round(grade)}.`),
    ...say(
      ({ formality }) => formality,
      (formality) => `Your tone is ${registerOf(formality)}.`,
    ),
    ...say(metrics.sentenceLength, (words) => `Your sentences average ${Math.round(words)} words.`),
    ...say(metrics.passivePercent, (passive) => `${100 - Math.round(passive)}% are in the active voice.`),
    ...(common.length > 0 ? [`What comes up most often is ${listed(common)}.`] : []),
  ];
  return sentences.join(' ') || undefined;
}
