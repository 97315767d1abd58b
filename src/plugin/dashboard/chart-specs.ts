import { PASSES, type Pass } from '../../core/coach/finding.js';
import { acceptanceRate, type Decisions, type Progress } from '../../core/coach/progress/progress.js';
import {
  acceptanceSeries,
  readabilitySeries,
  targetRemark,
  type Period,
} from '../../core/coach/progress/series.js';
import { capitalized } from '../../core/text/letter-case.js';
import { counted } from '../../core/text/words.js';
import { titlesOf } from '../../workflows/coach/note-profile.js';
import type { ChartSpec } from './chart-options.js';

/** As the underlines have them. */
const PASS_COLOURS: Record<Pass, string> = {
  grammar: '--color-red',
  style: '--color-blue',
  tone: '--color-purple',
  readability: '--color-yellow',
  consistency: '--color-green',
  voice: '--color-orange',
};

function formatted(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: 'UTC' });
}

export const longDate = (date: string): string => formatted(date, { dateStyle: 'medium' });

function axisLabel(date: string, period: Period): string {
  return formatted(date, { month: 'short', [period === 'month' ? 'year' : 'day']: 'numeric' });
}

function periodName(date: string, period: Period): string {
  if (period === 'month') return axisLabel(date, period);
  return period === 'week' ? `Week of ${longDate(date)}` : longDate(date);
}

export function decisionsLine({ accepted, dismissed }: Decisions): string {
  return `${accepted.toLocaleString('en-US')} accepted, ${dismissed.toLocaleString('en-US')} dismissed`;
}

export function readabilityChart(progress: Progress): ChartSpec {
  const { period, points } = readabilitySeries(progress);
  const point = period === 'review' ? 'one review' : `the average of a ${period}`;
  const latest = points.findLast(({ target }) => target)?.sessions.at(-1);
  const aim = latest?.usualGrade === undefined ? 'your target' : 'your usual range, from your fingerprint,';
  const band = latest ? `, and ${aim} lies between the dashed lines` : '';
  return {
    kind: 'line',
    title: 'Readability',
    caption: `Each point is ${point}${band}. Lower is easier to read.`,
    whenEmpty: 'Review a text of 20 words or more to see its grade level here.',
    axisName: 'Grade level',
    colours: ['--color-accent'],
    labels: points.map(({ date }) => axisLabel(date, period)),
    values: points.map(({ grade }) => grade),
    target: points.map(({ target }) => target),
    tooltips: points.map(({ date, grade, target, sessions }) => [
      periodName(date, period),
      `Grade ${grade}${targetRemark({ grade, target, sessions })}`,
      period === 'review' ? titlesOf(sessions[0]?.path ?? '').join('') : counted(sessions.length, 'review'),
    ]),
  };
}

export function issuesChart({ byPass }: Progress): ChartSpec {
  const passes = PASSES.some((pass) => byPass[pass].found > 0) ? PASSES : [];
  return {
    kind: 'bars',
    title: 'Issues by category',
    caption: 'Found in all your reviews.',
    whenEmpty: 'No review has found an issue.',
    axisName: 'Issues',
    colours: passes.map((pass) => PASS_COLOURS[pass]),
    labels: passes.map((pass) => capitalized(pass)),
    values: passes.map((pass) => byPass[pass].found),
    tooltips: passes.map((pass) => [
      capitalized(pass),
      `${counted(byPass[pass].found, 'issue')} in reviews`,
      `${decisionsLine(byPass[pass])} in all`,
    ]),
  };
}

export function acceptanceChart(progress: Progress): ChartSpec {
  const { period, points } = acceptanceSeries(progress);
  return {
    kind: 'line',
    title: 'Acceptance over time',
    caption: `For each ${period} with an accepted or dismissed suggestion.`,
    whenEmpty: 'Accept or dismiss a suggestion to start this chart.',
    axisName: 'Accepted',
    isPercent: true,
    colours: ['--color-accent'],
    labels: points.map(({ date }) => axisLabel(date, period)),
    values: points.map((point) => acceptanceRate(point) ?? 0),
    tooltips: points.map((point) => [
      periodName(point.date, period),
      `${acceptanceRate(point)}%: ${decisionsLine(point)}`,
    ]),
  };
}
