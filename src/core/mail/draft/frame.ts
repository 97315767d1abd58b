// The greeting and the closing around a draft's text.
import { trimmed, type Span } from '../../text/span.js';
import type { ContactStyle, MailRegister } from '../style.js';
import type { Language } from '../../messages/language.js';
import type { MailKit } from './kit.js';
import { personNameOf, type PersonName } from './person-name.js';
import type { SignatureKind } from './rules.js';
import { filled } from './template.js';

/** A name does not tell anyone's gender, so no Mr, Ms, Herr or Frau is added. */
export function neutralGreeting(
  person: PersonName | undefined,
  language: Language,
  register: MailRegister,
): string {
  const { full = '', short = '' } = person ?? {};
  const greetings: Record<Language, Record<MailRegister, string>> = {
    en: { formal: full ? `Dear ${full}` : 'Hello', 'semi-formal': `Hello ${short}`, private: `Hi ${short}` },
    de: { formal: `Guten Tag ${full}`, 'semi-formal': `Guten Tag ${full}`, private: `Hallo ${short}` },
  };
  return `${greetings[language][register].trim()},`;
}

export function shortOwnName(name: string): string {
  return personNameOf({ name, address: '', isPerson: true })?.short ?? name;
}

/** The closing that the user writes to this contact takes the place of the signature's first line. */
export function closingOf(
  { name, signatures }: MailKit,
  kind: SignatureKind,
  language: Language,
  { closing, signedAs }: ContactStyle,
): string {
  const details = { name: signedAs ?? name, first_name: signedAs ?? shortOwnName(name) };
  const filling = { details, isFamiliar: false, block: () => undefined };
  const lines = signatures[`${kind}_${language}`].flatMap((line) => filled(line, filling) ?? []);
  if (closing === undefined || kind === 'short') return lines.join('\n');
  return [closing, ...lines.slice(1)].filter(Boolean).join('\n');
}

/** Either may be empty. */
export interface Frame {
  greeting: string;
  closing: string;
}

/** Where the text lies between greeting and closing, also after the user has edited those. */
export function textSpanOf(body: string, { greeting, closing }: Frame): Span {
  const paragraphs = [...body.matchAll(/\S.*(?:\n.*\S.*)*/g)];
  const [first] = paragraphs;
  const isGreeting =
    greeting !== '' && first !== undefined && (first[0] === greeting || /^.{0,80}[,!:]\s*$/.test(first[0]));
  const rest = paragraphs.slice(Number(isGreeting));
  const closingLines = closing.split('\n').filter(Boolean);
  const isClosing = ([paragraph]: RegExpExecArray): boolean =>
    paragraph.split('\n').some((line) => closingLines.includes(line.trim()));
  const last = closing !== '' && rest.length > 1 ? rest.at(-1) : undefined;
  const end = (rest.find(isClosing) ?? (/[.?]\s*$/.test(last?.[0] ?? '') ? undefined : last))?.index;
  return trimmed(body, { start: rest[0]?.index ?? body.length, end: end ?? body.length });
}
