import type { Component, TAbstractFile, Vault } from 'obsidian';
import { VaultWords } from '../../workflows/coach/vault-words.js';
import { LARGEST_NOTE } from '../../workflows/notes/scope.js';

const LONGEST_STRETCH_MS = 8;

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

  /** The words as last counted, or undefined during the first count. Each call has the changed notes read again. */
  current(): VaultWords | undefined {
    if (this.state === 'unstarted') {
      this.state = 'first count';
      for (const { path } of this.vault.getMarkdownFiles()) this.stale.add(path);
    }
    if (!this.isCounting) void this.count();
    return this.state === 'counted' ? this.words : undefined;
  }

  private async count(): Promise<void> {
    this.isCounting = true;
    let restedAt = 0;
    for (const path of this.stale) {
      if (performance.now() - restedAt > LONGEST_STRETCH_MS) {
        await new Promise((resolve) => window.setTimeout(resolve));
        restedAt = performance.now();
      }
      if (this.state === 'stopped') return;
      this.stale.delete(path);
      const text = await this.read(path);
      if (text === undefined) this.words.remove(path);
      else this.words.set(path, text);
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
