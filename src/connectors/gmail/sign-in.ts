import * as v from 'valibot';
import { AccountError, type RedirectListener, type SignInHost } from '../account.js';
import type { Network } from '../network.js';
import { type Service, unexpectedReply, unlessAborted, withRetries } from '../retry.js';
import type { GmailCredentials, GoogleClient } from './credentials.js';
import { errorForReason, GOOGLE, refusalOf } from './failures.js';
import { GmailAccount } from './gmail-account.js';
import { createOAuthClient, type OAuthClient } from './oauth-client.js';

/** What the browser brought back, and what it takes to redeem it. */
interface Consent {
  answer: URLSearchParams;
  redirectUri: string;
  codeVerifier: string;
}

type ConsentOptions = NonNullable<Parameters<OAuthClient['generateAuthUrl']>[0]>;

const READ_MAIL_SCOPE = 'https://www.googleapis.com/auth/gmail.readonly';
const COMPOSE_SCOPE = 'https://www.googleapis.com/auth/gmail.compose';

const Tokens = v.object({
  access_token: v.string(),
  refresh_token: v.nullish(v.string()),
  // OAuth lets a server leave the scope out when it is the one that was asked for.
  scope: v.optional(v.string()),
});

/** While a code is redeemed, invalid_grant is about that code and not about an earlier sign-in. */
const CODE_EXCHANGE: Service = {
  name: GOOGLE.name,
  diagnose: (error) =>
    refusalOf(error)?.reason === 'invalid_grant'
      ? new AccountError('Google did not accept the sign-in, which may have taken too long. Try again.')
      : GOOGLE.diagnose(error),
};

/** Waits for the user until the signal aborts. Throws an AccountError or the signal's reason. */
export async function signInToGoogle(
  client: GoogleClient,
  network: Network,
  host: SignInHost,
  signal: AbortSignal,
  { withDrafts = false } = {},
): Promise<{ address: string; credentials: GmailCredentials }> {
  const oauth = createOAuthClient(client, network, signal);
  // An installed app cannot add a scope to an earlier consent, so it asks for the whole set again.
  const scopes = withDrafts ? [READ_MAIL_SCOPE, COMPOSE_SCOPE] : [READ_MAIL_SCOPE];
  const { answer, redirectUri, codeVerifier } = await askForConsent(oauth, scopes, host, signal);
  const exchange = { code: codeIn(answer), codeVerifier, redirect_uri: redirectUri };
  const waiting = { clock: network.clock, signal };
  const { tokens } = await withRetries(CODE_EXCHANGE, waiting, () => oauth.getToken(exchange));

  const { clientId, clientSecret } = client;
  const credentials = { clientId, clientSecret, refreshToken: refreshTokenIn(tokens, scopes) };
  return { address: await new GmailAccount(credentials, network).address(signal), credentials };
}

async function askForConsent(
  oauth: OAuthClient,
  scopes: string[],
  host: SignInHost,
  signal: AbortSignal,
): Promise<Consent> {
  let listener: RedirectListener | undefined;
  try {
    const { codeVerifier, codeChallenge } = await oauth.generateCodeVerifierAsync();
    listener = await host.listen();
    signal.throwIfAborted();
    const state = randomState();
    const url = oauth.generateAuthUrl({
      redirect_uri: listener.redirectUri,
      scope: scopes.join(' '),
      state,
      code_challenge: codeChallenge,
      code_challenge_method: 'S256' as ConsentOptions['code_challenge_method'],
      access_type: 'offline',
      // Without a fresh consent Google gives no second refresh token.
      prompt: 'consent',
    });
    host.openBrowser(url);
    const answer = await unlessAborted(listener.waitFor(state, signal), signal);
    return { answer, redirectUri: listener.redirectUri, codeVerifier };
  } catch {
    signal.throwIfAborted();
    throw new AccountError(
      'The sign-in could not be started. Check that this computer has a default browser ' +
        'and that no firewall stops Obsidian from listening on 127.0.0.1.',
    );
  } finally {
    listener?.close();
  }
}

function randomState(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function codeIn(answer: URLSearchParams): string {
  const code = answer.get('code');
  if (code) return code;
  const reason = answer.get('error') ?? '';
  if (reason === 'access_denied') {
    throw new AccountError(
      'Access was not allowed, so the account is not connected. If Google blocked the sign-in, ' +
        'add your address as a test user of your Google Cloud project.',
    );
  }
  throw errorForReason(reason) ?? new AccountError('Google did not complete the sign-in. Try again.');
}

function refreshTokenIn(reply: unknown, asked: string[]): string {
  const tokens = v.safeParse(Tokens, reply);
  if (!tokens.success) throw unexpectedReply(GOOGLE.name);
  const { scope = asked.join(' '), refresh_token: refreshToken } = tokens.output;
  if (!scope.split(' ').includes(READ_MAIL_SCOPE)) {
    throw new AccountError('Reading mail was not allowed. Sign in again and tick the box for Gmail.', true);
  }
  if (!asked.every((wanted) => scope.split(' ').includes(wanted)))
    throw new AccountError('Saving drafts was not allowed. Sign in again and tick both boxes for Gmail.');
  if (!refreshToken) {
    throw new AccountError(
      'Google gave no lasting access. Remove the app at myaccount.google.com/connections, then sign in again.',
      true,
    );
  }
  return refreshToken;
}
