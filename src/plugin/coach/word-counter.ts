import type { Component, TAbstractFile, Vault } from 'obsidian';
import { VaultWords } from '../../workflows/coach/vault-words.js';
import { LARGEST_NOTE } from '../../workflows/notes/scope.js';
import { Pacer } from '../pacer.js';

/** Under a frame, since the user may be typing. */
const STRETCH_MILLISECONDS = 8;

/** Counts the vault's words in the background, from the first review on. No review waits for it. */
export class WordCounter {
  private readonly words = new VaultWords();
  private readonly stale = new Set<string>();
  private state: 'unstarted' | 'first count' | 'counted' | 'stopped' = 'unstarted';
  private isCounting = false;

  /** `onCounted` is called once, when the whole vault has been read. */
  constructor(
    private readonly vault: Vault,
    private readonly onCounted: () => void,
  ) {}

  watch(owner: Component): void {
    const changed = ({ path }: TAbstractFile, oldPath = path): void => {
      if (this.state === 'unstarted') return;
      for (const stale of [path, oldPath]) if (stale.endsWith('.md')) this.stale.add(stale);
    };
    owner.registerEvent(this.vault.on('create', changed));
    owner.registerEvent(this.vault.on('modify', changed));
    owner.registerEvent(this.vault.on('delete', changed));
    owner.registerEvent(this.vault.on('rename', changed));
    owner.register(() => (this.state = 'stopped'));
  }

  /**
   * The words as last counted, or undefined during the first count. Each call has the changed notes read again,
   * but for the one under review: it changes with each pause in typing, and is judged by the other notes alone.
   */
  current(reviewedPath: string): VaultWords | undefined {
    const isFirst = this.state === 'unstarted';
    if (isFirst) {
      this.state = 'first count';
      for (const { path } of this.vault.getMarkdownFiles()) this.stale.add(path);
    }
    if (!this.isCounting) void this.count(isFirst ? undefined : reviewedPath);
    return this.state === 'counted' ? this.words : undefined;
  }

  private async count(skippedPath?: string): Promise<void> {
    this.isCounting = true;
    const pacer = new Pacer(STRETCH_MILLISECONDS);
    for (const path of this.stale) {
      if (path === skippedPath) continue;
      await pacer.restIfDue();
      if (this.state === 'stopped') return;
      this.stale.delete(path);
      const text = await this.read(path);
      if (text === undefined) this.words.remove(path);
      else await pacer.finish(this.words.setInSteps(path, text));
    }
    this.isCounting = false;
    if (this.state !== 'first count') return;
    this.state = 'counted';
    this.onCounted();
  }

  /** A note that is huge, gone or unreadable has no text. */
  private async read(path: string): Promise<string | undefined> {
    const file = this.vault.getFileByPath(path);
    if (!file || file.stat.size > LARGEST_NOTE) return undefined;
    return this.vault.cachedRead(file).catch(() => undefined);
  }
}
