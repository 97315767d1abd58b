import { seriesIn, withOtherComma } from '../../../../english/forms/series.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Standards } from '../../../profile.js';
import { AP, guideRule, type Breach } from './breaches.js';

function breachesIn(sentence: Sentence, { houseStyle: { serialComma }, usual }: Standards): Breach[] {
  if (serialComma === 'any') return [];
  return seriesIn(sentence)
    .filter(({ hasComma }) => hasComma !== (serialComma === 'always'))
    .map((series) => {
      const { start, end, hasComma, conjunction } = series;
      const comma = `comma before “${conjunction}”`;
      const ofGuide = hasComma
        ? `leaves out the ${comma} in a simple series.`
        : `puts a ${comma} in a series.`;
      const ofHabit = `You usually ${hasComma ? 'leave out the' : 'put a'} ${comma}`;
      const habit = usual.serialComma && `${ofHabit} (${usual.serialComma.evidence}).`;
      return { start, end, message: ofGuide, habit, fixes: [withOtherComma(series)] };
    });
}

const chicago = { styleGuide: 'chicago' } as const;

export const serialComma = guideRule(
  {
    id: 'serial-comma',
    choice: 'serialComma',
    title: 'Serial comma',
    explanation:
      'Chicago and APA put a comma before the “and” or “or” that ends a series. AP leaves it out of a simple series, and keeps it where the items are long or could be misread.',
    limit: 'It reads only series of nouns or adjectives with up to three words in each item.',
    flags: [
      { text: 'We packed bread, ⟦cheese,⟧ and apples.', fix: 'cheese', profile: AP },
      { text: 'We packed bread, ⟦cheese⟧ and apples.', fix: 'cheese,', profile: chicago },
      {
        text: 'The room was small, ⟦dark,⟧ and cold. It had a bed, a desk, and a chair.',
        fix: 'dark',
        profile: AP,
      },
      {
        text: 'The room was small, ⟦dark,⟧ and cold. It had a bed, a ⟦desk,⟧ and a chair.',
        fix: 'dark',
        profile: { ...AP, context: 'blog' },
      },
    ],
    leaves: [
      'We packed bread, cheese, and apples.',
      { text: 'We packed bread, cheese and apples.', profile: AP },
      { text: 'I called the manager, a patient woman, and the problem went away.', profile: AP },
      { text: 'They served juice, toast, and ham and eggs.', profile: AP },
      { text: 'bread, cheese, and apples', profile: AP },
      { text: 'After the meeting, tea and cake for everyone arrived.', profile: chicago },
      { text: 'To save time on trips, bags and coats in the hall are labeled.', profile: chicago },
      { text: 'The cafe sells two drinks, tea and coffee.', profile: chicago },
      { text: 'We packed bread, cheese, and apples.', profile: { styleGuide: 'custom' } },
    ],
  },
  breachesIn,
);
