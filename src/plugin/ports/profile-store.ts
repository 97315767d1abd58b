import type { App } from 'obsidian';
import { localDate } from '../../workflows/calendar.js';
import { randomId } from '../../workflows/history/history-log.js';
import type { ProfileStore } from '../../workflows/ports.js';
import type { PluginContext } from '../context.js';
import { obsidianLogFiles } from './log-files.js';

const DEVICE_KEY = 'idiolect-device';

export function vaultStore(context: PluginContext): ProfileStore {
  return {
    files: context.files,
    notesIn: (folder) => obsidianLogFiles(context.app.vault).notesIn(folder),
    profileFolder: context.settings().profileFolder,
    today: localDate(context.network.clock.now()),
  };
}

/** Kept in local storage, which is never synced. */
export function thisDevice(app: App): string {
  const stored: unknown = app.loadLocalStorage(DEVICE_KEY);
  if (typeof stored === 'string' && /^[a-z\d]+$/.test(stored)) return stored;
  const device = randomId().slice(0, 8);
  app.saveLocalStorage(DEVICE_KEY, device);
  return device;
}
