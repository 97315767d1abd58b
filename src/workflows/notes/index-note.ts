import type { NoteIndex } from '../../core/related/note-index.js';
import { isGenerated } from './scope.js';

/** A note that has no text, is generated or cannot be indexed ends up outside the index, and harms no other. */
export function indexNote(index: NoteIndex, path: string, text: string | undefined): void {
  try {
    if (text === undefined || isGenerated(text)) index.remove(path);
    else index.set(path, text);
  } catch {
    index.remove(path);
  }
}
