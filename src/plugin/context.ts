import type { App } from 'obsidian';
import type { Network } from '../connectors/network.js';
import type { WorkerClient } from '../worker/client.js';
import type { CoachHistory } from '../workflows/history/coach-history.js';
import type { NoteSearch } from '../workflows/notes/note-search.js';
import type { Secrets, VaultFiles } from '../workflows/ports.js';
import type { Settings } from '../workflows/settings.js';
import type { Listeners } from '../workflows/listeners.js';

/** What commands and screens get in place of the plugin itself. */
export interface PluginContext {
  app: App;
  files: VaultFiles;
  secrets: Secrets;
  network: Network;
  /** Shared by all short jobs. It starts on first use. */
  worker: WorkerClient;
  noteSearch: NoteSearch;
  history: CoachHistory;
  /** Aborts when the plugin unloads. */
  unloaded: AbortSignal;
  /** A validated copy of the settings as they are now. */
  settings(): Settings;
  saveSettings(changes: Partial<Settings>): Promise<void>;
  settingsChanged: Listeners;
}
