// Which servers the user has agreed to. It is kept on the device, so that a synced setting cannot agree for them.
import type { App } from 'obsidian';
import type { ModelServer } from '../../connectors/model/servers.js';

const KEY = 'idiolect-model-consent';

/** What is stored is a list of addresses, or a single one. */
function agreedUrls(app: App): unknown[] {
  const stored: unknown = app.loadLocalStorage(KEY);
  return [stored ?? []].flat();
}

/** A server at localhost is no exception, since it may pass requests on to another computer. */
export function needsConsent(app: App, server: ModelServer): boolean {
  return !agreedUrls(app).includes(server.url);
}

export function rememberConsent(app: App, server: ModelServer): void {
  if (needsConsent(app, server)) app.saveLocalStorage(KEY, [...agreedUrls(app), server.url]);
}
