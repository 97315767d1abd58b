import type { Span } from '../../../text/span.js';
import type { Format } from '../../habits.js';
import type { DraftBlock, DraftRule } from '../../rule.js';
import { HEADING_MARK } from '../../../note/syntax.js';
import { messageIn, openWords } from './draft.js';
import { withHabits } from './examples.js';

const EMPHASIS = /(\*\*|__|\*|_)([^\s*_](?:[^*_\n]{0,300}[^\s*_])?)\1/g;
/** One star is bold in Slack and italic in Markdown. */
const FORMATS_OF: Record<string, Format[]> = {
  '**': ['bold'],
  __: ['bold'],
  '*': ['bold', 'italic'],
  _: ['italic'],
};

/** Marks are emphasis only if the reader does not see them, and does see the words after them. */
function emphasesIn({ mapping, start, text }: DraftBlock): (Span & { mark: string; words: string })[] {
  const shown = new Set(mapping.offsets.subarray(0, text.length));
  return [...mapping.source.matchAll(EMPHASIS)].flatMap(({ 0: whole, 1: mark = '', 2: words = '', index }) =>
    !shown.has(index) && shown.has(index + mark.length)
      ? [{ start: start + index, end: start + index + whole.length, mark, words }]
      : [],
  );
}

/** The `## ` before a heading's words. An underlined heading has none. */
function headingMarksOf({ start }: DraftBlock, note: string): Span | undefined {
  const lineStart = note.lastIndexOf('\n', start) + 1;
  const [marks] = new RegExp(`^${HEADING_MARK}`).exec(note.slice(lineStart, start + 1)) ?? [];
  return marks ? { start: lineStart, end: lineStart + marks.length } : undefined;
}

const MAIL = withHabits({
  formatting: { unused: ['bold', 'italic', 'heading'], evidence: 'none in 40 emails', isMail: true },
});
const PLAIN = withHabits({
  formatting: { unused: ['bold', 'italic', 'list'], evidence: 'none in 40 Slack messages' },
});
const BOLD = withHabits({ formatting: { unused: ['italic'], evidence: 'none in 40 Slack messages' } });

export const formatting: DraftRule = {
  id: 'voice-formatting',
  pass: 'voice',
  title: 'Formatting that you don’t use',
  explanation:
    'Bold, italics, headings and lists make a message look prepared, and in mail their marks arrive as typed. Use those that you use with these readers. In Slack, bold has one star.',
  limit:
    'Code and a title above the message are left alone, headings are checked only in mail, and a list has no fix.',
  flags: [
    { text: 'it comes on ⟦**Monday**⟧', fix: 'Monday', profile: PLAIN },
    { text: 'It comes on ⟦**Monday**⟧.', fix: '*Monday*', profile: BOLD },
    { text: 'bring\n\n- ⟦rope⟧\n- tape', better: 'bring rope and tape', profile: PLAIN },
    { text: 'It is here.\n\n⟦## ⟧Next steps\n\nBring ⟦**rope**⟧.', fix: '', profile: MAIL },
  ],
  leaves: [
    { text: '# Reply to Tomas\n\nBring:\n\n- rope\n- tape', profile: MAIL },
    { text: 'It comes on *Monday*.', profile: BOLD },
    { text: 'see `a **b** c`, lens_plan_v2 and 2 * 3 * 4', profile: PLAIN },
  ],
  checkDraft(draft, { standards, report }) {
    const habit = standards.habits?.formatting;
    const message = habit && messageIn(draft);
    if (!habit || !message) return;
    const { unused, evidence, isMail, isSeldom } = habit;
    const never = isSeldom ? 'You hardly use' : 'You don’t use';
    for (const { mark, words, ...span } of message.blocks.flatMap(emphasesIn)) {
      const formats = FORMATS_OF[mark] ?? [];
      if (span.start < message.start) continue;
      if (formats.every((format) => unused.includes(format))) {
        const advice = `${never} ${formats.join(' or ')} here (${evidence}).`;
        report(span, { message: advice, fixes: [words], isSafe: true });
      } else if (mark.length === 2 && !isMail) {
        report(span, {
          message: 'In Slack, your bold has one star on each side.',
          fixes: [`*${words}*`],
          isSafe: true,
        });
      }
    }
    for (const heading of unused.includes('heading') ? message.blocks : []) {
      const marks = heading.kind === 'heading' && headingMarksOf(heading, draft.note);
      if (marks)
        report(marks, { message: `${never} headings here (${evidence}).`, fixes: [''], isSafe: true });
    }
    const item = message.blocks.find(({ kind }) => kind === 'item');
    const [word] = item && unused.includes('list') ? openWords(item) : [];
    if (word) report(word, { message: `${never} lists here (${evidence}).` });
  },
};
