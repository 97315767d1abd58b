import type { Vault } from 'obsidian';
import type { RelatedQuery } from '../../core/related/note-index.js';
import type { Excerpt } from '../../workflows/notes/excerpt.js';
import { reasonsFor } from '../../workflows/notes/reasons.js';
import { LARGEST_NOTE } from '../../workflows/notes/scope.js';
import type { VaultIndex } from './vault-index.js';

/** One row of the panel. */
export interface Result {
  path: string;
  isLinked: boolean;
  reasons: string[];
  excerpt?: Excerpt;
  /** The name under which the note mentions it, if that mention can become a link. */
  unlinkedMention?: string;
}

export interface ResultRequest {
  query: RelatedQuery;
  hideLinked: boolean;
  /** The note that a selection was taken from, which would always come first. */
  without?: string;
}

const MOST_RESULTS = 15;

export async function findResults(
  index: VaultIndex,
  vault: Vault,
  { query, hideLinked, without }: ResultRequest,
): Promise<Result[]> {
  const note = query.text?.slice(0, LARGEST_NOTE) ?? '';
  const found = await index.related({ ...query, text: note }, { limit: MOST_RESULTS + 1, hideLinked });
  const related = found.filter(({ path }) => path !== without).slice(0, MOST_RESULTS);
  const read = async (path: string): Promise<string> => {
    const file = vault.getFileByPath(path);
    return file ? vault.cachedRead(file).catch(() => '') : '';
  };
  const input = await Promise.all(
    related.map(async ({ path, terms }) => ({ note: await read(path), terms })),
  );
  const excerpts = await index.worker.run({ job: 'excerpts', input });
  const names = related.map(({ mention = '', isLinked }) => (query.path && !isLinked ? mention : ''));
  const mentions = await index.worker.run({ job: 'findMentions', input: { note, names } });
  return related.map((result, place) => ({
    path: result.path,
    isLinked: result.isLinked,
    reasons: reasonsFor(result),
    excerpt: excerpts[place],
    unlinkedMention: mentions[place] && result.mention,
  }));
}
