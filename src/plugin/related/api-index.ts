import type { RelatedNote } from '../../core/related/note-index.js';
import { UserError } from '../../core/user-error.js';
import type { WorkerClient } from '../../worker/client.js';

export interface WorkerIndex {
  related(path: string, limit: number): Promise<RelatedNote[]>;
}

let indexesMade = 0;

/** The worker keeps only its newest indexes, so the notes are kept here to send them again. */
export function indexInWorker(worker: WorkerClient, given: { path: string; text: string }[]): WorkerIndex {
  const key = `api ${indexesMade++}`;
  const notes = given.map(({ path, text }) => ({ path, text }));
  return {
    async related(path, limit) {
      const request = { job: 'relatedNotes', input: { key, query: { path }, options: { limit } } } as const;
      const found = await worker.run(request);
      if (found !== 'lost') return found;
      const [, again] = await Promise.all([
        worker.run({ job: 'indexNotes', input: { key, isNew: true, notes } }),
        worker.run(request),
      ]);
      if (again === 'lost') throw new UserError('Idiolect’s background worker stopped. Try again.');
      return again;
    },
  };
}
