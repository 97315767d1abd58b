import { expect, test } from 'vitest';
import { StemList } from '../../../../src/core/english/lexicon/stem-list.js';

const stems = new StemList('7\ncar/SM\ncard/G\ncardigan\nCarl/M\ncardio/X\ncar park/S\nox\n');

test.each([
  ['car', 'SM'],
  ['card', 'G'],
  ['cardigan', ''],
  ['cardio', 'X'],
  ['Carl', 'M'],
  ['ox', ''],
])('%s has the flags "%s"', (stem, flags) => {
  expect(stems.flagsOf(stem)).toBe(flags);
});

test.each(['ca', 'cardi', 'carl', 'digan', 'car/SM', ''])('"%s" is no stem', (text) => {
  expect(stems.flagsOf(text)).toBeUndefined();
});
