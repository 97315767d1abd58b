import { UserError } from '../user-error.js';
import { isGarbled } from './garbled.js';

export function utf16LabelOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return undefined;
}

/** Text that encodes back to the very same bytes, BOM included, or undefined if they are not UTF-8. */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * For files that are only read: UTF-8, UTF-16 with a BOM, or else Windows-1252. Drops the BOM.
 * @throws UserError if it is text in some other encoding.
 */
export function decodeLeniently(bytes: Uint8Array): string {
  const utf16 = utf16LabelOf(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = decodeExactly(bytes);
  if (utf8 !== undefined) return utf8.replace(/^\uFEFF/, '');
  const text = decodeWindows1252(bytes);
  if (text.includes('\0') || !isGarbled(text)) return text;
  throw new UserError('The file is in an encoding that cannot be read. Save it as UTF-8.');
}

function decodeWindows1252(bytes: Uint8Array): string {
  // Without `stream`, some versions of Node read this encoding as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Windows-1252 that was read as Latin-1 has control codes in place of its dashes and curly quotes. */
export function withWindowsPunctuation(text: string): string {
  return text.replace(/[\u0080-\u009f]/g, (code) => decodeWindows1252(Uint8Array.of(code.charCodeAt(0))));
}
