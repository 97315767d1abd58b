import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { propertiesOf } from '../core/note/properties.js';
import { decodeLeniently } from '../core/text/decode.js';
import { UserError } from '../core/user-error.js';
import { titlesOf } from '../workflows/coach/note-profile.js';
import { VaultWords } from '../workflows/coach/vault-words.js';
import { LARGEST_NOTE } from '../workflows/notes/scope.js';
import { unlessMissing } from '../workflows/ports.js';
import { LARGEST_FILE, placeOf, readBytes, type DiskVault } from './disk-vault.js';
import { walkFolder } from './walk-folder.js';

/** Like Obsidian, it does not look into hidden folders. */
export function filesUnder(folder: string): Promise<string[]> {
  return walkFolder(folder, (name) => name.startsWith('.') || name === 'node_modules');
}

async function notesUnder(folder: string): Promise<string[]> {
  return (await filesUnder(folder)).filter((file) => /\.md$/i.test(file));
}

/** A path is looked for in the current folder and then in the vault. */
export async function locate(path: string, vault: DiskVault): Promise<{ path: string; isFolder: boolean }> {
  for (const candidate of isAbsolute(path) ? [path] : [path, await placeOf(vault.root, path)]) {
    const found = await unlessMissing(stat(candidate));
    if (found) return { path: candidate, isFolder: found.isDirectory() };
  }
  throw new UserError(`${path} does not exist.`);
}

/** A folder stands for its notes. */
export async function notesAt(given: string, vault: DiskVault): Promise<string[]> {
  const { path, isFolder } = await locate(given, vault);
  return isFolder ? notesUnder(path) : [path];
}

async function readPipe(source: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > LARGEST_FILE) throw new UserError(`${name} is over 20 MB, which is too large for a note.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const isPipe = (path: string): boolean => /^\/(?:dev\/(?:fd\/|stdin$)|proc\/self\/fd\/)/.test(path);

/** `largest` is in bytes. A shell's `<(…)` and /dev/stdin are read too. */
export async function readNote(path: string, largest = LARGEST_NOTE): Promise<string> {
  const text = decodeLeniently(
    await (isPipe(path) ? readPipe(createReadStream(path), path) : readBytes(path, path, largest)),
  );
  if (text.includes('\0')) throw new UserError(`${path} is not a text file.`);
  return text;
}

/** In place of a path. */
export const STANDARD_INPUT = '-';

export async function readStandardInput(): Promise<string> {
  const text = decodeLeniently(await readPipe(process.stdin, 'Standard input'));
  if (text.includes('\0')) throw new UserError('Standard input is not text.');
  if (!text.trim()) throw new UserError('Standard input is empty.');
  return text;
}

/** Of a file that is no note, a pipe or standard input. */
export async function readGiven(given: string, vault: DiskVault): Promise<Uint8Array> {
  if (given === STANDARD_INPUT) return readPipe(process.stdin, 'Standard input');
  return isPipe(given)
    ? readPipe(createReadStream(given), given)
    : readBytes((await locate(given, vault)).path, given);
}

export function vaultPath(path: string, vault: DiskVault): string {
  return relative(vault.root, resolve(path)).split(sep).join('/');
}

export function isOutside(path: string, vault: DiskVault): boolean {
  const place = vaultPath(path, vault);
  return place.startsWith('../') || isAbsolute(place);
}

/** Undefined for standard input and for a file outside the vault, whose path is not for the vault to keep. */
export function pathForHistory(path: string, vault: DiskVault): string | undefined {
  return path === STANDARD_INPUT || isOutside(path, vault) ? undefined : vaultPath(path, vault);
}

/** Any folder can be the current one, so only a real vault is searched for titles and words. */
export async function vocabularyOf(
  vault: DiskVault,
): Promise<{ titles: string[]; words?: VaultWords; paths?: string[] }> {
  if (!(await unlessMissing(stat(join(vault.root, vault.configDir))))) return { titles: [] };
  const words = new VaultWords();
  const titles: string[] = [];
  const paths = await notesUnder(vault.root);
  for (const path of paths) {
    // A note that cannot be read still has its name for a title.
    const text = await readNote(path).catch(() => '');
    titles.push(...titlesOf(vaultPath(path, vault), { aliases: propertiesOf(text)('aliases') }));
    words.set(vaultPath(path, vault), text);
  }
  return { titles, words, paths: paths.map((path) => vaultPath(path, vault)) };
}
