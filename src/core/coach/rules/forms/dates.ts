import type { Span } from '../../../text/span.js';
import type { Sentence } from '../../../english/nodes.js';
import type { StyleGuide } from '../../profile.js';
import { ownMatches, wordsOf } from '../../../english/forms/prose.js';

export type DateOrder = 'month-first' | 'day-first';

export interface CalendarDay {
  /** From 1. */
  month: number;
  day: number;
  year?: string;
}

export interface WrittenDate extends Span, CalendarDay {
  order: DateOrder;
  /** As written: "Sept." or "September". */
  monthName: string;
  isOrdinal: boolean;
}

const MONTHS = wordsOf(
  'January February March April May June July August September October November December',
);
const AP_MONTHS = wordsOf('Jan. Feb. March April May June July Aug. Sept. Oct. Nov. Dec.');

const MONTH = String.raw`(?<name>(?:${MONTHS.join('|')})\b|(?:Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\b\.?)`;
const DAY = String.raw`(?<day>3[01]|[12]\d|0?[1-9])(?<ordinal>st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:,? (?<year>(?:1[5-9]|20)\d\d)\b)?`;
const PATTERNS: [DateOrder, RegExp][] = [
  ['month-first', new RegExp(`\\b${MONTH} ${DAY}${YEAR}`, 'g')],
  ['day-first', new RegExp(`\\b${DAY} ${MONTH}${YEAR}`, 'g')],
];
/** A range, a list of days, a time, a label ("week 2 March") or a name ("the 4th July parade"). */
const NO_DATE_AFTER = /(?:\d(?: ?[–-] ?| and | to |, )|\b(?:the|week|step|chapter|version) )$/i;
const NO_DATE_BEFORE = /^(?: ?[–-] ?\d|[:.,/]\d|(?:,| and| to| or)? \d|%)/;

/** Dates that name their month. */
export function datesIn(sentence: Sentence): WrittenDate[] {
  if (!sentence.tokens.some(({ kind }) => kind === 'number')) return [];
  const { text } = sentence.block;
  const dates = PATTERNS.flatMap(([order, pattern]) =>
    ownMatches(sentence, pattern).map(({ start, end, parts: { name = '', day, ordinal, year } }) => {
      const month = MONTHS.findIndex((full) => full.startsWith(name.slice(0, 3))) + 1;
      return {
        start,
        end,
        order,
        month,
        day: Number(day),
        year,
        monthName: name,
        isOrdinal: Boolean(ordinal),
      };
    }),
  );
  return dates
    .filter(({ start }) => !NO_DATE_AFTER.test(text.slice(Math.max(0, start - 10), start)))
    .filter(({ end }) => !NO_DATE_BEFORE.test(text.slice(end, end + 8)))
    .sort((a, b) => a.start - b.start);
}

/** AP shortens the longer months when a day follows them. */
export function monthName(month: number, order: DateOrder, guide: StyleGuide): string {
  return (guide === 'ap' && order === 'month-first' ? AP_MONTHS : MONTHS)[month - 1] ?? '';
}

export function writeDate({ day, year }: CalendarDay, name: string, order: DateOrder): string {
  if (order === 'day-first') return year ? `${day} ${name} ${year}` : `${day} ${name}`;
  return year ? `${name} ${day}, ${year}` : `${name} ${day}`;
}

/** The new date, with the full stop that the old one's "Sept." shared with the end of the text's sentence. */
export function withFullStop(date: string, text: string, { end }: Span): string {
  return /^\.(?:\s*$|\s+\p{Lu})/u.test(text.slice(end - 1, end + 3)) ? `${date}.` : date;
}
