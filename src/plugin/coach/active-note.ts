import type { Component, MarkdownView, Workspace } from 'obsidian';
import { LastNote } from '../last-note.js';
import { Listeners } from '../../workflows/listeners.js';
import type { CoachExtension } from './editor/extension.js';
import type { LiveReview } from './editor/live-review.js';

/** The note being worked on, with its review. */
export class ActiveNote {
  /** Another note is active, or its findings have changed. */
  readonly changed = new Listeners();
  private readonly note: LastNote;

  constructor(
    private readonly workspace: Workspace,
    private readonly liveReviewOf: CoachExtension['liveReviewOf'],
  ) {
    this.note = new LastNote(workspace);
  }

  watch(owner: Component, findingsChanged: Listeners): void {
    const notify = (): void => this.changed.notify();
    owner.registerEvent(this.workspace.on('active-leaf-change', notify));
    owner.registerEvent(this.workspace.on('file-open', notify));
    owner.register(findingsChanged.add(notify));
  }

  get view(): MarkdownView | undefined {
    return this.note.view;
  }

  get live(): LiveReview | undefined {
    return this.liveReviewOf(this.view);
  }

  /** Brings the note forward in editing mode, since reading mode shows no underlines. */
  async reveal(): Promise<void> {
    const { view } = this;
    if (!view) return;
    if (view.getMode() !== 'source')
      await view.setState({ ...view.getState(), mode: 'source' }, { history: false });
    await this.workspace.revealLeaf(view.leaf);
    this.workspace.setActiveLeaf(view.leaf, { focus: true });
  }
}
