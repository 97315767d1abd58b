// What the user did, as events. Nothing of the note's text gets past this file.
import { dismissalKey } from './dismissals.js';
import type { Finding } from '../finding.js';
import { gradeOf } from '../report/scores.js';
import { byRule, hasScores } from '../report/summary.js';
import type { Review } from '../review.js';
import { rewritten, type Change } from '../rewrite.js';
import type { NewEvent } from './events.js';

/** Where a decision was made. */
export interface Occasion {
  context?: string;
  /** The id of the review's event. */
  review?: string;
}

export function reviewEvent(review: Review, mode: string, path?: string): NewEvent {
  const { words, sentences, passiveSentences, adverbs, formality } = review.measures;
  const [least, most] = review.aims.targets.gradeLevel;
  const issues = [...byRule(review.findings)].flatMap(([rule, [first, ...others]]) =>
    first ? [{ rule, pass: first.pass, count: others.length + 1 }] : [],
  );
  const scores = hasScores(review) && {
    grade: gradeOf(review),
    targetGrade: (least + most) / 2,
    formality: Math.round(100 * formality) / 100,
  };
  const counts = { words, sentences, passiveSentences, adverbs };
  return { kind: 'review', path, mode, context: review.aims.context, ...counts, ...scores, issues };
}

export function acceptEvents(changes: Change[], occasion: Occasion): NewEvent[] {
  return changes
    .filter(({ fix }) => fix !== undefined)
    .map(({ finding: { rule, pass } }) => ({ kind: 'accept', rule, pass, ...occasion }));
}

export function dismissEvent(note: string, finding: Finding, occasion: Occasion, reason?: string): NewEvent {
  const { rule, pass } = finding;
  return { kind: 'dismiss', rule, pass, ...occasion, finding: dismissalKey(note, finding), reason };
}

/** The changes of a rewrite that were turned down. Each is known by its words as they stand after the rewrite. */
export function declineEvents(note: string, changes: Change[], occasion: Occasion): NewEvent[] {
  const text = rewritten(note, changes);
  const events: NewEvent[] = [];
  let shift = 0;
  for (const { finding, fix, isDeclined } of changes) {
    const { start, end } = finding;
    if (fix !== undefined) shift += fix.length - (end - start);
    else if (isDeclined)
      events.push(dismissEvent(text, { ...finding, start: start + shift, end: end + shift }, occasion));
  }
  return events;
}
