import { mkdir, readdir, readFile, rename, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { decodeLeniently } from '../core/text/decode.js';
import { UserError } from '../core/user-error.js';
import { isHidden } from '../workflows/places/path-shape.js';
import { guardedBySettings } from '../workflows/places/stored-paths.js';
import type { VaultPlaces } from '../workflows/places/typed-paths.js';
import { decodeVaultFile, foldedPath, unlessMissing, type VaultFiles } from '../workflows/ports.js';
import { parseSettings, settingProblems, settingsPath, type Settings } from '../workflows/settings.js';
import { removeLeftovers, replaceFile } from './replace-file.js';
import { warnOnce } from './terminal.js';

/** A coarse limit on what is held in memory. Each feature has a finer one of its own. */
export const LARGEST_FILE = 20 * 1024 * 1024;

/** A pipe or a device is refused too, since reading it might never end. */
export async function readBytes(place: string, name = place, largest = LARGEST_FILE): Promise<Uint8Array> {
  const found = await stat(place);
  if (found.isDirectory()) throw new UserError(`${name} is a folder, not a file.`);
  if (!found.isFile()) throw new UserError(`${name} is not an ordinary file.`);
  if (found.size > largest)
    throw new UserError(`${name} is over ${Math.floor(largest / 1e6)} MB, which is too large for a note.`);
  return readFile(place);
}

/** The path on disk. A name that is missing is also looked for with other capitals or decomposed accents. */
export async function placeOf(root: string, path: string): Promise<string> {
  if (await unlessMissing(stat(join(root, path)))) return join(root, path);
  let place = root;
  for (const name of path.split('/')) {
    const names = await readdir(place).catch((): string[] => []);
    place = join(
      place,
      names.includes(name) ? name : (names.find((other) => foldedPath(other) === foldedPath(name)) ?? name),
    );
  }
  return place;
}

class DiskFiles implements VaultFiles {
  readonly configDir = '.obsidian';

  constructor(private readonly root: string) {}

  async read(path: string, purpose?: 'look'): Promise<string | undefined> {
    const bytes = await unlessMissing(readBytes(await placeOf(this.root, path), path));
    return bytes && decodeVaultFile(path, bytes, purpose);
  }

  async update(path: string, change: (current: string | undefined) => string): Promise<void> {
    const current = await this.read(path);
    const changed = change(current);
    if (changed !== current) await replaceFile(await placeOf(this.root, path), changed, this.root);
  }

  /** Moves the file to the vault's `.trash`, as Obsidian can. */
  async trash(path: string): Promise<void> {
    const extension = extname(path);
    const name = `${basename(path, extension)} ${Date.now()}${extension}`;
    await mkdir(join(this.root, '.trash'), { recursive: true });
    const place = await placeOf(this.root, path);
    await rename(place, join(this.root, '.trash', name));
    // It fails for a folder that holds anything, which is to stay.
    if (path.includes('/') && isHidden(dirname(path))) await rmdir(dirname(place)).catch(() => undefined);
  }
}

export class DiskVault implements VaultFiles, VaultPlaces {
  readonly files: VaultFiles;
  readonly configDir: string;
  private loaded?: Settings;

  private constructor(readonly root: string) {
    this.files = guardedBySettings(new DiskFiles(root), () => this.loaded);
    this.configDir = this.files.configDir;
  }

  static async open(folder: string): Promise<DiskVault> {
    const found = await unlessMissing(stat(folder));
    if (!found?.isDirectory()) throw new UserError(`The vault ${folder} is not a folder that exists.`);
    await removeLeftovers(folder);
    return new DiskVault(resolve(folder));
  }

  readonly read: VaultFiles['read'] = (path, purpose) => this.files.read(path, purpose);
  readonly update: VaultFiles['update'] = (path, change) => this.files.update(path, change);
  readonly trash: VaultFiles['trash'] = (path) => this.files.trash(path);

  async kindOf(path: string): Promise<'file' | 'folder' | undefined> {
    const found = await unlessMissing(stat(await placeOf(this.root, path)));
    return found && (found.isDirectory() ? 'folder' : 'file');
  }

  /** The plugin's settings in this vault, or the defaults. The first call warns of values that cannot be used. */
  async settings(): Promise<Settings> {
    if (this.loaded) return this.loaded;
    const data = await this.storedSettings();
    for (const problem of settingProblems(data)) warnOnce(problem);
    return (this.loaded = parseSettings(data));
  }

  private async storedSettings(): Promise<unknown> {
    const path = settingsPath(this.configDir);
    const bytes = await unlessMissing(readFile(join(this.root, path)));
    try {
      return bytes ? JSON.parse(decodeLeniently(bytes)) : {};
    } catch {
      throw new UserError(`${path} is not valid JSON. Mend it, or delete it to get the default settings.`);
    }
  }
}
