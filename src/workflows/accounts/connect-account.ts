import type { AccountProvider, SignInHost } from '../../connectors/account.js';
import { secretOf } from '../../connectors/gmail/credentials.js';
import { GMAIL_PROVIDER } from '../../connectors/gmail/provider.js';
import type { Network } from '../../connectors/network.js';
import type { OpenBrainAccounts } from '../../connectors/openbrain.js';
import { SLACK_PROVIDER } from '../../connectors/slack/provider.js';
import { checksum } from '../../core/text/checksum.js';
import { accountKey } from '../../core/voice/section/named-accounts.js';
import type { Secrets } from '../ports.js';
import type { Account } from '../settings.js';

export interface ConnectPorts {
  secrets: Secrets;
  network: Network;
  signal: AbortSignal;
}

/** An account gets the same id on every device, and again if it is added back: secrets cannot be deleted. */
function store({ id: service }: AccountProvider, label: string, secret: string, secrets: Secrets): Account {
  const name = accountKey({ service, name: label }).replace(':', '-').slice(0, 44).replace(/-$/, '');
  const secretId = `idiolect-${name}-${checksum(label.toLowerCase())}`;
  secrets.set(secretId, secret);
  return { service, label, secretId };
}

/** `typed` holds the values of the provider's form. */
export async function connectAccount(
  provider: AccountProvider,
  typed: Record<string, string>,
  host: SignInHost,
  { secrets, network, signal }: ConnectPorts,
): Promise<Account> {
  const { label, secret } = await provider.connect(typed, { network, signal, host });
  return store(provider, label, secret, secrets);
}

/** The values of the provider's form, from the first of these accounts that gives them. */
export function knownValues(
  provider: AccountProvider,
  accounts: Account[],
  secrets: Secrets,
): Record<string, string> | undefined {
  return accounts
    .filter(({ service }) => service === provider.id)
    .map(({ secretId }) => provider.prefill?.(secrets.get(secretId) ?? ''))
    .find(Boolean);
}

export function importAccounts({ gmail, slack }: OpenBrainAccounts, secrets: Secrets): Account[] {
  return [
    ...gmail.map(({ label, credentials }) => store(GMAIL_PROVIDER, label, secretOf(credentials), secrets)),
    ...slack.map(({ label, token }) => store(SLACK_PROVIDER, label, token, secrets)),
  ];
}

/** Blanks the secret. The token is not revoked, since another tool may share it. */
export function forgetCredentials(account: Account, secrets: Secrets): void {
  secrets.set(account.secretId, '');
}

/** The list with `account` added, or left in its place if it was there. */
export function withAccount(accounts: Account[], account: Account): Account[] {
  return accounts.some(({ secretId }) => secretId === account.secretId) ? accounts : [...accounts, account];
}
