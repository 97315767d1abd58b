import { describe, expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../../src/core/coach/profile.js';
import { Reviewer } from '../../../../src/core/coach/review.js';
import { WORD_RULES } from '../../../../src/core/coach/rules/grammar/words/index.js';
import { counterpartIn } from '../../../../src/core/coach/rules/grammar/words/spelling/dialects.js';
import { verdictOn } from '../../../../src/core/coach/rules/grammar/words/spelling/misspelling.js';

function findingsIn(text, titles = []) {
  const { findings, failures } = new Reviewer(standardsOf(DEFAULT_PROFILE, titles), WORD_RULES).review(text);
  expect(failures).toEqual([]);
  return findings;
}

it.each([
  ['They understood each others.', 'each other'],
  ['They wrote to one anothers in May.', 'one another'],
  ['They read each others drafts.', "each other's"],
  ['We thanked them for the developers efforts.', "developers'"],
  ['It is one of the worlds problems.', "world's"],
  ['We sat in my sisters car.', "sister's"],
])('offers the likelier owner first in %j', (text, fix) => {
  expect(findingsIn(text).map(({ fixes }) => fixes[0])).toEqual([fix]);
});

it('offers no “and” between a form of “be” and an article', () => {
  expect(findingsIn('The kettle is an the stove.').flatMap(({ fixes }) => fixes)).not.toContain('and');
});

describe('spelling', () => {
  it.each(['We read about Homo economicus.', 'They call it sensus communis.'])(
    'leaves the Latin in %j',
    (text) => {
      expect(findingsIn(text)).toEqual([]);
    },
  );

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
    ['maintaing', 'maintaining'],
    ['obtaing', 'obtaining'],
    ['fasion', 'fashion'],
  ])('mends %s as %s', (word, fix) => {
    expect(verdictOn(word, false).fixes[0]).toBe(fix);
  });

  it.each([
    'tokenizers',
    'unmerged',
    'webhook',
    'durations',
    'lovin',
    'kubectl',
    'crore',
    'snuck',
    'oolong',
    'debounced',
    'tokeniser',
    'oversample',
  ])('takes %s as meant', (word) => {
    expect(findingsIn(`We saw ${word} there.`)).toEqual([]);
  });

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

  const flagged = (text) =>
    findingsIn(text).map(({ start, end, fixes }) => [text.slice(start, end), fixes[0]]);

  it.each([
    ['newletter', 'newsletter'],
    ['screwdiver', 'screwdriver'],
    ['twelth', 'twelfth'],
    ['indespensible', 'indispensable'],
    ['beaurocracy', 'bureaucracy'],
    ['commited', 'committed'],
    ['concatention', 'concatenation'],
    ['parsel', 'parcel'],
    ['comming', 'coming'],
    ['febuary', 'February'],
    ['deserialzation', 'deserialization'],
  ])('finds %s in a sentence', (word, fix) => {
    expect(flagged(`She wrote about ${word} again.`)).toEqual([[word, fix]]);
  });

  it.each([
    ['beside an unknown word', 'The zxqv calender is full, and the zxqv mesage came.', 'mesage', 'message'],
    ['at the start of a sentence', 'Tomatoess need sun.', 'Tomatoess', 'Tomatoes'],
    ['with a capital', 'It is in the Apendixes now.', 'Apendixes', 'Appendixes'],
    ['in capitals', 'Do NOT RECIEVE parcels here.', 'RECIEVE', 'RECEIVE'],
    ['among other slips', 'Emial Jon abuot teh contarct', 'contarct', 'contract'],
    ['in a day', 'Come on Wendesday.', 'Wendesday', 'Wednesday'],
    ['in a month', 'See you in Febuary.', 'Febuary', 'February'],
    ['in a compound', 'It is a half-wierd plan.', 'wierd', 'weird'],
    ['in a jotting', '- pour two cups per batch, stir gentley', 'gentley', 'gently'],
  ])('finds a slip %s', (_, text, word, fix) => {
    expect(flagged(text)).toContainEqual([word, fix]);
  });

  it.each(['Ask Lena Holliday and Tom Brackett.', 'Termin vereinbaren, Fahrrad reparieren, Pakete holen'])(
    'leaves %s',
    (text) => {
      expect(flagged(text)).toEqual([]);
    },
  );

  it.each(['seperate', 'commited', 'beaurocracy'])('flags %s however often it is repeated', (word) => {
    expect(flagged(`It is ${word} here. It is ${word} there. It was ${word} then.`)).toHaveLength(3);
  });

  it('offers no long shot', () => {
    expect(verdictOn('coilovers', false)).toEqual({ level: 'suspect', fixes: [] });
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
