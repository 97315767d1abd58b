// Apple Mail's file for one mail: a line with its length in bytes, the mail, and a property list.
import type { ExportFile } from './export.js';
import type { Folder } from './filing.js';

const LONGEST_PLIST_BYTES = 16 * 1024;
const FLAGS = /<key>flags<\/key>\s*<integer>(\d+)</;
const [DRAFT_BIT, JUNK_BIT] = [6n, 24n];

function folderByFlags(plist: string): Folder | undefined {
  const flags = BigInt(FLAGS.exec(plist)?.[1] ?? 0);
  if ((flags >> DRAFT_BIT) & 1n) return 'drafts';
  return (flags >> JUNK_BIT) & 1n ? 'not-mail' : undefined;
}

/** Where the mail ends and how it is flagged, or undefined if it is cut off. */
export async function readEmlxEnd(
  file: ExportFile,
  statedEnd: number,
): Promise<{ end: number; folder?: Folder } | undefined> {
  const tailStart = Math.max(0, file.size - LONGEST_PLIST_BYTES);
  const tail = new TextDecoder('latin1').decode(await file.read(tailStart, file.size));
  // The stated length no longer holds once a copy has changed the line ends.
  const plistStart = tail.lastIndexOf('<?xml');
  const plist = tail.slice(plistStart);
  if (/<\/plist>\s*$/.test(plist)) return { end: tailStart + plistStart, folder: folderByFlags(plist) };
  return statedEnd <= file.size ? { end: statedEnd } : undefined;
}
