import { AccountError, type SignInHost } from '../../connectors/account.js';
import { credentialsIn, secretOf } from '../../connectors/gmail/credentials.js';
import type { GmailAccount } from '../../connectors/gmail/gmail-account.js';
import { openGmail } from '../../connectors/gmail/provider.js';
import type { OutgoingMail } from '../../core/mail/outgoing.js';
import type { Mail } from '../../core/messages/mail.js';
import { messageOf, UserError } from '../../core/user-error.js';
import type { ConnectPorts } from '../accounts/connect-account.js';
import { NOT_ON_THIS_DEVICE } from '../accounts/open-account.js';
import type { Account } from '../settings.js';

const MAILS_OFFERED = 5;

async function mailboxOf(account: Account, { secrets, network }: ConnectPorts): Promise<GmailAccount> {
  const mailbox = await openGmail(secrets.get(account.secretId) ?? '', network);
  if (!mailbox) throw new AccountError(NOT_ON_THIS_DEVICE, true);
  return mailbox;
}

/** From the first account that has any, newest first. Each costs one search and at most `limit` reads. */
export async function mailsWith(
  accounts: Account[],
  address: string,
  limit: number,
  ports: ConnectPorts,
): Promise<{ account: Account; mails: Mail[] } | undefined> {
  let failure: Error | undefined;
  for (const account of accounts) {
    try {
      const mails = await (await mailboxOf(account, ports)).mailsWith(address, limit, ports.signal);
      if (mails.length > 0) return { account, mails };
    } catch (error) {
      ports.signal?.throwIfAborted();
      failure ??= new UserError(`${account.label} could not be read. ${messageOf(error)}`);
    }
  }
  if (failure) throw failure;
  return undefined;
}

/** The newest mails of all inboxes, newest first. `problems` name the accounts that could not be read. */
export async function latestReceived(
  accounts: Account[],
  ports: ConnectPorts,
): Promise<{ mails: { mail: Mail; account: Account }[]; problems: string[] }> {
  const mails: { mail: Mail; account: Account }[] = [];
  const problems: string[] = [];
  for (const account of accounts) {
    try {
      const received = await (await mailboxOf(account, ports)).received(MAILS_OFFERED, ports.signal);
      mails.push(...received.map((mail) => ({ mail, account })));
    } catch (error) {
      ports.signal?.throwIfAborted();
      problems.push(`${account.label} could not be read. ${messageOf(error)}`);
    }
  }
  return { mails: mails.sort((a, b) => b.mail.sentAt - a.mail.sentAt).slice(0, MAILS_OFFERED), problems };
}

/** @throws DraftsNotAllowedError until `allowDrafts` has run, and DraftMayExistError if the outcome is unknown. */
export async function saveGmailDraft(
  account: Account,
  mail: OutgoingMail,
  ports: ConnectPorts,
): Promise<void> {
  await (await mailboxOf(account, ports)).saveDraft(mail, ports.signal);
}

/** Signs in again with the compose scope too. The old token stays unless this very mailbox allows it. */
export async function allowDrafts(account: Account, host: SignInHost, ports: ConnectPorts): Promise<void> {
  const client = credentialsIn(ports.secrets.get(account.secretId));
  if (!client) throw new AccountError(NOT_ON_THIS_DEVICE, true);
  const { signInToGoogle } = await import('../../connectors/gmail/sign-in.js');
  const { address, credentials } = await signInToGoogle(client, ports.network, host, ports.signal, {
    withDrafts: true,
  });
  if (address !== account.label.toLowerCase())
    throw new AccountError(`You signed in as ${address}, not as ${account.label}. Nothing was changed.`);
  ports.secrets.set(account.secretId, secretOf(credentials));
}
