import type { Review } from '../core/coach/review.js';
import type { Steps } from '../core/steps.js';
import { runReviewInSteps, type ReviewJob } from '../workflows/coach/run-review.js';
import type { ReviewTurn } from './protocol.js';

/** About how long another job waits for a review. */
const TURN_MILLISECONDS = 25;

/** The reviews that are between two turns, by ticket. */
const open = new Map<number, Steps<Review>>();

export function beginReview(ticket: number, job: ReviewJob): ReviewTurn | 'lost' {
  open.set(ticket, runReviewInSteps(job));
  return continueReview(ticket);
}

export function continueReview(ticket: number): ReviewTurn | 'lost' {
  const steps = open.get(ticket);
  if (!steps) return 'lost';
  open.delete(ticket);
  const end = performance.now() + TURN_MILLISECONDS;
  let step = steps.next();
  while (!step.done && performance.now() < end) step = steps.next();
  if (step.done) return { review: step.value };
  open.set(ticket, steps);
  return { share: step.value };
}

export function abandonReview(ticket: number): void {
  open.delete(ticket);
}
