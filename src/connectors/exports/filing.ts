// Tells unsent mail and spam from the rest, by the marks that each mail program leaves.
import { decodeWords } from 'postal-mime';
import { fileName, folderOf, type ExportFile } from './export.js';
import { CHAT, DRAFTS, SENT, SPAM, UNSENT } from './folder-names.js';

export type Folder = 'sent' | 'drafts' | 'not-mail';

const DRAFT_HEADERS = [
  /^x-mozilla-draft-info:/im,
  // Thunderbird's flags 0x0800, "queued", and 0x01000000, "template".
  /^x-mozilla-status: *\w[89a-f]\w\w\b/im,
  /^x-mozilla-status2: *\w[13579bdf]\w{6}\b/im,
  /^x-unsent: *1/im,
  /^x-uniform-type-identifier: *com\.apple\.mail-draft/im,
  // Dovecot and other servers keep IMAP's draft flag here.
  /^x-status: *[ADF]*T[ADF]*\s*$/im,
];
/** As one pattern, since the head of every mail in a mailbox is searched. */
const ANY_DRAFT_HEADER = new RegExp(DRAFT_HEADERS.map(({ source }) => source).join('|'), 'im');

/** The colon is not allowed in a file name everywhere, and programs put various marks in its place. */
const MAILDIR_DRAFT_FLAG = /[^\w.]2,[A-Z]*D[A-Za-z]*(?:\.eml)?$|_2,[A-Z]*D[A-Za-z]*$/;
const MAILDIR = /([^/]+)\/(?:cur|new|tmp)\/[^/]+$/;
const APPLE_MAILBOX = /^.*?([^/]+)\.(?:imap)?mbox\/(?!.*\.(?:imap)?mbox\/)/i;

const folded = (name: string): string => name.normalize('NFC').toLowerCase().trim();

/** A Maildir spells its folders as IMAP does: "Entw&APw-rfe" is base64 of UTF-16. */
function fromImapName(name: string): string {
  return name.replace(/&([\w+,]+)-/g, (_, encoded: string) =>
    decodeWords(`=?utf-16be?B?${encoded.replaceAll(',', '/')}?=`),
  );
}

/** Only the mailbox's own name counts, and not that of some folder that the user keeps it in. */
function mailboxName({ path, isInFolder }: ExportFile, holdsMany: boolean): string {
  if (holdsMany) return fileName(path.replace(/\/mbox$/, '')).replace(/\.(?:mbox|mbx)$|-\d+$/i, '');
  const name = MAILDIR.exec(path)?.[1] ?? APPLE_MAILBOX.exec(path)?.[1];
  return name ?? (isInFolder ? fileName(folderOf(path)) : '');
}

/** What the place and name of a file say about the mail in it. */
export function folderByPath(file: ExportFile, holdsMany: boolean): Folder | undefined {
  if (MAILDIR_DRAFT_FLAG.test(file.path)) return 'drafts';
  const levels = fromImapName(mailboxName(file, holdsMany)).split('.').map(folded);
  if (levels.some((name) => DRAFTS.has(name) || UNSENT.has(name))) return 'drafts';
  return levels.some((name) => SPAM.has(name)) ? 'not-mail' : undefined;
}

export function folderByHeaders(head: string): Folder | undefined {
  return ANY_DRAFT_HEADER.test(head) ? 'drafts' : undefined;
}

/** The labels in Takeout's header. Those in quotes hold a comma, so they are the user's own. */
export function gmailLabels(header: string): string[] {
  return decodeWords(header)
    .replace(/"[^"]*"/g, '')
    .split(',')
    .map(folded)
    .filter(Boolean);
}

export function folderByLabels(labels: string[]): Folder | undefined {
  if (labels.some((label) => DRAFTS.has(label))) return 'drafts';
  if (labels.some((label) => SPAM.has(label) || CHAT.has(label))) return 'not-mail';
  return labels.some((label) => SENT.has(label)) ? 'sent' : undefined;
}

export interface Filed {
  folder?: Folder;
  /** Gmail's labels, if none of them is known and no server has handled the mail. It is sent or a draft. */
  unknownLabels?: string[];
}

/**
 * Finds the drafts among one sender's mails in a Takeout of any language. Gmail labels all that it sends,
 * so they are those without that label. Where its name is not known, it is taken to be the commonest.
 */
export function unlabelledAsSent<Mail extends Filed>(mails: Mail[]): Set<Mail> {
  const unclear = mails.filter((mail) => mail.unknownLabels);
  if (mails.some((mail) => mail.folder === 'sent')) return new Set(unclear);
  const counts = new Map<string, number>();
  for (const label of unclear.flatMap((mail) => mail.unknownLabels ?? [])) {
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const [sentLabel = ''] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return new Set(unclear.filter((mail) => !mail.unknownLabels?.includes(sentLabel)));
}
