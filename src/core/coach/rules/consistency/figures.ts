// Counts and percentages that change their form within a note.
import type { NoteRule, Use } from '../../rule.js';
import { countsIn, SPELLED_NUMBERS } from '../../../english/forms/counts.js';
import { percentagesIn, writePercentage, type PercentForm } from '../forms/percentages.js';
import { proseOf } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Variant } from './variants.js';

/** Readers compare only numbers that they see together. */
const FARTHEST_BLOCK = 2;

export const mixedNumbers: NoteRule<Variant & { value: number }> = {
  id: 'mixed-numbers',
  pass: 'consistency',
  title: 'Number words mixed with numerals',
  explanation:
    'Numbers of the same size that do the same job should look alike. A switch between “three” and “4” makes the reader wonder whether the difference means something.',
  limit:
    'It compares counts under 10 with each other, and those from 10 to 99, within a few paragraphs of one section.',
  flags: [{ text: 'We booked three rooms for the day. Later we added ⟦4⟧ tables.', fix: 'four' }],
  leaves: [
    'We booked three rooms for the day. Later we added 14 tables.',
    'We booked three rooms for the day. Each one is 4 metres wide.',
    'Twelve people came to the talk. We had put out 40 chairs.',
  ],
  gather(block, { keep }) {
    for (const count of proseOf(block).flatMap(countsIn)) {
      const { value, isSpelled, isDuration, opensSentence } = count;
      const group = `${value < 10 ? 'small' : 'large'} ${isDuration ? 'duration' : 'count'}`;
      if (!opensSentence) keep(count, { group, form: isSpelled ? 'word' : 'numeral', value });
    }
  },
  judge(uses, context) {
    const { spellOutBelow } = context.standards.houseStyle;
    const bySection = uses.map((use) => ({
      ...use,
      fact: { ...use.fact, group: `${use.block.section} ${use.fact.group}` },
    }));
    const conflicts = conflictsIn(bySection, ({ form, value }) => {
      if (spellOutBelow > 0) return form === (value < spellOutBelow ? 'word' : 'numeral');
      const { smallNumbers, largeNumbers } = context.standards.usual;
      return `${form}s` === (value < 10 ? smallNumbers : largeNumbers)?.value;
    });
    const nearby = conflicts.map(({ model, strays, uses: all }) => {
      const models = all.filter(({ fact }) => fact.form === model.fact.form);
      const isNear = (stray: Use<Variant>): boolean =>
        models.some(({ block }) => Math.abs(block.index - stray.block.index) <= FARTHEST_BLOCK);
      return { model, strays: strays.filter(isNear), uses: all };
    });
    reportConflicts(nearby, context, ({ fact: { form, value } }) => ({
      fixes: [form === 'word' ? String(value) : (SPELLED_NUMBERS[value] ?? '')],
    }));
  },
};

export const mixedPercentages: NoteRule<Variant & { form: PercentForm; digits: string }> = {
  id: 'mixed-percentages',
  pass: 'consistency',
  title: 'Percentages in more than one form',
  explanation:
    'Readers compare percentages at a glance, and that is easier when they look alike. Choose “50%”, “50 percent” or “fifty percent”, and keep to it.',
  flags: [
    { text: 'Rent rose by 8% this year. Food went up by ⟦5 percent⟧ as well.', fix: '5%' },
    {
      text: 'Rent rose by ⟦twenty percent⟧ this year. Food went up by 5 per cent as well.',
      fix: '20 per cent',
      profile: { styleGuide: 'custom' },
    },
  ],
  leaves: [
    'Rent rose by 12 percent this year. Food went up by five percent.',
    'Rent rose by 8% this year. Five percent of tenants moved out.',
    'Rent rose by 8 percent this year.\n\n| Item | Rise |\n|---|---|\n| Food | 5% |',
  ],
  gather(block, { keep }) {
    for (const percentage of proseOf(block).flatMap(percentagesIn)) {
      keep(percentage, { group: 'percentage', form: percentage.form, digits: percentage.digits });
    }
  },
  judge(uses, context) {
    const { percent } = context.standards.houseStyle;
    const hasHouseForm = uses.some(({ fact }) => fact.form === percent);
    // Beside "12 percent", "five percent" only follows the rule for small numbers.
    const hasSymbol = uses.some(({ fact }) => fact.form === 'symbol');
    const compared = uses.filter(
      ({ fact }) => hasSymbol || fact.form !== 'spelled' || fact.digits.length > 1,
    );
    const conflicts = conflictsIn(compared, ({ form }) =>
      hasHouseForm ? form === percent : form !== 'spelled',
    );
    reportConflicts(conflicts, context, (stray, model) => ({
      fixes: [writePercentage(stray.fact.digits, model.fact.form)],
    }));
  },
};
