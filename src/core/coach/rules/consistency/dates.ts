import type { NoteRule } from '../../rule.js';
import {
  datesIn,
  monthName,
  withFullStop,
  writeDate,
  type CalendarDay,
  type DateOrder,
} from '../forms/dates.js';
import { ownMatches, type Match } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Variant } from './variants.js';

interface DateFact extends Variant {
  form: DateOrder | 'numeric';
  /** 3/11/2026 has two. */
  readings: CalendarDay[];
}

const NUMERIC_DATE = /\b(?<first>[0-3]?\d)(?<mark>[/.-])(?<second>[0-3]?\d)\k<mark>(?<year>(?:19|20)\d\d)\b/g;

function readingsOf({ first, second, year }: Match['parts']): CalendarDay[] {
  const readings = [
    { month: Number(first), day: Number(second), year },
    { month: Number(second), day: Number(first), year },
  ];
  return readings.filter(({ month, day }) => month >= 1 && month <= 12 && day >= 1 && day <= 31);
}

export const mixedDates: NoteRule<DateFact> = {
  id: 'mixed-dates',
  pass: 'consistency',
  title: 'Dates in more than one format',
  explanation:
    'When the order of day and month changes within a note, a date such as 3/11/2026 can no longer be read with confidence. Choose one format and keep to it.',
  limit: 'ISO dates, such as 2026-03-11, and dates in headings and tables are not compared.',
  flags: [
    { text: 'We signed on March 11, 2026. The work starts on ⟦4 May 2026⟧.', fix: 'May 4, 2026' },
    { text: 'We signed on 11 March 2026. The work starts on ⟦4-5-2026⟧.', fix: '4 May 2026' },
  ],
  leaves: [
    'We signed on March 11, 2026. The work starts on May 4.',
    'We signed on March 11, 2026. The log entry is dated 2026-05-04.',
    'We signed on March 11, 2026, with 3/4 of the money in hand.',
  ],
  gather(block, { keep }) {
    if (block.kind === 'heading' || block.kind === 'cell') return;
    for (const sentence of block.children) {
      for (const date of datesIn(sentence)) keep(date, { group: 'date', form: date.order, readings: [date] });
      for (const match of ownMatches(sentence, NUMERIC_DATE)) {
        const readings = readingsOf(match.parts);
        if (readings.length > 0) keep(match, { group: 'date', form: 'numeric', readings });
      }
    }
  },
  judge(uses, context) {
    const { houseStyle, styleGuide = 'custom' } = context.standards;
    const hasHouseForm = uses.some(({ fact }) => fact.form === houseStyle.dates);
    const conflicts = conflictsIn(uses, ({ form }) =>
      hasHouseForm ? form === houseStyle.dates : form !== 'numeric',
    );
    reportConflicts(conflicts, context, (stray, model) => {
      const order = model.fact.form === 'day-first' ? 'day-first' : 'month-first';
      const dates = stray.fact.readings.map((day) =>
        writeDate(day, monthName(day.month, order, styleGuide), order),
      );
      if (order === 'day-first') dates.reverse();
      return { fixes: dates.map((date) => withFullStop(date, stray.block.text, stray)) };
    });
  },
};
