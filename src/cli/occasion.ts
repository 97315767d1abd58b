// What the commands `brief` and `check` share.
import type { AgentPorts, Occasion } from '../workflows/agent/occasion.js';
import { recipientIn } from '../workflows/agent/reader.js';
import { PEOPLE_FOLDER } from '../workflows/mail/people.js';
import { COMMON_OPTIONS, UsageError } from './command.js';
import { CONTEXT_OPTION, contextFrom } from './context-option.js';
import type { DiskVault } from './disk-vault.js';
import { locate, readNote } from './notes.js';
import { diskStore } from './vault-history.js';

export const OCCASION_OPTIONS = {
  ...COMMON_OPTIONS,
  ...CONTEXT_OPTION,
  to: { type: 'string' },
  'to-file': { type: 'string' },
} as const;

export const OCCASION_HELP = `  --context CONTEXT  email (the default), slack-small, slack-large or note
  --to WHO           the mail's recipient: a person in ${PEOPLE_FOLDER}, or an address
  --to-file FILE     a file that holds the recipient, so that no shell reads their name`;

export async function occasionFrom(
  { context: named, to, 'to-file': file }: { context?: string; to?: string; 'to-file'?: string },
  vault: DiskVault,
): Promise<Occasion> {
  const context = contextFrom(named);
  if (file === undefined) return { context, to };
  if (to !== undefined) throw new UsageError('Give either --to or --to-file.');
  return { context, to: recipientIn(await readNote((await locate(file, vault)).path), file) };
}

export async function agentPorts(vault: DiskVault): Promise<AgentPorts> {
  const [store, settings] = [await diskStore(vault), await vault.settings()];
  return { store: () => store, settings: () => settings };
}
