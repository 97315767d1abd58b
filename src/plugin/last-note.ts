import { MarkdownView, type Component, type Workspace } from 'obsidian';

/** It does not copy the note, so a command's check can ask. */
export function hasText(view: MarkdownView | null | undefined): boolean {
  return Boolean(view?.file && (view.editor.lineCount() > 1 || view.editor.getLine(0) !== ''));
}

/** The note being worked on. It stays the same while the user is in a side panel. */
export class LastNote {
  private last?: MarkdownView;

  constructor(private readonly workspace: Workspace) {}

  watch(owner: Component): void {
    const remember = (): void => void (this.last = this.view);
    owner.registerEvent(this.workspace.on('active-leaf-change', remember));
    owner.registerEvent(this.workspace.on('file-open', remember));
    remember();
  }

  get view(): MarkdownView | undefined {
    const isOpen = this.workspace.getLeavesOfType('markdown').some((leaf) => leaf.view === this.last);
    this.last = this.workspace.getActiveViewOfType(MarkdownView) ?? (isOpen ? this.last : undefined);
    return this.last;
  }
}
