// The guides on numbers and percentages.
import { capitalized } from '../../../../text/letter-case.js';
import type { Standards } from '../../../profile.js';
import { countsIn, sizeOf, SPELLED_NUMBERS, type Count } from '../../../../english/forms/counts.js';
import { percentagesIn, writePercentage } from '../../forms/percentages.js';
import { AP, guideRule, type Breach } from './breaches.js';

/** A habit says nothing of numbers that open a sentence, or of lengths of time. */
function habitBreach(count: Count, { usual }: Standards): Breach[] {
  const { start, end, value, isSpelled } = count;
  const size = sizeOf(count);
  const habit = size && usual[`${size}Numbers`];
  if (!habit || isSpelled === (habit.value === 'words')) return [];
  const numbers = size === 'small' ? 'under 10' : 'from 10 to 99';
  const fix = isSpelled ? String(value) : (SPELLED_NUMBERS[value] ?? '');
  const message = `You usually write numbers ${numbers} as ${habit.value} (${habit.evidence}).`;
  return [{ start, end, message: '', habit: message, fixes: [fix] }];
}

function countBreach(count: Count, { houseStyle: { spellOutBelow }, styleGuide }: Standards): Breach[] {
  const { start, end, value, isSpelled, isDuration, opensSentence } = count;
  const word = SPELLED_NUMBERS[value] ?? '';
  const breach = (message: string, fix: string): Breach[] => [{ start, end, message, fixes: [fix] }];
  // APA gives exact times in numerals and rough ones in words, and only the writer knows which this is.
  if (spellOutBelow === 0 || (isDuration && styleGuide === 'apa')) return [];
  if (isSpelled === (opensSentence || value < spellOutBelow)) return [];
  if (opensSentence) return breach('spells out a number that opens a sentence.', capitalized(word));
  if (isSpelled) return breach(`uses numerals from ${spellOutBelow} up.`, String(value));
  return breach(`spells out numbers under ${spellOutBelow}.`, word);
}

export const numberStyle = guideRule(
  {
    id: 'number-style',
    choice: 'spellOutBelow',
    title: 'Numbers as words or numerals',
    explanation:
      'AP and APA spell out numbers under 10, and Chicago those under 100. All three spell out a number that opens a sentence. Measurements, ages, money, dates, ranges and labels such as “step 3” keep their numerals.',
    limit: 'It reads whole numbers from 2 to 99 before a plural noun, in sentences with no other figures.',
    flags: [
      { text: 'We interviewed ⟦3⟧ candidates last week.', fix: 'three', profile: AP },
      { text: 'The hall has room for ⟦forty-two⟧ tables.', fix: '42', profile: AP },
      { text: '⟦12⟧ people came to the first meeting.', fix: 'Twelve', profile: AP },
      { text: 'The hall has room for ⟦42⟧ tables.', fix: 'forty-two', profile: { styleGuide: 'chicago' } },
    ],
    leaves: [
      { text: 'Her son is 6 years old now.', profile: AP },
      { text: 'The shelf is 4 feet wide and very heavy.', profile: AP },
      { text: 'After that, step 3 checks the results.', profile: AP },
      { text: 'We need 3 to 5 volunteers for the fair.', profile: AP },
      { text: 'We sold 8 chairs and 14 tables.', profile: AP },
      { text: 'They planted one hundred and twenty trees.', profile: AP },
      { text: 'Twelve people came to the first meeting.', profile: AP },
      { text: 'Buy 3 lemons', profile: AP },
      { text: 'The trial ran for 6 weeks in all.', profile: { styleGuide: 'apa' } },
    ],
  },
  (sentence, standards) =>
    countsIn(sentence).flatMap((count) => [
      ...countBreach(count, standards),
      ...habitBreach(count, standards),
    ]),
);

export const percentStyle = guideRule(
  {
    id: 'percent-style',
    choice: 'percent',
    title: 'Percentages',
    explanation:
      'AP and APA write a percentage as a numeral with the % sign. Chicago writes a numeral and the word “percent”, except in technical writing.',
    flags: [
      { text: 'Sales rose by ⟦12 percent⟧ last year.', fix: '12%', profile: AP },
      { text: 'Sales rose by ⟦fifty percent⟧ last year.', fix: '50%', profile: AP },
      { text: 'Sales rose by ⟦12%⟧ last year.', fix: '12 percent', profile: { styleGuide: 'chicago' } },
    ],
    leaves: [
      { text: 'Sales rose by 12% last year.', profile: AP },
      { text: 'Fifty percent of the seats were empty.', profile: AP },
      { text: 'The rate fell by 2 percentage points.', profile: AP },
      { text: 'The cache served 92% of requests.', profile: { styleGuide: 'chicago', context: 'technical' } },
    ],
  },
  (sentence, { houseStyle: { percent }, styleGuide, context }) => {
    if (percent === 'any' || (styleGuide === 'chicago' && context === 'technical')) return [];
    return percentagesIn(sentence)
      .filter(({ form }) => (form === 'two-words' ? 'word' : form) !== percent)
      .map(({ start, end, digits }) => {
        const fix = writePercentage(digits, percent);
        return { start, end, message: `writes this as “${fix}”.`, fixes: [fix] };
      });
  },
);
