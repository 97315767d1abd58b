import type { Component } from 'obsidian';
import * as v from 'valibot';
import { dismissalsOf, type Dismissal } from '../../../core/coach/learning/dismissals.js';
import type { CoachEvent, NewEvent } from '../../../core/coach/learning/events.js';
import { preferencesOf, type Preferences } from '../../../core/coach/learning/preferences.js';
import { profileEvents } from '../../../workflows/coach/record.js';
import { coachNotePath, readCoachProfile } from '../../../workflows/stored/coach-note.js';
import type { PluginContext } from '../../context.js';
import { Listeners } from '../../../workflows/listeners.js';
import { noticeOnFailure } from '../../ui/notice.js';

/** Where dismissals were kept before there was a history. */
const DISMISSED_KEY = 'idiolect-dismissed-findings';

export interface Recollection {
  preferences: Preferences;
  dismissals: Map<string, Dismissal>;
}

function verdictsOf({ preferences }: Recollection): string {
  return JSON.stringify(preferences.rules.map(({ rule, context, action }) => [rule, context, action]));
}

/** What the history means for a review. Writes take turns, and a review waits for those under way. */
export class Memory {
  /** Reviews would now come out differently. */
  readonly changed = new Listeners();
  /** Undefined until the history has been read. */
  latest?: Recollection;
  private source?: { events: CoachEvent[]; length: number };
  private turns: Promise<unknown> = Promise.resolve();
  private hasCarriedOver = false;

  constructor(private readonly context: PluginContext) {}

  watch(owner: Component): void {
    owner.register(
      this.context.history.changed.add(() => {
        if (this.latest) noticeOnFailure(this.recall());
      }),
    );
  }

  async recall(): Promise<Recollection> {
    if (!this.hasCarriedOver) noticeOnFailure(this.inTurn(() => this.carryOver()));
    this.hasCarriedOver = true;
    await this.turns;
    const { events } = await this.context.history.read();
    const { latest: before, source } = this;
    if (before && source?.events === events && source.length === events.length) return before;

    const now = { preferences: preferencesOf(events), dismissals: dismissalsOf(events) };
    [this.latest, this.source] = [now, { events, length: events.length }];
    if (!before) return now;
    // An editor drops the finding that was dismissed in it, so that alone needs no new review.
    const isNews = source?.events !== events || now.dismissals.size < before.dismissals.size;
    if (isNews || verdictsOf(now) !== verdictsOf(before)) this.changed.notify();
    return now;
  }

  record(events: readonly NewEvent[]): Promise<CoachEvent[]> {
    return this.inTurn(() => this.context.history.recordAll(events));
  }

  /** A damaged profile is passed over, since every review reports it. */
  recordProfile(): Promise<unknown> {
    const { files, history } = this.context;
    return this.inTurn(async () => {
      const path = coachNotePath(this.context.settings().profileFolder);
      const profile = await readCoachProfile(files, path).catch(() => undefined);
      if (profile) await history.recordAll(profileEvents((await history.read()).events, profile));
    });
  }

  private inTurn<Outcome>(write: () => Promise<Outcome>): Promise<Outcome> {
    const written = this.turns.then(write);
    this.turns = written.catch(() => undefined);
    return written;
  }

  private async carryOver(): Promise<void> {
    const { app, history } = this.context;
    const keys = v.parse(v.fallback(v.array(v.string()), []), app.loadLocalStorage(DISMISSED_KEY));
    if (keys.length === 0) return;
    await history.recordAll(keys.map((finding) => ({ kind: 'hide', finding })));
    app.saveLocalStorage(DISMISSED_KEY, null);
  }
}

const memories = new WeakMap<PluginContext, Memory>();

/** There is one for each load of the plugin, so that all writes take turns. */
export function memoryOf(context: PluginContext): Memory {
  const memory = memories.get(context) ?? new Memory(context);
  memories.set(context, memory);
  return memory;
}
