// What the rules' own examples cannot show: which use is cited, and how the guide and the note's habits combine.
import { describe, expect, it } from 'vitest';
import { Checker } from '../../../src/core/coach/engine/checker.js';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { CONSISTENCY_RULES } from '../../../src/core/coach/rules/consistency/index.js';
import { GUIDE_RULES } from '../../../src/core/coach/rules/style/guide/index.js';

function check(rules, text, profile = {}) {
  const { findings, failures } = new Checker(rules, standardsOf({ ...DEFAULT_PROFILE, ...profile })).check(
    text,
  );
  expect(failures).toEqual([]);
  return findings;
}

const changes = (text, profile = {}) =>
  check(CONSISTENCY_RULES, text, profile).map(({ start, end, fixes }) => [text.slice(start, end), ...fixes]);

describe('consistency', () => {
  it('mentions a second habit once in a note, and at each place in writing for others', () => {
    const text = `${'Send an email. '.repeat(4)}${'The e-mail came. '.repeat(3)}`;
    expect(check(CONSISTENCY_RULES, text).map(({ message }) => message)).toEqual([
      'This note has both “email” and “e-mail”. Keep to one style. This comes up 3 times in the note.',
    ]);
    expect(changes(text, { context: 'blog' })).toHaveLength(3);
  });

  it('leaves two nouns open before a third, where the note has each form once', () => {
    expect(changes('We set user-experience criteria. We also have user experience goals.')).toEqual([
      ['user-experience', 'user experience'],
    ]);
  });

  it('cites the first use of the form that prevails, across blocks and markup', () => {
    const text = '😀 Send an **email** first.\n\n- The e-mail bounced.\n\nA second email arrived.';
    const [finding] = check(CONSISTENCY_RULES, text);
    expect(finding.firstUse).toEqual({ start: 13, end: 18 });
    expect(finding.start).toBe(text.indexOf('e-mail'));
  });

  it('follows the majority, even against the first use', () => {
    expect(changes('The color is fine. The flavour is odd. The odour is worse.')).toEqual([
      ['color', 'colour'],
    ]);
  });

  it('follows the chosen dialect against the majority', () => {
    expect(changes('The color is fine. The flavour is odd. The odour is worse.', { dialect: 'us' })).toEqual([
      ['flavour', 'flavor'],
      ['odour', 'odor'],
    ]);
  });

  it('never advises against the style guide', () => {
    const text = 'Rent rose by 8% this year. Food rose by 5% as well. Fuel rose by 12 percent too.';
    expect(changes(text)).toEqual([['12 percent', '12%']]);
    expect(changes(text, { styleGuide: 'chicago' })).toEqual([
      ['8%', '8 percent'],
      ['5%', '5 percent'],
    ]);
  });

  it('offers both readings of a date in numerals, the likelier first', () => {
    expect(changes('We met on March 11, 2026. We signed on 4-5-2026.')).toEqual([
      ['4-5-2026', 'April 5, 2026', 'May 4, 2026'],
    ]);
  });

  it('takes no evidence from quotations, links to notes or code', () => {
    expect(changes('She wrote “my colour” in [[Colour theory]] and `colour`. I like that color.')).toEqual(
      [],
    );
  });
});

describe('style guide', () => {
  const habit = 'We packed bread, cheese, and apples. The room was small, dark, and cold.';

  it('mentions a habit once in a private note, with its count', () => {
    expect(check(GUIDE_RULES, habit, { styleGuide: 'ap' }).map(({ message }) => message)).toEqual([
      'AP style leaves out the comma before “and” in a simple series. This comes up 2 times in the note.',
    ]);
  });

  it('lets the house style override the guide', () => {
    expect(check(GUIDE_RULES, habit, { styleGuide: 'ap', houseStyle: { serialComma: 'always' } })).toEqual(
      [],
    );
  });
});
