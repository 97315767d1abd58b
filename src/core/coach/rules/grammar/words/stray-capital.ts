import type { Token } from '../../../../english/token.js';
import type { SentenceRule } from '../../../rule.js';

const SMALL_WORD = /^(?:In|Of|And|Or|Is|Are|Was|With|That|To|At|By|Have|Has|Be)$/;
const HELD_SHIFT = /^(?:THe|THis|THat|THey|THere|WHat|WHen|WHich|WIth|ANd|BUt|YOu|FOr|HOw|PLease|THanks)$/;

const isLowerWord = (token?: Token): boolean => token?.kind === 'word' && /^\p{Ll}+$/u.test(token.text);

export const strayCapital: SentenceRule = {
  id: 'stray-capital',
  pass: 'grammar',
  title: 'Stray capitals',
  explanation:
    'A capital in the middle of a sentence tells the reader to expect a name. On a small word it is a slip of the Shift key.',
  limit: 'It checks only small grammatical words, since any other word may be a name or a term.',
  flags: [
    { text: 'She wants to work ⟦In⟧ this field.', fix: 'in' },
    { text: '⟦THe⟧ door is open.', fix: 'The' },
  ],
  leaves: ['Fill in the To field first.', 'We read Of Mice and Men.'],
  checkSentence({ tokens, words }, { report }) {
    for (const token of words) {
      const { text, lower, index, gap } = token;
      const previous = tokens[index - 1];
      const isStray =
        SMALL_WORD.test(text) &&
        gap === ' ' &&
        isLowerWord(previous) &&
        previous?.pos !== 'DET' &&
        isLowerWord(tokens[index + 1]);
      if (!isStray && !HELD_SHIFT.test(text)) continue;
      const fix = previous ? lower : text.charAt(0) + lower.slice(1);
      report(token, { message: `This has a stray capital. Write “${fix}”.`, fixes: [fix] });
    }
  },
};
