import { expect, it } from 'vitest';
import { compareFingerprints } from '../../../src/core/fingerprint/compare.js';
import { specJson } from '../../../src/core/fingerprint/spec-json.js';
import { voiceMatch } from '../../../src/core/fingerprint/match.js';
import { copies, fingerprintOf, fingerprintOfRepeated } from '../../fakes/known-prose.js';
import { chatty, formal, noteBy } from '../../fakes/two-writers.js';

const PLAIN =
  "I don't mind the rain. We went out in it anyway. My boots are still wet. I'll dry them by the stove. Then I want some tea.";
const ORNATE =
  'The precipitation — which the authorities had neither predicted nor acknowledged — was regarded by the inhabitants of the district as an inconvenience of considerable magnitude and of uncertain duration.';
const STOCK =
  "It's worth noting that gardening plays a crucial role in overall well-being. Additionally, it can foster a sense of community. Whether you're a beginner or an expert, there are various benefits to consider. By embracing these practices, you can significantly enhance your experience. Ultimately, the key is to find a balance that works for you. I hope this helps!";
const mine = fingerprintOfRepeated(PLAIN);
const note = (...paragraphs) => paragraphs.join('\n\n');

it('finds no difference in writing like the samples, and scores it higher', () => {
  const same = voiceMatch(mine, note(...copies(PLAIN, 10)));
  expect(same).toMatchObject({ words: 270, isTooShort: false, differences: [] });
  expect(same.score).toBeGreaterThan(voiceMatch(mine, note(...copies(ORNATE, 10))).score);
});

it('names the habits that differ, with their counts', () => {
  expect(voiceMatch(mine, note(...copies(ORNATE, 10))).differences).toEqual(
    expect.arrayContaining([
      'Your sentences average 5 words; these average 28.',
      'You never use em dashes (none in 5,670 words); this has 20.',
      'You would use about 21 contractions in this many words; this has none.',
    ]),
  );
});

it('names what lowered the score, and nothing for a text that sounds like the writer', () => {
  const [surplus, lacking] = ['leans on', 'little or none'].map((lead) =>
    voiceMatch(mine, note(...copies(ORNATE, 10))).reasons.find((reason) => reason.includes(lead)),
  );
  expect([surplus, lacking]).toEqual([expect.stringContaining('“of”'), expect.stringContaining("“I'll”")]);
  expect(voiceMatch(mine, note(...copies(PLAIN, 10))).reasons).toEqual([]);
});

it('names stock phrases among the reasons', () => {
  const { score, reasons } = voiceMatch(mine, STOCK);
  expect(score).toBeLessThan(25);
  expect(reasons[0]).toContain("“It's worth noting");
});

it('does not flatter a note for having been part of the fingerprint', () => {
  const own = [1, 2, 3, 4, 5, 6].map((seed) => noteBy(chatty, seed));
  const planted = noteBy(formal, 1);
  const fingerprint = fingerprintOf([...own, planted]);
  const unknowing = { ...fingerprint, signature: { ...fingerprint.signature, paragraphs: '' } };
  const [fair, flattered] = [fingerprint, unknowing].map((print) => voiceMatch(print, planted).score);
  expect(fair).toBeLessThan(flattered / 10);
  expect(fair).toBeLessThan(5);
});

it('points to a run of short foreign lines as one passage', () => {
  const list = STOCK.split(/(?<=\.) /)
    .slice(0, 3)
    .map((line) => `- ${line}`)
    .join('\n');
  const text = note(PLAIN, PLAIN, list, PLAIN);
  const [first] = voiceMatch(mine, text).paragraphs;
  expect(list).toContain(text.slice(first.start, first.end));
  expect(text.slice(first.start, first.end)).toContain('\n- ');
});

it('takes code with no fence for no prose', () => {
  const code = 'const tax = apply(sum, rate, "default");\nif (size(data) == 0) { stop("no data in it"); }';
  expect(voiceMatch(mine, note(...copies(code, 12)))).toMatchObject({ isTooShort: true, words: 0 });
});

it('scores nothing of a text that is mostly in another language', () => {
  const german = 'Wir sind mit der Fähre auf die Insel gefahren, und das Wetter ist nicht besser geworden.';
  const text = note(...copies(german, 20), ...copies('Alles klar, bis morgen.', 15));
  expect(voiceMatch(mine, text)).toMatchObject({ isForeign: true, isTooShort: true, words: 0 });
});

it('makes no claim from a single mark', () => {
  expect(voiceMatch(mine, note(...copies(PLAIN, 10), 'It rained; we left.')).differences).toEqual([]);
});

it('points to the paragraph least like the writer, at its place in the note', () => {
  const text = `\uFEFF---\r\na: b\r\n---\r\n${[...copies(PLAIN, 5), ORNATE, ...copies(PLAIN, 5)].join('\r\n\r\n')}`;
  const [first] = voiceMatch(mine, text).paragraphs;
  expect(text.slice(first.start, first.end)).toBe(ORNATE);
});

it.each(['', 'Too short.', note(...copies(`> ${PLAIN}`, 20))])(
  'gives a number but no verdict for %#',
  (text) => {
    const match = voiceMatch(mine, text);
    expect(match).toMatchObject({ isTooShort: true, differences: [], paragraphs: [] });
    expect(match.score).toBeGreaterThanOrEqual(0);
  },
);

it('refuses the exported JSON, which has no signature', () => {
  expect(() => voiceMatch(specJson(mine), PLAIN)).toThrow('no signature');
});

it('compares two fingerprints and marks only wide gaps', () => {
  const rows = compareFingerprints(mine, fingerprintOfRepeated(ORNATE));
  const row = (label) => rows.find((candidate) => candidate.label === label);
  expect(row('Words in a sentence')).toMatchObject({ left: '5.4', right: '28.0', differs: true });
  expect(row('Em dashes in 100 sentences')).toMatchObject({ left: 'none', right: '200.0', differs: true });
  expect(compareFingerprints(mine, mine).filter(({ differs }) => differs)).toEqual([]);
});
