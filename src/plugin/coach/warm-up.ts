import type { Component } from 'obsidian';
import type { Coach } from './coach.js';

/** Other plugins do their own work when the layout is ready. */
const WAIT_MILLISECONDS = 1000;

/** Its slips make the worker unpack what it needs for fixes too. */
const SAMPLE = `# The harbour plan

We will recieve the crate on Monday, and the team could of packed it by then. The lens is heavy due to the fact that
it is solid glass, so we need six people and a trolley with soft wheals. It was aproved by the trustees last week.

- Book the freight lift for 3 May, and ask about the the tide table.
- Their are two doors, but neither of them open very easily. Is it a old lock?

If the **naborhood** is quiet, we don't have to hurry; see [[Route]] for what Mara said: "Take your time."`;

/** Starts the worker before the first note needs it, unless underlines are off. Call it once the layout is ready. */
export function warmUpWhenIdle(owner: Component, coach: Coach): void {
  const warmUp = (): void => {
    if (coach.isWarm || coach.context.settings().underline === 'quiet') return;
    // The first real review meets the same failure, and tells of it.
    coach.review('', SAMPLE, { key: 'warm-up', mode: 'full' }).catch(() => undefined);
  };
  const timer = window.setTimeout(() => {
    // iOS has no idle callbacks.
    if (typeof window.requestIdleCallback !== 'function') return warmUp();
    const request = window.requestIdleCallback(warmUp);
    owner.register(() => window.cancelIdleCallback(request));
  }, WAIT_MILLISECONDS);
  owner.register(() => window.clearTimeout(timer));
}
