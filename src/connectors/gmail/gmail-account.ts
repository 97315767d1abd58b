import { checkedAddress, staysInThread, type OutgoingMail } from '../../core/mail/outgoing.js';
import type { Mail } from '../../core/messages/mail.js';
import { type SentQuery, UNREADABLE, type Unreadable } from '../account.js';
import type { Network } from '../network.js';
import type { GmailCredentials } from './credentials.js';
import { decodeMessage } from './decode-message.js';
import { GmailApi } from './gmail-api.js';
import { Quota } from './quota.js';
import { rawMessage } from './raw-message.js';

const READS_IN_FLIGHT = 4;

/** One Gmail mailbox. Its methods throw an AccountError or the signal's reason, and nothing else. */
export class GmailAccount {
  private readonly quota = new Quota();

  constructor(
    private readonly credentials: GmailCredentials,
    private readonly network: Network,
  ) {}

  /** The mailbox's address, in lower case. Getting it proves that the credentials work. */
  address(signal: AbortSignal): Promise<string> {
    return this.connect(signal).address();
  }

  /** Sent mail, newest first. It ends when there is no more, or no more is wanted. */
  async *sent(query: SentQuery): AsyncGenerator<Mail | Unreadable> {
    const readAhead = new AbortController();
    const api = this.connect(AbortSignal.any([query.signal, readAhead.signal]), query.onWait);
    const ids = sentIds(api, query.since);
    const reads: Promise<Mail | Unreadable>[] = [];
    try {
      for (;;) {
        query.signal.throwIfAborted();
        if (query.stillWanted() <= 0) return;
        while (reads.length < Math.min(READS_IN_FLIGHT, query.stillWanted())) {
          const id = await ids.next();
          if (id.done) break;
          const read = readMail(api, id.value);
          // A failure is thrown when its turn comes, which may be never.
          read.catch(() => undefined);
          reads.push(read);
        }
        const mail = await reads.shift();
        query.signal.throwIfAborted();
        if (mail === undefined) return;
        if (mail === UNREADABLE || mail.sentAt >= query.since) yield mail;
      }
    } finally {
      readAhead.abort();
    }
  }

  /** One search and at most `limit` reads, newest first. */
  async mailsWith(address: string, limit: number, signal: AbortSignal): Promise<Mail[]> {
    const quoted = `"${checkedAddress(address)}"`;
    return this.search(`(from:${quoted} OR to:${quoted}) -in:drafts -in:chats`, limit, signal);
  }

  /** The newest mails that others sent to the inbox, at the same cost. */
  received(limit: number, signal: AbortSignal): Promise<Mail[]> {
    return this.search('in:inbox -from:me', limit, signal);
  }

  private async search(query: string, limit: number, signal: AbortSignal): Promise<Mail[]> {
    const api = this.connect(signal);
    const { ids } = await api.list(query, undefined, limit);
    const mails = await Promise.all(ids.slice(0, limit).map((id) => readMail(api, id)));
    return mails.filter((mail) => mail !== UNREADABLE).sort((a, b) => b.sentAt - a.sentAt);
  }

  /** The only call that writes. Nothing here can send. */
  saveDraft(mail: OutgoingMail, signal: AbortSignal): Promise<void> {
    return this.connect(signal).createDraft(
      rawMessage(mail),
      staysInThread(mail) ? mail.reply?.threadId : undefined,
    );
  }

  private connect(signal: AbortSignal, onWait?: SentQuery['onWait']): GmailApi {
    const waiting = { clock: this.network.clock, signal, onWait };
    return new GmailApi(this.credentials, this.network, this.quota, waiting);
  }
}

async function* sentIds(api: GmailApi, since: number): AsyncGenerator<string, void> {
  // A written date would mean midnight Pacific time. The extra second keeps a mail sent exactly at `since`.
  const after = Math.floor(since / 1000) - 1;
  const search = after > 0 ? `in:sent after:${after}` : 'in:sent';
  const seen = new Set<string>();
  let pageToken: string | undefined;
  do {
    const page = await api.list(search, pageToken);
    for (const id of page.ids) {
      if (!seen.has(id)) yield id;
      seen.add(id);
    }
    pageToken = page.nextPageToken;
  } while (pageToken);
}

async function readMail(api: GmailApi, id: string): Promise<Mail | Unreadable> {
  return decodeMessage(await api.message(id));
}
