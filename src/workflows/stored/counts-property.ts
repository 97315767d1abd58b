// Many counts in one text property, as in "i-think 12, let-me-know 4", so that they do not flood Properties.
import * as v from 'valibot';
import type { CountsByKey } from '../../core/statistics.js';

/** An empty property counts as missing, which is not the same as having counted and found nothing. */
const NOTHING = 'none';
const ENTRY = /^([a-z][a-z\d-]*) +(\d{1,9})$/;

const entriesOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '' && entry !== NOTHING);

function readCounts(text: string): CountsByKey {
  const matches = entriesOf(text).map((entry) => ENTRY.exec(entry) ?? []);
  return Object.fromEntries(matches.map(([, name = '', count]) => [name, Number(count)]));
}

/** The highest count comes first. */
export function countsText(counts: CountsByKey): string {
  const entries = Object.entries(counts).sort(
    ([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1),
  );
  return entries.map(([name, count]) => `${name} ${count}`).join(', ') || NOTHING;
}

export const countsProperty = v.message(
  v.pipe(
    v.string(),
    v.check((text) => entriesOf(text).every((entry) => ENTRY.test(entry))),
    v.transform(readCounts),
  ),
  'names with whole numbers, such as "i-think 12, let-me-know 4"',
);
