import { showsDialect, spellingsIn } from '../../../../english/forms/dialects.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import type { NoteRule } from '../../../rule.js';
import { reportBreaches, type BreachAdvice } from './breaches.js';

const british = {
  habits: { conventions: { dialect: { value: 'uk', evidence: '30 of 31 words' } } },
} as const;

export const usualDialect: NoteRule<BreachAdvice> = {
  id: 'usual-dialect',
  pass: 'style',
  title: 'Spelling of the other dialect',
  explanation:
    'Both “color” and “colour” are right, but a reader who knows your writing expects yours. The other often comes in with pasted text.',
  limit:
    'It follows your fingerprint until you choose US or UK spelling in the settings. It accepts -ize in both.',
  flags: [{ text: 'I like the ⟦color⟧ of the door.', fix: 'colour', profile: british }],
  leaves: [
    'I like the color of the door.',
    { text: 'We organized the files by colour.', profile: british },
    { text: 'I like the color of the door.', profile: { ...british, dialect: 'us' } },
  ],
  gather(block, { standards, keep }) {
    const usual = standards.usual.dialect;
    if (!usual) return;
    for (const [token, spelling] of spellingsIn(block)) {
      if (!showsDialect(spelling) || spelling.form.toLowerCase() === usual.value) continue;
      const habit = `You usually spell the ${usual.value.toUpperCase()} way (${usual.evidence}).`;
      keep(token, { message: '', habit, fixes: [inCaseOf(token.text, spelling.other)] });
    }
  },
  judge(uses, context) {
    reportBreaches(
      uses.map((use) => [use, use.fact]),
      context,
    );
  },
};
