import { startsWithCapital } from '../text/letter-case.js';
import { leadsOn } from '../english/abbreviations.js';
import { NAME_PLACEHOLDER } from './greeting.js';
import { CLOSERS } from './own-text/closers.js';
import { withoutTokens } from './sample.js';

export interface SignOff {
  /** Made of a table phrase, punctuation and the user's own name or the placeholder, such as `Best, Mara`. */
  pattern: string;
  /** Set when there is both a closer and the user's name. */
  isNameOnOwnLine?: boolean;
  ownName?: string;
  /** The message before the sign-off. */
  rest: string;
}

/** The end of a message that has the shape of a sign-off, whoever the name belongs to. */
export interface Ending {
  closer?: string;
  name?: string;
  /** What stands before the name: the closer's punctuation and a space, or a dash. */
  joint: string;
  isNameOnOwnLine: boolean;
  rest: string;
}

const KNOWN_CLOSERS = new Set(CLOSERS);
const NAME = /^\p{L}[\p{L}\p{M}'’.-]{0,19}(?: \p{L}[\p{L}\p{M}'’.-]{0,19}){0,2}$/u;
const TO_A_GROUP = / (?:to )?(?:all|both|everyone|you all)$/;
const CLOSER_JOINT = /,? (?:and|&|und|et|y|e|en) |, /;
const CLOSER_PLACEHOLDER = '<closing phrase>';
const LONGEST_CLOSER = 40;
/** Pronouns, a degree, a job, a partner or an emoji. */
const AFTER_NAME = /(?: ?[|•·(⟨]| [&–—-] |, \p{Lu}).*/u;
export const POSTSCRIPT = /\n *P\.?(?:P\.?)? ?S\b[^]*$/i;
const LONGEST_SIGN_OFF = 80;

function asCloser(text: string): { closer: string; mark: string } | undefined {
  const phrase = withoutTokens(text);
  const closer = phrase.replace(/[\s,.!;:-]+$/, '');
  const lower = closer.toLowerCase().replace(TO_A_GROUP, '');
  const isKnown =
    KNOWN_CLOSERS.has(lower) || lower.split(CLOSER_JOINT).every((part) => KNOWN_CLOSERS.has(part));
  if (!isKnown || closer.length > LONGEST_CLOSER) return undefined;
  return { closer, mark: /[,.!]/.exec(phrase.slice(closer.length))?.[0] ?? '' };
}

/** A few words above the name, in a paragraph of their own. They are the user's text, so they are not stored. */
function asUnknownCloser(line: string, textAbove: string): { closer: string; mark: string } | undefined {
  const isCloser = /\n\n$/.test(textAbove) && line.length <= LONGEST_CLOSER && !/[.?:]$/.test(line);
  return isCloser ? { closer: CLOSER_PLACEHOLDER, mark: line.endsWith(',') ? ',' : '' } : undefined;
}

function asName(text: string): { dash: string; name: string } | undefined {
  const dash = /^(?:--?|[–—~/]) ?/.exec(text)?.[0] ?? '';
  const name = text.slice(dash.length).replace(AFTER_NAME, '').replace(/[.!]$/, '');
  return NAME.test(name) ? { dash, name } : undefined;
}

/** `Thanks`, `Thanks, Mara` or `Thanks Tom!`, all on one line. */
function closerWithName(line: string, rest: string): Ending | undefined {
  const words = line.split(/\s+/);
  for (let count = words.length; count > 0; count--) {
    const closing = asCloser(words.slice(0, count).join(' '));
    if (!closing) continue;
    const { closer, mark } = closing;
    if (count === words.length) return { closer, joint: mark, isNameOnOwnLine: false, rest };
    const named = asName(words.slice(count).join(' '));
    return named && { closer, name: named.name, joint: `${mark} `, isNameOnOwnLine: false, rest };
  }
  return undefined;
}

function splitLastLine(text: string): [before: string, line: string] {
  const start = text.lastIndexOf('\n') + 1;
  return [text.slice(0, start).trimEnd(), text.slice(start).trim()];
}

/** A sign-off typed at the end of the last paragraph, after its last full stop. */
function runInEnding(text: string): Ending | undefined {
  const tail = /[.?!]\s+([^.?!\n]+[.!]?)$/.exec(text.slice(-LONGEST_SIGN_OFF))?.[1];
  if (!tail) return undefined;
  const rest = text.slice(0, -tail.length).trimEnd();
  // In "Please ask Dr. Lind" the name is part of the sentence.
  if (leadsOn(rest.slice(rest.lastIndexOf(' ') + 1))) return undefined;
  const named = asName(tail);
  const nameOnly = named && { name: named.name, joint: named.dash, isNameOnOwnLine: false, rest };
  return closerWithName(tail, rest) ?? nameOnly;
}

export function readEnding(message: string): Ending | undefined {
  const text = message.replace(POSTSCRIPT, '').trimEnd();
  const [before, line] = splitLastLine(text);
  if (line.length > LONGEST_SIGN_OFF) return runInEnding(text);
  const oneLiner = closerWithName(line, before);
  // "Thanks!" with nothing before it is the message itself.
  if (oneLiner) return before ? oneLiner : undefined;
  const named = asName(line);
  if (!named || !before) return runInEnding(text);
  const [rest, lineAbove] = splitLastLine(before);
  const isAttached = text.charAt(before.length + 1) !== '\n';
  const known = lineAbove.length <= LONGEST_SIGN_OFF ? asCloser(lineAbove) : undefined;
  const closing =
    known ?? (isAttached ? asUnknownCloser(lineAbove, before.slice(0, -lineAbove.length)) : undefined);
  if (!closing) return { name: named.name, joint: named.dash, isNameOnOwnLine: true, rest: before };
  const joint = `${closing.mark} ${named.dash}`;
  return { closer: closing.closer, name: named.name, joint, isNameOnOwnLine: true, rest };
}

export function hasKnownCloser({ closer }: Ending): boolean {
  return closer !== undefined && closer !== CLOSER_PLACEHOLDER;
}

/** Any name for which `isOwnName` is false is left out or replaced by the placeholder. */
export function signOffOf(
  ending: Ending,
  isOwnName: (name: string) => boolean,
  recipientWords: string[],
): SignOff | undefined {
  const { closer, name, joint, isNameOnOwnLine, rest } = ending;
  if (name && isOwnName(name)) {
    return {
      pattern: (closer ?? '') + joint + name,
      ownName: name,
      rest,
      ...(closer && { isNameOnOwnLine }),
    };
  }
  if (!closer || closer === CLOSER_PLACEHOLDER) return undefined;
  if (!name) return { pattern: closer + joint, rest };
  // "Thanks for asking" has the shape of a closer and a name, but is a sentence.
  const isName = startsWithCapital(name) || recipientWords.includes(name);
  return isName ? { pattern: closer + joint + NAME_PLACEHOLDER, rest } : undefined;
}
