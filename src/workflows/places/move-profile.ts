// Takes what Idiolect has stored to another profile folder.
import { TABLE_FORMATS, TABLE_NAMES } from '../../core/coach/progress/tables.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { foldedPath, type VaultFiles } from '../ports.js';
import { lastChangePath } from '../stored/last-change.js';
import { isStoredNote } from '../stored/stored-note.js';
import { hasProperty } from '../../core/note/properties.js';
import { climbsOut, tidyPath } from './path-shape.js';
import { DATA_FOLDERS, inFolder } from './profile-layout.js';
import type { VaultPlaces } from './typed-paths.js';

export interface MovableVault extends VaultPlaces {
  /** The paths of what lies directly in a folder. Nothing if there is no such folder. */
  list(folder: string): Promise<{ files: string[]; folders: string[] }>;
  /** Creates the folders that `to` needs. */
  move(from: string, to: string): Promise<void>;
}

export interface Move {
  from: string;
  to: string;
}

export interface ProfileMove {
  moves: Move[];
  /** These stay, because their name is taken in the new folder. */
  blocked: Move[];
}

const TABLES = TABLE_NAMES.flatMap((table) => TABLE_FORMATS.map((format) => `${table}.${format}`));

const lastName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Each with its name below the profile folder. A note counts by its properties, so the user's own do not. */
async function storedFiles(vault: MovableVault, folder: string): Promise<{ path: string; name: string }[]> {
  const found: { path: string; name: string }[] = [];
  for (const part of ['', ...DATA_FOLDERS, 'Reviews', 'Drafts']) {
    const { files } = await vault.list(tidyPath(`${folder}/${part}`));
    for (const path of files.filter((file) => /\.md$/i.test(file))) {
      const note = (await vault.files.read(path, 'look').catch(() => undefined)) ?? '';
      const isOurs = part === 'Drafts' ? hasProperty(note, 'idiolect_voice') : isStoredNote(note);
      if (isOurs) found.push({ path, name: inFolder(part, lastName(path)) });
    }
  }
  for (const day of (await vault.list(inFolder(folder, 'Exports'))).folders) {
    const tables = (await vault.list(day)).files.filter((path) => TABLES.includes(lastName(path)));
    found.push(...tables.map((path) => ({ path, name: `Exports/${lastName(day)}/${lastName(path)}` })));
  }
  return found;
}

export async function planProfileMove(vault: MovableVault, from: string, to: string): Promise<ProfileMove> {
  const plan: ProfileMove = { moves: [], blocked: [] };
  if (climbsOut(from) || foldedPath(tidyPath(from)) === foldedPath(to)) return plan;
  for (const { path, name } of await storedFiles(vault, tidyPath(from))) {
    const move = { from: path, to: inFolder(to, name) };
    ((await vault.kindOf(move.to)) ? plan.blocked : plan.moves).push(move);
  }
  return plan;
}

/** The record is revised as text, so that one which is damaged or newer loses nothing. */
async function followInUndoRecord(files: VaultFiles, { from, to }: Move): Promise<void> {
  const revised = (record: string): string =>
    record.replace(/("(?:profileNote|path)":\s*)("[^"]*")/g, (whole, key: string, path: string) =>
      foldedPath(path) === foldedPath(JSON.stringify(from)) ? key + JSON.stringify(to) : whole,
    );
  const record = await files.read(lastChangePath(files), 'look');
  if (record === undefined || revised(record) === record) return;
  await files.update(lastChangePath(files), (current = record) => revised(current));
}

/** `useNewFolder` saves the setting. If anything fails, what was moved goes back. */
export async function moveProfile(
  vault: MovableVault,
  moves: readonly Move[],
  useNewFolder: () => Promise<void>,
): Promise<void> {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      if (await vault.kindOf(move.to)) throw new UserError(`${move.to} already exists.`);
      await vault.move(move.from, move.to);
      done.push(move);
      await followInUndoRecord(vault.files, move);
    }
    await useNewFolder();
  } catch (error) {
    for (const { from, to } of done.reverse()) {
      await vault.move(to, from);
      await followInUndoRecord(vault.files, { from: to, to: from });
    }
    throw new UserError(`Nothing was moved. ${messageOf(error)}`);
  }
}
