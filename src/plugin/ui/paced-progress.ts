import { Pacer } from '../pacer.js';
import type { ProgressRow } from './progress-row.js';

/** Milliseconds of work after which the window gets a turn. */
const TURN = 30;

/** For long work on the main thread to await between its steps. It throws once `cancelled` aborts. */
export function pacedProgress(row: ProgressRow, cancelled: AbortSignal): (share: number) => Promise<void> {
  const pacer = new Pacer(TURN);
  return async (share) => {
    if (pacer.isDue) row.show(share);
    await pacer.restIfDue();
    if (cancelled.aborted) throw new Error('Cancelled.');
  };
}
