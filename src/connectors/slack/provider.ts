import manifest from '../../../docs/slack-app-manifest.json';
import type { AccountProvider, Connection } from '../account.js';
import type { Network } from '../network.js';

async function open(token: string, network: Network): Promise<Connection> {
  const { SlackWorkspace } = await import('./slack-workspace.js');
  const workspace = new SlackWorkspace(token, network);
  return {
    sent: (query) => workspace.sent(query),
    label: async (signal) => (await workspace.identity(signal)).domain,
  };
}

export const SLACK_PROVIDER: AccountProvider = {
  id: 'slack',
  channel: 'slack',
  name: 'Slack',
  noun: 'workspace',
  setup: {
    summary: 'Slack needs an app of your own in each workspace.',
    steps: [
      [
        'Choose "Create New App", then "From a manifest", at',
        { text: 'api.slack.com/apps', href: 'https://api.slack.com/apps' },
      ],
      [
        'Pick your workspace and paste the manifest. It allows searching and seeing the size of channels, and no posting.',
      ],
      ['Install the app to the workspace. Some workspaces ask an administrator first.'],
      ['Give Idiolect the "User OAuth Token" from "OAuth & Permissions".'],
    ],
    toCopy: { name: 'the manifest', text: JSON.stringify(manifest, null, 2) },
  },
  form: { fields: [{ key: 'token', name: 'User OAuth token', isSecret: true }], button: 'Connect' },
  async connect({ token = '' }, { network, signal }) {
    const workspace = await open(token, network);
    return { label: await workspace.label(signal), secret: token };
  },
  open,
};
