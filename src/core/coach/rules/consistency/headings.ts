import { isOffhand } from '../../profile.js';
import type { NoteRule } from '../../rule.js';
import { gatherHeading, readHeading, type HeadingFact } from '../forms/headings.js';
import { conflictsIn } from './variants.js';

export const mixedHeadings: NoteRule<HeadingFact> = {
  id: 'mixed-heading-case',
  pass: 'consistency',
  title: 'Headings in title case and sentence case',
  explanation:
    'Headings of one level are read as a set. If some have a capital on every important word and others only on the first, they seem to be of different rank.',
  limit:
    'It passes over a heading whose capitals may all belong to names. In a private note one way must be twice as common, and it shows one heading of each level at a time.',
  flags: [
    {
      text: '## Getting Started\n\n## Common Questions\n\n## ⟦Where to find help⟧',
      fix: 'Where to Find Help',
    },
    { text: '## Before you begin\n\n## ⟦Next Steps⟧\n\n## Where to find help', fix: 'Next steps' },
  ],
  leaves: [
    '## Before you begin\n\n## Next Steps',
    '## Before you begin\n\n## Where to find help\n\n## Total Cost of Ownership (TCO)',
    '## Before you begin\n\n## Lunch with Ada Brook',
    '# Garden Planning Notes\n\n## Before you begin\n\n## Where to find help',
  ],
  gather: gatherHeading,
  judge(uses, { blocks, standards, report }) {
    const headings = uses.flatMap((use) => {
      const heading = readHeading(use, blocks);
      if (!heading) return [];
      return {
        ...use,
        fact: { ...use.fact, ...heading, group: String(heading.level), form: heading.written },
      };
    });
    for (const { model, strays, uses: all } of conflictsIn(
      headings,
      ({ form }) => form === standards.houseStyle.headings,
    )) {
      // In a private note, a way prevails only if it is twice as common as the other.
      if (isOffhand(standards.context) && all.length < 3 * strays.length) continue;
      const shown = isOffhand(standards.context) ? strays.slice(0, 1) : strays;
      const more = strays.length > shown.length ? ` ${strays.length} headings differ in this way.` : '';
      for (const stray of shown) {
        const { form, recased } = stray.fact;
        const message = `This heading is in ${form} case, but “${model.text}” is in ${model.fact.form} case.${more}`;
        report(stray, { message, fixes: recased ? [recased] : [], firstUse: model });
      }
    }
  },
};
