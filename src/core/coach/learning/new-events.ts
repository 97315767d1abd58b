// What the user did, as events. Nothing of the note's text gets past this file.
import { dismissalKey, placeAmongTwins } from './dismissals.js';
import { sum } from '../../statistics.js';
import { usualScores } from '../conventions.js';
import type { Finding } from '../finding.js';
import { gradeOf } from '../report/scores.js';
import { byRule, hasScores } from '../report/summary.js';
import type { Review } from '../review.js';
import { editsOf, rewritten, type Change } from '../rewrite.js';
import type { NewEvent } from './events.js';
import { noteId } from './notes.js';
import { sketchOf } from './sketch.js';

/** Where a decision was made. */
export interface Occasion {
  /** Of the note, in the vault. */
  path: string | undefined;
  context?: string;
  /** The id of the review's event. */
  review?: string;
}

function reviewEvent(review: Review, mode: string, path?: string): NewEvent {
  const { words, sentences, passiveSentences, adverbs, formality } = review.measures;
  const usualGrade = usualScores(review.aims.usual)?.grade;
  const target = usualGrade === undefined ? review.aims.targets.gradeLevel : undefined;
  const issues = [...byRule(review.findings)].flatMap(([rule, [first, ...others]]) =>
    first ? [{ rule, pass: first.pass, count: others.length + 1 }] : [],
  );
  const scores = hasScores(review) && {
    grade: gradeOf(review),
    targetGrade: target && (target[0] + target[1]) / 2,
    usualGrade,
    formality: Math.round(100 * formality) / 100,
  };
  const counts = { words, sentences, passiveSentences, adverbs };
  const { digest, aims } = review;
  return { kind: 'review', path, digest, mode, context: aims.context, ...counts, ...scores, issues };
}

/** A review that checked nothing and found nothing is not one to count. */
export function reviewEvents(review: Review, mode: string, path?: string): NewEvent[] {
  const isEmpty = review.coverage.checked === 0 && review.findings.length === 0;
  return isEmpty ? [] : [reviewEvent(review, mode, path)];
}

export function acceptEvents(changes: Change[], { context, review }: Occasion): NewEvent[] {
  return changes
    .filter(({ fix }) => fix !== undefined)
    .map(({ finding: { rule, pass } }) => ({ kind: 'accept', rule, pass, context, review }));
}

export function dismissEvent(note: string, finding: Finding, occasion: Occasion, reason?: string): NewEvent {
  const { rule, pass } = finding;
  const { path = '', context, review } = occasion;
  const where = {
    finding: dismissalKey(note, finding),
    note: noteId(path),
    place: placeAmongTwins(note, finding),
    sketch: sketchOf(note),
  };
  return { kind: 'dismiss', rule, pass, context, review, ...where, reason };
}

/** The changes of a rewrite that were turned down. Each is known by its words as they stand after the rewrite. */
export function declineEvents(note: string, changes: Change[], occasion: Occasion): NewEvent[] {
  const text = rewritten(note, changes);
  const edits = editsOf(note, changes);
  return changes
    .filter(({ fix, isDeclined }) => fix === undefined && isDeclined)
    .map(({ finding }) => {
      const { start, end } = finding;
      const earlier = edits.filter((edit) => edit.end <= start);
      const shift = sum(earlier.map((edit) => edit.text.length - (edit.end - edit.start)));
      return dismissEvent(text, { ...finding, start: start + shift, end: end + shift }, occasion);
    });
}
