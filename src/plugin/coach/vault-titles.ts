import type { App, Component, TFile } from 'obsidian';
import { noteId } from '../../core/coach/learning/notes.js';
import { titlesOf } from '../../workflows/coach/note-profile.js';

/** The titles and aliases of all notes, which count as known words. The vault is first looked at on first use. */
export class VaultTitles {
  private byPath?: Map<string, string>;
  private joined?: string;
  private ids?: Set<string>;

  constructor(private readonly app: App) {}

  watch(owner: Component): void {
    const { vault, metadataCache } = this.app;
    const forget = (): void => (this.byPath = this.joined = this.ids = undefined);
    owner.registerEvent(vault.on('create', forget));
    owner.registerEvent(vault.on('rename', forget));
    owner.registerEvent(vault.on('delete', forget));
    owner.registerEvent(
      metadataCache.on('changed', (file) => {
        if (this.byPath && this.byPath.get(file.path) !== this.titlesOf(file)) forget();
      }),
    );
  }

  /** One on each line. */
  all(): string {
    this.byPath ??= new Map(
      this.app.vault.getMarkdownFiles().map((file) => [file.path, this.titlesOf(file)]),
    );
    return (this.joined ??= [...this.byPath.values()].join('\n'));
  }

  /** By its `noteId`. */
  hasNote(id: string): boolean {
    this.ids ??= new Set(this.app.vault.getMarkdownFiles().map(({ path }) => noteId(path)));
    return this.ids.has(id);
  }

  private titlesOf(file: TFile): string {
    return titlesOf(file.path, this.app.metadataCache.getFileCache(file)?.frontmatter).join('\n');
  }
}
