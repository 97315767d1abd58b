import { appendFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { dirname } from 'node:path';
import { checksum } from '../core/text/checksum.js';
import { localDate } from '../workflows/calendar.js';
import { decodeLog, historyFolder, HistoryLog, type LogFiles } from '../workflows/history/history-log.js';
import { unlessMissing, type ProfileStore } from '../workflows/ports.js';
import { placeOf, type DiskVault } from './disk-vault.js';

export function diskLogFiles(root: string): LogFiles {
  return {
    async notesIn(folder) {
      const names = (await unlessMissing(readdir(await placeOf(root, folder)))) ?? [];
      return names.filter((name) => /\.md$/i.test(name)).map((name) => `${folder}/${name}`);
    },
    async readLeniently(path) {
      const bytes = await unlessMissing(readFile(await placeOf(root, path)));
      return bytes && decodeLog(bytes);
    },
    exists: async (path) => (await unlessMissing(stat(await placeOf(root, path)))) !== undefined,
    async append(path, text) {
      const place = await placeOf(root, path);
      await mkdir(dirname(place), { recursive: true });
      await appendFile(place, text);
    },
  };
}

export const thisDevice = (): string => `cli${checksum(hostname() + homedir())}`;

export async function diskStore(files: DiskVault): Promise<ProfileStore> {
  const { profileFolder } = await files.settings();
  return {
    files,
    notesIn: (folder) => diskLogFiles(files.root).notesIn(folder),
    profileFolder,
    today: localDate(Date.now()),
  };
}

export async function vaultHistory(vault: DiskVault): Promise<HistoryLog> {
  const folder = historyFolder((await vault.settings()).profileFolder);
  return new HistoryLog(diskLogFiles(vault.root), folder, { device: thisDevice(), now: () => Date.now() });
}
