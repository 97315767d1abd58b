// What the user's accepts and dismissals come to.
import { standingEvents, type CoachEvent } from './events.js';

export const DISMISSALS_TO_SUPPRESS = 3;
export const ACCEPTANCES_TO_REINFORCE = 5;
/** Certainty is kept for the user's own rules. */
const MOST_CONFIDENCE = 0.99;

export interface LearnedRule {
  rule: string;
  pass: string;
  /** Missing if it holds in every context. */
  context?: string;
  action: 'suppress' | 'reinforce';
  accepted: number;
  dismissed: number;
  /** Above 0 and below 1. */
  confidence: number;
}

/** Plain JSON. */
export interface Preferences {
  rules: LearnedRule[];
}

export interface Decision {
  date: string;
  rule: string;
  pass: string;
  accepted: boolean;
  context?: string;
}

type Signal = Omit<Decision, 'date'>;

export interface DecisionCounts {
  accepted: number;
  dismissed: number;
  /** The latest decisions of one kind in a row: positive for acceptances, negative for dismissals. */
  run: number;
}

export const NO_DECISIONS: DecisionCounts = { accepted: 0, dismissed: 0, run: 0 };

export function withDecision(
  { accepted, dismissed, run }: DecisionCounts,
  isAccepted: boolean,
): DecisionCounts {
  if (isAccepted) return { accepted: accepted + 1, dismissed, run: Math.max(0, run) + 1 };
  return { accepted, dismissed: dismissed + 1, run: Math.min(0, run) - 1 };
}

/** Enough in a row, which lets a user change their mind, or enough in all and twice as many as against. */
export function actionOf(
  { accepted, dismissed, run }: DecisionCounts,
  pass: string,
): LearnedRule['action'] | undefined {
  const suppress = pass === 'grammar' ? undefined : 'suppress';
  if (run >= ACCEPTANCES_TO_REINFORCE) return 'reinforce';
  if (-run >= DISMISSALS_TO_SUPPRESS) return suppress;
  if (accepted >= Math.max(ACCEPTANCES_TO_REINFORCE, 2 * dismissed)) return 'reinforce';
  return dismissed >= Math.max(DISMISSALS_TO_SUPPRESS, 2 * accepted) ? suppress : undefined;
}

function learnedFrom(evidence: Signal[], context: string | undefined, votes = evidence): LearnedRule[] {
  const latest = evidence.at(-1);
  const counts = votes.reduce((sum, vote) => withDecision(sum, vote.accepted), NO_DECISIONS);
  const action = latest && actionOf(counts, latest.pass);
  if (!latest || !action) return [];
  const accepted = evidence.filter((signal) => signal.accepted).length;
  const dismissed = evidence.length - accepted;
  // Laplace's rule of succession: the chance that the next decision agrees.
  const chance = ((action === 'suppress' ? dismissed : accepted) + 1) / (evidence.length + 2);
  const confidence = Math.min(MOST_CONFIDENCE, Math.max(0.01, Math.round(100 * chance) / 100));
  const { rule, pass } = latest;
  return [{ rule, pass, ...(context && { context }), action, accepted, dismissed, confidence }];
}

function addTo<Key>(groups: Map<Key, Signal[]>, key: Key, signal: Signal): void {
  const group = groups.get(key);
  if (group) group.push(signal);
  else groups.set(key, [signal]);
}

/** Towards a habit that holds everywhere, each context has one vote: its latest decision. */
function learnedAboutRule(signals: Signal[]): LearnedRule[] {
  const byContext = new Map<string, Signal[]>();
  for (const signal of signals) if (signal.context) addTo(byContext, signal.context, signal);
  const votes = signals.filter(
    (signal) => !signal.context || byContext.get(signal.context)?.at(-1) === signal,
  );
  return [
    ...learnedFrom(signals, undefined, votes),
    ...[...byContext].flatMap(([context, inContext]) => learnedFrom(inContext, context)),
  ];
}

/** @throws TypeError naming the first event that is no decision. */
export function learnPreferences(events: readonly Decision[]): Preferences {
  if (!Array.isArray(events)) throw new TypeError('learnPreferences takes an array of events.');
  const dated = (events as (Decision | undefined)[]).map((event, index) => {
    const time = Date.parse(event?.date ?? '');
    if (typeof event?.rule !== 'string' || typeof event.accepted !== 'boolean' || Number.isNaN(time))
      throw new TypeError(`Event ${index} needs a date, a rule, and true or false for accepted.`);
    return { ...event, time };
  });
  const byRule = new Map<string, Signal[]>();
  for (const signal of dated.sort((a, b) => a.time - b.time)) addTo(byRule, signal.rule, signal);
  return { rules: [...byRule.values()].flatMap(learnedAboutRule) };
}

/** From the log, oldest first. What was withdrawn, forgotten or restored teaches nothing. */
export function preferencesOf(events: readonly CoachEvent[]): Preferences {
  const byRule = new Map<string, Signal[]>();
  const keepOnly = (rule: string, isKept: (signal: Signal) => boolean): void =>
    void byRule.set(rule, byRule.get(rule)?.filter(isKept) ?? []);
  for (const event of standingEvents(events)) {
    if (event.kind === 'accept' || event.kind === 'dismiss') {
      const { rule, pass, context } = event;
      addTo(byRule, rule, { rule, pass, context, accepted: event.kind === 'accept' });
    } else if (event.kind === 'forget') {
      keepOnly(event.rule, ({ context }) => event.context !== undefined && context !== event.context);
    } else if (event.kind === 'restore') {
      for (const rule of event.rule === undefined ? byRule.keys() : [event.rule])
        keepOnly(rule, ({ accepted }) => accepted);
    }
  }
  return { rules: [...byRule.values()].flatMap(learnedAboutRule) };
}

/** The suppressions that these events of the log brought about. */
export function suppressedBy(log: readonly CoachEvent[], events: readonly CoachEvent[]): LearnedRule[] {
  const ids = new Set(events.map(({ id }) => id));
  const time = events.at(-1)?.time ?? 0;
  const suppressedIn = (part: CoachEvent[]): LearnedRule[] =>
    preferencesOf(part).rules.filter(({ action }) => action === 'suppress');
  const earlier = log.filter((event) => event.time <= time && !ids.has(event.id));
  const before = suppressedIn(earlier);
  return suppressedIn([...earlier, ...events]).filter(
    ({ rule, context }) => !before.some((known) => known.rule === rule && known.context === context),
  );
}
