import { at, EDGE, spanOf } from '../../../../../english/scan.js';
import { PatternTable } from '../../../../../english/patterns/pattern-table.js';
import { stepsOf, type Pattern } from '../../../../../english/patterns/pattern.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { PREPOSITION_PHRASES, type Correction } from './fixed-phrases.js';
import { checkMisfits } from './misfit.js';
import { PREPOSITION_SLIPS } from './preposition-slips.js';

interface WrongPhrase extends Pattern {
  /** The wrong words, as places in the phrase. */
  from: number;
  to: number;
  right: string;
}

function phraseOf({ after = [], wrong = [], right = '', before = [] }: Correction): WrongPhrase {
  const from = stepsOf(after).length;
  return { words: [after, wrong, before], from, to: from + stepsOf(wrong).length, right };
}

/** A check that mends the phrases of a table. */
export function checkPhrases(corrections: Correction[]): SentenceRule['checkSentence'] {
  const phrases = new PatternTable(corrections.map(phraseOf));
  return (sentence, { report }) => {
    for (const { tokens, row } of phrases.find(sentence.tokens)) {
      const { from, to, right } = row;
      // An insertion or a deletion needs a neighbor in its span.
      const start = from > 0 ? from - Number(from === to || !right) : 0;
      const flagged = tokens.slice(start, to + Number(from === 0 && !right));
      const [first, last] = [flagged[0], flagged.at(-1)];
      if (!first || !last || tokens.some(({ isShielded }) => isShielded)) continue;
      // A noun after the phrase changes it: "on internet forums".
      const [end = EDGE] = tokens.slice(-1);
      if (end.pos === 'NOUN' && at(sentence.tokens, end.index + 1).pos === 'NOUN') continue;
      const written = tokens.map(({ text }) => text);
      const mended = (until?: number, since = 0): string =>
        [...written.slice(since, from), right, ...written.slice(to, until)].filter(Boolean).join(' ');
      const fix = inCaseOf(first.text, mended(start + flagged.length, start));
      report(spanOf(first, last), { message: `The usual wording is “${mended()}”.`, fixes: [fix] });
    }
  };
}

const checkPrepositionPhrases = checkPhrases(PREPOSITION_PHRASES);
const checkPrepositions = checkMisfits(PREPOSITION_SLIPS, (fix) => `English says “${fix}” here.`);

export const wrongPreposition: SentenceRule = {
  id: 'wrong-preposition',
  pass: 'grammar',
  title: 'Wrong preposition',
  explanation:
    'Many verbs and adjectives keep one preposition: “depend on”, “interested in”, “responsible for”. Logic rarely predicts it, so learn the pair as one word.',
  limit: 'It knows a list of common pairs.',
  flags: [
    { text: 'The price depends ⟦of⟧ the season.', fix: 'on' },
    { text: 'We ⟦discussed about⟧ the budget.', fix: 'discussed' },
    { text: 'Please explain ⟦me the rules⟧.', fix: 'the rules to me' },
  ],
  leaves: ['The price depends on the season.', 'We had a discussion about the budget.'],
  checkSentence(sentence, context) {
    checkPrepositionPhrases(sentence, context);
    checkPrepositions(sentence, context);
  },
};
