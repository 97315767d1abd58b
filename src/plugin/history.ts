import { TFolder, type App, type Component, type TAbstractFile } from 'obsidian';
import { recordMoves, type NoteMove } from '../workflows/coach/record.js';
import { CoachHistory } from '../workflows/history/coach-history.js';
import { historyFolder, HistoryLog } from '../workflows/history/history-log.js';
import type { PluginContext } from './context.js';
import { obsidianLogFiles } from './ports/log-files.js';
import { thisDevice } from './ports/profile-store.js';
import { pathIn } from './ports/vault-path.js';
import { noticeOnFailure } from './ui/notice.js';

export function vaultHistory(app: App, profileFolder: () => string, now: () => number): CoachHistory {
  return new CoachHistory(
    profileFolder,
    (folder) => new HistoryLog(obsidianLogFiles(app.vault), folder, { device: thisDevice(app), now }),
  );
}

/** Whether the coach has recorded anything on any device. It reads no file. */
export function hasHistory(context: PluginContext): boolean {
  const { vault } = context.app;
  const folder = vault.getFolderByPath(pathIn(vault, historyFolder(context.settings().profileFolder)));
  return Boolean(folder?.children.length);
}

/** The files of a folder may be announced again one by one. By then the history no longer knows their old paths. */
function movesOf(file: TAbstractFile, from: string, to?: string): NoteMove[] {
  if (!(file instanceof TFolder)) return [{ from, to }];
  return file.children.flatMap((child) =>
    movesOf(child, `${from}/${child.name}`, to && `${to}/${child.name}`),
  );
}

/** Has the history read again when another device's events arrive, and tells it of notes that move. Call it once the layout is ready. */
export function watchHistory(owner: Component, context: PluginContext): void {
  const { app, history, settingsChanged } = context;
  const invalidateIfHistory = (file: TAbstractFile, oldPath = ''): void => {
    const folder = `${history.log?.folder}/`;
    const touches = (path: string): boolean => path.startsWith(folder) || folder.startsWith(`${path}/`);
    if (touches(file.path) || touches(oldPath)) history.invalidate();
  };
  const unlessOwnWrite = (file: TAbstractFile): void => {
    if (!history.log?.isOwnWrite(file)) invalidateIfHistory(file);
  };
  const invalidateIfMoved = (): void => {
    const folder = historyFolder(context.settings().profileFolder);
    if (history.log && history.log.folder !== folder) history.invalidate();
  };
  const moves: NoteMove[] = [];
  const follow = (file: TAbstractFile, oldPath?: string): void => {
    for (const move of movesOf(file, oldPath ?? file.path, oldPath && file.path)) moves.push(move);
    noticeOnFailure(recordMoves(context, moves));
  };
  owner.registerEvent(app.vault.on('create', unlessOwnWrite));
  owner.registerEvent(app.vault.on('modify', unlessOwnWrite));
  owner.registerEvent(app.vault.on('delete', invalidateIfHistory));
  owner.registerEvent(app.vault.on('rename', invalidateIfHistory));
  owner.registerEvent(app.vault.on('delete', follow));
  owner.registerEvent(app.vault.on('rename', follow));
  owner.register(settingsChanged.add(invalidateIfMoved));
}
