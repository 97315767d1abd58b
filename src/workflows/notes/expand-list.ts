import { titleOf } from '../../core/stubs/describe.js';
import { ownLinksOf } from '../../core/stubs/source.js';
import { stubKindOf, type StubKind } from '../../core/stubs/stub.js';
import { counted } from '../../core/text/words.js';
import { resolverOf, writtenNotes, type WholeVault } from './expand-vault.js';

export interface ListedStub {
  path: string;
  title: string;
  kind: StubKind;
  /** How many notes link to it. */
  backlinks: number;
}

const KINDS: Record<StubKind, string> = { tagged: 'tagged #stub', empty: 'empty', 'one-liner': 'one line' };

export function stubSummary({ kind, backlinks }: ListedStub): string {
  return `${counted(backlinks, 'backlink')}, ${KINDS[kind]}`;
}

/** The most linked first. */
export async function listStubs(vault: WholeVault): Promise<ListedStub[]> {
  const resolver = resolverOf(vault);
  const backlinks = new Map<string, number>();
  const stubs: Omit<ListedStub, 'backlinks'>[] = [];
  for await (const note of writtenNotes(vault)) {
    const kind = stubKindOf(note.text);
    if (kind) stubs.push({ path: note.path, title: titleOf(note), kind });
    for (const path of new Set(ownLinksOf(note, resolver).map((link) => link.path))) {
      backlinks.set(path, (backlinks.get(path) ?? 0) + 1);
    }
  }
  return stubs
    .map((stub) => ({ ...stub, backlinks: backlinks.get(stub.path) ?? 0 }))
    .sort((a, b) => b.backlinks - a.backlinks || a.path.localeCompare(b.path, 'en'));
}
