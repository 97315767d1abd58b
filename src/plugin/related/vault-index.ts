import type { App, Component } from 'obsidian';
import type { RelatedNote, RelatedOptions, RelatedQuery } from '../../core/related/note-index.js';
import { UserError } from '../../core/user-error.js';
import { WorkerClient } from '../../worker/client.js';
import type { IndexJob } from '../../worker/protocol.js';
import type { NoteSearch } from '../../workflows/notes/note-search.js';
import { LARGEST_NOTE, type Scope } from '../../workflows/notes/scope.js';
import { Listeners } from '../../workflows/listeners.js';
import { IndexChanges } from './index-changes.js';

const KEY = 'vault';
const NOTES_AT_A_TIME = 100;

/**
 * The vault's index, in a worker of its own so that the coach never waits for it. The first search after the
 * layout is ready builds it, and each later one first sends the notes that have changed.
 */
export class VaultIndex implements NoteSearch {
  /** A search might now give another answer. */
  readonly changed = new Listeners();
  readonly progressed = new Listeners();
  readonly worker: WorkerClient;
  /** Set while many notes are being indexed. */
  progress?: { done: number; total: number };
  private readonly changes: IndexChanges;
  private exists = false;
  private queue: Promise<unknown>;

  constructor(
    private readonly app: App,
    private readonly readScope: () => Promise<Scope>,
    unloaded: AbortSignal,
  ) {
    this.worker = new WorkerClient(unloaded);
    this.changes = new IndexChanges(app.vault);
    this.queue = new Promise<void>((resolve) => app.workspace.onLayoutReady(resolve));
  }

  watch(owner: Component): void {
    this.changes.watch(owner, () => this.changed.notify());
  }

  /** As of the last search. */
  get notesInScope(): number {
    return this.changes.notesInScope;
  }

  related(
    query: RelatedQuery,
    options: RelatedOptions,
    onIndexing?: (share: number) => void,
  ): Promise<RelatedNote[]> {
    const stopTelling = this.progressed.add(() => {
      if (this.progress) onIndexing?.(this.progress.done / this.progress.total);
    });
    const result = this.queue.then(async () => {
      const found = (await this.search(query, options)) ?? (await this.search(query, options));
      if (!found) throw new UserError('Idiolect’s background worker keeps stopping. Try again.');
      return found;
    });
    this.queue = result.then(stopTelling, stopTelling);
    return result;
  }

  /** Undefined if the worker has died and taken the index with it. The next call then builds a new one. */
  private async search(query: RelatedQuery, options: RelatedOptions): Promise<RelatedNote[] | undefined> {
    const isNew = !this.exists;
    this.exists = false;
    if (isNew) {
      this.changes.startOver();
      await this.worker.run({ job: 'indexNotes', input: { key: KEY, isNew, notes: [] } });
    }
    if (!(await this.sendChanges().finally(() => this.showProgress(undefined)))) return undefined;
    const found = await this.worker.run({ job: 'relatedNotes', input: { key: KEY, query, options } });
    if (found === 'lost') return undefined;
    this.exists = true;
    // A note may have gone while the worker was busy.
    return found.filter(({ path }) => this.app.vault.getFileByPath(path));
  }

  private async sendChanges(): Promise<boolean> {
    const paths = this.changes.take(await this.readScope());
    for (let done = 0; done < paths.length; done += NOTES_AT_A_TIME) {
      if (paths.length > NOTES_AT_A_TIME) this.showProgress({ done, total: paths.length });
      const notes = await Promise.all(
        paths.slice(done, done + NOTES_AT_A_TIME).map((path) => this.read(path)),
      );
      const outcome = await this.worker.run({ job: 'indexNotes', input: { key: KEY, isNew: false, notes } });
      if (outcome === 'lost') return false;
    }
    return true;
  }

  /** A note that is out of scope, huge, gone or unreadable has no text, which takes it out of the index. */
  private async read(path: string): Promise<IndexJob['notes'][number]> {
    const { vault } = this.app;
    const file = vault.getFileByPath(path);
    if (!file || !this.changes.isInScope(path) || file.stat.size > LARGEST_NOTE) return { path };
    return { path, text: await vault.cachedRead(file).catch(() => undefined) };
  }

  private showProgress(progress: VaultIndex['progress']): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.progressed.notify();
  }
}
