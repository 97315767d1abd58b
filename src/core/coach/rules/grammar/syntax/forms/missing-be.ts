import { at, EDGE, isLowerCase } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { SentenceRule } from '../../../../rule.js';
import { canBeFinite, canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { adviseWordBefore, atEachToken, onWords } from '../token-check.js';
import {
  ARTICLES,
  isContentWord,
  MODALS,
  PERSONAL_SUBJECTS,
  skipAdverbs,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';

const DEGREE_WORDS = wordSet('very so too');
const PRESENT: Record<string, string> = { i: 'am', he: 'is', she: 'is', it: 'is', we: 'are', they: 'are' };

const checkAfterModal = onWords(MODALS, (modal, place) => {
  const { near, tokens } = place;
  if (!isLowerCase(modal)) return;
  const hasSubject = PERSONAL_SUBJECTS.has(near(-1).lower) || near(-1).lower === 'this';
  const word = at(tokens, skipAdverbs(tokens, modal.index + 1));
  const next = at(tokens, word.index + 1);
  const isAdjective =
    word.pos === 'ADJ' &&
    !word.text.includes('-') &&
    !canBeFinite(word) &&
    !readingsOf(word).participle &&
    isContentWord(word) &&
    !canBeFinite(next);
  const isPredicate =
    isAdjective || ARTICLES.has(word.lower) || (readingsOf(word).ing !== undefined && !canBeNoun(word));
  const opensSentence = near(-2) === EDGE || near(-2).text === ',';
  if (word.lower !== 'able' && !(hasSubject && opensSentence && isPredicate)) return;
  adviseWordBefore(word, ['be'], `“Be” seems to be missing after “${modal.text}”.`, place);
});

const checkAfterSubject = onWords(PERSONAL_SUBJECTS, (subject, place) => {
  const { near, sentence } = place;
  if (!sentence.isTerminated) return;
  const be = PRESENT[subject.lower];
  const previous = near(-1);
  if (!be || (previous !== EDGE && previous.lower !== 'but' && !SUBORDINATORS.has(previous.lower))) return;
  const word = near(1);
  const isAdjective =
    DEGREE_WORDS.has(word.lower) &&
    near(2).pos === 'ADJ' &&
    near(2).lower !== 'much' &&
    !canBeFinite(near(3));
  const isProgressive =
    readingsOf(word).ing !== undefined &&
    word.lower !== 'being' &&
    !canBeFinite(word) &&
    !canBeFinite(near(2));
  if (!isAdjective && !isProgressive && word.lower !== 'able') return;
  adviseWordBefore(word, [be], `“${be}” seems to be missing after “${subject.text}”.`, place);
});

export const missingBe: SentenceRule = {
  id: 'missing-be',
  pass: 'grammar',
  title: 'Missing “be”',
  explanation:
    'An adjective or an -ing form cannot be the verb of a sentence by itself. It needs a form of “be”: “it is very cold”, “we will be able to come”.',
  limit: 'It checks after a pronoun at the start of a clause, and before “able”.',
  flags: [
    { text: 'We ⟦will able⟧ to come on Monday.', fix: 'will be able' },
    { text: '⟦It very⟧ cold in the hall.', fix: 'It is very' },
    { text: '⟦They waiting⟧ for the bus.', fix: 'They are waiting' },
  ],
  leaves: ['I find it very cold.', 'I very much doubt it.', 'We will open the hall.'],
  checkSentence: atEachToken(checkAfterModal, checkAfterSubject),
};
