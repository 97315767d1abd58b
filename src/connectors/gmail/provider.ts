import type { AccountProvider, SetupStep } from '../account.js';
import type { Network } from '../network.js';
import { credentialsIn, secretOf } from './credentials.js';
import type { GmailAccount } from './gmail-account.js';

const googleCloud = (text: string, path: string): SetupStep[1] => ({
  text,
  href: `https://console.cloud.google.com/${path}`,
});

export async function openGmail(secret: string, network: Network): Promise<GmailAccount | undefined> {
  const credentials = credentialsIn(secret);
  if (!credentials) return undefined;
  const { GmailAccount } = await import('./gmail-account.js');
  return new GmailAccount(credentials, network);
}

export const GMAIL_PROVIDER: AccountProvider = {
  id: 'email',
  channel: 'email',
  name: 'Gmail',
  noun: 'account',
  pace: 'Gmail gives about 100 messages a minute.',
  setup: {
    summary: 'Gmail needs a Google Cloud client of your own.',
    steps: [
      ['Create a project of your own, which is free, in', googleCloud('Google Cloud', 'projectcreate')],
      ['In that project, enable the', googleCloud('Gmail API', 'apis/library/gmail.googleapis.com')],
      [
        'Choose "Get started", any app name and the audience "External" under',
        googleCloud('Google Auth Platform', 'auth/overview'),
      ],
      [
        'Add your address as a test user, whose sign-in lasts seven days, under',
        googleCloud('Audience', 'auth/audience'),
      ],
      ['Create a client of the type "Desktop app" under', googleCloud('Clients', 'auth/clients')],
      ['Give Idiolect that client’s ID and secret, and sign in. It asks only to read your mail.'],
    ],
  },
  form: {
    fields: [
      { key: 'clientId', name: 'Client ID' },
      { key: 'clientSecret', name: 'Client secret', isSecret: true },
    ],
    button: 'Sign in with Google',
  },
  // One client serves all of a person's accounts, so it need not be typed twice.
  prefill(secret) {
    const known = credentialsIn(secret);
    return known && { clientId: known.clientId, clientSecret: known.clientSecret };
  },
  async connect({ clientId = '', clientSecret = '' }, { network, host, signal }) {
    const { signInToGoogle } = await import('./sign-in.js');
    const { address, credentials } = await signInToGoogle({ clientId, clientSecret }, network, host, signal);
    return { label: address, secret: secretOf(credentials) };
  },
  async open(secret, network) {
    const account = await openGmail(secret, network);
    return account && { sent: (query) => account.sent(query), label: (signal) => account.address(signal) };
  },
};
