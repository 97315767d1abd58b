import { expect, it } from 'vitest';
import { nextStep } from '../../src/plugin/home/next-step.js';

it.each([
  ['a new user', 'open open open blocked', 0],
  ['someone with no mail', 'open done open open', 2],
  ['someone with no notes', 'done optional open open', 2],
  ['someone on a phone', 'done done blocked open', 3],
  ['someone who began with the agent', 'open open done blocked', 0],
  ['someone who has checked a draft without an agent', 'done done open done', undefined],
  ['someone whose section 6 is gone', 'stale done done done', 0],
  ['someone with a damaged note', 'failed open open failed', 1],
])('suggests a step to %s', (_who, states, step) => {
  expect(nextStep(states.split(' ').map((state) => ({ state })))).toBe(step);
});
