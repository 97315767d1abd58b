import { expect, it } from 'vitest';
import { excerpt, surroundings } from '../../../src/core/coach/report/summary.js';

it.each([
  ['| lens | teh crate | packed |', '', ' crate'],
  ['|lens|in teh|packed|', 'in ', ''],
  ['lens | teh | packed', '', ''],
  ['| a \\| teh [[Lens\\|glass]] box |', 'a \\| ', ' [[Lens\\|glass]] box'],
  ['See [[Lens|it]] teh [[Crate|box]] now.', 'See [[Lens|it]] ', ' [[Crate|box]] now.'],
  ['Above.\n## In teh yard\nBelow.', 'In ', ' yard'],
  ['> - [ ] teh crate', '', ' crate'],
  ['> [!note] teh crate', '', ' crate'],
  ['We all saw teh crate go by.', 'all saw ', ' crate go'],
])('shows the words around a finding in %j', (note, before, after) => {
  const start = note.indexOf('teh');
  expect(surroundings(note, { start, end: start + 3 })).toEqual({ before, after });
});

it('cuts a long excerpt between words', () => {
  const note = 'causeway '.repeat(20);
  expect(excerpt(note, { start: 0, end: note.length })).toBe(`${'causeway '.repeat(8)}causeway…`);
});
