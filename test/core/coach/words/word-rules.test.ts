import { describe, expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../../src/core/coach/profile.js';
import { Reviewer } from '../../../../src/core/coach/review.js';
import { WORD_RULES } from '../../../../src/core/coach/rules/grammar/words/index.js';
import { counterpartIn } from '../../../../src/core/coach/rules/grammar/words/spelling/dialects.js';
import { fixesFor } from '../../../../src/core/coach/rules/grammar/words/spelling/misspelling.js';

function findingsIn(text, titles = []) {
  const { findings, failures } = new Reviewer(standardsOf(DEFAULT_PROFILE, titles), WORD_RULES).review(text);
  expect(failures).toEqual([]);
  return findings;
}

describe('spelling', () => {
  it.each([
    ['teh', 'the'],
    ['wierd', 'weird'],
    ['embarass', 'embarrass'],
    ['neccesary', 'necessary'],
    ['sucessfuly', 'successfully'],
    ['dissapear', 'disappear'],
    ['familys', 'families'],
    ['begining', 'beginning'],
    ['ofthe', 'of the'],
  ])('mends %s as %s', (word, fix) => {
    expect(fixesFor(word, false)[0]).toBe(fix);
  });

  it.each(['tokenizers', 'unmerged', 'webhook', 'durations', 'lovin', 'kubectl'])(
    'takes %s as meant',
    (word) => {
      expect(fixesFor(word, false)).toEqual([]);
    },
  );

  it.each([
    ['color', 'colour'],
    ['centered', 'centred'],
    ['defense', 'defence'],
    ['analyze', 'analyse'],
    ['traveling', 'travelling'],
    ['colorize', 'colourise'],
    ['aluminum', 'aluminium'],
  ])('pairs %s with %s', (us, uk) => {
    expect([counterpartIn('us', uk), counterpartIn('uk', us)]).toEqual([us, uk]);
  });

  it('knows the words of note titles', () => {
    expect(findingsIn('We sell plase and alot.')).toHaveLength(2);
    expect(findingsIn('We sell plase and alot.', ['Plase', 'Alot'])).toEqual([]);
  });
});

it('calls a fix safe only where no context had to be guessed', () => {
  const findings = findingsIn('I dont think its a good plase.');
  expect(findings.map(({ rule, isSafe }) => [rule, isSafe])).toEqual([
    ['contraction-apostrophe', true],
    ['confused-word', false],
    ['spelling', false],
  ]);
});
