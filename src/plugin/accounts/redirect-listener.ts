import type { RedirectListener } from '../../connectors/account.js';
import { unlessAborted } from '../../connectors/retry.js';

const LOOPBACK = '127.0.0.1';
/** A connection that stayed open would keep the server alive after it is closed. */
const PAGE_HEADERS = {
  'Content-Type': 'text/plain; charset=utf-8',
  'Cache-Control': 'no-store',
  Connection: 'close',
};
const ANSWERED_PAGE = "Idiolect has Google's answer. You can close this tab and return to Obsidian.";
const TURNED_AWAY_PAGE = 'This is not the sign-in that Idiolect is waiting for.';

/** Listens on a free loopback port. It is handed `createServer` because phones have no Node to import. */
export async function listenForRedirect(
  createServer: typeof import('node:http').createServer,
): Promise<RedirectListener> {
  const waitersByState = new Map<string, (query: URLSearchParams) => void>();

  const server = createServer((request, response) => {
    const query = new URLSearchParams(/\?.*/.exec(request.url ?? '')?.[0]);
    const state = query.get('state') ?? '';
    const waiter = waitersByState.get(state);
    waitersByState.delete(state);
    response.writeHead(waiter ? 200 : 400, PAGE_HEADERS);
    response.end(waiter ? ANSWERED_PAGE : TURNED_AWAY_PAGE);
    waiter?.(query);
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject);
    server.listen(0, LOOPBACK, resolve);
  });

  // A server that listens on a port has no other kind of address.
  const { port } = server.address() as { port: number };
  return {
    redirectUri: `http://${LOOPBACK}:${port}`,
    waitFor(state, signal) {
      const redirect = new Promise<URLSearchParams>((resolve) => waitersByState.set(state, resolve));
      return unlessAborted(redirect, signal);
    },
    close() {
      server.close();
    },
  };
}
