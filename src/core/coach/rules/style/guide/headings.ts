import type { NoteRule, Use } from '../../../rule.js';
import { gatherHeading, readHeading, type HeadingFact } from '../../forms/headings.js';
import { reportBreaches, type BreachAdvice } from './breaches.js';

export const headingStyle: NoteRule<HeadingFact> = {
  id: 'heading-style',
  pass: 'style',
  title: 'Capitals in headings',
  explanation:
    'Title case gives a capital to every important word, and sentence case only to the first word and to names. Chicago and APA use title case for headings.',
  limit:
    'It passes over a heading whose capitals may all belong to names, and does not check short linking words.',
  flags: [
    {
      text: '## ⟦Plans for the new garden⟧',
      fix: 'Plans for the New Garden',
      profile: { styleGuide: 'chicago' },
    },
    {
      text: '## ⟦Planting The Garden⟧\n\nThe garden faces south.',
      fix: 'Planting the garden',
      profile: { houseStyle: { headings: 'sentence' } },
    },
  ],
  leaves: [
    '## Plans for the new garden',
    { text: '## Plans for the New Garden', profile: { styleGuide: 'chicago' } },
    { text: '## Lunch with Ada Brook', profile: { houseStyle: { headings: 'sentence' } } },
  ],
  gather: gatherHeading,
  judge(uses, context) {
    const { houseStyle, usual } = context.standards;
    const wanted = houseStyle.headings;
    if (wanted === 'any') return;
    const message = `puts headings in ${wanted} case.`;
    const habit =
      usual.headings && `You usually put headings in ${wanted} case (${usual.headings.evidence}).`;
    const breaches = uses.flatMap((use): [Use<HeadingFact>, BreachAdvice][] => {
      const heading = readHeading(use, context.blocks);
      // A note's title often has a case of its own, so the habit was not counted on titles.
      if (!heading || heading.written === wanted || (habit && heading.level === 1)) return [];
      return [[use, { message, habit, fixes: heading.recased ? [heading.recased] : [] }]];
    });
    reportBreaches(breaches, context, 'headings');
  },
};
