import { open, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import type { ExportFile } from '../connectors/exports/export.js';
import { UserError } from '../core/user-error.js';
import { unlessMissing } from '../workflows/ports.js';
import { warn } from './terminal.js';
import { walkFolder } from './walk-folder.js';

function diskFile(path: string, size: number, isInFolder: boolean): ExportFile {
  return {
    path: path.split(sep).join('/'),
    size,
    isInFolder,
    async read(start, end) {
      const handle = await open(path);
      try {
        const { buffer, bytesRead } = await handle.read(new Uint8Array(end - start), 0, end - start, start);
        return buffer.subarray(0, bytesRead);
      } finally {
        await handle.close();
      }
    },
  };
}

async function filesUnder(folder: string): Promise<ExportFile[]> {
  const files: ExportFile[] = [];
  for (const path of await walkFolder(folder, () => false)) {
    const found = await stat(path).catch(() => warn(`${path} is left out, because it cannot be opened.`));
    if (found?.isFile()) files.push(diskFile(path, found.size, true));
  }
  return files;
}

export async function exportFilesAt(sources: string[]): Promise<ExportFile[]> {
  const perSource: ExportFile[][] = [];
  for (const path of new Set(sources.map((source) => resolve(source)))) {
    const found = await unlessMissing(stat(path));
    if (!found) throw new UserError(`${path} does not exist.`);
    if (!found.isDirectory() && !found.isFile()) throw new UserError(`${path} is not a file or a folder.`);
    perSource.push(found.isDirectory() ? await filesUnder(path) : [diskFile(path, found.size, false)]);
  }
  return perSource.flat();
}
