import type { Span } from '../../text/span.js';
import { HIDDEN } from '../../note/mask.js';

const MARP_DIRECTIVES = `theme style headingDivider size math title description author image keywords url lang marp paginate
  header footer class color transition backgroundColor backgroundImage backgroundPosition backgroundRepeat backgroundSize`;
const MARP_DIRECTIVE = new RegExp(`^[_$]?(?:${MARP_DIRECTIVES.split(/\s+/).join('|')}) *:`, 'm');
const FOR_OTHER_TOOLS = /^(?:fit$|prettier-ignore|markdownlint-|lint (?:disable|enable|ignore))/;
const EXTENDED_SLIDE = /^\.?slide(?::|\s+[\w-]+=)/;
const EXTENDED_ELEMENT = /^\.?element(?::|\s+[\w-]+=)/;

export interface Comment extends Span {
  /** Between its marks, trimmed. */
  text: string;
}

/** The HTML comments outside code. */
export function commentsIn(note: string, masked: string): Comment[] {
  const comments: Comment[] = [];
  for (let start = note.indexOf('<!--'); start !== -1;) {
    const close = masked[start] === HIDDEN ? note.indexOf('-->', start + 4) : start;
    if (close === -1) break;
    if (close > start) comments.push({ start, end: close + 3, text: note.slice(start + 4, close).trim() });
    start = note.indexOf('<!--', close + 3);
  }
  return comments;
}

export const isExtendedComment = ({ text }: Comment): boolean =>
  EXTENDED_SLIDE.test(text) || EXTENDED_ELEMENT.test(text);

export const isMarpOnly = ({ text }: Comment): boolean =>
  /^(?:_[a-z]+|headingDivider|paginate) *:/i.test(text);

/** In Marp, every comment that is no directive. */
export const isSpeakerNote = ({ text }: Comment): boolean =>
  text !== '' && !MARP_DIRECTIVE.test(text) && !FOR_OTHER_TOOLS.test(text);

export const setsThisSlide = ({ text }: Comment): boolean =>
  EXTENDED_SLIDE.test(text) || (text.startsWith('_') && MARP_DIRECTIVE.test(text));

export function layoutIn({ text }: Comment): string | undefined {
  const pattern = EXTENDED_SLIDE.test(text)
    ? /(?:template|class)=["']([^"']{1,60})/
    : /^_?class *: *(.{1,60})/m;
  return pattern.exec(text)?.[1]?.trim();
}
