import type { App, Component, TAbstractFile } from 'obsidian';
import { CoachHistory } from '../workflows/history/coach-history.js';
import { historyFolder, HistoryLog } from '../workflows/history/history-log.js';
import type { PluginContext } from './context.js';
import { obsidianLogFiles } from './ports/log-files.js';
import { thisDevice } from './ports/profile-store.js';

export function vaultHistory(app: App, profileFolder: () => string, now: () => number): CoachHistory {
  return new CoachHistory(
    profileFolder,
    (folder) => new HistoryLog(obsidianLogFiles(app.vault), folder, { device: thisDevice(app), now }),
  );
}

/** Has the history read again when another device's events arrive. Call it once the layout is ready. */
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
  owner.registerEvent(app.vault.on('create', unlessOwnWrite));
  owner.registerEvent(app.vault.on('modify', unlessOwnWrite));
  owner.registerEvent(app.vault.on('delete', invalidateIfHistory));
  owner.registerEvent(app.vault.on('rename', invalidateIfHistory));
  owner.register(settingsChanged.add(invalidateIfMoved));
}
