import type { SentenceRule } from '../../../../rule.js';
import { atEachToken } from '../token-check.js';
import { AFTER_AUXILIARY_CHECKS } from './after-auxiliary.js';

export const verbAfterAuxiliary: SentenceRule = {
  id: 'verb-form',
  pass: 'grammar',
  title: 'Wrong verb form after a helping verb',
  explanation:
    'A helping verb sets the form of the next verb. “Can”, “will”, “did” and “to” take the bare verb, “have” takes the past participle, and “be” takes a participle or the -ing form.',
  limit: 'It stays quiet where the word could be a noun or an adjective, as in “have work” or “is open”.',
  flags: [
    { text: 'We should have ⟦went⟧ by train.', fix: 'gone' },
    { text: 'She can ⟦speaks⟧ three languages.', fix: 'speak' },
    { text: 'He didn’t ⟦knew⟧ the way.', fix: 'know' },
    { text: 'Did you ⟦went⟧ home?', fix: 'go' },
    { text: 'They were able to ⟦finished⟧ the roof.', fix: 'finish' },
    { text: 'The form needs to ⟦signed⟧ by a parent.', fix: 'be signed' },
    { text: 'It should ⟦been⟧ done.', fix: 'have been' },
    { text: 'The shop is ⟦locate⟧ near the station.', fix: 'located' },
    { text: 'We ⟦must to⟧ leave now.', fix: 'must' },
  ],
  leaves: [
    'All you do is add water.',
    'We did what we could to help.',
    'The trash can smells.',
    'My uncle’s will was brief.',
    'It is important to advanced users.',
    'The ideas I had came from her.',
    'How can tests help?',
    'This set is small, and it is disjoint from the rest.',
    'Those plants which cannot are moved indoors.',
  ],
  checkSentence: atEachToken(...AFTER_AUXILIARY_CHECKS),
};
