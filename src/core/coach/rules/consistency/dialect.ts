import { inCaseOf } from '../../../text/letter-case.js';
import type { NoteRule } from '../../rule.js';
import { spellingsIn, type Spelling } from '../../../english/forms/dialects.js';
import { conflictsIn, reportConflicts } from './variants.js';

export const mixedDialects: NoteRule<Spelling> = {
  id: 'mixed-dialects',
  pass: 'consistency',
  title: 'US and UK spelling in one note',
  explanation:
    'Both “color” and “colour” are right, but a note that has both looks pasted together. Keep to the spelling that your readers use.',
  limit: 'It accepts -ize beside British spellings, as Oxford and Canadian usage do, and skips names.',
  flags: [
    { text: 'The colour of the door annoyed our ⟦neighbors⟧ in the town centre.', fix: 'neighbours' },
    { text: 'We organized the files and then ⟦summarised⟧ them.', fix: 'summarized' },
    { text: 'We chose a color and ⟦organised⟧ the rest.', fix: 'organized' },
  ],
  leaves: [
    'We organized the files by colour.',
    'Her favourite museum is at Pearl Harbor.',
    'Set the `color` property to your favourite shade.',
  ],
  gather(block, { keep }) {
    for (const [token, spelling] of spellingsIn(block)) keep(token, spelling);
  },
  judge(uses, context) {
    // With no -ize to clash with, -ise is simply British.
    const hasIze = uses.some(({ fact }) => fact.group === 'ize' && fact.form === 'US');
    const compared = hasIze
      ? uses
      : uses.map((use) => ({ ...use, fact: { ...use.fact, group: 'dialect' as const } }));
    const { dialect, usual } = context.standards;
    const wanted = usual.dialect?.value ?? dialect;
    const conflicts = conflictsIn(compared, ({ form }) => form.toLowerCase() === wanted);
    reportConflicts(conflicts, context, ({ text, fact }, model) => ({
      message: `“${text}” is ${fact.form} spelling, but this note also has the ${model.fact.form} “${model.text}”.`,
      fixes: [inCaseOf(text, fact.other)],
    }));
  },
};
