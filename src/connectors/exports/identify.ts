import { decodeLeniently, utf16LabelOf } from '../../core/text/decode.js';
import { UserError } from '../../core/user-error.js';
import type { ExportFile } from './export.js';
import { separatorAt } from './mbox.js';
import { isZip } from './zip.js';

export interface SingleMail {
  file: ExportFile;
  start: number;
  /** Only in an .emlx file, where a property list follows the mail. */
  statedEnd?: number;
}

/** `start` is the offset of the first line, after any BOM and blank lines. */
export type Identified =
  | { kind: 'mbox'; file: ExportFile; start: number }
  | ({ kind: 'eml' } & SingleMail)
  | { kind: 'zip'; file: ExportFile }
  | { kind: 'other'; cause: string };

const SNIFFED_BYTES = 4096;
const LARGEST_UTF16_BYTES = 256 * 1024 * 1024;
const MAIL_HEADER = /^(?:from|to|date|subject|received|return-path|message-id|mime-version|delivered-to):/im;
/** Signatures and spam reports can fill the sniffed bytes before any usual header comes. */
const NAMED_AS_MAIL = /\.emlx?$|(?:^|\/)(?:cur|new)\/[^/]+$/i;
const HEADER_LINE = /^[\w-]+:/;
const EMLX_LENGTH = /^(\d{1,10})[ \t]*\r?\n(?=[\w-]+:)/;
const EXPECTED = 'Choose an .mbox file, .eml or .emlx files, a Maildir or a Slack export.';

/** Formats that people bring by mistake, by their first bytes read as Latin-1. */
const MISTAKES: [start: string, cause: string][] = [
  ['!BDN', 'It is an Outlook .pst file. Convert it to .mbox first, for example with Thunderbird or readpst.'],
  ['\xd0\xcf\x11\xe0', 'It is an Outlook .msg or Office file. Save the mail as .eml instead.'],
  ['\x1f\x8b', 'It is a gzip archive. Unpack it, then choose the .mbox file inside.'],
];

async function asUtf8(file: ExportFile): Promise<ExportFile> {
  if (file.size > LARGEST_UTF16_BYTES) throw new UserError('It is saved as UTF-16. Save it as UTF-8.');
  const bytes = new TextEncoder().encode(decodeLeniently(await file.read(0, file.size)));
  return { ...file, size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

/** Goes by content, since mail programs name their mailboxes in many ways. */
export async function identify(file: ExportFile): Promise<Identified> {
  const bytes = await file.read(0, Math.min(file.size, SNIFFED_BYTES));
  if (isZip(bytes)) return { kind: 'zip', file };
  if (utf16LabelOf(bytes)) return identify(await asUtf8(file));

  const latin1 = String.fromCharCode(...bytes);
  const start = /^(?:\xef\xbb\xbf)?\s*/.exec(latin1)?.[0].length ?? 0;
  const text = latin1.slice(start);
  if (!text) return { kind: 'other', cause: 'The file is empty.' };
  if (separatorAt(bytes, start)) return { kind: 'mbox', file, start };
  if (text.includes('\r') && !text.includes('\n')) {
    return {
      kind: 'other',
      cause: 'Its lines end in a bare carriage return. Save it with LF or CRLF line ends.',
    };
  }
  if (HEADER_LINE.test(text) && (MAIL_HEADER.test(text) || NAMED_AS_MAIL.test(file.path))) {
    return { kind: 'eml', file, start };
  }
  const [lengthLine, length] = EMLX_LENGTH.exec(text) ?? [];
  if (lengthLine && (MAIL_HEADER.test(text) || NAMED_AS_MAIL.test(file.path))) {
    const mailStart = start + lengthLine.length;
    return { kind: 'eml', file, start: mailStart, statedEnd: mailStart + Number(length) };
  }
  const mistake = MISTAKES.find(([magic]) => latin1.startsWith(magic));
  return { kind: 'other', cause: mistake?.[1] ?? `It does not start as mail or a zip does. ${EXPECTED}` };
}
