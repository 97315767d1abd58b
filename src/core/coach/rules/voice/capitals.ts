import { capitalized } from '../../../text/letter-case.js';
import { findFormulas } from '../../../english/formulas/formulas.js';
import { isWord } from '../../../english/lexicon/dictionary.js';
import { Block, type Sentence } from '../../../english/nodes.js';
import { stemOf, type Token } from '../../../english/token.js';
import { textAt, type Span } from '../../../text/span.js';
import type { DraftBlock, DraftRule } from '../../rule.js';
import { inNote, messageIn } from './draft.js';
import { withHabits } from './examples.js';

const NAMES_THAT_ARE_WORDS =
  /^(?:will|may|mark|bill|bob|rob|pat|sue|jack|nick|chase|drew|grant|frank|hope|joy|grace|rose|dawn|art|max|rich|ray|sandy)$/;

/** The tagger takes many a capitalized first word for a name, and so errs toward silence. A formula opens with none. */
function takesLowerCase(token: Token, { tokens }: Sentence): boolean {
  const isPlain = /^\p{Lu}[\p{Ll}\p{M}'’-]*$/u.test(token.text) && stemOf(token) !== 'i';
  const isName = token.pos === 'PROPN' && !findFormulas(tokens).some(({ start }) => start === token.start);
  return isPlain && !isName && isWord(token.lower) && !NAMES_THAT_ARE_WORDS.test(stemOf(token));
}

const sentencesOf = ({ kind, mapping }: DraftBlock): Sentence[] =>
  kind === 'paragraph' ? new Block({ kind, level: 0, source: mapping.source }).children : [];

/** The capitalized first words of the sentences after `from`, where lower case would do. */
function laterCapitals(note: string, blocks: DraftBlock[], from: number): Span[] {
  return blocks.flatMap((block) =>
    sentencesOf(block).flatMap((sentence) => {
      const [word] = sentence.words;
      if (word?.kind !== 'word' || word.isShielded || word.isQuoted || !takesLowerCase(word, sentence))
        return [];
      const span = inNote(block, word);
      return span.start >= from && textAt(note, span) === word.text ? [span] : [];
    }),
  );
}

const LOWER = withHabits({ start: { form: 'lower', evidence: '90% of 40 Slack messages' } });
const CAPITAL = withHabits({ start: { form: 'capital', evidence: '95% of 40 Slack messages' } });

export const firstLetter: DraftRule = {
  id: 'voice-capitals',
  pass: 'voice',
  title: 'How you start a message',
  explanation:
    'A lower-case start is relaxed, and a capital is composed. Either is right where it is what you do with these readers.',
  limit:
    'The profile counts only the first word. Where that goes into lower case, the later sentences follow it.',
  flags: [
    { text: '⟦The⟧ crate is here', fix: 'the', profile: LOWER },
    { text: '@tomas ⟦on⟧ my way', fix: 'On', profile: CAPITAL },
  ],
  leaves: [
    { text: 'Priya has the key', profile: LOWER },
    { text: 'iPhones are in the locker.', profile: CAPITAL },
    { text: 'I’m on my way', profile: LOWER },
    { text: 'Will has it', profile: LOWER },
    { text: 'Monday works', profile: LOWER },
  ],
  checkDraft(draft, { standards, report }) {
    const habit = standards.habits?.start;
    const message = habit && messageIn(draft);
    const first = message?.blocks[0];
    if (!habit || !message || first?.kind !== 'paragraph') return;
    const isMention = (token: Token): boolean =>
      token.kind === 'opaque' && draft.note.charAt(inNote(first, token).start) === '@';
    const sentences = sentencesOf(first);
    const word = sentences
      .flatMap(({ words }) => words)
      .find((token) => inNote(first, token).start >= message.start && !isMention(token));
    const sentence = word && sentences.find(({ words }) => words.includes(word));
    if (!sentence || word?.kind !== 'word' || word.isShielded || word.isQuoted) return;
    const span = inNote(first, word);
    if (draft.note.slice(span.start, span.end) !== word.text) return;
    if (habit.form === 'capital' && /^\p{Ll}\P{Lu}*$/u.test(word.text)) {
      const advice = `You start with a capital (${habit.evidence}).`;
      report(span, { message: advice, fixes: [capitalized(word.text)], isSafe: true });
    } else if (habit.form === 'lower' && takesLowerCase(word, sentence)) {
      const advice = `You start in lower case (${habit.evidence}).`;
      report(span, { message: advice, fixes: [word.text.toLowerCase()], isSafe: true });
      for (const later of laterCapitals(draft.note, message.blocks, span.end)) {
        const fixes = [textAt(draft.note, later).toLowerCase()];
        report(later, { message: `${advice} Later sentences should match.`, fixes, isSafe: true });
      }
    }
  },
};
