import type { Review } from '../core/coach/review.js';
import type { ReviewJob } from '../workflows/coach/run-review.js';
import { WorkerDiedError, type WorkerClient } from './client.js';

/** If the worker dies, a new one gets the review once more. */
const ATTEMPTS = 2;

let ticketsGiven = 0;

/** Goes to the back of the worker's queue after each short turn, so that no other job waits for a long note. */
export async function reviewInTurns(
  worker: Pick<WorkerClient, 'run'>,
  job: ReviewJob,
  onProgress?: (share: number) => void,
  signal?: AbortSignal,
): Promise<Review> {
  const ticket = ++ticketsGiven;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    signal?.throwIfAborted();
    let turn = await worker.run({ job: 'beginReview', input: { ticket, job } });
    while (turn !== 'lost') {
      if ('review' in turn) return turn.review;
      if (signal?.aborted) await worker.run({ job: 'abandonReview', input: { ticket } });
      signal?.throwIfAborted();
      onProgress?.(turn.share);
      turn = await worker.run({ job: 'continueReview', input: { ticket } });
    }
  }
  throw new WorkerDiedError();
}
