import { auth } from 'googleapis/build/src/apis/gmail/index.js';
import type { Network } from '../network.js';
import type { GoogleClient } from './credentials.js';

export type OAuthClient = InstanceType<typeof auth.OAuth2>;

/** A mail comes with its attachments, which can take long on a slow line. */
const MAIL_TIMEOUT = 300_000;

const timeoutFor = (url: string | URL | Request): number | undefined =>
  new Request(url).url.includes('format=raw') ? MAIL_TIMEOUT : undefined;

/** A client whose every request, token calls included, goes through the network once and obeys the signal. */
export function createOAuthClient(client: GoogleClient, network: Network, signal: AbortSignal): OAuthClient {
  return new auth.OAuth2({
    clientId: client.clientId,
    clientSecret: client.clientSecret,
    endpoints: {
      oauth2AuthBaseUrl: network.endpoints.googleConsent,
      oauth2TokenUrl: network.endpoints.googleToken,
    },
    transporterOptions: {
      fetchImplementation: (url, init) =>
        network.fetch(
          url,
          { method: init?.method, headers: init?.headers, body: init?.body, signal },
          timeoutFor(url),
        ),
      // The SDK retries on timers that nothing can cancel, and token calls override `retry: false`.
      retryConfig: { shouldRetry: () => false },
      // Proxies are the network's business. Without this the SDK builds an agent from HTTPS_PROXY.
      noProxy: [/./],
    },
  });
}
