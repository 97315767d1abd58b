import { appendFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { dirname } from 'node:path';
import { checksum } from '../core/text/checksum.js';
import { localDate } from '../workflows/calendar.js';
import type { CoachPorts } from '../workflows/coach/record.js';
import { CoachHistory } from '../workflows/history/coach-history.js';
import { decodeLog, HistoryLog, type LogFiles } from '../workflows/history/history-log.js';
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

export async function coachPorts(files: DiskVault): Promise<CoachPorts> {
  const settings = await files.settings();
  const recorder = { device: thisDevice(), now: () => Date.now() };
  const history = new CoachHistory(
    () => settings.profileFolder,
    (folder) => new HistoryLog(diskLogFiles(files.root), folder, recorder),
  );
  return { files, settings: () => settings, history };
}
