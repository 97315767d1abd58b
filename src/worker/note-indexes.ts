import { NoteIndex, type RelatedNote } from '../core/related/note-index.js';
import { indexNote } from '../workflows/notes/index-note.js';
import type { IndexJob, RelatedJob } from './protocol.js';

const INDEXES_KEPT = 4;

/** By key, the oldest first. */
const indexes = new Map<string, NoteIndex>();

export function indexJob({ key, isNew, notes }: IndexJob): 'done' | 'lost' {
  if (isNew) indexes.set(key, new NoteIndex());
  const index = indexes.get(key);
  for (const stale of [...indexes.keys()].slice(0, -INDEXES_KEPT)) indexes.delete(stale);
  if (!index) return 'lost';
  for (const { path, text } of notes) indexNote(index, path, text);
  return 'done';
}

export function relatedJob({ key, query, options }: RelatedJob): RelatedNote[] | 'lost' {
  return indexes.get(key)?.related(query, options) ?? 'lost';
}
