import { AccountError } from '../../connectors/account.js';
import type { Network } from '../../connectors/network.js';
import { PROVIDERS } from '../../connectors/providers.js';
import { duplicateDetector } from '../../core/messages/duplicates.js';
import { UserError } from '../../core/user-error.js';
import { accountKey, namedAccounts } from '../../core/voice/section/named-accounts.js';
import { openAccount, providerOf } from '../accounts/open-account.js';
import type { Secrets } from '../ports.js';
import type { Account } from '../settings.js';
import { emptySample, messagesSeen, takeMessage, type SourceSample } from './source-sample.js';

/** Reading costs quota, so an account full of auto-replies is not read to its end. */
const MOST_READS_PER_SAMPLE = 3;

export interface AccountProgress {
  account: Account;
  sampled: number;
  /** Epoch milliseconds, while the service makes us wait. */
  waitingUntil?: number;
  outcome?: 'done' | 'failed';
}

export interface AccountSampling {
  accounts: Account[];
  sampleSize: number;
  since: number;
  signal: AbortSignal;
  onProgress: (progress: AccountProgress) => void;
}

/** Reads all accounts at once, and never rejects. A failure or a cancellation keeps what was read before it. */
export async function sampleAccounts(
  { accounts, sampleSize, since, signal, onProgress }: AccountSampling,
  secrets: Secrets,
  network: Network,
): Promise<SourceSample[]> {
  const isDuplicate = duplicateDetector();

  async function sampleOne(account: Account): Promise<SourceSample> {
    const source = emptySample(account.label, providerOf(account)?.channel);
    const report = (state?: Partial<AccountProgress>): void =>
      onProgress({ account, sampled: source.samples.length, ...state });
    const stillWanted = (): number =>
      Math.min(sampleSize - source.samples.length, MOST_READS_PER_SAMPLE * sampleSize - messagesSeen(source));
    const onWait = (milliseconds: number): void =>
      report({ waitingUntil: network.clock.now() + milliseconds });
    try {
      const connection = await openAccount(account, secrets, network);
      for await (const message of connection.sent({ since, signal, stillWanted, onWait })) {
        takeMessage(source, message, isDuplicate);
        report();
      }
    } catch (error) {
      // Only our own messages are known to be free of tokens.
      const cause = error instanceof UserError ? error.message : 'An unexpected error stopped the reading.';
      source.failure = signal.aborted ? 'You stopped the reading early.' : cause;
      if (error instanceof AccountError && error.needsReconnect) {
        source.remedy = 'reconnect';
        source.providerId = account.service;
      }
    }
    report({ outcome: source.failure ? 'failed' : 'done' });
    return source;
  }

  return Promise.all(accounts.map(sampleOne));
}

/** The accounts that section 11 of the target file names and the settings lack. */
export function unconnectedAccounts(target: string, accounts: Account[]): SourceSample[] {
  const connected = accounts.map((account) =>
    accountKey({ service: providerOf(account)?.channel ?? account.service, name: account.label }),
  );
  return namedAccounts(target)
    .filter((named) => !connected.includes(accountKey(named)))
    .map(({ name, service }) => ({
      ...emptySample(name, service),
      failure: 'It is named in section 11 but not connected.',
      remedy: 'connect',
      providerId: PROVIDERS.find(({ channel }) => channel === service)?.id,
    }));
}
