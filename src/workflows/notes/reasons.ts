import type { RelatedNote } from '../../core/related/note-index.js';
import { wordsOfRun } from '../../core/related/terms.js';
import { counted, listed } from '../../core/text/words.js';

const MOST_TERMS = 5;
const MOST_NAMES = 2;

export function noteTitle(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
}

function someOf(titles: string[]): string {
  const rest = titles.length - MOST_NAMES;
  return listed(rest > 0 ? [...titles.slice(0, MOST_NAMES), counted(rest, 'other')] : titles);
}

/** Why the note is among the results, the strongest reason first. */
export function reasonsFor({ mention, terms, citedWith, tags, isLinked, linksHere }: RelatedNote): string[] {
  const reasons: string[] = [];
  const mentioned = wordsOfRun(mention ?? '');
  const shared = [
    ...terms.filter((term) => !mentioned.includes(term)).slice(0, MOST_TERMS),
    ...tags.slice(0, MOST_NAMES).map((tag) => tag.replace(/^#?/, '#')),
  ];
  if (mention) reasons.push(`Mentioned as “${mention}”`);
  if (linksHere) reasons.push('Links here');
  if (shared.length > 0) reasons.push(`Shares ${shared.join(', ')}`);
  if (citedWith.length > 0)
    reasons.push(`${someOf(citedWith.map(noteTitle))} ${citedWith.length === 1 ? 'links' : 'link'} to both`);
  return reasons.length > 0 ? reasons : [isLinked ? 'Linked from this note' : 'Similar notes link to it'];
}
