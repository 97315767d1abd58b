import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { NoteIndex } from '../core/related/note-index.js';
import { indexNote } from '../workflows/notes/index-note.js';
import type { NoteSearch } from '../workflows/notes/note-search.js';
import { LARGEST_NOTE, notesInScope, readScope } from '../workflows/notes/scope.js';
import type { DiskVault } from './disk-vault.js';
import { notesAt, readNote, vaultPath } from './notes.js';

export async function readUnlessHuge(file: string): Promise<string | undefined> {
  return (await stat(file)).size > LARGEST_NOTE ? undefined : readNote(file);
}

/** Indexes the notes in scope as they are now. One that cannot be read is left out. */
export async function vaultSearch(vault: DiskVault): Promise<NoteSearch> {
  const scope = await readScope(vault, await vault.settings());
  const paths = (await notesAt(vault.root, vault)).map((file) => vaultPath(file, vault));
  const index = new NoteIndex();
  for (const path of notesInScope(paths, scope)) {
    const text = await readUnlessHuge(join(vault.root, path)).catch(() => undefined);
    indexNote(index, path, text);
  }
  return { related: async (query, options) => index.related(query, options) };
}
