import type { StubKind } from '../../core/stubs/stub.js';
import { counted } from '../../core/text/words.js';
import { scanWrittenNotes, type WholeVault } from './expand-vault.js';
import type { ListedStub } from './stub-scans.js';

const KINDS: Record<StubKind, string> = { tagged: 'tagged #stub', empty: 'empty', 'one-liner': 'one line' };

export function stubSummary({ kind, backlinks }: ListedStub): string {
  return `${counted(backlinks, 'backlink')}, ${KINDS[kind]}`;
}

/** The most linked first. */
export function listStubs(vault: WholeVault): Promise<ListedStub[]> {
  return scanWrittenNotes(vault, vault.scanners.listStubs, { paths: vault.paths });
}
