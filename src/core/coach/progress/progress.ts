// The figures of the dashboard and the progress report, from one pass over the log.
import { PASSES, type Pass } from '../finding.js';
import { standingEvents, type CoachEvent, type ReviewEvent } from '../learning/events.js';
import { CONTEXTS, gradeTarget, usualGrades, type Range } from '../profile.js';

export interface Decisions {
  accepted: number;
  dismissed: number;
}

export interface Session extends ReviewEvent, Decisions {
  date: string;
  found: number;
  /** The grade levels that the review showed as its target. */
  target?: Range;
}

export interface Progress extends Decisions {
  /** Oldest first. */
  sessions: Session[];
  words: number;
  /** `found` is from reviews alone; the decisions include those on live underlines. */
  byPass: Record<Pass, Decisions & { found: number }>;
  /** Only days with a decision, oldest first. */
  byDay: (Decisions & { date: string })[];
}

/** Gives YYYY-MM-DD. */
export type DateOf = (time: number) => string;

/** How many reviews "recent" means, and how many lie between two reports. */
export const RECENT_REVIEWS = 10;

const utcDate: DateOf = (time) => new Date(time).toISOString().slice(0, 10);

/** In whole percent. Undefined without a decision. */
export function acceptanceRate({ accepted, dismissed }: Decisions): number | undefined {
  return accepted + dismissed > 0 ? Math.round((100 * accepted) / (accepted + dismissed)) : undefined;
}

/** The log holds the middle of the range. `chosen` is the grade level that the profile had then. */
function targetOf({ targetGrade, usualGrade, context }: ReviewEvent, chosen: string): Range | undefined {
  if (usualGrade !== undefined) return usualGrades(usualGrade);
  if (targetGrade === undefined) return undefined;
  const known = CONTEXTS.find((name) => name === context) ?? 'note';
  const [least, most] = gradeTarget(known);
  const isUsual = (least + most) / 2 === targetGrade && chosen !== String(targetGrade);
  return gradeTarget(known, isUsual ? undefined : targetGrade);
}

export function progressOf(events: readonly CoachEvent[], dateOf: DateOf = utcDate): Progress {
  const none = { accepted: 0, dismissed: 0 };
  const passes = PASSES.map((pass) => [pass, { ...none, found: 0 }]);
  const byPass = Object.fromEntries(passes) as Progress['byPass'];
  const totals = { ...none, words: 0 };
  const sessions = new Map<string | undefined, Session>();
  const days = new Map<string, Progress['byDay'][number]>();
  let chosenGrade = '';

  for (const event of standingEvents(events)) {
    if (event.kind === 'profile' && event.field === 'grade_level') {
      chosenGrade = event.to;
    } else if (event.kind === 'review' && (event.words > 0 || event.issues.length > 0)) {
      const target = targetOf(event, chosenGrade);
      const session = { ...event, ...none, date: dateOf(event.time), found: 0, target };
      for (const { pass, count } of event.issues) {
        session.found += count;
        byPass[pass].found += count;
      }
      totals.words += event.words;
      sessions.set(event.id, session);
    } else if (event.kind === 'accept' || event.kind === 'dismiss') {
      const date = dateOf(event.time);
      const day = days.get(date) ?? { ...none, date };
      days.set(date, day);
      const outcome = event.kind === 'accept' ? 'accepted' : 'dismissed';
      for (const tally of [totals, day, byPass[event.pass], sessions.get(event.review)]) {
        if (tally) tally[outcome]++;
      }
    }
  }
  return { ...totals, sessions: [...sessions.values()], byPass, byDay: [...days.values()] };
}
