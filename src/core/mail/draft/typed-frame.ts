// A greeting and a closing that the user typed along with a detail. They take the place of the draft's own.
import { openerOf, readGreeting } from '../../messages/greeting.js';
import { CLOSERS } from '../../messages/own-text/closers.js';
import { hasKnownCloser, POSTSCRIPT, readEnding, type Ending } from '../../messages/sign-off.js';
import type { Frame } from './frame.js';
import { TIME_WORDS } from './phrase-shape.js';

/** The words of each name, in lower case. */
export interface Parties {
  reader: string[];
  writer: string[];
}

/** The other greeting words also open sentences: "Morning works", "Lieber Dienstag". */
const SURE_OPENER =
  /^(?:hi|hiya|hello|hey|heya|dear|hallo|moin|servus|sehr geehrter?|guten \w+|good \w+|to whom.*)$/i;
/** Without a name, at the end of a paragraph, these are its last sentence. */
const SENTENCE_TOO =
  /thank|thx|dank|see you|hope|luck|have a|later|soon|^bis |^(?:best|love|yours|peace|ta)$/i;
const MOST_SIGNATURE_LINES = 5;
const LONGEST_SIGNATURE_LINE = 60;

export const nameWordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

function typedGreeting(text: string, { reader }: Parties): string | undefined {
  const opener = openerOf(text);
  const found = readGreeting(text, reader);
  const isSure = SURE_OPENER.test(opener);
  if (!found?.rest) {
    // "Hi Tom can you come" has no mark to end its greeting.
    const [next = ''] = /^ \p{L}+(?= )/u.exec(text.slice(opener.length)) ?? [];
    return isSure && reader.includes(next.trim().toLowerCase()) ? `${opener}${next},` : undefined;
  }
  const written = text.slice(0, text.lastIndexOf(found.rest)).trim();
  const addressee = written.slice(opener.length);
  const [first = ''] = nameWordsOf(addressee);
  if (isSure || reader.includes(first)) return written;
  if (TIME_WORDS.has(first)) return undefined;
  if (opener) return /^(?: (?:\p{Lu}.*|all|alle))?[,!]$/u.test(addressee) ? written : undefined;
  return text.startsWith(`${written}\n`) && written.endsWith(',') ? written : undefined;
}

function isClosing(ending: Ending, text: string, { reader, writer }: Parties): boolean {
  const { closer = '', name, joint, rest, isNameOnOwnLine } = ending;
  const [first = ''] = nameWordsOf(name ?? '');
  const startsLine = /^[ \t]*\n/.test(text.slice(rest.length));
  const endsAList =
    !closer && /[\p{L}:]$/u.test(rest) && /\n.+$/.test(rest) && !text.startsWith('\n\n', rest.length);
  if (endsAList) return false;
  if (writer.includes(first) && nameWordsOf(name ?? '').every((word) => writer.includes(word))) return true;
  if (name === undefined) return startsLine || !SENTENCE_TOO.test(closer);
  if (!/^(?:\p{Lu}\S* ?)+$/u.test(name) || reader.includes(first) || TIME_WORDS.has(first)) return false;
  if (hasKnownCloser(ending)) return isNameOnOwnLine || joint.startsWith(',') || !SENTENCE_TOO.test(closer);
  return isNameOnOwnLine && /[.?!]$/.test(rest) && !name.includes(' ') && text.endsWith(name);
}

/** "bin um 5 da, LG Bert" has no full stop before its closing, and "Yours, B. Olsen" has one within it. */
function runInClosingStart(text: string, { writer }: Parties): number | undefined {
  const isOwnName = (name: string): boolean =>
    nameWordsOf(name).some((word) => writer.some((own) => own.startsWith(word))) &&
    nameWordsOf(name).every((word) => word.length === 1 || writer.includes(word));
  const starts = CLOSERS.map((closer) => ({ closer, at: text.toLowerCase().lastIndexOf(` ${closer}`) }))
    .filter(({ closer, at }) => {
      const after = text.slice(at + closer.length + 1);
      const isSetOff = /[,.!?]/.test(text.charAt(at - 1)) || /^cheers|regards|gr[uü]|^[lv]g$/.test(closer);
      return at > 0 && isSetOff && /^,?\s.+$/.test(after) && isOwnName(after);
    })
    .map(({ at }) => at);
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

/** Where the closing starts. A signature block or a postscript may follow it. */
function closingStart(message: string, parties: Parties): number | undefined {
  const text = message.replace(POSTSCRIPT, '').trimEnd();
  const runIn = runInClosingStart(text, parties);
  if (runIn !== undefined) return runIn;
  const lines = text.split('\n');
  for (let under = Math.min(MOST_SIGNATURE_LINES, lines.length - 1); under >= 0; under--) {
    const above = lines
      .slice(0, lines.length - under)
      .join('\n')
      .trimEnd();
    const isSignature = lines
      .slice(lines.length - under)
      .every((line) => line.length <= LONGEST_SIGNATURE_LINE && !/\p{Ll}{3}[.?!]$/u.test(line));
    const ending = isSignature ? readEnding(above) : undefined;
    if (!ending || (under > 0 && !(hasKnownCloser(ending) && ending.name))) continue;
    if (isClosing(ending, above, parties)) return ending.rest.length;
  }
  return undefined;
}

export function withoutTypedFrame(typed: string, parties: Parties): Partial<Frame> & { text: string } {
  const greeting = typedGreeting(typed, parties);
  const greeted = greeting && typed.startsWith(greeting) ? greeting.length : (greeting ?? ' ').length - 1;
  const rest = typed.slice(greeted).trim();
  const end = closingStart(rest, parties);
  const text = end === undefined ? rest : rest.slice(0, end).trim().replace(/,$/, '');
  // A greeting whose end is not clear stays in the text.
  const hasUnclearGreeting = greeting === undefined && SURE_OPENER.test(openerOf(typed));
  return {
    text,
    ...(greeting !== undefined && { greeting }),
    ...(hasUnclearGreeting && { greeting: '' }),
    ...(end !== undefined && { closing: rest.slice(end).trim() }),
  };
}
