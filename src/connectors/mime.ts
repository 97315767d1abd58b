// The one reader of whole mails, for Gmail and exports alike.
import PostalMime, { addressParser, type Address, type Email } from 'postal-mime';
import type { Mail, Mailbox } from '../core/messages/mail.js';

const TEXT_CHARSET = /^(content-type: *text\/(?:plain|html)(?:.|\r?\n[ \t])*?charset *= *["']?)([\w.:-]+)/gim;
/** Mail programs write these labels by default, whatever the bytes are. */
const DEFAULT_LABEL =
  /^(?:utf-?8|(?:us-)?ascii|iso[-_]?8859-?15?|latin-?1|(?:windows|cp)-?1252|unknown-8bit)$/i;
/** RFC 1428. It leaves the choice between UTF-8 and Windows-1252 to the parser. */
const NO_LABEL = 'unknown-8bit';
/** Labels that the parser knows and TextDecoder does not. */
const CODE_PAGE = /^(?:cp|ms|windows)-?(?:874|932|936|949|950)$/i;

interface Label {
  name: string;
  offset: number;
}

function labelsIn(raw: string): Label[] {
  return [...raw.matchAll(TEXT_CHARSET)].map(({ 1: header = '', 2: name = '', index }) => ({
    name,
    offset: index + header.length,
  }));
}

async function parse(bytes: Uint8Array, labels: Label[], newLabel: string): Promise<Email | undefined> {
  const relabelled = new Uint8Array(bytes.length + labels.length * newLabel.length);
  let [read, written] = [0, 0];
  for (const { name, offset } of labels) {
    relabelled.set(bytes.subarray(read, offset), written);
    written += offset - read;
    written += new TextEncoder().encodeInto(newLabel, relabelled.subarray(written)).written;
    read = offset + name.length;
  }
  relabelled.set(bytes.subarray(read), written);
  const mail = relabelled.subarray(0, written + bytes.length - read);
  return PostalMime.parse(mail, { forceRfc822Attachments: true }).catch(() => undefined);
}

function isKnown({ name }: Label): boolean {
  try {
    return Boolean(CODE_PAGE.test(name) || new TextDecoder(name));
  } catch {
    return false;
  }
}

const bodyOf = (email?: Email): string => email?.html ?? email?.text ?? '';

/** Text in another charset is hardly ever valid UTF-8 by chance, so such a body disproves its label. */
async function isReallyUtf8(asLabelled: Email, bytes: Uint8Array, labels: Label[]): Promise<boolean> {
  const body = bodyOf(await parse(bytes, labels, 'utf-8'));
  return body !== bodyOf(asLabelled) && /\P{ASCII}/u.test(body) && !body.includes('\uFFFD');
}

function isCutOff(raw: string, contentType = ''): boolean {
  const boundary = /^multipart\/.*boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/is.exec(contentType);
  return boundary !== null && !raw.includes(`--${boundary[1] ?? boundary[2]}--`);
}

function mailboxes(addresses: Address[]): Mailbox[] {
  return addresses
    .flatMap((entry) => entry.group ?? [entry])
    .flatMap(({ address, name }) => (address ? [{ address: address.toLowerCase(), name }] : []));
}

/** The first of a header such as Reply-To. */
export const mailboxInHeader = (value: string): Mailbox | undefined => mailboxes(addressParser(value))[0];

/** What the caller knows better than the mail itself. */
type Known = Pick<Mail, 'sentAt' | 'isDraft'> & Partial<Pick<Mail, 'from' | 'threadId' | 'isSent'>>;

/** Undefined if the mail is damaged, cut off, or labelled with an unknown or disproved charset. */
export async function decodeMail(bytes: Uint8Array, known: Known): Promise<Mail | undefined> {
  // One character for each byte, so that offsets hold for both.
  const raw = new TextDecoder('latin1').decode(bytes);
  const labels = labelsIn(raw);
  const defaults = labels.filter(({ name }) => DEFAULT_LABEL.test(name));
  const chosen = labels.filter(({ name }) => !DEFAULT_LABEL.test(name));
  const email = await parse(bytes, defaults, NO_LABEL);
  if (!email || email.headers.length === 0) return undefined;

  const headers = Object.fromEntries([...email.headers].reverse().map(({ key, value }) => [key, value]));
  if (isCutOff(raw, headers['content-type']) || !chosen.every(isKnown)) return undefined;
  if (chosen.length > 0 && (await isReallyUtf8(email, bytes, labels))) return undefined;
  return {
    from: mailboxes(email.from ? [email.from] : [])[0] ?? { address: '', name: '' },
    ...known,
    recipients: mailboxes([...(email.to ?? []), ...(email.cc ?? [])]),
    subject: email.subject ?? '',
    headers,
    text: email.text,
    html: email.html,
    otherPartTypes: email.attachments.map(({ mimeType }) => mimeType),
  };
}
