import { standardsOf } from '../../core/coach/profile.js';
import { Reviewer, type Review } from '../../core/coach/review.js';
import type { ReviewJob } from '../../worker/protocol.js';

const TEXTS_REMEMBERED = 4;

/** By key, the least recently used first. */
const reviewers = new Map<string, { setup: string; reviewer: Reviewer }>();

export function reviewJob(
  { key, note, profile, titles, ...options }: ReviewJob,
  onProgress: (share: number) => void,
): Review {
  const setup = JSON.stringify(profile) + titles;
  const known = reviewers.get(key);
  const reviewer = known?.setup === setup ? known.reviewer : new Reviewer(standardsOf(profile, [titles]));
  reviewers.delete(key);
  reviewers.set(key, { setup, reviewer });
  for (const stale of [...reviewers.keys()].slice(0, -TEXTS_REMEMBERED)) reviewers.delete(stale);
  return reviewer.review(note, { ...options, onProgress });
}
