import type { App, Component, TAbstractFile } from 'obsidian';
import type { CoachEvent, NewEvent } from '../core/coach/learning/events.js';
import type { History } from '../workflows/history/history-file.js';
import { historyFolder, HistoryLog } from '../workflows/history/history-log.js';
import { Listeners } from '../workflows/listeners.js';
import { obsidianLogFiles } from './ports/log-files.js';
import { thisDevice } from './ports/profile-store.js';

/** The coach's history in this vault. It is read on first use, and again when another device's events arrive. */
export class VaultHistory {
  /** Also told of this device's own events. */
  readonly changed = new Listeners();
  private log?: HistoryLog;
  private cached?: Promise<History>;

  constructor(
    private readonly app: App,
    private readonly profileFolder: () => string,
    private readonly now: () => number,
  ) {}

  /** Call it once the layout is ready. */
  watch(owner: Component, settingsChanged: Listeners): void {
    const { vault } = this.app;
    const forgetIfHistory = (file: TAbstractFile, oldPath = ''): void => {
      const folder = `${this.log?.folder}/`;
      const touches = (path: string): boolean => path.startsWith(folder) || folder.startsWith(`${path}/`);
      if (touches(file.path) || touches(oldPath)) this.forget();
    };
    const unlessOwnWrite = (file: TAbstractFile): void => {
      if (!this.log?.isOwnWrite(file)) forgetIfHistory(file);
    };
    owner.registerEvent(vault.on('create', unlessOwnWrite));
    owner.registerEvent(vault.on('modify', unlessOwnWrite));
    owner.registerEvent(vault.on('delete', forgetIfHistory));
    owner.registerEvent(vault.on('rename', forgetIfHistory));
    owner.register(
      settingsChanged.add(() => {
        if (this.log && this.log.folder !== historyFolder(this.profileFolder())) this.forget();
      }),
    );
  }

  /** `events` grows in place as events are recorded, and is another array after a change from outside. */
  read(): Promise<History> {
    const log = this.currentLog();
    return (this.cached ??= log.read());
  }

  async record(event: NewEvent): Promise<CoachEvent> {
    const stamped = this.currentLog().stamp(event);
    await this.append([stamped]);
    return stamped;
  }

  /** Several events in one write. */
  async recordAll(events: readonly NewEvent[]): Promise<CoachEvent[]> {
    const stamped = events.map((event) => this.currentLog().stamp(event));
    if (stamped.length > 0) await this.append(stamped);
    return stamped;
  }

  private async append(events: CoachEvent[]): Promise<void> {
    const { cached } = this;
    const history = await cached;
    await this.currentLog().append(events);
    // A read that began meanwhile may or may not have these events.
    if (this.cached !== cached) this.cached = undefined;
    for (const event of events) history?.events.push(event);
    this.changed.notify();
  }

  private forget(): void {
    this.cached = undefined;
    this.changed.notify();
  }

  private currentLog(): HistoryLog {
    const folder = historyFolder(this.profileFolder());
    if (this.log?.folder === folder) return this.log;
    this.cached = undefined;
    const recorder = { device: thisDevice(this.app), now: this.now };
    return (this.log = new HistoryLog(obsidianLogFiles(this.app.vault), folder, recorder));
  }
}
