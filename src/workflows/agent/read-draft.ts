import type { Habits } from '../../core/coach/habits.js';
import { isEnglish } from '../../core/english/language.js';
import { outlineOf, paragraphsOf, wordsIn, type Paragraph } from '../../core/fingerprint/own-prose.js';
import { readGreeting } from '../../core/messages/greeting.js';
import { hasKnownCloser, readEnding } from '../../core/messages/sign-off.js';
import { isOwnName } from '../../core/coach/rules/voice/closing.js';
import { linesOf } from '../../core/text/line-endings.js';

export interface ReadDraft {
  /** Its own prose: no headings, quotations or code. */
  paragraphs: Paragraph[];
  words: number;
  isEnglish: boolean;
  /** Without a mail's header lines, greeting and sign-off, as a voice profile's mails were measured. */
  body: string;
}

const HEADER_LINES = /^(?:(?:subject|to|cc|bcc|from):.*\s*)+/i;

function bodyOfMail(mail: string, habits: Habits): string {
  const text = mail.replace(HEADER_LINES, '');
  const afterGreeting = readGreeting(text, [])?.rest ?? text;
  const ending = readEnding(afterGreeting);
  const isSignOff =
    ending && (hasKnownCloser(ending) || ending.isNameOnOwnLine || isOwnName(ending.name, habits));
  return isSignOff && ending.rest.trim() ? ending.rest : afterGreeting;
}

export function readDraft(draft: string, isMail: boolean, habits: Habits): ReadDraft {
  const { blocks } = outlineOf(draft);
  const paragraphs = [...paragraphsOf(blocks)];
  const text = linesOf(draft.slice(blocks[0]?.start, blocks.at(-1)?.end)).join('\n');
  return {
    paragraphs,
    words: wordsIn(paragraphs),
    isEnglish: isEnglish(paragraphs.flatMap(({ sentences }) => sentences.flat())),
    body: isMail ? bodyOfMail(text, habits) : text,
  };
}
