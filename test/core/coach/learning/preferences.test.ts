import { describe, expect, it } from 'vitest';
import { learnPreferences, review } from '../../../../src/api.js';
import { dismissalKey, dismissalsOf } from '../../../../src/core/coach/learning/dismissals.js';
import { declineEvents } from '../../../../src/core/coach/learning/new-events.js';
import {
  ownRuleProblem,
  parseOwnRule,
  withInstructions,
} from '../../../../src/core/coach/learning/own-rules.js';
import { preferencesOf } from '../../../../src/core/coach/learning/preferences.js';
import { DEFAULT_PROFILE } from '../../../../src/core/coach/profile.js';
import { rewritten } from '../../../../src/core/coach/rewrite.js';
import { profileEvents } from '../../../../src/workflows/coach/record.js';

const TEXT =
  'We will recieve the crate on Monday. At the end of the day, the walk to the harbour is long. We packed rope, boards, and nails.';

/** `d` is a dismissal and `a` an acceptance. */
const decisions = (answers, fields = {}) =>
  [...answers].map((answer) => ({
    date: '2026-03-11',
    rule: 'cliche',
    pass: 'style',
    accepted: answer === 'a',
    ...fields,
  }));
const found = (events, options = {}) =>
  review(TEXT, { mode: 'full', preferences: learnPreferences(events), ...options }).findings.map(
    ({ rule }) => rule,
  );
const logOf = (...events) => events.map((event, time) => ({ id: `e${time}`, time, ...event }));

describe('learning', () => {
  it.each([
    ['dd', undefined],
    ['ddd', 'suppress'],
    ['ddad', 'suppress'],
    ['dadad', undefined],
    ['aaaa', undefined],
    ['aaaaa', 'reinforce'],
    ['aaaaaaaaddd', 'suppress'],
    ['dddaaaaa', 'reinforce'],
  ])('%s comes to %s', (answers, action) => {
    expect(learnPreferences(decisions(answers)).rules[0]?.action).toBe(action);
  });

  it('gives evidence and confidence', () => {
    expect(learnPreferences(decisions('ddd', { context: 'email' })).rules).toEqual([
      {
        rule: 'cliche',
        pass: 'style',
        context: 'email',
        action: 'suppress',
        accepted: 0,
        dismissed: 3,
        confidence: 0.8,
      },
    ]);
  });

  it('keeps a habit to its context, until three contexts show it', () => {
    const inEmail = decisions('ddd', { context: 'email' });
    expect(found(inEmail, { profile: { context: 'email' } })).not.toContain('cliche');
    expect(found(inEmail)).toContain('cliche');
    expect(
      found(['email', 'blog', 'report'].flatMap((context) => decisions('d', { context }))),
    ).not.toContain('cliche');
  });

  it('never suppresses grammar, whatever pass the events name', () => {
    expect(found(decisions('ddddd', { rule: 'spelling' }))).toContain('spelling');
    expect(learnPreferences(decisions('ddd', { pass: 'grammar' })).rules).toEqual([]);
  });

  it('runs a reinforced rule in a quick review', () => {
    expect(found([], { mode: 'quick' })).not.toContain('cliche');
    expect(found(decisions('aaaaa'), { mode: 'quick' })).toContain('cliche');
  });

  it('names an event that is no decision', () => {
    expect(() => learnPreferences([...decisions('d'), { rule: 'cliche' }])).toThrow('Event 1');
  });
});

describe('the log', () => {
  const three = ['x', 'y', 'z'].map((finding) => ({
    kind: 'dismiss',
    rule: 'cliche',
    pass: 'style',
    context: 'note',
    finding,
  }));

  it.each([
    [{ kind: 'withdraw', of: 'e0' }, 0, 2],
    [{ kind: 'forget', rule: 'cliche' }, 0, 3],
    [{ kind: 'forget', rule: 'cliche', context: 'note' }, 0, 3],
    [{ kind: 'forget', rule: 'cliche', context: 'email' }, 1, 3],
    [{ kind: 'restore' }, 0, 0],
    [{ kind: 'restore', rule: 'jargon' }, 1, 3],
  ])('after %j has %i learned and %i hidden', (event, learned, hidden) => {
    const log = logOf(...three, event);
    expect([preferencesOf(log).rules.length, dismissalsOf(log).size]).toEqual([learned, hidden]);
  });

  it('knows a declined change by its words after the rewrite', () => {
    const [spelling, cliche] = review(TEXT, { mode: 'full' }).findings;
    const changes = [
      { finding: spelling, fix: 'get' },
      { finding: cliche, isDeclined: true },
    ];
    const text = rewritten(TEXT, changes);
    const [again] = review(text, { mode: 'full' }).findings;
    expect(declineEvents(TEXT, changes, {})).toMatchObject([{ finding: dismissalKey(text, again) }]);
  });

  it('takes each change of the profile once, without its words', () => {
    const profile = { ...DEFAULT_PROFILE, tone: 'casual', dictionary: ['Skarv'] };
    const log = logOf(...profileEvents([], profile));
    expect(log).toMatchObject([
      { field: 'tone', from: '', to: 'casual' },
      { field: 'dictionary', from: '0', to: '1' },
    ]);
    expect(JSON.stringify(log)).not.toContain('Skarv');
    expect(profileEvents(log, profile)).toEqual([]);
    expect(profileEvents(log, { ...profile, dictionary: ['Holm'] })).toHaveLength(1);
  });
});

describe('own rules', () => {
  it.each([
    ['always the serial comma', { serialComma: 'always' }],
    ['I prefer Oxford commas.', { serialComma: 'always' }],
    ['Don’t use the Oxford comma', { serialComma: 'never' }],
    ['Stop flagging my sentence fragments', { rule: 'sentence-fragment', isFlagged: false }],
    ['stop flagging fragments', { rule: 'sentence-fragment', isFlagged: false }],
    ['never flag clichés', { rule: 'cliche', isFlagged: false }],
  ])('reads %s', (line, rule) => expect(parseOwnRule(line)).toEqual(rule));

  it('refuses a rule that does not exist', () => {
    expect(ownRuleProblem('stop flagging gerbils')).toContain('No rule is called "gerbils"');
  });

  it('outrank what was learned', () => {
    const dismissed = decisions('ddd', { rule: 'serial-comma' });
    expect(found(dismissed)).not.toContain('serial-comma');
    expect(found(dismissed, { profile: withInstructions(DEFAULT_PROFILE, ['no serial comma']) })).toContain(
      'serial-comma',
    );
    const stopped = withInstructions(DEFAULT_PROFILE, ['stop flagging cliches']);
    expect(found(decisions('aaaaa'), { profile: stopped })).not.toContain('cliche');
  });
});
