import { decodeExactly, decodeLeniently } from '../core/text/decode.js';
import { UserError } from '../core/user-error.js';

/** Paths are relative to the vault, with `/` between folders. Text keeps its BOM and line endings. */
export interface VaultFiles {
  /** Obsidian's configuration folder. */
  configDir: string;
  /** Undefined if there is no such file. One that is not UTF-8 is refused, unless it is only to be looked at. */
  read(path: string, purpose?: 'look'): Promise<string | undefined>;
  /**
   * Writes what `change` makes of the contents at that moment, creating the file and its folders if need be.
   * `change` may be called more than once, and its last result counts. If it throws, nothing is written.
   */
  update(path: string, change: (current: string | undefined) => string): Promise<void>;
  /** A hidden folder that held only this file goes too, since Obsidian does not show it to the user. */
  trash(path: string): Promise<void>;
}

export interface Secrets {
  /** Undefined if this device does not have it. */
  get(id: string): string | undefined;
  set(id: string, value: string): void;
}

/** For implementations of `VaultFiles`: a file in another encoding could not be written back unharmed. */
export function decodeVaultFile(path: string, bytes: Uint8Array, purpose?: 'look'): string {
  const text = decodeExactly(bytes) ?? (purpose && decodeLeniently(bytes));
  if (text === undefined || text.includes('\0')) {
    throw new UserError(
      `${path} is not saved as UTF-8, so changing it would damage it. Save it as UTF-8 first.`,
    );
  }
  return text;
}

/** For ports backed by Node's file system: a path that does not exist gives undefined. */
export async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if ((error as { code?: unknown }).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The profile folder, with what it takes to read and write the notes in it. */
export interface ProfileStore {
  files: VaultFiles;
  /** The paths of the notes directly in a folder. */
  notesIn: (folder: string) => Promise<string[]>;
  profileFolder: string;
  today: string;
}

/** Windows and macOS take these for one path, and so does Idiolect everywhere. */
export const foldedPath = (path: string): string => path.normalize('NFC').toLowerCase();
