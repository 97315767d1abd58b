import { proseOf } from '../../../english/forms/prose.js';
import { seriesIn, withOtherComma } from '../../../english/forms/series.js';
import type { NoteRule } from '../../rule.js';
import { conflictsIn, type Variant } from './variants.js';

export const mixedSerialCommas: NoteRule<Variant & { other: string }> = {
  id: 'mixed-serial-commas',
  pass: 'consistency',
  title: 'Series with and without the last comma',
  explanation:
    'A comma before the “and” that ends a series is right, and so is none. If a note has both, the reader may look for a meaning in the difference.',
  limit:
    'It speaks only where one way is at least twice as common as the other, and neither a choice nor a habit of yours settles it.',
  flags: [
    {
      text: 'We packed bread, cheese, and apples. The room was small, dark, and cold. It had a bed, a ⟦desk⟧ and a chair.',
      fix: 'desk,',
    },
  ],
  leaves: ['We packed bread, cheese, and apples. The room had a bed, a desk and a chair.'],
  gather(block, { standards: { houseStyle, departures }, keep }) {
    if (houseStyle.serialComma !== 'any' || departures.serialComma) return;
    for (const series of proseOf(block).flatMap(seriesIn))
      keep(series, { group: 'series', form: series.hasComma ? 'a' : 'no', other: withOtherComma(series) });
  },
  judge(all, { report }) {
    for (const { model, strays, uses } of conflictsIn(all)) {
      const others = uses.length - strays.length;
      if (others < 2 * strays.length) continue;
      const message = `${others} other series in this note have ${model.fact.form} comma before the last item.`;
      for (const stray of strays) report(stray, { message, fixes: [stray.fact.other], firstUse: model });
    }
  },
};
