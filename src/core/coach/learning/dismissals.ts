import { checksum } from '../../text/checksum.js';
import type { Finding } from '../finding.js';
import { standingEvents, type CoachEvent } from './events.js';

/** The reasons that are offered. The log holds their ids, so those never change. */
export const REASONS: Record<string, string> = {
  deliberate: 'I meant it this way',
  mistaken: 'The coach misread it',
  audience: 'It suits these readers',
  borrowed: 'The words are not mine',
};

export interface Dismissal {
  rule: string;
  reason?: string;
}

const REACH = 40;

/** Knows a finding by its rule, its words and the word on each side, so it holds when the text around it moves. */
export function dismissalKey(note: string, { rule, start, end }: Finding): string {
  const before = /\S*[ \t]*$/.exec(note.slice(Math.max(0, start - REACH), start))?.[0];
  const after = /^\S?(?:[ \t]+\S+)?/.exec(note.slice(end, end + REACH))?.[0];
  return checksum([rule, before, note.slice(start, end), after].join('\n'));
}

/** The findings that stay hidden, by their `dismissalKey`. */
export function dismissalsOf(events: readonly CoachEvent[]): Map<string, Dismissal> {
  const dismissals = new Map<string, Dismissal>();
  for (const event of standingEvents(events)) {
    if (event.kind === 'dismiss' && event.finding) dismissals.set(event.finding, event);
    if (event.kind !== 'restore') continue;
    for (const [key, { rule }] of dismissals) if ((event.rule ?? rule) === rule) dismissals.delete(key);
  }
  return dismissals;
}

export function withoutDismissed(
  note: string,
  findings: Finding[],
  keys: Pick<ReadonlySet<string>, 'has' | 'size'>,
): Finding[] {
  return keys.size === 0 ? findings : findings.filter((finding) => !keys.has(dismissalKey(note, finding)));
}
