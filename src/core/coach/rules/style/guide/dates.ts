import type { Sentence } from '../../../../english/nodes.js';
import type { Standards } from '../../../profile.js';
import { datesIn, monthName, withFullStop, writeDate } from '../../forms/dates.js';
import { AP, guideRule, type Breach } from './breaches.js';

function breachesIn(
  sentence: Sentence,
  { houseStyle: { dates: order }, styleGuide = 'custom' }: Standards,
): Breach[] {
  if (order === 'any') return [];
  return datesIn(sentence).flatMap((date) => {
    const name = monthName(date.month, order, styleGuide);
    const isNameRight = styleGuide === 'custom' || date.monthName === name;
    if (date.order === order && isNameRight && !date.isOrdinal) return [];
    const styled = writeDate(date, name, order);
    const fixes = [withFullStop(styled, sentence.block.text, date)];
    return { start: date.start, end: date.end, message: `writes this date as “${styled}”.`, fixes };
  });
}

export const dateStyle = guideRule(
  {
    id: 'date-style',
    choice: 'dates',
    title: 'Dates',
    explanation:
      'AP, Chicago and APA put the month first and write the day without “st” or “th”. AP shortens Jan., Feb., Aug., Sept., Oct., Nov. and Dec. when a day follows; the others spell months out. An ISO date such as 2026-03-11 is always fine.',
    limit: 'It leaves ranges of days and all-numeral dates alone.',
    flags: [
      { text: 'The shop opens on ⟦March 3rd⟧ at noon.', fix: 'March 3', profile: AP },
      { text: 'The lease ends on ⟦September 30, 2027⟧.', fix: 'Sept. 30, 2027', profile: AP },
      { text: 'The lease ends on ⟦11 March 2027⟧.', fix: 'March 11, 2027', profile: AP },
      { text: 'The lease will end on ⟦30 Sept.⟧', fix: 'Sept. 30.', profile: AP },
      {
        text: 'The lease ends on ⟦Sept. 30⟧ this year.',
        fix: 'September 30',
        profile: { styleGuide: 'chicago' },
      },
      {
        text: 'The lease ends on ⟦March 11, 2027⟧.',
        fix: '11 March 2027',
        profile: { houseStyle: { dates: 'day-first' } },
      },
    ],
    leaves: [
      { text: 'The lease ends on Sept. 30, 2027.', profile: AP },
      { text: 'The lease ends in September 2027.', profile: AP },
      { text: 'The lease ends on 2027-09-30 at noon.', profile: AP },
      { text: 'The fair runs 3–5 March this year.', profile: AP },
      { text: 'We watched the July 4th fireworks from the roof.', profile: AP },
    ],
  },
  breachesIn,
);
