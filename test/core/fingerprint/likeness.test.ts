import { expect, it } from 'vitest';
import background from '../../../src/core/fingerprint/likeness/background.json';
import { bundledBackground } from '../../../src/core/fingerprint/likeness/bundled.js';
import { unpackDirection } from '../../../src/core/fingerprint/likeness/packed-vector.js';
import { expectedRoot } from '../../../src/core/fingerprint/likeness/poisson.js';
import { canScore, EDITION, isSignature } from '../../../src/core/fingerprint/likeness/signature.js';
import { voiceMatch } from '../../../src/core/fingerprint/match.js';
import { checksum } from '../../../src/core/text/checksum.js';
import { fingerprintOf } from '../../fakes/known-prose.js';

const breezy = (thing, place) =>
  `Hey, so I've been looking at the ${thing} again! It's not great, but I think we'll be fine. Can you pop by the ${place}? I'd just like a second look... No rush, really. I don't mind waiting, and you've got a lot on. Let me know! `;
const stately = (thing, place) =>
  `It has been determined that the ${thing}, which was examined in the course of the review, is in need of attention; the ${place} shall therefore remain closed until such time as the work of the committee has been completed. `;
const SUBJECTS = [
  ['lamp', 'tower'],
  ['boiler', 'cellar'],
  ['roof', 'chapel'],
  ['gate', 'orchard'],
];

const printOf = (voice) =>
  JSON.parse(JSON.stringify(fingerprintOf(SUBJECTS.map((subject) => voice(...subject).repeat(6)))));
const likeness = (fingerprint, text) => voiceMatch(fingerprint, text).score;

it('prefers the writer’s manner on a new subject to another manner on their own subject', () => {
  for (const [own, other] of [
    [breezy, stately],
    [stately, breezy],
  ]) {
    expect(likeness(printOf(own), own('invoice', 'bank').repeat(2))).toBeGreaterThan(80);
    expect(likeness(printOf(own), other('lamp', 'tower').repeat(2))).toBeLessThan(30);
  }
});

it('does not count wrapping, line endings or the shape of apostrophes', () => {
  const text = breezy('kiln', 'yard');
  const saved = text.replaceAll("'", '’').replace(', but ', ',\r\nbut\u00a0');
  expect(likeness(printOf(stately), saved)).toBe(likeness(printOf(stately), text));
});

it('refuses a damaged signature', () => {
  const fingerprint = printOf(breezy);
  const { signature } = fingerprint;
  expect(canScore(signature)).toBe(true);
  expect(isSignature({ ...signature, ownCloseness: 'high' })).toBe(false);
  const cut = { ...fingerprint, signature: { ...signature, direction: signature.direction.slice(1) } };
  expect(() => likeness(cut, 'Hello.')).toThrow(/cut or changed/);
});

it('opens a signature made against a later background, and does not score with it', () => {
  const later = { ...printOf(breezy).signature, edition: EDITION + 1 };
  expect([isSignature(later), canScore(later)]).toEqual([true, false]);
});

it('keeps no weight for a subject word of messages, and still knows the writer', () => {
  const texts = SUBJECTS.map((subject) => `${breezy(...subject)}We lost the house. `.repeat(6));
  const weightOf = (options, word) => {
    const at = bundledBackground().features.findIndex(({ kind, key }) => key === word && kind !== 'letters');
    return unpackDirection(fingerprintOf(texts, options).signature.direction)[at];
  };
  expect(weightOf({}, 'lost')).toBeGreaterThan(0);
  expect(['lost', 'house'].map((word) => weightOf({ isMessages: true }, word))).toEqual([0, 0]);
  expect(likeness(fingerprintOf(texts, { isMessages: true }), breezy('kiln', 'yard'))).toBeGreaterThan(65);
});

it('keeps no checksum of a message', () => {
  const texts = SUBJECTS.map((subject) => breezy(...subject).repeat(6));
  expect(fingerprintOf(texts).signature.paragraphs).toHaveLength(20);
  expect(fingerprintOf(texts, { isMessages: true }).signature.paragraphs).toBe('');
});

it('expects the root of a count as the Poisson distribution gives it', () => {
  // Summed with SciPy.
  expect([0.1, 1, 20].map((mean) => Number(expectedRoot(mean).toFixed(3)))).toEqual([0.097, 0.773, 4.444]);
});

it('keeps the background that stored signatures were made with', () => {
  expect([EDITION, checksum(JSON.stringify(background))]).toMatchInlineSnapshot(`
    [
      2,
      "my4ef1",
    ]
  `);
});
