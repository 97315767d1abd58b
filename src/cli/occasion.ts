// What the commands `brief` and `check` share.
import type { AgentPorts } from '../workflows/agent/occasion.js';
import { PEOPLE_FOLDER } from '../workflows/mail/people.js';
import { COMMON_OPTIONS } from './command.js';
import { CONTEXT_OPTION } from './context-option.js';
import type { DiskVault } from './disk-vault.js';
import { diskStore } from './vault-history.js';

export const OCCASION_OPTIONS = { ...COMMON_OPTIONS, ...CONTEXT_OPTION, to: { type: 'string' } } as const;

export const OCCASION_HELP = `  --context CONTEXT  email (the default), slack-small, slack-large or note
  --to WHO           the mail's recipient: a person in ${PEOPLE_FOLDER}, or an address`;

export async function agentPorts(vault: DiskVault): Promise<AgentPorts> {
  const [store, settings] = [await diskStore(vault), await vault.settings()];
  return { store: () => store, settings: () => settings };
}
