import type { Mail, Mailbox } from '../messages/mail.js';
import { oneLine, withLineEnding } from '../text/line-endings.js';
import { UserError } from '../user-error.js';
import type { Language } from '../messages/language.js';

/** What Gmail needs to put a draft into a thread. */
export interface ReplyTarget {
  threadId: string;
  messageId: string;
  /** The ids of the thread so far, ending with `messageId`. */
  references: string[];
  subject: string;
  sentAt: number;
}

export interface OutgoingMail {
  to: Mailbox;
  subject: string;
  body: string;
  reply?: ReplyTarget;
}

const ADDRESS = /^[\w.!#$%&'*+/=?^`|~-]{1,64}@[\p{L}\d](?:[\p{L}\d.-]{0,250}[\p{L}\d])?$/u;
const MESSAGE_ID = /<[!-;=?-~]{1,250}>/g;
const MOST_REFERENCES = 20;
/** Windows cuts a longer address short without a word. */
const LONGEST_URL = 2000;

export const isAddress = (text: string): boolean => ADDRESS.test(text);

export function checkedAddress(address: string): string {
  if (!isAddress(address)) throw new UserError(`“${oneLine(address)}” is not an email address.`);
  return address;
}

export function replyTargetOf({ threadId, headers, subject, sentAt }: Mail): ReplyTarget | undefined {
  const [messageId] = headers['message-id']?.match(MESSAGE_ID) ?? [];
  if (!threadId || !messageId) return undefined;
  const references = [...(headers['references']?.match(MESSAGE_ID) ?? []), messageId].slice(-MOST_REFERENCES);
  return { threadId, messageId, references, subject, sentAt };
}

const bare = (subject: string): string =>
  oneLine(subject).replace(/^(?:(?:re|aw|antw(?:ort)?)(?:\[\d+\])? ?: ?)+/i, '');

/** With one "Re:", however many the subject has. */
export const replySubject = (subject: string): string => `Re: ${bare(subject)}`.trim();

/** Gmail threads a draft only under the thread's own subject. */
export function staysInThread({ subject, reply }: OutgoingMail): boolean {
  return reply !== undefined && bare(subject) === bare(reply.subject);
}

export function draftAsText(
  { subject, body }: Pick<OutgoingMail, 'subject' | 'body'>,
  language: Language,
): string {
  return oneLine(subject)
    ? `${language === 'de' ? 'Betreff' : 'Subject'}: ${oneLine(subject)}\n\n${body}`
    : body;
}

export function mailtoUrl({ to, subject, body }: OutgoingMail): string {
  const encoded = (text: string): string => encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD'));
  const address = to.address && encoded(checkedAddress(to.address)).replace('%40', '@');
  const url = `mailto:${address}?subject=${encoded(oneLine(subject))}&body=${encoded(withLineEnding(body, '\r\n'))}`;
  if (url.length > LONGEST_URL)
    throw new UserError('This draft is too long to hand to a mail program. Copy it instead.');
  return url;
}
