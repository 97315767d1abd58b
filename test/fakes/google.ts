import type { GmailCredentials } from '../../src/connectors/gmail/credentials.js';
import type { Endpoints } from '../../src/connectors/network.js';
import { type FakeMail, type StoredMail, storeMail } from './gmail-messages.js';
import { type Consent, FakeOAuth, GMAIL_READONLY, GOOGLE_CLIENT } from './google-oauth.js';
import { type FakeRequest, FakeService, type Reply, type TimeSource } from './service.js';

export { type FakeMail, type FakePart, htmlPart, multipart, plainPart } from './gmail-messages.js';
export { GOOGLE_CLIENT, oauthError } from './google-oauth.js';

type GmailRoute = 'profile' | 'list' | 'get' | 'draft';
export type GoogleRoute = 'consent' | 'token' | GmailRoute;

export interface FakeGoogleOptions {
  accounts: { address: string; name?: string; mails?: FakeMail[] }[];
  clock?: TimeSource;
  /** The most ids in one page, whatever the client asks for. Default: 500. */
  pageSize?: number;
  /** For each account. Default: 6,000. */
  unitsPerMinute?: number;
}

interface Mailbox {
  /** Newest first. */
  mails: StoredMail[];
  spending: { at: number; units: number }[];
}

const HOUR = 3_600_000;
const UNITS: Record<GmailRoute, number> = { profile: 1, list: 5, get: 60, draft: 10 };
const ROUTES: [RegExp, GoogleRoute][] = [
  [/^\/o\/oauth2\/v2\/auth$/, 'consent'],
  [/^\/token$/, 'token'],
  [/^\/gmail\/v1\/users\/me\/profile$/, 'profile'],
  [/^\/gmail\/v1\/users\/me\/messages$/, 'list'],
  [/^\/gmail\/v1\/users\/me\/messages\/[^/]+$/, 'get'],
  [/^\/gmail\/v1\/users\/me\/drafts$/, 'draft'],
];

/** An error of the Gmail API. */
export function gmailError(status: number, reason: string, headers?: Record<string, string>): Reply {
  const message = 'The request failed.';
  const errors = [{ domain: 'global', reason, message }];
  return { status, headers, body: { error: { code: status, message, errors } } };
}

/** Google sign-in and the Gmail API's reading and drafts. */
export class FakeGoogle extends FakeService<GoogleRoute> {
  /** What happens at the next sign-in. At first, the first account allows it. */
  readonly consent: Consent;
  /** What `drafts.create` was given, with the mailbox's address. */
  readonly drafts = [];
  private readonly oauth = new FakeOAuth();
  private readonly mailboxes = new Map<string, Mailbox>();

  static start(options: FakeGoogleOptions): Promise<FakeGoogle> {
    return new FakeGoogle(options).listen();
  }

  private constructor(private readonly options: FakeGoogleOptions) {
    super(options.clock);
    this.consent = { address: options.accounts[0]?.address ?? '', answer: 'allow' };
    const now = this.clock.now();
    for (const { address, name, mails = [] } of options.accounts) {
      const from = name ? `${name} <${address}>` : address;
      const stored = mails.map((mail, index) =>
        storeMail(`m${this.mailboxes.size}-${index}`, { from, sentAt: now - (index + 1) * HOUR, ...mail }),
      );
      this.mailboxes.set(address, { mails: stored.sort((a, b) => b.sentAt - a.sentAt), spending: [] });
    }
  }

  get endpoints(): Omit<Endpoints, 'slack'> {
    return {
      gmail: `${this.origin}/`,
      googleConsent: `${this.origin}/o/oauth2/v2/auth`,
      googleToken: `${this.origin}/token`,
    };
  }

  /** Credentials as an earlier sign-in would have left them. */
  credentials(address: string, scope = GMAIL_READONLY): GmailCredentials {
    return { ...GOOGLE_CLIENT, refreshToken: this.oauth.issueRefreshToken({ address, scope }) };
  }

  /** Ends every token that the account has now. A new sign-in works. */
  revoke(address: string): void {
    this.oauth.revoke(address);
  }

  expireAccessTokens(): void {
    this.oauth.expireAccessTokens();
  }

  /** Opens the consent screen as a browser would, and gives the address that it redirects to. */
  async redirectFor(consentUrl: string): Promise<string> {
    if (new URL(consentUrl).origin !== this.origin) throw new Error('That is not this consent screen');
    const response = await fetch(consentUrl, { redirect: 'manual' });
    const location = response.headers.get('location');
    if (location === null) throw new Error(`The consent screen refused: ${await response.text()}`);
    return location;
  }

  protected routeOf(path: string): GoogleRoute | undefined {
    return ROUTES.find(([pattern]) => pattern.test(path))?.[1];
  }

  protected answer(route: GoogleRoute, { path, params, token, body }: FakeRequest<GoogleRoute>): Reply {
    if (route === 'consent') return this.oauth.answerConsent(params, this.consent);
    if (route === 'token') return this.oauth.answerToken(params);

    const grant = this.oauth.grantOf(token);
    const mailbox = grant && this.mailboxes.get(grant.address);
    if (!grant || !mailbox) return gmailError(401, 'authError');
    if (!/gmail\.(readonly|modify)/.test(grant.scope)) return gmailError(403, 'insufficientPermissions');
    if (!this.spend(mailbox, UNITS[route])) return gmailError(403, 'rateLimitExceeded');
    if (route === 'profile') return { body: { emailAddress: grant.address } };
    if (route === 'draft') {
      if (!/gmail\.(compose|modify)/.test(grant.scope)) return gmailError(403, 'insufficientPermissions');
      this.drafts.push({ address: grant.address, ...JSON.parse(body).message });
      return { body: { id: `draft-${this.drafts.length}` } };
    }
    if (route === 'list') return this.list(mailbox, params);

    const [id] = path.split('/').slice(6);
    const mail = mailbox.mails.find((candidate) => candidate.id === id);
    if (params.get('format') !== 'raw') return gmailError(400, 'invalidArgument');
    return mail ? { body: mail.resource } : gmailError(404, 'notFound');
  }

  private spend({ spending }: Mailbox, units: number): boolean {
    const now = this.clock.now();
    const recent = spending.filter(({ at }) => at > now - 60_000);
    const total = recent.reduce((sum, entry) => sum + entry.units, units);
    if (total > (this.options.unitsPerMinute ?? 6000)) return false;
    spending.push({ at: now, units });
    return true;
  }

  private list({ mails }: Mailbox, params: URLSearchParams): Reply {
    const query = params.get('q') ?? '';
    const after = Number(/\bafter:(\d+)(?: |$)/.exec(query)?.[1] ?? -Infinity) * 1000;
    const label = /^in:(sent|inbox)/.exec(query)?.[1].toUpperCase();
    const party = /from:"(.*?)"/.exec(query)?.[1] ?? '';
    const isWith = ({ resource }) =>
      Buffer.from(resource.raw ?? '', 'base64url')
        .toString()
        .split('\r\n\r\n')[0]
        .includes(party);
    const found = mails.filter(
      (mail) => isWith(mail) && mail.sentAt > after && (!label || mail.labels.includes(label)),
    );
    const start = Number(params.get('pageToken') ?? 0);
    const end = start + Math.min(Number(params.get('maxResults') ?? 100), this.options.pageSize ?? 500);
    const page = found.slice(start, end).map(({ id }) => ({ id, threadId: id }));
    return {
      body: {
        messages: page.length > 0 ? page : undefined,
        nextPageToken: end < found.length ? String(end) : undefined,
        resultSizeEstimate: found.length,
      },
    };
  }
}
