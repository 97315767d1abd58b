import { standingEvents, type CoachEvent } from '../learning/events.js';
import { actionOf, NO_DECISIONS, withDecision, type DecisionCounts } from '../learning/preferences.js';

export interface ProfileChange {
  id: string;
  time: number;
  /** A property of the profile, or the id of a rule if `isRule`. */
  field: string;
  isRule: boolean;
  context?: string;
  from: string;
  to: string;
  source: 'learned' | 'manual';
}

interface Habit {
  rule: string;
  pass: string;
  context?: string;
  counts: DecisionCounts;
}

function stateOf({ counts, pass }: Habit): string {
  return { suppress: 'suppressed', reinforce: 'reinforced', none: 'normal' }[
    actionOf(counts, pass) ?? 'none'
  ];
}

/** The user's own changes, and each time that their decisions changed a rule's state in a context. Oldest first. */
export function profileHistory(events: readonly CoachEvent[]): ProfileChange[] {
  const changes: ProfileChange[] = [];
  const habits = new Map<string, Habit>();
  for (const event of standingEvents(events)) {
    const { id, time } = event;
    const recount = (habit: Habit, counts: DecisionCounts, source: ProfileChange['source']): void => {
      const from = stateOf(habit);
      habit.counts = counts;
      const { rule: field, context } = habit;
      if (stateOf(habit) !== from)
        changes.push({ id, time, field, isRule: true, context, from, to: stateOf(habit), source });
    };
    if (event.kind === 'profile') {
      changes.push({
        id,
        time,
        field: event.field,
        isRule: false,
        from: event.from,
        to: event.to,
        source: 'manual',
      });
    } else if (event.kind === 'accept' || event.kind === 'dismiss') {
      const { rule, pass, context } = event;
      const habit = habits.get(`${rule}/${context}`) ?? { rule, pass, context, counts: NO_DECISIONS };
      habits.set(`${rule}/${context}`, habit);
      recount(habit, withDecision(habit.counts, event.kind === 'accept'), 'learned');
    } else if (event.kind === 'forget' || event.kind === 'restore') {
      for (const habit of habits.values()) {
        const { accepted } = habit.counts;
        if (habit.rule !== (event.rule ?? habit.rule)) continue;
        if (event.kind === 'restore') recount(habit, { accepted, dismissed: 0, run: accepted }, 'manual');
        else if (habit.context === (event.context ?? habit.context)) recount(habit, NO_DECISIONS, 'manual');
      }
    }
  }
  return changes;
}
