import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { UNREADABLE } from '../../../src/connectors/account.js';
import { GmailAccount } from '../../../src/connectors/gmail/gmail-account.js';
import { gmailError } from '../../fakes/google.js';
import { neverAborted, type ReadOptions, readSent } from '../../fakes/reading.js';
import { MIRA, numberedMails, startMailbox } from './mailbox.js';

async function readTexts(account: GmailAccount, options?: ReadOptions): Promise<(string | undefined)[]> {
  const mails = await readSent(account, options);
  return mails.map((mail) => (mail === UNREADABLE ? mail : mail.text));
}

describe('reading sent mail', () => {
  it('tells whose mailbox it is', async () => {
    const { account } = await startMailbox([]);
    expect(await account.address(neverAborted())).toBe(MIRA);
  });

  it('finds nothing in an empty mailbox', async () => {
    const { account } = await startMailbox([]);
    expect(await readSent(account)).toEqual([]);
  });

  it('follows pages, newest first, on one access token', async () => {
    const { account, google } = await startMailbox(numberedMails(7), { pageSize: 3 });
    expect(await readTexts(account)).toEqual(numberedMails(7).map(({ text }) => text));
    expect(google.requestsTo('list')).toHaveLength(3);
    expect(google.requestsTo('token')).toHaveLength(1);
    expect(google.requestsTo('get')[0]?.params.get('format')).toBe('raw');
    expect(google.requestsTo('list')[0]?.params.get('q')).toMatch(/ smaller:2M$/);
  });

  it('gives a mail once although two pages list it', async () => {
    const { account, google } = await startMailbox(numberedMails(2));
    google.fail('list', { body: { messages: [{ id: 'm0-0' }], nextPageToken: '0' } });
    expect(await readTexts(account)).toEqual(['Mail 0', 'Mail 1']);
  });

  it('keeps to sent mail inside the window, to the millisecond', async () => {
    const since = Date.UTC(2026, 5, 1);
    const { account, google } = await startMailbox([
      { text: 'Received', sentAt: since + 5000, labels: ['INBOX'] },
      { text: 'On the edge', sentAt: since },
      { text: 'Just outside', sentAt: since - 1 },
      { text: 'Long ago', sentAt: since - 60_000 },
    ]);
    expect(await readTexts(account, { since })).toEqual(['On the edge']);
    expect(google.requestsTo('get')).toHaveLength(2);
  });

  it.each([0, 1, 6])('reads no more than the %i wanted', async (wanted) => {
    const { account, google } = await startMailbox(numberedMails(20));
    expect(await readSent(account, { wanted })).toHaveLength(wanted);
    expect(google.requestsTo('get')).toHaveLength(wanted);
  });

  it('has four reads in flight', async () => {
    const { account, google } = await startMailbox(numberedMails(9));
    const hold = google.hold('get');
    const reading = readSent(account);
    await expect.poll(() => google.requestsTo('get').length).toBe(4);
    hold.release();
    expect(await reading).toHaveLength(9);
  });

  it('counts a mail that was deleted after the listing, and goes on', async () => {
    const { account, google } = await startMailbox(numberedMails(3));
    google.fail('get', gmailError(404, 'notFound'), { after: 1 });
    expect(await readTexts(account, { stillWanted: () => 1 })).toEqual(['Mail 0', UNREADABLE, 'Mail 2']);
  });

  it('leaves proxy variables to the network', async () => {
    const { account } = await startMailbox(numberedMails(1));
    vi.stubEnv('HTTPS_PROXY', 'not a URL');
    vi.stubEnv('NO_PROXY', '');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await readTexts(account)).toEqual(['Mail 0']);
  });
});

describe('the quota', () => {
  it('is not waited for by 99 mails, which fit in one minute', async () => {
    const { account, clock } = await startMailbox(numberedMails(99));
    expect(await readSent(account)).toHaveLength(99);
    expect(clock.sleeps).toEqual([]);
  });

  it('is never exceeded by 250 mails, and each pause is announced', async () => {
    const { account, google, clock } = await startMailbox(numberedMails(250));
    const start = clock.now();
    const waits: number[] = [];
    expect(await readSent(account, { onWait: (wait) => waits.push(wait) })).toHaveLength(250);
    expect(google.requests.filter(({ status }) => status !== 200)).toEqual([]);
    expect(clock.now() - start).toBe(120_000);
    expect(waits).toEqual(clock.sleeps);
  });

  it('is waited out when an earlier run has used it up', async () => {
    const { account, google, network } = await startMailbox(numberedMails(99));
    await readSent(account);
    const again = new GmailAccount(google.credentials(MIRA), network);
    expect(await readTexts(again, { wanted: 1 })).toEqual(['Mail 0']);
    expect(google.requests.filter(({ status }) => status === 403)).toHaveLength(4);
  });
});

describe('cancelling', () => {
  const reason = new Error('Cancelled');

  it.each(['token', 'list', 'get'] as const)('frees the caller while "%s" is unanswered', async (route) => {
    const { account, google } = await startMailbox(numberedMails(9));
    const controller = new AbortController();
    const hold = google.hold(route);
    const reading = readSent(account, { signal: controller.signal });
    await hold.reached;
    controller.abort(reason);
    await expect(reading).rejects.toBe(reason);
  });

  it('frees the caller during a pause', async () => {
    const { account, google } = await startMailbox(numberedMails(1));
    const controller = new AbortController();
    google.fail('list', gmailError(429, 'rateLimitExceeded'));
    const reading = readSent(account, { signal: controller.signal, onWait: () => controller.abort(reason) });
    await expect(reading).rejects.toBe(reason);
    expect(google.requestsTo('list')).toHaveLength(1);
  });

  it('sends nothing if it came first', async () => {
    const { account, google } = await startMailbox(numberedMails(1));
    await expect(account.address(AbortSignal.abort(reason))).rejects.toBe(reason);
    await expect(readSent(account, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    expect(google.requests).toEqual([]);
  });

  it('ends the reading ahead when the caller walks away', async () => {
    const { google, network } = await startMailbox(numberedMails(9));
    const fetchSpy = vi.spyOn(network, 'fetch');
    const account = new GmailAccount(google.credentials(MIRA), network);
    const mails = account.sent({ since: 0, stillWanted: () => 9, signal: neverAborted(), onWait() {} });
    await mails.next();
    expect(fetchSpy.mock.lastCall?.[1]?.signal?.aborted).toBe(false);
    await mails.return(undefined);
    expect(fetchSpy.mock.lastCall?.[1]?.signal?.aborted).toBe(true);
  });
});
