import type { RuleContext, SentenceRule } from '../../../rule.js';
import { Phrasebook } from './phrasebook.js';
import { reportPhrases } from './reword.js';
import type { Table } from './table.js';
import { PADDING } from './tables/padding.js';
import { REDUNDANT } from './tables/redundant.js';
import { TERSE } from './tables/terse.js';
import { DISGUISED_VERBS, NOMINALIZATIONS } from './tables/verbs.js';
import { WORDY } from './tables/wordy.js';

/** The table's other rows still hide the shorter phrases within them. */
export function sureRowsOf(table: Table): Pick<Phrasebook, 'find'> {
  const book = new Phrasebook(table);
  return { find: (sentence) => book.find(sentence).filter(({ row }) => row.keepsMeaning) };
}

const books = [PADDING, WORDY, REDUNDANT, NOMINALIZATIONS, DISGUISED_VERBS, TERSE].map(sureRowsOf);

/** For shortening bullets. It is no rule of the coach's reviews. */
export const surePhrase: SentenceRule = {
  id: 'sure-phrase',
  pass: 'style',
  title: 'Phrase with a short form',
  explanation: 'Its table says that the short form keeps the meaning.',
  flags: [],
  leaves: [],
  checkSentence(sentence, { standards, report }) {
    // Slides are for others, so everyday phrases are shortened too.
    const context: RuleContext = { standards: { ...standards, context: 'report' }, report };
    for (const book of books)
      reportPhrases(book, sentence, context, (phrase) => `${phrase} has a short form.`);
  },
};
