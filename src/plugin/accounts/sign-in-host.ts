import { Platform } from 'obsidian';
import type { RedirectListener, SignInHost } from '../../connectors/account.js';
import { PROVIDERS } from '../../connectors/providers.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { listenForRedirect } from './redirect-listener.js';

export const DESKTOP_ONLY = `${listed(PROVIDERS.map(({ name }) => name))} accounts need the desktop app. Exports work here too.`;

async function listen(): Promise<RedirectListener> {
  if (Platform.isDesktop && Platform.isDesktopApp) {
    const { createServer } = await import('node:http');
    return listenForRedirect(createServer);
  }
  throw new UserError(DESKTOP_ONLY);
}

/** `statusEl` tells the user where to go on. */
export function signInHost(statusEl: HTMLElement): SignInHost {
  const openBrowser = (url: string): void => {
    statusEl.setText('Sign in on the page that opened in your browser. No page? ');
    statusEl.createEl('a', { text: 'Open it here', href: url });
    statusEl.appendText('.');
    window.open(url, '_external');
  };
  return { openBrowser, listen };
}
