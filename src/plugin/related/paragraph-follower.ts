import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { MarkdownView } from 'obsidian';
import type { WorkerClient } from '../../worker/client.js';
import { Listeners } from '../../workflows/listeners.js';
import type { CursorPassage } from '../../workflows/notes/cursor-passage.js';

/** Longer than a pause between two words or sentences. */
const PAUSE_IN_TYPING = 2000;

/** Knows the passage that the user is working on, and whether they are typing. */
export class ParagraphFollower {
  /** The cursor has moved, and not by typing. */
  readonly moved = new Listeners();
  readonly extension: Extension = EditorView.updateListener.of(({ docChanged, selectionSet }) => {
    if (docChanged) {
      this.typedAt = performance.now();
    } else if (selectionSet) {
      this.typedAt = -Infinity;
      this.moved.notify();
    }
  });
  private typedAt = -Infinity;
  private last?: { path?: string; passage?: CursorPassage };

  constructor(private readonly worker: WorkerClient) {}

  /** In milliseconds, until the typing counts as over. */
  get wait(): number {
    return Math.max(0, this.typedAt + PAUSE_IN_TYPING - performance.now());
  }

  /** Where there is too little to search for, it is the note's last one. Reading view has none. */
  async passageIn(view: MarkdownView): Promise<CursorPassage | undefined> {
    if (view.getMode() !== 'source') return undefined;
    const { editor } = view;
    const path = view.file?.path;
    const input = { note: editor.getValue(), cursor: editor.posToOffset(editor.getCursor()) };
    const passage = await this.worker.run({ job: 'passageAtCursor', input });
    if (passage || path !== this.last?.path) this.last = { path, passage };
    return this.last?.passage;
  }
}
