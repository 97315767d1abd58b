import { expect, it } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { DEFAULT_PROFILE } from '../../src/core/coach/profile.js';
import { NO_PATTERN } from '../../src/core/messages/markers.js';
import { repaired } from '../../src/workflows/agent/repair.js';
import { runCheck } from '../../src/workflows/agent/run-check.js';
import { chatty, formal, noteBy } from '../fakes/two-writers.js';

const evidence = '90% of 40 messages';
const check = (draft, habits, more = {}) =>
  runCheck({ draft, profile: { ...DEFAULT_PROFILE, context: 'email', habits }, remarks: [], ...more });

it.each([
  ['Best, Mara', 'Best,\nMara Lind'],
  ['Mara', 'Mara Lind'],
])('keeps the full name over a signature block, for a writer who signs “%s”', (pattern, expected) => {
  const habits = { signOff: { patterns: [pattern], isNameOnOwnLine: true, evidence } };
  const mail = (closing) => `The lens is here.\n\n${closing}\nHead of Audit`;
  expect(check(mail('Cheers,\nMara Lind'), habits).text).toBe(mail(expected));
});

it.each(['Dear Dr. Okafor,', 'Dear Professor Okafor,', 'Hello Ms Okafor,'])(
  'only offers to change “%s”',
  (greeting) => {
    const mail = `${greeting}\n\nThe lens is here.`;
    for (const pattern of ['Hi <name>,', NO_PATTERN]) {
      const habits = { greeting: { patterns: [pattern], evidence } };
      expect(check(mail, habits)).toMatchObject({
        text: mail,
        remaining: [{ rule: 'voice-greeting', isSafe: false }],
      });
      expect(check('Dear Drew,\n\nThe lens is here.', habits).text).not.toContain('Dear');
    }
  },
);

it('puts every sentence in lower case along with the first, but no name', () => {
  const habits = { start: { form: 'lower', evidence } };
  expect(check('Absolutely! Great question! Certainly not. Priya has it. I know.', habits).text).toBe(
    'absolutely! great question! certainly not. Priya has it. I know.',
  );
  expect(check('it is here. The box is not.', habits).edits).toEqual([]);
});

it('cuts the padding that the voice match names, with too few messages for a never-say list', () => {
  const known = { fingerprint: fingerprint([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => noteBy(chatty, seed))) };
  const { passes, text } = check(`Great question! ${formal(1)} I hope this helps!`, {}, known);
  expect(passes).toBe(false);
  expect(text).not.toMatch(/Great question|hope this helps/);
  expect(check(text, {}, known).edits).toEqual([]);
  const offer = 'Let me know if you have any other questions';
  expect(check(`${formal(1)} ${offer}.`, {}, known).text).not.toContain(offer);
  expect(check(`${formal(1)} ${offer} by 4 May.`, {}, known).text).toContain(`${offer} by 4 May.`);
});

it('cuts "In conclusion," and keeps "Overall,", which limits the claim', () => {
  const formulas = { kind: 'messages', counts: {}, words: 200_000, messages: 2000, evidence };
  const { text } = check('Overall, we are on track.\n\nIn conclusion, the lens ships on Monday.', {
    formulas,
  });
  expect(text).toBe('Overall, we are on track.\n\nThe lens ships on Monday.');
});

const finder = (fixes) => (text) =>
  fixes.flatMap(([pattern, fix]) =>
    [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      fixes: [fix],
      isSafe: true,
    })),
  );

it.each([
  ['Great question! It came on 4 May. I hope this helps!', 'It came on 4 May.'],
  ['It came! I hope this helps!\n\nBest', 'It came.\n\nBest'],
  ['I hope this helps!\n\nIt came — late!', 'It came - late.'],
])('leaves no mark behind where a cut holds another fix: %j', (draft, expected) => {
  const marks = [
    [/!/g, '.'],
    [/ — /g, ' - '],
  ];
  const cuts = [[/Great question! |I hope this helps!/g, '']];
  expect(repaired(draft, finder([...marks, ...cuts]))).toBe(expected);
  expect(repaired(draft, finder([...cuts, ...marks]))).toBe(expected);
});
