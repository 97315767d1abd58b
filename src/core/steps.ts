/** Long work that can be put down between its steps. Each step yields the share that is done, from 0 to 1. */
export type Steps<Result> = Generator<number, Result>;

export function finished<Result>(steps: Steps<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
