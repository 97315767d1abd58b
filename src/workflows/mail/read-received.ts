// The mail that is to be answered. Nothing here writes.
import { decodeMail, mailboxInHeader } from '../../connectors/mime.js';
import { readCopiedMail } from '../../core/mail/reply/copied-mail.js';
import { receivedMail, type ReceivedMail } from '../../core/mail/reply/received-mail.js';
import { typedText } from '../../core/messages/mail-sample.js';
import { UNDATED, type Mail } from '../../core/messages/mail.js';
import { ownText } from '../../core/messages/own-text.js';
import { decodeLeniently, utf16LabelOf } from '../../core/text/decode.js';
import { withLineEnding } from '../../core/text/line-endings.js';
import { UserError } from '../../core/user-error.js';
import type { ProfileStore } from '../ports.js';
import { readPeople, type Recipient } from './people.js';

/** No mail program shows these, so the text is the mail's source. */
const SOURCE_ONLY =
  /^(?:mime-version|content-[\w-]+|received|message-id|return-path|delivered-to):|=\?[\w-]+\?[bq]\?/im;
const MBOX_SEPARATOR = /^From \S+ .*\d\d:\d\d.*\n(?=[\w-]+:)/gm;

export function receivedFrom(mail: Mail): ReceivedMail {
  return receivedMail({ ...mail, replyTo: mailboxInHeader(mail.headers['reply-to'] ?? '') }, typedText(mail));
}

/** Takes a mail's source, or its text with or without the lines that a mail program shows above it. */
export async function readReceived(given: Uint8Array | string): Promise<ReceivedMail> {
  const decoded = typeof given === 'string' ? given : decodeLeniently(given);
  const whole = withLineEnding(decoded, '\n').trimStart();
  if (whole.includes('\0') || whole.startsWith('%PDF'))
    throw new UserError('That is not a mail. Give its text, or an .eml file.');
  if (!whole) throw new UserError('The mail is empty.');
  if (whole.startsWith('From ') && (whole.match(MBOX_SEPARATOR)?.length ?? 0) > 1)
    throw new UserError('That is a mailbox with several mails. Give the one to answer.');
  const text = whole.startsWith('From ') ? whole.replace(MBOX_SEPARATOR, '') : whole;
  const [head = ''] = text.split('\n\n', 1);
  if (/^[\w-]+:/.test(head) && SOURCE_ONLY.test(head)) {
    // Only its own bytes are in the charset that a mail names.
    const isAsSent = typeof given !== 'string' && !utf16LabelOf(given) && given[0] === whole.charCodeAt(0);
    const bytes = isAsSent && decoded.includes('\n') ? given : new TextEncoder().encode(text);
    const mail = await decodeMail(bytes, { sentAt: UNDATED, isDraft: false });
    if (!mail)
      throw new UserError('The mail is cut off, or its character set cannot be read. Give its text instead.');
    return receivedFrom(mail);
  }
  const { body, ...header } = readCopiedMail(text);
  const format = /^\s*<(?:!doctype|html|div|p)\b/i.test(body) ? 'html' : 'text';
  return receivedMail(
    header,
    ownText({ body, format, from: header.from.address, fromName: header.from.name }).text,
  );
}

/** Undefined if the user must be asked: the mail shows no address, and no name that has just one in the person notes. */
export async function recipientOf(
  store: ProfileStore,
  { answerTo }: ReceivedMail,
): Promise<Recipient | undefined> {
  const people = await readPeople(store);
  if (answerTo.address) return people.find(({ address }) => address === answerTo.address) ?? answerTo;
  const [named, other] = people.filter(({ name }) => name === answerTo.name);
  return other ? undefined : named;
}
