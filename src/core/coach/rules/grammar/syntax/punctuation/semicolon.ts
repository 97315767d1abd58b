import { at, REACH, tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import type { SentenceRule } from '../../../../rule.js';
import { hasVerbAfter, isFinite } from '../../../../../english/subjects-and-verbs.js';
import { atEachToken, onWords } from '../token-check.js';
import { SUBORDINATORS } from '../../../../../english/word-classes.js';

export const semicolonUse: SentenceRule = {
  id: 'semicolon',
  pass: 'grammar',
  title: 'Misused semicolon',
  explanation:
    'A semicolon joins two clauses that could each stand alone. Use a comma next to a clause that cannot, and a colon to introduce a list.',
  limit: 'It leaves sentences with several semicolons, which are usually lists.',
  flags: [
    { text: 'Although it was late⟦;⟧ we kept working.', fix: ',' },
    { text: 'Bring the following⟦;⟧ a map, a torch and a whistle.', fix: ':' },
    { text: 'We grow herbs⟦;⟧ such as mint and basil.', fix: ',' },
  ],
  leaves: [
    'It was late; we kept working.',
    'If it rains, we stay; if not, we go.',
    'We had two routes; which was better was unclear.',
  ],
  checkSentence: atEachToken(
    onWords([';'], (mark, { near, tokens, report }) => {
      if (mark.index > REACH || near(1).kind !== 'word') return;
      const before = tokensBefore(tokens, mark.index);
      if ([...before, ...tokensAfter(tokens, mark.index)].some(({ text }) => text === ';')) return;
      if (/^(?:the following|as follows)$/.test(`${near(-2).lower} ${near(-1).lower}`)) {
        return report(mark, { message: 'A colon introduces a list.', fixes: [':'] });
      }
      const opensDependent = SUBORDINATORS.has(at(tokens, 0).lower);
      const isAfterDependent =
        opensDependent &&
        before.every(({ kind }) => kind !== 'punctuation') &&
        before.filter((token) => isFinite(tokens, token)).length === 1;
      const isBeforePhrase =
        /^(?:such as|including \S+|especially \S+)$/.test(`${near(1).lower} ${near(2).lower}`) &&
        !hasVerbAfter(tokens, mark.index + 1);
      if (isAfterDependent || isBeforePhrase)
        report(mark, {
          message: 'One side of this semicolon is not a full sentence, so use a comma.',
          fixes: [','],
        });
    }),
  ),
};
