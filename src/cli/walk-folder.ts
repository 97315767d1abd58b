import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { messageOf } from '../core/user-error.js';
import { warnOnce } from './terminal.js';

/**
 * The files under a folder, in order of their paths. A linked folder is followed, unless it leads to one that is
 * walked anyway or lies above. A broken link counts as a file, so that reading it names it.
 */
export async function walkFolder(top: string, isSkipped: (name: string) => boolean): Promise<string[]> {
  const realTop = await realpath(top);
  const visited = new Set<string>();
  const files: string[] = [];
  const links: string[] = [];

  async function walk(folder: string): Promise<void> {
    const real = await realpath(folder);
    if (visited.has(real)) return;
    if (realTop.startsWith(real.endsWith(sep) ? real : real + sep))
      return warnOnce(`${folder} is left out, because it links to a folder above ${top}.`);
    visited.add(real);
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.filter(({ name }) => !isSkipped(name))) {
      const path = join(folder, entry.name);
      const linked = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : undefined;
      if (linked?.isDirectory()) links.push(path);
      else if (entry.isDirectory()) await walkOrName(path);
      else files.push(path);
    }
  }
  const walkOrName = (folder: string): Promise<void> =>
    walk(folder).catch((error: unknown) => warnOnce(`${folder} is left out. ${messageOf(error)}`));

  await walk(top);
  // Links go last, so that a folder is found under its own name. The list grows as they are walked.
  for (const link of links) await walkOrName(link);
  const byName = (path: string): string => path.replaceAll(sep, '\0');
  return files.sort((a, b) => (byName(a) < byName(b) ? -1 : 1));
}
