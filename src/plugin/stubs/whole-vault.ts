import { WorkerClient } from '../../worker/client.js';
import type { WholeVault } from '../../workflows/notes/expand-vault.js';
import { LARGEST_NOTE } from '../../workflows/notes/scope.js';
import type { PluginContext } from '../context.js';
import { ProgressRow } from '../ui/progress-row.js';

/**
 * Lends `use` the vault, with a progress bar in `parent`. The notes are scanned in a worker of its own, so the
 * coach does not wait for it. That worker ends with the work, or at once when `cancelled` aborts.
 */
export async function withWholeVault<Result>(
  context: PluginContext,
  parent: HTMLElement,
  cancelled: AbortSignal,
  use: (vault: WholeVault) => Promise<Result>,
): Promise<Result> {
  const { vault } = context.app;
  const row = new ProgressRow(parent, 'Reading notes');
  const lifetime = new AbortController();
  cancelled.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal });
  const worker = new WorkerClient(lifetime.signal);
  try {
    return await use({
      files: context.files,
      settings: context.settings(),
      paths: vault.getFiles().map(({ path }) => path),
      async readNote(path) {
        const file = vault.getFileByPath(path);
        return file && file.stat.size <= LARGEST_NOTE ? vault.cachedRead(file) : undefined;
      },
      scanners: {
        listStubs: (input) => worker.run({ job: 'listStubs', input }),
        gatherPassages: (input) => worker.run({ job: 'gatherPassages', input }),
      },
      onProgress: (share) => row.show(share),
    });
  } finally {
    lifetime.abort();
  }
}
