import { expect, it } from 'vitest';
import { scaleOf, verdictOn } from '../../src/workflows/fingerprint/report.js';

const typical = { own: 83, stranger: 1 };

it.each([
  [64.6, false, 'Sounds like you'],
  [50, false, 'Could go either way'],
  [50, true, 'Cannot tell'],
  [24, true, 'Does not sound like you'],
])('words a score of %d', (score, isUnfamiliar, verdict) => {
  expect(verdictOn({ score, isUnfamiliar, typical }, 'Me')).toBe(verdict);
});

it('gives the typical scores for this fingerprint, and admits a kind of writing that it does not know', () => {
  expect(scaleOf({ typical, isUnfamiliar: false }, 'Me')).toMatch(
    /^A typical text of this length scores about 85 if you wrote it, and under 5 if a stranger did\./,
  );
  expect(scaleOf({ typical, isUnfamiliar: true }, 'Edmund')).toContain('often cannot tell them apart');
});
