import type { AccountProvider } from './account.js';
import { GMAIL_PROVIDER } from './gmail/provider.js';
import { SLACK_PROVIDER } from './slack/provider.js';

/** In the order in which they are offered. */
export const PROVIDERS: AccountProvider[] = [GMAIL_PROVIDER, SLACK_PROVIDER];
