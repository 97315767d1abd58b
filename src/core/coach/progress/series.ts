// The points of the charts. A long history is pooled by week or month, so that a chart stays readable.
import type { Range } from '../profile.js';
import { RECENT_REVIEWS, type Decisions, type Progress, type Session } from './progress.js';
import { mean, oneDecimal } from './statistics.js';

export type Period = 'review' | 'day' | 'week' | 'month';

export interface Series<Point> {
  period: Period;
  /** `date` is the first day of the period. */
  points: (Point & { date: string })[];
}

export interface Readability {
  grade: number;
  /** Of the last of the reviews. */
  target?: Range;
  sessions: Session[];
}

const MOST_POINTS = 60;

function mondayOf(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

function pooled<Item extends { date: string }, Point>(
  items: Item[],
  pointOf: (items: Item[]) => Point,
): Series<Point> {
  const series = (period: Period, groups: Map<string, Item[]>): Series<Point> => ({
    period,
    points: [...groups].map(([date, group]) => ({ ...pointOf(group), date })),
  });
  const days = groupBy(items, ({ date }) => date);
  if (days.size <= MOST_POINTS) return series('day', days);
  const weeks = groupBy(items, ({ date }) => mondayOf(date));
  if (weeks.size <= MOST_POINTS) return series('week', weeks);
  const months = groupBy(items, ({ date }) => `${date.slice(0, 7)}-01`);
  return series('month', months);
}

export const isScored = ({ grade }: Session): boolean => grade !== undefined;

/** The formula goes below zero for very simple text, which no report shows. */
export const shownGrade = ({ grade = 0 }: Session): number => Math.max(0, grade);

function readabilityOf(sessions: Session[]): Readability {
  const target = sessions.at(-1)?.target;
  return { grade: oneDecimal(mean(sessions.map(shownGrade))), target, sessions };
}

/** Such as ", target 6–12", to follow the grade. */
export function targetRemark({ target, sessions }: Readability): string {
  const range = target?.join('–');
  const isShared = sessions.every((session) => session.target?.join('–') === range);
  const name = sessions.at(-1)?.usualGrade === undefined ? 'target' : 'usual range';
  return range ? `, ${isShared ? '' : 'latest '}${name} ${range}` : '';
}

/** The average of the last ten reviews that were long enough to score. */
export function recentReadability({ sessions }: Progress): Readability | undefined {
  const recent = sessions.filter(isScored).slice(-RECENT_REVIEWS);
  return recent.length > 0 ? readabilityOf(recent) : undefined;
}

export function readabilitySeries({ sessions }: Progress): Series<Readability> {
  const scored = sessions.filter(isScored);
  if (scored.length > MOST_POINTS) return pooled(scored, readabilityOf);
  return { period: 'review', points: scored.map((one) => ({ ...readabilityOf([one]), date: one.date })) };
}

export function acceptanceSeries({ byDay }: Progress): Series<Decisions> {
  return pooled(byDay, (days) => ({
    accepted: days.reduce((sum, { accepted }) => sum + accepted, 0),
    dismissed: days.reduce((sum, { dismissed }) => sum + dismissed, 0),
  }));
}
