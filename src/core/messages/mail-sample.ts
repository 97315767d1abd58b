import { withWindowsPunctuation } from '../text/decode.js';
import { isGarbled } from '../text/garbled.js';
import { countWords } from '../text/words.js';
import type { Mail, Mailbox } from './mail.js';
import { ownText } from './own-text.js';
import { withoutTokens, withTokens, type MailSample, type SkipReason } from './sample.js';

const AUTO_REPLY_HEADERS = ['x-autoreply', 'x-autorespond', 'x-autoresponder', 'x-vacation'];
const AUTO_REPLY_SUBJECTS = [
  'automatic reply',
  'auto-?reply',
  'out of (?:the )?office auto-?reply',
  'auto',
  'automatische antwort',
  'abwesenheitsnotiz',
  'réponse automatique',
  'respuesta automática',
  'risposta automatica',
  'resposta automática',
  'automatisch antwoord',
  'autosvar',
];
const CALENDAR_SUBJECTS = [
  'accepted',
  'declined',
  'tentative',
  'tentatively accepted',
  'updated invitation',
  'cancell?ed event',
  'new time proposed',
  'zugesagt',
  'abgelehnt',
  'mit vorbehalt',
  'acceptée?',
  'refusée?',
  'aceptad[oa]',
  'rechazad[oa]',
  'accettat[oa]',
  'rifiutat[oa]',
  'geaccepteerd',
  'geweigerd',
];

const prefixPattern = (prefixes: string[]): RegExp => new RegExp(`^(?:${prefixes.join('|')})\\s?:`, 'i');
const AUTO_REPLY_SUBJECT = prefixPattern(AUTO_REPLY_SUBJECTS);
const CALENDAR_SUBJECT = prefixPattern(CALENDAR_SUBJECTS);

function isAutomatic({ headers, subject }: Mail): boolean {
  return (
    !/^no\b/i.test(headers['auto-submitted'] ?? 'no') ||
    /^auto[_-]?reply/i.test(headers['precedence'] ?? '') ||
    /^multipart\/report/i.test(headers['content-type'] ?? '') ||
    AUTO_REPLY_HEADERS.some((name) => name in headers) ||
    AUTO_REPLY_SUBJECT.test(subject)
  );
}

function nameWords({ name, address }: Mailbox): string[] {
  const localPart = address.split('@')[0] ?? '';
  const words = `${name} ${localPart}`
    .normalize('NFC')
    .toLowerCase()
    .match(/\p{L}+/gu);
  return [...new Set(words)];
}

/** The HTML part is preferred, because mail programs wrap the plain part whatever the user typed. */
export function typedText(mail: Mail): string {
  const context = { from: mail.from.address, fromName: mail.from.name, subject: mail.subject };
  const format = mail.html?.trim() ? 'html' : 'text';
  return ownText({ ...context, format, body: withWindowsPunctuation(mail[format] ?? '') }).text;
}

function reasonToSkip(mail: Mail): SkipReason | undefined {
  if (mail.isDraft) return 'draft';
  if (mail.otherPartTypes.includes('text/vnd.google.email-reaction+json')) return 'reaction';
  if (mail.otherPartTypes.includes('text/calendar') || CALENDAR_SUBJECT.test(mail.subject)) return 'calendar';
  return isAutomatic(mail) ? 'automatic' : undefined;
}

/** What the sender typed. Empty for a mail that says nothing about their style. */
export function mailText(mail: Mail): string {
  const text = reasonToSkip(mail) ? '' : typedText(mail).trim();
  return isGarbled(text) ? '' : text;
}

/** The user's own words in a mail, or the reason that it says nothing about their style. */
export function sampleMail(mail: Mail): MailSample | SkipReason {
  const reason = reasonToSkip(mail);
  if (reason) return reason;
  const typed = typedText(mail);
  if (isGarbled(typed)) return 'unreadable';
  const text = withTokens(typed);
  if (countWords(withoutTokens(text)) === 0) return 'empty';
  return {
    service: 'email',
    id: mail.headers['message-id'] ?? '',
    sentAt: mail.sentAt,
    text,
    senderWords: nameWords(mail.from),
    recipientWords: mail.recipients.flatMap(nameWords),
  };
}
