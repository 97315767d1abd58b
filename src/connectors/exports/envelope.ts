import { addressParser } from 'postal-mime';
import { UNDATED, type Mailbox } from '../../core/messages/mail.js';
import { folderByHeaders, folderByLabels, gmailLabels, type Filed } from './filing.js';

/** What the headers alone tell, which is enough to choose the messages worth decoding. */
export interface Envelope extends Filed {
  from: Mailbox;
  sentAt: number;
  /** The addresses in To and Delivered-To. */
  receivers: string[];
}

const DELIVERED = /^(?:received|delivered-to|return-path):/im;
const ADDRESSED = /^(?:to|cc|bcc):/im;

function headerReader(name: string): (head: string) => string {
  const pattern = new RegExp(String.raw`^${name}[ \t]*:(.*(?:\r?\n[ \t].*)*)`, 'im');
  return (head) => pattern.exec(head)?.[1]?.replace(/\r?\n/g, '').trim() ?? '';
}

const fromOf = headerReader('from');
const dateOf = headerReader('date');
const toOf = headerReader('to');
const deliveredToOf = headerReader('delivered-to');
const labelsOf = headerReader('x-gmail-labels');

function filingOf(head: string): Filed {
  const written = labelsOf(head);
  // Mail that Gmail has filed keeps a mail program's draft headers after sending, so its labels decide.
  if (!written) return { folder: folderByHeaders(head) };
  const labels = gmailLabels(written);
  const folder = folderByLabels(labels);
  if (folder || DELIVERED.test(head)) return { folder };
  return ADDRESSED.test(head) ? { unknownLabels: labels } : { folder: 'drafts' };
}

function senderOf(head: string): Mailbox | undefined {
  // List archives write "jane at example.org (Jane Doe)".
  const written = fromOf(head).replace(/^(\S+) at (\S+\.\w+)(?= \(|$)/, '$1@$2');
  const [sender] = addressParser(written, { flatten: true });
  return sender?.address ? { address: sender.address.toLowerCase(), name: sender.name } : undefined;
}

function timeOf(head: string, separator: string): number {
  // JavaScript knows no zone names such as CEST, and a few hours do not matter here.
  const date = dateOf(head);
  const candidates = [
    date,
    date.replace(/ [A-Z]+$/, ' GMT'),
    /\b[A-Z][a-z]{2} +\d.*/.exec(separator)?.[0] ?? '',
  ];
  return candidates.map(Date.parse).find((time) => time > UNDATED) ?? UNDATED;
}

/** Undefined if there is no sender. The mbox `From ` line can supply the date. */
export function readEnvelope(head: string, separator = ''): Envelope | undefined {
  const from = senderOf(head);
  if (!from) return undefined;
  const receivers = `${toOf(head)} ${deliveredToOf(head)}`.toLowerCase().split(/[\s,<>]+/);
  return {
    from,
    sentAt: timeOf(head, separator),
    receivers: [...new Set(receivers.filter((word) => word.includes('@')))],
    ...filingOf(head),
  };
}
