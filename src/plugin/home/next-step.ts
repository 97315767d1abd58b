export interface Progress {
  /**
   * `stale` was done and has no effect now. `optional` can be done, but is not suggested.
   * `blocked` cannot be done here or yet. `failed` is one whose files cannot be read.
   */
  state: 'open' | 'done' | 'stale' | 'optional' | 'blocked' | 'failed';
  text: string;
}

/** The index of the step to suggest. One that the user went past is suggested only if there is no way on without it. */
export function nextStep(steps: readonly Pick<Progress, 'state'>[]): number | undefined {
  const states = steps.map(({ state }) => state);
  const lastDone = states.lastIndexOf('done');
  const choices = [states.indexOf('stale'), states.indexOf('open', lastDone + 1)];
  if (lastDone < states.length - 1) choices.push(states.indexOf('open'));
  return choices.find((index) => index !== -1);
}
