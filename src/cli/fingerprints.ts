// What the commands `fingerprint` and `match` share.
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { listed } from '../core/text/words.js';
import { UserError } from '../core/user-error.js';
import { isTextFile, type Candidate } from '../workflows/fingerprint/gather.js';
import { groupLeftOut, type LeftOut } from '../workflows/fingerprint/left-out.js';
import { knownSpelling } from '../workflows/fingerprint/names.js';
import { originOf, type Origin } from '../workflows/fingerprint/origin.js';
import { unknownOrigin } from '../workflows/fingerprint/report.js';
import { unlessMissing } from '../workflows/ports.js';
import {
  fingerprintFolder,
  fingerprintNames,
  readFingerprint,
  type NamedFingerprint,
} from '../workflows/stored/fingerprint-note.js';
import type { DiskVault } from './disk-vault.js';
import { filesUnder, isOutside, locate, readNote, vaultPath } from './notes.js';

const PATHS_SHOWN = 3;

async function candidateOf(file: string, vault: DiskVault): Promise<Candidate> {
  const inVault = vaultPath(file, vault);
  const isOutsideVault = isOutside(file, vault);
  const size = (await stat(file).catch(() => undefined))?.size ?? 0;
  return { path: isOutsideVault ? file : inVault, isOutsideVault, size, read: () => readNote(file) };
}

/** A folder stands for its notes and text files. A file that is named twice counts once. */
export async function candidatesAt(paths: string[], vault: DiskVault): Promise<Candidate[]> {
  const candidates = new Map<string, Candidate>();
  for (const given of paths) {
    const { path, isFolder } = await locate(given, vault);
    const files = isFolder ? (await filesUnder(path)).filter(isTextFile) : [path];
    for (const file of files) candidates.set(resolve(file), await candidateOf(file, vault));
  }
  return [...candidates.values()];
}

export async function storedNames(vault: DiskVault, profileFolder: string): Promise<string[]> {
  const files = await unlessMissing(filesUnder(join(vault.root, fingerprintFolder(profileFolder))));
  return fingerprintNames(files?.map((file) => vaultPath(file, vault)) ?? [], profileFolder);
}

/** Without a name: the user's own, or else the first. */
export async function storedFingerprint(vault: DiskVault, wanted?: string): Promise<NamedFingerprint> {
  const { profileFolder } = await vault.settings();
  const names = await storedNames(vault, profileFolder);
  const [first] = names;
  if (first === undefined)
    throw new UserError('This vault has no fingerprint. Make one with idiolect fingerprint.');
  const name = knownSpelling(wanted ?? first, names);
  const fingerprint = await readFingerprint(vault, profileFolder, name);
  if (!fingerprint) throw new UserError(`There is no fingerprint "${name}". The vault has ${listed(names)}.`);
  return { name, fingerprint };
}

/** With paths of this computer. */
export async function storedOrigin(vault: DiskVault, name: string): Promise<Origin> {
  const paths = (await filesUnder(vault.root)).map((file) => vaultPath(file, vault));
  const origin = await originOf(vault, (await vault.settings()).profileFolder, name, paths);
  if (!origin) throw new UserError(unknownOrigin(name));
  return { ...origin, paths: origin.paths.map((path) => join(vault.root, path)) };
}

export function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  const lines = groupLeftOut(leftOut).map(({ label, paths }) => {
    const shown = paths.slice(0, PATHS_SHOWN).join(', ') + (paths.length > PATHS_SHOWN ? ', …' : '');
    return `  ${label} (${paths.length}): ${shown}`;
  });
  return lines.length > 0 ? ['', 'Left out', ...lines] : [];
}
