import { AccountError, type AccountProvider, type Connection } from '../../connectors/account.js';
import type { Network } from '../../connectors/network.js';
import { PROVIDERS } from '../../connectors/providers.js';
import type { Secrets } from '../ports.js';
import type { Account } from '../settings.js';

export const NOT_ON_THIS_DEVICE = 'Not connected on this device.';

/** Undefined for a service that only a later version has. Such an account stays in the settings, unused. */
export function providerOf({ service }: Account): AccountProvider | undefined {
  return PROVIDERS.find(({ id }) => id === service);
}

/** @throws AccountError if this device has no usable secret for it. */
export async function openAccount(account: Account, secrets: Secrets, network: Network): Promise<Connection> {
  const secret = secrets.get(account.secretId);
  const connection = secret && (await providerOf(account)?.open(secret, network));
  if (!connection) throw new AccountError(NOT_ON_THIS_DEVICE, true);
  return connection;
}
