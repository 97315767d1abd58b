// This holds the rules and the tagger, so it is loaded on first use, and in the plugin by the worker only.
import { standardsOf, type CoachProfile, type Standards } from '../../core/coach/profile.js';
import type { EarlyReview, Review, Reviewer, ReviewOptions } from '../../core/coach/review.js';
import { finished, type Steps } from '../../core/steps.js';
import { checksum } from '../../core/text/checksum.js';
import type { Span } from '../../core/text/span.js';
import { reviewerFor } from './reviewer.js';

export interface ReviewJob extends Omit<ReviewOptions, 'onProgress'> {
  /** Reviews with the same key are of one changing text, so they can build on each other. */
  key: string;
  note: string;
  profile: CoachProfile;
  /** The vault's note titles and aliases, one on each line. */
  titles: string;
  vault?: Standards['vault'];
}

export interface EarlyReviewJob extends Omit<ReviewJob, 'selection'> {
  spans: Span[];
}

const TEXTS_REMEMBERED = 4;

/** By key, the least recently used first. */
const reviewers = new Map<string, { setup: string; reviewer: Reviewer }>();

function reviewerOf({ key, profile, titles, vault }: ReviewJob): Reviewer {
  const setup = JSON.stringify([profile, vault]) + titles;
  const known = reviewers.get(key);
  const reviewer =
    known?.setup === setup ? known.reviewer : reviewerFor({ ...standardsOf(profile, [titles]), vault });
  reviewers.delete(key);
  reviewers.set(key, { setup, reviewer });
  for (const stale of [...reviewers.keys()].slice(0, -TEXTS_REMEMBERED)) reviewers.delete(stale);
  return reviewer;
}

export function* runReviewInSteps(job: ReviewJob): Steps<Review> {
  const { note, mode, selection } = job;
  const review = yield* reviewerOf(job).reviewInSteps(note, { mode, selection });
  const { start = 0, end = note.length } = selection ?? {};
  return { ...review, digest: checksum(note.slice(start, end).replaceAll('\r', '')) };
}

export function runReview(job: ReviewJob, onProgress?: (share: number) => void): Review {
  return finished(runReviewInSteps(job), onProgress);
}

export function runEarlyReview(job: EarlyReviewJob): EarlyReview {
  return reviewerOf(job).reviewEarly(job.note, job.spans, job.mode);
}
