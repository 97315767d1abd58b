import { linkName, LinkResolver } from '../note/link-resolver.js';
import type { Entry } from './entry.js';
import { Groups } from './groups.js';

/** Links are resolved when asked for, since a new or renamed note changes where old links lead. */
export class LinkGraph {
  private readonly resolver = new LinkResolver();
  private readonly byLinkedName = new Groups<string, Entry>();

  add(entry: Entry): void {
    this.resolver.add(entry.path);
    for (const target of entry.linkTargets) this.byLinkedName.add(linkName(target), entry);
  }

  remove(entry: Entry): void {
    this.resolver.remove(entry.path);
    for (const target of entry.linkTargets) this.byLinkedName.delete(linkName(target), entry);
  }

  linkedFrom({ path, linkTargets }: Entry): Set<string> {
    const paths = new Set<string>();
    for (const target of linkTargets) paths.add(this.resolver.resolve(target, path) ?? path);
    paths.delete(path);
    return paths;
  }

  /** How many notes link to one of this name. */
  popularity(path: string): number {
    return this.byLinkedName.get(linkName(path)).size;
  }

  /** The first `limit` by path, so that the order of indexing does not matter. */
  linkingTo(path: string, limit: number): Entry[] {
    return [...this.byLinkedName.get(linkName(path))]
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .slice(0, limit)
      .filter((entry) => this.linkedFrom(entry).has(path));
  }
}
