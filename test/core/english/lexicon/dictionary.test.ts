import { describe, expect, it } from 'vitest';
import { RARE, rankOf } from '../../../../src/core/english/lexicon/commonness.js';
import { isWord, isWordIn, wordListOf } from '../../../../src/core/english/lexicon/dictionary.js';

describe('isWord', () => {
  it.each([
    'walk',
    'carried',
    'happiness',
    'reworked',
    'dog’s',
    'Paris',
    'PARIS',
    'Walking',
    'colour',
    'color',
  ])('knows %s', (word) => {
    expect(isWord(word)).toBe(true);
  });

  it.each(['', 'carryed', 'walkest', 'unwalk', 'paris', 'constructor1', '__proto__'])(
    'does not know %j',
    (word) => {
      expect(isWord(word)).toBe(false);
    },
  );

  it('keeps the dialects apart', () => {
    expect(['colour', 'color'].map((word) => [isWordIn('us', word), isWordIn('uk', word)])).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  it('knows an obscenity but never offers it', () => {
    const list = wordListOf('us');
    expect([list.has('bullshit'), list.canSuggest('bullshit'), list.canSuggest('bulletins')]).toEqual([
      true,
      false,
      true,
    ]);
  });
});

it('ranks common words and their forms before rare ones', () => {
  expect(rankOf('the')).toBe(1);
  expect(rankOf('house')).toBeLessThan(rankOf('houses'));
  expect(rankOf('houses')).toBeLessThan(RARE);
  expect(rankOf('porcupine')).toBe(RARE);
});
