import { unlessAborted } from '../connectors/retry.js';
import { UserError } from '../core/user-error.js';
import type { JobName, JobReply, JobRequest, Jobs } from './protocol.js';

/** The bundled `entry.ts`, put here by the build. */
declare const WORKER_SOURCE: string;

/** A worker that was killed says nothing, so silence for this long counts as death. */
const LONGEST_SILENCE: Record<JobName, number> = {
  review: 30_000,
  earlyReview: 30_000,
  beginReview: 30_000,
  continueReview: 30_000,
  abandonReview: 30_000,
  check: 120_000,
  measure: 120_000,
  fingerprint: 600_000,
  voiceMatch: 120_000,
  measureTexts: 120_000,
  measureVoice: 120_000,
  measureMessages: 120_000,
  judge: 120_000,
  auditDrift: 120_000,
  indexNotes: 120_000,
  relatedNotes: 30_000,
  passageAtCursor: 30_000,
  excerpts: 30_000,
  findMentions: 30_000,
  listStubs: 120_000,
  gatherPassages: 120_000,
  assess: 30_000,
  studyDeck: 120_000,
  tighten: 120_000,
  outline: 120_000,
  fingerprintKept: 120_000,
  contactFromExport: 600_000,
  surveyExports: 600_000,
  sampleExports: 600_000,
};

export class WorkerDiedError extends UserError {
  constructor() {
    super('Idiolect’s background worker stopped. Try again.');
  }
}

/** Runs jobs one after another in a worker, which starts on first use and lives until the signal aborts. */
export class WorkerClient {
  private running?: { worker: Worker; url: string };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', () => this.stop());
  }

  /** If the worker dies, a new one gets the job once more, unless the job rests on what the old one held. */
  run<Name extends JobName>(
    request: JobRequest<Name>,
    onProgress?: (share: number) => void,
  ): Promise<Jobs[Name]['output']> {
    const attempt = (): Promise<Jobs[Name]['output']> => this.attempt(request, onProgress);
    const result = this.queue.then(attempt).catch((error: unknown) => {
      if (error instanceof WorkerDiedError && request.job !== 'sampleExports') return attempt();
      throw error;
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private async attempt<Name extends JobName>(
    request: JobRequest<Name>,
    onProgress?: (share: number) => void,
  ): Promise<Jobs[Name]['output']> {
    this.signal.throwIfAborted();
    const worker = this.start();
    let watchdog: number | undefined;
    const finished = new Promise<Jobs[Name]['output']>((resolve, reject) => {
      const die = (): void => {
        // A late error from a worker that is already replaced must not end its successor.
        if (this.running?.worker === worker) this.stop();
        reject(new WorkerDiedError());
      };
      const watch = (): void => {
        window.clearTimeout(watchdog);
        watchdog = window.setTimeout(die, LONGEST_SILENCE[request.job]);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        die();
      };
      worker.onmessage = ({ data }: MessageEvent<JobReply<Name>>) => {
        if (data.kind === 'done') return resolve(data.output);
        if (data.kind === 'failed') return reject(new UserError(data.cause));
        watch();
        onProgress?.(data.share);
      };
      watch();
      worker.postMessage(request);
    });
    return unlessAborted(finished, this.signal).finally(() => window.clearTimeout(watchdog));
  }

  private start(): Worker {
    if (!this.running) {
      const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
      this.running = { url, worker: new Worker(url, { name: 'Idiolect' }) };
    }
    return this.running.worker;
  }

  private stop(): void {
    if (!this.running) return;
    this.running.worker.terminate();
    URL.revokeObjectURL(this.running.url);
    this.running = undefined;
  }
}
