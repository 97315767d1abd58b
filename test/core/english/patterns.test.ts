import { describe, expect, it } from 'vitest';
import { Block } from '../../../src/core/english/nodes.js';
import { contextTest } from '../../../src/core/english/patterns/match.js';
import { PatternTable } from '../../../src/core/english/patterns/pattern-table.js';
import {
  allOf,
  anyOf,
  anyWords,
  endingIn,
  formOf,
  not,
  optional,
} from '../../../src/core/english/patterns/pattern.js';
import { ADJECTIVE, ADVERB, CLAUSE_END, CLAUSE_START } from '../../../src/core/english/patterns/tags.js';

const { tokens } = new Block({ kind: 'paragraph', level: 0, source: 'She quickly opened the red door.' })
  .children[0];
const textsOf = (matches) => matches.map((match) => match.tokens.map(({ text }) => text).join(' '));

describe('conditions around "the"', () => {
  it.each([
    ['both sides', { after: 'opened', before: [ADJECTIVE, 'door', CLAUSE_END] }, true],
    ['an optional word', { after: [CLAUSE_START, 'she', optional(ADVERB), formOf('open')] }, true],
    ['a word left out', { after: [CLAUSE_START, 'she', formOf('open')] }, false],
    ['an absent optional word', { before: [optional('big'), anyOf('green, red')] }, true],
    ['all of two tests', { after: allOf(endingIn('ed'), not('closed')) }, true],
    ['one of two tests', { after: allOf(endingIn('ed'), not('closed, opened')) }, false],
    ['nothing past the end', { before: ['red door .', not('again')] }, true],
    ['one of two contexts', { when: [{ before: 'blue' }, { before: 'red' }] }, true],
    ['a veto', { before: 'red', unless: [{ after: 'opened' }] }, false],
  ])('%s', (_, conditions, fits) => {
    expect(contextTest(conditions)(tokens, 3, 3)).toBe(fits);
  });
});

describe('a table of patterns', () => {
  const table = new PatternTable([{ words: 'the' }, { words: ['the', ADJECTIVE] }, { words: 'red door' }]);

  it('finds the longest match, without overlaps', () => {
    expect(textsOf(table.find(tokens))).toEqual(['the red']);
  });

  it('finds every match if asked', () => {
    expect(textsOf(table.findAll(tokens))).toEqual(['the', 'the red', 'red door']);
  });

  it('takes the first row that fits', () => {
    const rows = [{ words: 'red', before: 'wine' }, { words: 'red', before: 'door' }, { words: 'red' }];
    expect(new PatternTable(rows).find(tokens).map(({ row }) => row)).toEqual([rows[1]]);
  });

  it.each([
    [2, ['opened the red door']],
    [1, []],
  ])('allows a gap of %i words', (most, texts) => {
    const gapped = new PatternTable([{ words: [formOf('open'), anyWords(most), 'door'] }]);
    expect(textsOf(gapped.find(tokens))).toEqual(texts);
  });
});

it('matches large word classes in a row without listing their combinations', () => {
  const others = Array.from({ length: 100 }, (_, index) => `word${index}`).join(', ');
  const words = ['she', 'quickly', 'opened', 'the', 'red'].map((word) => anyOf(word, others));
  const table = new PatternTable([{ words: [...words, anyOf('gate', others)] }, { words }]);
  expect(textsOf(table.findAll(tokens))).toEqual(['She quickly opened the red']);
});

it('finds each table’s own patterns, however many tables there are and whenever they are made', () => {
  const rows = ['red door', 'she', 'the door', 'quickly opened the'];
  const found = Array.from({ length: 80 }, (_, at) =>
    textsOf(new PatternTable([{ words: rows[at % 4] }]).find(tokens)).join(),
  );
  expect(found).toEqual(Array(20).fill(['red door', 'She', '', 'quickly opened the']).flat());
});
