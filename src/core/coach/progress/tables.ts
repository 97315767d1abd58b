// The names of the tables and their columns are a format.
import { toCsv, type Cell } from '../../text/csv.js';
import type { Pass } from '../finding.js';
import { standingEvents, type CoachEvent } from '../learning/events.js';
import * as metrics from './metrics.js';
import { profileHistory, type ProfileChange } from './profile-history.js';
import { progressOf, type Session } from './progress.js';
import { oneDecimal } from './statistics.js';

export const TABLE_NAMES = ['wc_sessions', 'wc_issues', 'wc_profile_history'] as const;
export const TABLE_FORMATS = ['csv', 'json'] as const;
export type TableName = (typeof TABLE_NAMES)[number];
export type TableFormat = (typeof TABLE_FORMATS)[number];

interface Issue {
  id: string;
  time: number;
  review?: string;
  rule: string;
  pass: Pass;
  context?: string;
  accepted?: boolean;
  reason?: string;
}

type Columns<Row> = Record<string, (row: Row) => Cell | undefined>;

/** A count above this in one review comes from an edited log, and must not exhaust the memory. */
const MOST_ISSUES_OF_A_RULE = 100_000;

const stamp: Columns<{ id: string; time: number }> = {
  id: ({ id }) => id,
  date: ({ time }) => new Date(time).toISOString(),
};

const rounded =
  (metric: metrics.Metric): metrics.Metric =>
  (session) =>
    metrics.valuesOf([session], metric).map(oneDecimal)[0];

const SESSIONS: Columns<Session> = {
  ...stamp,
  note: ({ path }) => path,
  mode: ({ mode }) => mode,
  context: ({ context }) => context,
  word_count: ({ words }) => words,
  issues_found: ({ found }) => found,
  issues_accepted: ({ accepted }) => accepted,
  issues_dismissed: ({ dismissed }) => dismissed,
  grade_level: rounded(metrics.grade),
  target_grade: ({ targetGrade }) => targetGrade,
  avg_sentence_length: rounded(metrics.sentenceLength),
  passive_percent: rounded(metrics.passivePercent),
  adverbs_per_100_words: rounded(metrics.adverbsPer100Words),
  target_grade_min: ({ target }) => target?.[0],
  target_grade_max: ({ target }) => target?.[1],
};

const ISSUES: Columns<Issue> = {
  ...stamp,
  session_id: ({ review }) => review,
  category: ({ pass }) => pass,
  rule: ({ rule }) => rule,
  context: ({ context }) => context,
  accepted: ({ accepted }) => accepted,
  reason: ({ reason }) => reason,
};

const CHANGES: Columns<ProfileChange> = {
  ...stamp,
  field: ({ field, isRule }) => (isRule ? `rule:${field}` : field),
  context: ({ context }) => context,
  old_value: ({ from }) => from,
  new_value: ({ to }) => to,
  source: ({ source }) => source,
};

/** Each decision, and each issue of a review that was left undecided. */
function issuesOf(events: readonly CoachEvent[]): Issue[] {
  const standing = standingEvents(events);
  const decided = new Map<string, number>();
  for (const event of standing) {
    if (event.kind !== 'accept' && event.kind !== 'dismiss') continue;
    const key = `${event.review}/${event.rule}`;
    decided.set(key, (decided.get(key) ?? 0) + 1);
  }
  return standing.flatMap((event): Issue[] => {
    if (event.kind === 'accept' || event.kind === 'dismiss')
      return [{ ...event, accepted: event.kind === 'accept' }];
    if (event.kind !== 'review') return [];
    const { id: review, time, context } = event;
    return event.issues.flatMap(({ rule, pass, count }) => {
      const key = `${review}/${rule}`;
      const length = Math.min(MOST_ISSUES_OF_A_RULE, count - (decided.get(key) ?? 0));
      return Array.from({ length }, (_, at) => ({
        id: `${key}/${at + 1}`,
        time,
        review,
        rule,
        pass,
        context,
      }));
    });
  });
}

function written<Row>(rows: Row[], columns: Columns<Row>, format: TableFormat): string {
  const entries = Object.entries(columns);
  const records = rows.map((row) => Object.fromEntries(entries.map(([name, of]) => [name, of(row) ?? null])));
  if (format === 'json') return `${JSON.stringify(records, null, 2)}\n`;
  return toCsv([Object.keys(columns), ...records.map((record) => Object.values(record))]);
}

export function tableText(events: readonly CoachEvent[], name: TableName, format: TableFormat): string {
  if (name === 'wc_sessions') return written(progressOf(events).sessions, SESSIONS, format);
  if (name === 'wc_issues') return written(issuesOf(events), ISSUES, format);
  return written(profileHistory(events), CHANGES, format);
}
