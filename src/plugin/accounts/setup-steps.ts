import { ButtonComponent, Notice } from 'obsidian';
import slackManifest from '../../../docs/slack-app-manifest.json';
import type { Service } from '../../core/messages/sample.js';
import { noticeOnFailure } from '../ui/notice.js';

type Step = [text: string, link?: { text: string; href: string }];

const googleCloud = (text: string, path: string): Step[1] => ({
  text,
  href: `https://console.cloud.google.com/${path}`,
});

const STEPS: Record<Service, Step[]> = {
  email: [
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
  slack: [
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
};

async function copyManifest(): Promise<void> {
  await navigator.clipboard.writeText(JSON.stringify(slackManifest, null, 2));
  new Notice('Copied the manifest.');
}

export function renderSetupSteps(parent: HTMLElement, service: Service, isOpen: boolean): void {
  const details = parent.createEl('details', 'idiolect-steps');
  details.open = isOpen;
  details.createEl('summary', { text: 'Set-up steps' });
  const list = details.createEl('ol');
  for (const [text, link] of STEPS[service]) {
    const item = list.createEl('li', { text: link ? `${text} ` : text });
    if (!link) continue;
    item.createEl('a', link);
    item.appendText('.');
  }
  if (service === 'slack') {
    new ButtonComponent(details)
      .setButtonText('Copy the manifest')
      .onClick(() => noticeOnFailure(copyManifest()));
  }
}
