import type { RelatedNote, RelatedOptions, RelatedQuery } from '../../core/related/note-index.js';

/** Related notes among those in scope, best first. A call waits until the index is up to date. */
export interface NoteSearch {
  related(query: RelatedQuery, options: RelatedOptions): Promise<RelatedNote[]>;
}
