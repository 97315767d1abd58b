import { isContractedClause } from '../../../english/clause-bounds.js';
import { touchesMarkup } from '../../../english/forms/prose.js';
import type { Sentence } from '../../../english/nodes.js';
import { at } from '../../../english/scan.js';
import { fullClauseAt } from '../../../english/subjects-and-verbs.js';
import { stemOf, type Token } from '../../../english/token.js';
import { PERSONAL_SUBJECTS } from '../../../english/word-classes.js';
import { sum } from '../../../statistics.js';
import { capitalized, startsWithCapital } from '../../../text/letter-case.js';
import type { EmDashHabit, Mark } from '../../habits.js';
import type { Advice, BlockRule, NoteRule, Use } from '../../rule.js';
import { withHabits } from './examples.js';

type DashPlace = 'range' | 'aside' | 'tail' | 'sentence' | 'break' | 'edge' | 'line-end';

const DASH = /[ \u00a0]?—+[ \u00a0]?/g;
const STARTS_A_TAIL = /^(?:and|but|or|so|yet|which|because|though|although|especially|including|not|even)\b/;
/** How many standard deviations above the writer's rate a count may lie. */
const SLACK = 3;

function placeOf(sentence: string, start: number, end: number): DashPlace {
  const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
  if (before === '' || before.endsWith('\n')) return 'edge';
  if (/^\s*(?:\n|$)/.test(after)) return after.trim() ? 'line-end' : 'edge';
  if (/\d$/.test(before) && /^\d/.test(after) && end - start === 1) return 'range';
  const parts = sentence.split(/—+/);
  if (parts.length > 2) return 'aside';
  return STARTS_A_TAIL.test(after) ? 'tail' : 'break';
}

/** The pronoun that opens a second full sentence after the dash, if a full one stands before it. */
function secondSubject(sentence: Sentence, dashEnd: number): Token | undefined {
  const { tokens } = sentence;
  const next = tokens.find(({ start }) => start === dashEnd);
  if (!next || next.isShielded || !sentence.isTerminated || !PERSONAL_SUBJECTS.has(stemOf(next)))
    return undefined;
  if (touchesMarkup(sentence.block, next)) return undefined;
  const opensClause = (token: Token): boolean =>
    isContractedClause(token) || fullClauseAt(tokens, token.index) !== undefined;
  const isAside = tokens.slice(0, next.index).some(({ text }) => text === '(');
  return !isAside && startsWithCapital(sentence.text) && opensClause(at(tokens, 0)) && opensClause(next)
    ? next
    : undefined;
}

/** A comma is first only where it cannot splice two sentences, or turn an aside into items of a list. */
function dashFixes({ fact: place, text }: Use<DashPlace>, { prefersDoubleHyphen }: EmDashHabit): string[] {
  const own = prefersDoubleHyphen ? ' -- ' : ' - ';
  const next = text.replace(DASH, '');
  return {
    sentence: [`. ${capitalized(next)}`, own + next, `: ${next}`],
    range: ['-'],
    aside: [own, ', '],
    tail: [', ', own],
    break: [own, ': ', ', '],
    edge: [],
    'line-end': [own.trimEnd(), ':', ','],
  }[place];
}

const NEVER = withHabits({ emDashes: { per1000Words: 0, evidence: 'none in 40 emails' } });
const SELDOM = withHabits({ emDashes: { per1000Words: 1, evidence: '1 in 1,000 words' } });

export const emDash: NoteRule<DashPlace> = {
  id: 'voice-em-dash',
  pass: 'voice',
  title: 'Em dashes that are not yours',
  explanation:
    'People who know your writing notice a dash that you never type. A comma, a full stop or a hyphen does the same work.',
  limit: 'If you do use them, only those well past your own rate are flagged.',
  flags: [
    { text: 'The crate is here⟦—⟧but it is damp.', fix: ', ', profile: NEVER },
    { text: 'The crate is here⟦ — it⟧ came on Monday.', fix: '. It', profile: NEVER },
    { text: 'The crate is here⟦ — ⟧*it came on Monday*.', fix: ' - ', profile: NEVER },
    { text: 'Good news⟦ — ⟧the lens arrived.', fix: ' - ', profile: NEVER },
    { text: 'The lens⟦—⟧all two tons of it⟦—⟧is here.', fix: ' - ', profile: NEVER },
    { text: 'We open 10⟦—⟧4.', fix: '-', profile: NEVER },
    { text: 'It came—late. It was wet⟦—⟧and cold.', fix: ', ', profile: SELDOM },
  ],
  leaves: [
    { text: 'It came—late.', profile: SELDOM },
    { text: 'She said "wait—not yet" about `a—b` and [[Lens — plan]] on pages 3–5.', profile: NEVER },
    'The crate is here—but it is damp.',
  ],
  gather({ text, children }, { standards, keep }) {
    if (!standards.habits?.emDashes || !text.includes('—')) return;
    for (const sentence of children) {
      for (const { 0: dash, index } of sentence.text.matchAll(DASH)) {
        const start = sentence.start + index;
        const end = start + dash.length;
        const place = placeOf(sentence.text, index, index + dash.length);
        const subject =
          place === 'break' && !standards.habits.emDashes.prefersDoubleHyphen
            ? secondSubject(sentence, end)
            : undefined;
        keep({ start, end: subject?.end ?? end }, subject ? 'sentence' : place);
      }
    }
  },
  judge(uses, { standards, blocks, report }) {
    const habit = standards.habits?.emDashes;
    if (!habit) return;
    const expected = (habit.per1000Words * sum(blocks.map(({ counts }) => counts.words))) / 1000;
    const isNever = habit.per1000Words === 0;
    const message = isNever
      ? `You don’t use em dashes (${habit.evidence}).`
      : `This has ${uses.length} em dashes, more than you would use (${habit.evidence}).`;
    for (const use of uses.slice(Math.ceil(expected + SLACK * Math.sqrt(expected))))
      report(use, { message, fixes: dashFixes(use, habit), isSafe: isNever });
  },
};

const MARKS: Record<Mark, Omit<Advice, 'message'> & { name: string; pattern: RegExp }> = {
  exclamation: { name: 'exclamation marks', pattern: /[?!]*!+(?![?=\w(])/g, fixes: ['.'] },
  semicolon: { name: 'semicolons', pattern: /;(?=\s)/g },
  ellipsis: { name: 'ellipses', pattern: /…|\.{3}/g },
  emoji: {
    name: 'emoji',
    pattern:
      / ?(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)(?:\p{Emoji_Presentation}|\uFE0F|\u200D\p{Extended_Pictographic})*/gu,
    fixes: [''],
  },
};

const PLAIN = withHabits({ unusedMarks: { marks: ['exclamation', 'emoji'], evidence: 'none in 40 emails' } });

export const unusedMark: BlockRule = {
  id: 'voice-unused-mark',
  pass: 'voice',
  title: 'A mark that you don’t use',
  explanation:
    'An exclamation mark, an emoji, a semicolon or an ellipsis changes how a line sounds. One that your own writing never has sounds like someone else.',
  limit: 'Messages are checked for the first two, and notes for all but emoji.',
  flags: [
    { text: 'The lens is here⟦!⟧', fix: '.', profile: PLAIN },
    { text: 'The lens is here⟦ 🎉⟧', fix: '', profile: PLAIN },
  ],
  leaves: [{ text: 'It came; see ![[lens.png]] and `a != b`.', profile: PLAIN }],
  checkBlock({ text }, { standards, report }) {
    const { marks = [], evidence } = standards.habits?.unusedMarks ?? {};
    for (const { name, pattern, fixes } of marks.map((mark) => MARKS[mark])) {
      for (const { 0: found, index } of text.matchAll(pattern)) {
        const advice = {
          message: `You don’t use ${name} (${evidence}).`,
          fixes: found.includes('?') ? ['?'] : fixes,
        };
        report({ start: index, end: index + found.length }, advice);
      }
    }
  },
};
