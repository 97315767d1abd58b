import { gmail, type gmail_v1 } from 'googleapis/build/src/apis/gmail/index.js';
import * as v from 'valibot';
import type { Network } from '../network.js';
import { unexpectedReply, type Waiting, withRetries } from '../retry.js';
import type { GmailCredentials } from './credentials.js';
import { draftFailure, GOOGLE, refusalOf } from './failures.js';
import { createOAuthClient, type OAuthClient } from './oauth-client.js';
import { type Quota, UNITS } from './quota.js';

export interface IdPage {
  ids: string[];
  nextPageToken?: string;
}

type Call = () => Promise<{ data: unknown }>;

const LARGEST_PAGE = 500;
/** A mail comes whole, and one with large attachments would hold up the window while it is parsed. */
const SMALL_ENOUGH = 'smaller:2M';

const Profile = v.object({ emailAddress: v.pipe(v.string(), v.nonEmpty()) });
const Listing = v.object({
  messages: v.nullish(v.array(v.object({ id: v.string() })), []),
  nextPageToken: v.nullish(v.string()),
});

/** The Gmail calls of one cancellable job, each paced, retried and stripped of the SDK's errors. */
export class GmailApi {
  private readonly oauth: OAuthClient;
  private readonly users: gmail_v1.Resource$Users;

  constructor(
    credentials: GmailCredentials,
    network: Network,
    private readonly quota: Quota,
    private readonly waiting: Waiting,
  ) {
    this.oauth = createOAuthClient(credentials, network, waiting.signal);
    this.oauth.setCredentials({ refresh_token: credentials.refreshToken });
    this.users = gmail({ version: 'v1', auth: this.oauth, rootUrl: network.endpoints.gmail }).users;
  }

  async address(): Promise<string> {
    const reply = await this.request(UNITS.profile, () => this.users.getProfile({ userId: 'me' }));
    if (!v.is(Profile, reply)) throw unexpectedReply(GOOGLE.name);
    return reply.emailAddress.toLowerCase();
  }

  async list(search: string, pageToken: string | undefined, limit = LARGEST_PAGE): Promise<IdPage> {
    const params = { userId: 'me', q: `${search} ${SMALL_ENOUGH}`, maxResults: limit, pageToken };
    const reply = await this.request(UNITS.list, () => this.users.messages.list(params));
    const listing = v.safeParse(Listing, reply);
    if (!listing.success) throw unexpectedReply(GOOGLE.name);
    const { messages, nextPageToken } = listing.output;
    return { ids: messages.map(({ id }) => id), nextPageToken: nextPageToken ?? undefined };
  }

  /** The message, not yet validated, or undefined if it is gone. */
  message(id: string): Promise<unknown> {
    const params = { userId: 'me', id, format: 'raw' };
    return this.request(UNITS.message, () => unlessGone(this.users.messages.get(params)));
  }

  /** Never retried, since a second try could leave two drafts. */
  async createDraft(raw: string, threadId: string | undefined): Promise<void> {
    // Fetched first, so that a failure to sign in is not taken for an unclear outcome.
    await withRetries(GOOGLE, this.waiting, () => this.oauth.getAccessToken());
    const create: Call = () =>
      this.users.drafts.create({ userId: 'me', requestBody: { message: { raw, threadId } } });
    try {
      await this.quota.spend(UNITS.draft, this.waiting, create);
    } catch (error) {
      this.waiting.signal.throwIfAborted();
      throw draftFailure(error);
    }
  }

  private async request(units: number, call: Call): Promise<unknown> {
    const pacedCall: Call = () => this.quota.spend(units, this.waiting, call);
    const { data } = await withRetries(GOOGLE, this.waiting, () => this.withFreshToken(pacedCall));
    return data;
  }

  /** The SDK's own remedy for a 401 would also repeat every 403 at once, quota errors included. */
  private async withFreshToken(call: Call): Promise<{ data: unknown }> {
    const tokenBefore = this.oauth.credentials.access_token;
    try {
      return await call();
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal?.status !== 401 || refusal.isOAuth) throw error;
      // A parallel call may have replaced the token already.
      const { credentials } = this.oauth;
      if (!tokenBefore || credentials.access_token === tokenBefore) credentials.access_token = null;
      return call();
    }
  }
}

async function unlessGone(reply: Promise<{ data: unknown }>): Promise<{ data: unknown }> {
  try {
    return await reply;
  } catch (error) {
    if (refusalOf(error)?.status === 404) return { data: undefined };
    throw error;
  }
}
