// How a draft ends: its sign-off, and the last word before that.
import { startsWithCapital } from '../../../text/letter-case.js';
import { hasKnownCloser, POSTSCRIPT, readEnding, type Ending } from '../../../messages/sign-off.js';
import type { Span } from '../../../text/span.js';
import { NO_PATTERN } from '../../../messages/markers.js';
import type { Habits } from '../../habits.js';
import type { Message } from './draft.js';

export interface Closing extends Span {
  ending: Ending;
  /** Where the text before it ends. */
  bodyEnd: number;
  /** Whether it shares its line with that text. */
  isRunIn: boolean;
}

/** Such as a job title, a phone number or a remark on the draft. */
const MOST_LINES_UNDER = 6;
const NAME_TO_FILL_IN = /^\s*\[(?:your )?name\]/i;
const LONGEST_LINE_UNDER = 60;

/** A stored pattern such as `Best, Mara`, in its parts. */
export function endingOf(pattern: string): Ending | undefined {
  return pattern === NO_PATTERN ? undefined : readEnding(`Text.\n\n${pattern}`);
}

const firstName = (name = ''): string | undefined => name.split(' ')[0]?.normalize('NFC').toLowerCase();

export function isOwnName(name: string | undefined, { signOff }: Habits): boolean {
  const isSame = (pattern: string): boolean => firstName(endingOf(pattern)?.name) === firstName(name);
  return name !== undefined && (signOff?.patterns.some(isSame) ?? false);
}

/** A few last words have the shape of a name, so without a closer they must look like one too. */
function isSignOff(ending: Ending, text: string, habits: Habits): boolean {
  const { closer, name, isNameOnOwnLine } = ending;
  if (isOwnName(name, habits)) return true;
  if (hasKnownCloser(ending)) return name === undefined || startsWithCapital(name);
  const isName = /^(?:\p{Lu}\S* ?)+$/u.test(name ?? '') && !/[.!]$/.test(text);
  return isNameOnOwnLine && isName && (closer !== undefined || habits.signOff !== undefined);
}

/** Where the message ends, or its postscript begins. */
export function endBeforePostscript(note: string, { start, end }: Message): number {
  const [text = ''] = note.slice(start, end).split(POSTSCRIPT, 1);
  return start + text.trimEnd().length;
}

/** `text` starts at `offset` in the note, and ends with the sign-off. */
function located(note: string, offset: number, text: string, ending: Ending): Closing {
  const bodyEnd = offset + ending.rest.length;
  const end = offset + text.length;
  const start = end - text.slice(ending.rest.length).trimStart().length;
  const blank = NAME_TO_FILL_IN.exec(note.slice(end))?.[0] ?? '';
  return {
    ending,
    bodyEnd,
    start,
    end: end + blank.length,
    isRunIn: !note.slice(bodyEnd, start).includes('\n'),
  };
}

export function closingOf(note: string, message: Message, habits: Habits): Closing | undefined {
  // Each replacement keeps the length, so that offsets still hold.
  let text = note
    .slice(message.start, endBeforePostscript(note, message))
    .replace(/\r\n\r\n/g, '  \n\n')
    .replace(/[\r\u00a0]/g, ' ');
  let best: Closing | undefined;
  let isAboveProse = false;
  for (let dropped = 0; dropped <= MOST_LINES_UNDER; dropped++) {
    const ending = readEnding(text);
    if (ending && isSignOff(ending, text, habits)) {
      const closing = located(note, message.start, text, ending);
      const signs = [hasKnownCloser(ending), isOwnName(ending.name, habits)];
      if (isAboveProse ? signs.every(Boolean) : signs.some(Boolean)) return closing;
      if (dropped === 0) best = closing;
    }
    const cut = text.lastIndexOf('\n');
    if (cut === -1) break;
    const line = text.slice(cut + 1);
    isAboveProse ||= line.length > LONGEST_LINE_UNDER || /\p{Ll}{3}[.?!]$/u.test(line);
    text = text.slice(0, cut).trimEnd();
  }
  return best;
}
