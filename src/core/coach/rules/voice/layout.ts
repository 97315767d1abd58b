import { counted } from '../../../text/words.js';
import { isWrappedInto, NARROWEST_WRAP } from '../../../messages/markers.js';
import type { DraftRule } from '../../rule.js';
import { closingOf } from './closing.js';
import { messageIn, openWords } from './draft.js';
import { withHabits } from './examples.js';

/** The last word of a line, the break, and the indentation after it. */
const LINE_BREAK = /([\p{L}\p{M}\p{N}'’]{0,40}\S)([ \t]*)\r?\n[ \t>]*/gu;

const UNBROKEN = withHabits({ unbrokenParagraphs: { evidence: '100% of 40 emails' } });

export const hardWrap: DraftRule = {
  id: 'voice-hard-wrap',
  pass: 'voice',
  title: 'Line breaks inside a paragraph',
  explanation:
    'Mail programs keep a line break, so a wrapped paragraph arrives as a narrow, ragged column. You let the reader’s window wrap it.',
  limit: 'Short lines, such as an address, and breaks marked with two spaces or a backslash are left alone.',
  flags: [
    {
      text: 'The crate will reach the harbour on Monday, and we will need ⟦six\n⟧people.',
      fix: 'six ',
      profile: UNBROKEN,
    },
  ],
  leaves: [{ text: 'Harbour Museum\n4 Quay Street\nSkarv', profile: UNBROKEN }],
  checkDraft(draft, { standards: { habits }, report }) {
    const habit = habits?.unbrokenParagraphs;
    const message = habit && messageIn(draft);
    if (!habit || !message) return;
    const { note } = draft;
    const bodyEnd = closingOf(note, message, habits)?.bodyEnd ?? message.end;
    for (const block of message.blocks) {
      const from = Math.max(block.start, message.start);
      const source = note.slice(from, Math.min(block.end, bodyEnd));
      const lines = source.split('\n').map((line) => line.trim());
      const isWrapped = (line: string, index: number): boolean =>
        isWrappedInto(line.replace(/ ?[—–;]$/, ''), lines[index + 1] ?? '');
      if (!lines.some(isWrapped)) continue;
      for (const [place, match] of [...source.matchAll(LINE_BREAK)].entries()) {
        const { 0: whole, 1: word = '', 2: spaces = '', index } = match;
        const nextWord = lines[place + 1]?.split(' ', 1)[0] ?? '';
        const isFull = (lines[place] ?? '').length + nextWord.length >= NARROWEST_WRAP;
        if (!isFull || spaces.length > 1 || word.endsWith('\\')) continue;
        report(
          { start: from + index, end: from + index + whole.length },
          {
            message: `You keep a paragraph on one line (${habit.evidence}).`,
            fixes: [`${word} `],
            isSafe: true,
          },
        );
      }
    }
  },
};

const BRIEF = withHabits({ length: { mostWords: 8, evidence: 'up to 4 words in 90% of 40 Slack messages' } });

export const messageLength: DraftRule = {
  id: 'voice-length',
  pass: 'voice',
  title: 'Longer than you write',
  explanation:
    'A message far longer than yours usually are reads as someone else’s. Keep the point and what the reader must do.',
  limit: 'It marks the word at which the message passes twice your usual upper length, and has no fix.',
  flags: [
    {
      text: 'just writing to let you know that the ⟦crate⟧ is here',
      better: 'crate is here',
      profile: BRIEF,
    },
  ],
  leaves: [{ text: 'the crate is here', profile: BRIEF }],
  checkDraft(draft, { standards, report }) {
    const habit = standards.habits?.length;
    const message = habit && messageIn(draft);
    if (!habit || !message) return;
    const words = message.blocks.flatMap(openWords).filter(({ start }) => start >= message.start);
    const firstTooMany = words[habit.mostWords];
    if (firstTooMany)
      report(firstTooMany, {
        message: `At ${counted(words.length, 'word')}, this is long for you (${habit.evidence}).`,
      });
  },
};
