import { strToU8, unzipSync, type Unzipped, type UnzipFileFilter } from 'fflate';
import { decodeExactly } from '../../core/text/decode.js';
import { UserError } from '../../core/user-error.js';
import type { ExportFile } from './export.js';

const MEGABYTE = 1024 * 1024;
/** The zip is held in memory, and so is one batch of its files at a time. */
const LARGEST_ZIP_BYTES = 1024 * MEGABYTE;
const LARGEST_ENTRY_BYTES = 256 * MEGABYTE;
const BATCH_BYTES = 16 * MEGABYTE;
/** By extension, in a Maildir, or with no extension, as Thunderbird names its mailboxes. */
const MAY_HOLD_MESSAGES = /\.(?:json|emlx?|mbox|mbx)$|(?:^|\/)(?:(?:cur|new)\/[^/]+|[^/.]+)$/i;

/** Slack and macOS write names in UTF-8 without the flag that says so, and fflate then gives their bytes. */
function pathOf(name: string): string {
  const isBytes = !/[\u0100-\uffff]/.test(name);
  const decoded = isBytes ? decodeExactly(strToU8(name, true)) : undefined;
  return (decoded ?? name).replaceAll('\\', '/');
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function unzip(bytes: Uint8Array, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new UserError('The zip is damaged, cut off or encrypted. Download it again, or unzip it first.');
  }
}

/** A damaged file costs only itself, and not its whole batch. */
function unzipBatch(bytes: Uint8Array, batch: Set<string>, wanted: string): Unzipped {
  try {
    return unzip(bytes, ({ name }) => batch.has(name));
  } catch {
    return unzip(bytes, ({ name }) => name === wanted);
  }
}

function listEntries(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzip(bytes, ({ name, originalSize }) => {
    if (MAY_HOLD_MESSAGES.test(name.replaceAll('\\', '/'))) sizes.set(name, originalSize);
    return false;
  });
  return sizes;
}

/** The files in a zip that could hold messages. Each is unpacked when it is read. */
export async function filesInZip(zip: ExportFile): Promise<ExportFile[]> {
  const tooLarge = new UserError(
    'It is too large to read as a zip. Unzip it, then choose the .mbox file or the folder.',
  );
  if (zip.size > LARGEST_ZIP_BYTES) throw tooLarge;
  const bytes = await zip.read(0, zip.size);
  const files: ExportFile[] = [];
  let unpacked: Unzipped = {};
  let batch = { names: new Set<string>(), bytes: 0 };
  for (const [name, size] of listEntries(bytes)) {
    if (size > LARGEST_ENTRY_BYTES) throw tooLarge;
    if (batch.bytes + size > BATCH_BYTES) batch = { names: new Set(), bytes: 0 };
    const { names } = batch;
    names.add(name);
    batch.bytes += size;
    files.push({
      path: `${zip.path}/${pathOf(name)}`,
      size,
      isInFolder: true,
      read: async (start, end) => {
        if (!Object.hasOwn(unpacked, name)) unpacked = unzipBatch(bytes, names, name);
        return unpacked[name]?.subarray(start, end) ?? new Uint8Array();
      },
    });
  }
  return files;
}
