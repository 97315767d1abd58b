import type { RelatedNote, RelatedOptions, RelatedQuery } from '../../core/related/note-index.js';
import { climbsOut, isHidden } from '../places/path-shape.js';

/** A hidden file, such as an agent's draft, is no note, and its name is no title to search for. */
export function queryForFile(path: string, text: string): RelatedQuery {
  return isHidden(path) && !climbsOut(path) ? { text } : { path, text };
}

/** Related notes among those in scope, best first. A call waits until the index is up to date. */
export interface NoteSearch {
  /** `onIndexing` may be given a share from 0 to 1 while many notes are indexed. */
  related(
    query: RelatedQuery,
    options: RelatedOptions,
    onIndexing?: (share: number) => void,
  ): Promise<RelatedNote[]>;
}
