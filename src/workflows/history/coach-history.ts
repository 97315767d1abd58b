import { dismissalsOf, type Dismissal } from '../../core/coach/learning/dismissals.js';
import type { CoachEvent, NewEvent } from '../../core/coach/learning/events.js';
import { preferencesOf, type Preferences } from '../../core/coach/learning/preferences.js';
import { Listeners } from '../listeners.js';
import type { History } from './history-file.js';
import { historyFolder, type HistoryLog } from './history-log.js';

/** What the history means for a review. */
export interface Recollection {
  events: CoachEvent[];
  preferences: Preferences;
  dismissals: Map<string, Dismissal>;
}

/** The coach's history in one vault. It is read on first use. Writes take turns, and `recall` waits for them. */
export class CoachHistory {
  /** Told of this device's own events, and of each `invalidate`. */
  readonly changed = new Listeners();
  /** Undefined until the first `recall`. */
  latest?: Recollection;
  /** Undefined until first use. */
  log?: HistoryLog;
  private cached?: Promise<History>;
  private eventsRecalled = 0;
  private turns: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly profileFolder: () => string,
    private readonly openLog: (folder: string) => HistoryLog,
  ) {}

  /** `events` grows in place as events are recorded, and is another array after `invalidate`. */
  read(): Promise<History> {
    const log = this.currentLog();
    return (this.cached ??= log.read());
  }

  async recall(): Promise<Recollection> {
    await this.turns;
    const { events } = await this.read();
    if (this.latest?.events === events && this.eventsRecalled === events.length) return this.latest;
    this.eventsRecalled = events.length;
    return (this.latest = { events, preferences: preferencesOf(events), dismissals: dismissalsOf(events) });
  }

  /** One write. Events that depend on the history are given as a function, which is called in its turn. */
  record(events: NewEvent[] | (() => Promise<NewEvent[]>)): Promise<CoachEvent[]> {
    const written = this.turns.then(async () => this.append(Array.isArray(events) ? events : await events()));
    this.turns = written.catch(() => undefined);
    return written;
  }

  /** Call it when the files have changed from outside. */
  invalidate(): void {
    this.cached = undefined;
    this.changed.notify();
  }

  private async append(events: NewEvent[]): Promise<CoachEvent[]> {
    if (events.length === 0) return [];
    const log = this.currentLog();
    const stamped = events.map((event) => log.stamp(event));
    const { cached } = this;
    const history = await cached;
    await log.append(stamped);
    // A read that began meanwhile may or may not have these events.
    if (this.cached !== cached) this.cached = undefined;
    for (const event of stamped) history?.events.push(event);
    this.changed.notify();
    return stamped;
  }

  private currentLog(): HistoryLog {
    const folder = historyFolder(this.profileFolder());
    if (this.log?.folder === folder) return this.log;
    this.cached = undefined;
    return (this.log = this.openLog(folder));
  }
}
