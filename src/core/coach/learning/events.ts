// What the coach remembers. Events hold rule ids, numbers and note paths, and never the user's text.
import * as v from 'valibot';
import { PASSES } from '../finding.js';

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Milliseconds since 1970, within the years that a date can be written for. */
const Time = v.pipe(Amount, v.maxValue(253_402_214_400_000));
const stamped = { id: v.string(), time: Time };

/** Tells a finding from its twins, which have the same `dismissalKey` in the same note. */
const Place = v.object({
  /** Checksums of the text on each side, and of as much of both as is on its line. */
  before: v.string(),
  after: v.string(),
  line: v.string(),
  /** Which of how many twins it was, from 0. */
  nth: Amount,
  among: Amount,
});

const Decision = v.object({
  ...stamped,
  kind: v.picklist(['accept', 'dismiss']),
  rule: v.string(),
  pass: v.picklist(PASSES),
  context: v.optional(v.string()),
  /** The id of the review that it was made in, if the user had asked for one. */
  review: v.optional(v.string()),
  /** Of a dismissal: the finding's `dismissalKey`. */
  finding: v.optional(v.string()),
  /** Of a dismissal: the `noteId` of its note. Without one, it hides the finding in every note. */
  note: v.optional(v.string()),
  place: v.optional(Place),
  /** Of a dismissal: the `sketchOf` its note. */
  sketch: v.optional(v.array(v.string())),
  /** Of a dismissal: the id of a reason that was offered. */
  reason: v.optional(v.string()),
});

/** Takes another event back. Withdrawing a withdrawal restores it. */
const Withdrawal = v.object({ ...stamped, kind: v.literal('withdraw'), of: v.string() });

/** Earlier decisions on the rule no longer teach anything, in that context or in all. They still count as history. */
const Forgetting = v.object({
  ...stamped,
  kind: v.literal('forget'),
  rule: v.string(),
  context: v.optional(v.string()),
});

/** Earlier dismissals no longer hide or teach: those of one rule, or all. */
const Restoring = v.object({ ...stamped, kind: v.literal('restore'), rule: v.optional(v.string()) });

/** A note that the log knows was renamed or, without `to`, deleted. Both are a `noteId`. */
const Move = v.object({
  ...stamped,
  kind: v.literal('move'),
  from: v.string(),
  to: v.optional(v.string()),
  /** The new path, if a review holds the old one. */
  path: v.optional(v.string()),
});

const Review = v.object({
  ...stamped,
  kind: v.literal('review'),
  path: v.optional(v.string()),
  /** A checksum of the text. */
  digest: v.optional(v.string()),
  /** The id of an earlier review of the same text, which then no longer counts. */
  replaces: v.optional(v.string()),
  mode: v.string(),
  context: v.string(),
  words: Amount,
  sentences: v.optional(Amount),
  passiveSentences: v.optional(Amount),
  adverbs: v.optional(Amount),
  /** Missing for a text that is too short to score. */
  grade: v.optional(v.pipe(v.number(), v.finite())),
  /** The middle of the target range. */
  targetGrade: v.optional(Amount),
  /** The writer's habit, where it stood in for a target. */
  usualGrade: v.optional(Amount),
  formality: v.optional(Amount),
  issues: v.array(v.object({ rule: v.string(), pass: v.picklist(PASSES), count: Amount })),
});

/** For a list in the user's own words, such as the dictionary, `from` and `to` give its length. */
const ProfileChange = v.object({
  ...stamped,
  kind: v.literal('profile'),
  field: v.string(),
  from: v.string(),
  to: v.string(),
  /** Of a list: a checksum, which tells it from another of the same length. */
  digest: v.optional(v.string()),
});

export const CoachEventSchema = v.variant('kind', [
  Decision,
  Withdrawal,
  Forgetting,
  Restoring,
  Move,
  Review,
  ProfileChange,
]);

export type CoachEvent = v.InferOutput<typeof CoachEventSchema>;
export type Place = v.InferOutput<typeof Place>;
export type ReviewEvent = v.InferOutput<typeof Review>;
export type ProfileEvent = v.InferOutput<typeof ProfileChange>;
export type StandingEvent = Exclude<CoachEvent, { kind: 'withdraw' }>;

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'id' | 'time'> : never;
export type NewEvent = Unstamped<CoachEvent>;

/** The events, oldest first as given, without withdrawals, what they took back, and replaced reviews. */
export function standingEvents(events: readonly CoachEvent[]): StandingEvent[] {
  const withdrawn = new Set<string>();
  for (let at = events.length - 1; at >= 0; at--) {
    const event = events[at];
    if (event?.kind === 'withdraw' && !withdrawn.has(event.id)) withdrawn.add(event.of);
    if (event?.kind === 'review' && event.replaces) withdrawn.add(event.replaces);
  }
  return events.filter(
    (event): event is StandingEvent => event.kind !== 'withdraw' && !withdrawn.has(event.id),
  );
}
