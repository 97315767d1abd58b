import { ABBREVIATIONS } from '../../../english/abbreviations.js';
import type { Span } from '../../../text/span.js';
import type { Habits } from '../../habits.js';
import type { Advice, Draft, DraftRule } from '../../rule.js';
import { closingOf, endBeforePostscript } from './closing.js';
import { messageIn, openWords, type Message } from './draft.js';
import { withHabits } from './examples.js';

const QUESTION =
  /(?:^|[.?!,]\s+|\n)(?:who|what|when|where|why|how|which|can|could|do|does|did|is|are|will|would|should|shall|have|has|any)\b[^.?!\n]*$/i;
const SHORTENED = new Set(ABBREVIATIONS.map((word) => word.toLowerCase()));

/** What to change at the last word of a body that ends at `end`, if anything. */
export function endingAdvice(
  { note }: Draft,
  message: Message,
  end: number,
  { ending }: Habits,
): { span: Span; advice: Advice } | undefined {
  const block = message.blocks.find((candidate) => candidate.start < end && end <= candidate.end);
  const word =
    block?.kind === 'paragraph' &&
    openWords(block)
      .filter((open) => open.end <= end)
      .at(-1);
  if (!ending || !word) return undefined;
  const [text, after] = [note.slice(word.start, word.end), note.slice(word.end, end)];
  const span = { start: word.start, end };
  if (ending.form === 'bare') {
    if (after !== '.' || /^\p{L}$/u.test(text) || SHORTENED.has(text.toLowerCase())) return undefined;
    const advice = `You leave off the final period (${ending.evidence}).`;
    return { span, advice: { message: advice, fixes: [text], isSafe: true } };
  }
  if (after !== '') return undefined;
  const mayAsk = QUESTION.test(note.slice(block.start, end));
  return {
    span,
    advice: {
      message: `You end with punctuation (${ending.evidence}).`,
      fixes: mayAsk ? [`${text}?`, `${text}.`] : [`${text}.`],
      isSafe: !mayAsk,
    },
  };
}

const BARE = withHabits({ ending: { form: 'bare', evidence: '90% of 40 Slack messages' } });
const PUNCTUATED = withHabits({ ending: { form: 'punctuated', evidence: '95% of 40 emails' } });

export const finalPunctuation: DraftRule = {
  id: 'voice-final-punctuation',
  pass: 'voice',
  title: 'How you end a message',
  explanation:
    'In chat a final period can sound curt, and in a letter a missing one looks hasty. Your readers are used to what you do.',
  limit: 'A message that ends in a list, a link, code or an emoji is left alone.',
  flags: [
    { text: 'it is on the ⟦way.⟧', fix: 'way', profile: BARE },
    { text: 'It is on the ⟦way⟧\n\nBest,\nMara', fix: 'way.', profile: PUNCTUATED },
    { text: 'Can you ⟦come⟧', fix: 'come?', profile: PUNCTUATED },
  ],
  leaves: [
    { text: 'is it on the way?', profile: BARE },
    { text: 'It is at https://example.org/lens', profile: PUNCTUATED },
    { text: 'bring rope, tape, etc.', profile: BARE },
    { text: 'Bring these:\n\n- rope\n- tape', profile: PUNCTUATED },
  ],
  checkDraft(draft, { standards: { habits }, report }) {
    const message = habits?.ending && messageIn(draft);
    if (!habits || !message) return;
    const closing = closingOf(draft.note, message, habits);
    if (closing?.isRunIn && closing.ending.name) return;
    const end = closing && !closing.isRunIn ? closing.bodyEnd : endBeforePostscript(draft.note, message);
    const found = endingAdvice(draft, message, end, habits);
    if (found) report(found.span, found.advice);
  },
};
