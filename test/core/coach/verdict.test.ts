import { expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { withInstructions } from '../../../src/core/coach/learning/own-rules.js';
import { markdownReport } from '../../../src/core/coach/report/markdown-report.js';
import { countLine, gapLines } from '../../../src/core/coach/report/verdict.js';
import { Reviewer } from '../../../src/core/coach/review.js';

const GERMAN = 'Wir haben die Linse mit der Fähre auf die Insel gebracht.';
const ENGLISH =
  'We brought the lens to the island on Monday. The ferry was late, so the crew had time for a long lunch.';
const reviewOf = (note, options = {}, profile = DEFAULT_PROFILE, rules?) =>
  new Reviewer(standardsOf(profile), rules).review(note, options);
const said = (review) => [`${countLine(review)}.`, ...gapLines(review)].join(' ');

it.each([
  [ENGLISH, 'Found no issues in a quick review.'],
  [GERMAN, 'Nothing was checked. Not checked: 11 of 11 words (not in English).'],
  [
    `# Linse\n\n${GERMAN}`,
    'Most of the text was not checked. Not checked: 11 of 12 words (not in English). Under 20 words',
  ],
  [
    `${ENGLISH} ${GERMAN}`,
    'Found no issues in what was checked. Not checked: 11 of 33 words (not in English).',
  ],
  [`> ${ENGLISH}`, 'Nothing was checked. Not checked: 22 of 22 words (quoted).'],
  [`> [!quote]\n> ${ENGLISH}`, 'Nothing was checked. Not checked: 22 of 22 words (quoted).'],
  [`"${ENGLISH}"`, 'Nothing was checked. Not checked: 22 of 22 words (quoted).'],
  [
    '```js\nlet lens = lift(crate);\n```\n\n> So be it.',
    'Nothing was checked. Not checked: 7 of 7 words (3 quoted and 4 code).',
  ],
  ['---\ntitle: Lens\n---\n', 'Nothing was checked. There is no prose to check.'],
  ['The lens is here.', 'Found no issues in what was checked. Under 20 words of English, only grammar'],
])('of %j it says %s', (note, words) => {
  expect(said(reviewOf(note)).slice(0, words.length)).toBe(words);
});

it('says what lies outside a selection, and counts only what is inside', () => {
  const review = reviewOf(`${ENGLISH} ${GERMAN}\n\n${ENGLISH}`, {
    selection: { start: 0, end: ENGLISH.length },
  });
  expect(said(review)).toBe(
    'Found no issues in the selection. Not in this review: 33 words outside the selection.',
  );
});

it('gives no clean verdict when a rule has failed', () => {
  const checkSentence = () => {
    throw new Error('Boom');
  };
  const review = reviewOf(ENGLISH, {}, DEFAULT_PROFILE, [{ id: 'probe', pass: 'grammar', checkSentence }]);
  expect(said(review)).toMatch(/^Found no issues in what was checked\. The rule probe failed/);
});

it.each(['quick', 'full', 'coach'] as const)('a %s report of a German note claims nothing', (mode) => {
  const report = markdownReport(GERMAN, reviewOf(GERMAN, { mode: 'full' }), mode);
  expect(report).toContain('not in English');
  expect(report).not.toMatch(/no issues|Nothing needs|too short/);
});

it.each([
  ['Prefer customer to client.', 'Call the client.', 'customer'],
  ['Prefer Customer to Client', 'Call the clients.', 'customers'],
  ['USE CUSTOMER INSTEAD OF CLIENT', 'Call the client.', 'customer'],
  ['Prefer Postgres to Oracle.', 'We run Oracle.', 'Postgres'],
  ['Always use the Oxford comma.', 'We packed rope, boards and nails.', expect.stringContaining(',')],
])('the own rule %j runs on the short text %j', (rule, note, fix) => {
  const { findings } = reviewOf(note, {}, withInstructions(DEFAULT_PROFILE, [rule]));
  expect(findings.map(({ fixes }) => fixes[0])).toEqual([fix]);
});
