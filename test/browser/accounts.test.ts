import { afterEach, beforeEach, expect, it } from 'vitest';
import { FakeGoogle, gmailError, GOOGLE_CLIENT } from '../fakes/google.js';
import { FakeSlack, slackRateLimit } from '../fakes/slack.js';
import { apply, dialogOf, MANUAL, openVault, press, rowOf, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const [WORK, HOME, WORKSPACE] = ['mara@harbour.example', 'mara@home.example', 'harbour.slack.com'];
const SLACK_TOKEN = 'xoxp-planted-token';

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mails = (count, what) =>
  several(count, (n) => ({ text: `Hi Tomas,\n\nPlantedword ${what} ${n} is here.\n\nBest,\nMara` }));

let google;
let slack;

async function openWithServices(options = {}) {
  const obsidian = await openVault({ allowedOrigins: [google.origin, slack.origin], ...options });
  const endpoints = { ...google.endpoints, ...slack.endpoints };
  await obsidian.page.evaluate((local) => (window.host.plugin.network.endpoints = local), endpoints);
  return obsidian;
}

/** Connects all three accounts by importing them from an OpenBrain folder. */
async function openConnected(options = {}) {
  const homeFiles = { '.config/openbrain/.env': `SLACK_TOKEN_HARBOUR_SLACK_COM=${SLACK_TOKEN}\n` };
  for (const address of [WORK, HOME]) {
    const slug = address.replace(/\W/g, '-');
    const { clientId, clientSecret, refreshToken } = google.credentials(address);
    const stored = { client_id: clientId, client_secret: clientSecret, refresh_token: refreshToken };
    homeFiles['.config/openbrain/.env'] += `# ${slug} (${address})\n`;
    homeFiles[`.config/openbrain/tokens/google-${slug}-credentials.json`] = JSON.stringify(stored);
  }
  const obsidian = await openWithServices({ homeFiles, ...options });
  await obsidian.openSettings();
  await press(obsidian, 'Look for accounts');
  await dialogOf(obsidian).getByText(WORKSPACE).waitFor();
  await obsidian.screenshot('openbrain');
  await press(obsidian, 'Import 3 accounts');
  await expect.poll(() => obsidian.notices()).toEqual(['Imported 3 accounts.']);
  await obsidian.page.keyboard.press('Escape');
  return obsidian;
}

async function consentInBrowser(obsidian) {
  await press(obsidian, 'Sign in with Google');
  await expect.poll(() => obsidian.openedUrls(), { timeout: 10_000 }).toHaveLength(1);
  await obsidian.screenshot('connect-gmail');
  const [consentUrl] = await obsidian.openedUrls();
  await fetch(await google.redirectFor(consentUrl));
}

describeInBrowser('Gmail and Slack accounts', () => {
  beforeEach(async () => {
    google = await FakeGoogle.start({
      pageSize: 12,
      accounts: [
        { address: WORK, name: 'Mara Lindqvist', mails: mails(40, 'crate') },
        { address: HOME, name: 'Mara Lindqvist', mails: mails(6, 'parcel') },
      ],
    });
    const messages = [
      ...several(11, (n) => ({ text: `plantedword ${n} ok`, channel: { name: 'U2', kind: 'im' } })),
      ...several(10, (n) => ({ text: `*Room ${n}* is closed.`, channel: { name: 'visitors', members: 40 } })),
    ];
    slack = await FakeSlack.start({
      pageSize: 8,
      workspaces: [{ token: SLACK_TOKEN, team: 'Harbour', messages }],
    });
  });
  afterEach(() => Promise.all([google.close(), slack.close()]));

  it('loads no Node module at start-up, and offers the API', async () => {
    const obsidian = await openVault();
    const ownText = () =>
      window.host.plugin.api.ownText({ body: 'Yes.\n\n> Shall we?', format: 'text' }).text;
    expect(await obsidian.page.evaluate(ownText)).toBe('Yes.');
    expect(await obsidian.requiredModules()).toEqual([]);
  });

  it('are added, tested and removed in the settings', async () => {
    const obsidian = await openWithServices();
    const tab = await obsidian.openSettings();
    await obsidian.screenshot('settings-empty');
    await tab.getByLabel('Add Gmail account').click();
    await dialogOf(obsidian).getByLabel('Client ID').fill(GOOGLE_CLIENT.clientId);
    await dialogOf(obsidian).getByLabel('Client secret').fill(GOOGLE_CLIENT.clientSecret);
    await consentInBrowser(obsidian);
    await tab.getByText(WORK).waitFor();
    expect(await obsidian.listeningPorts()).toEqual([]);

    await tab.getByLabel('Add Slack workspace').click();
    await dialogOf(obsidian).getByLabel('User OAuth token').fill('xoxp-wrong');
    await press(obsidian, 'Connect');
    await dialogOf(obsidian).getByText('Slack does not accept this token.').waitFor();
    await obsidian.screenshot('connect-slack');
    await dialogOf(obsidian).getByLabel('User OAuth token').fill(SLACK_TOKEN);
    await press(obsidian, 'Connect');

    const row = (label) => tab.locator('.setting-item', { hasText: label });
    await row(WORKSPACE).getByRole('button', { name: 'Test' }).click();
    await row(WORKSPACE).getByText('Slack accepts this account.').waitFor();
    google.revoke(WORK);
    await row(WORK).getByRole('button', { name: 'Test' }).click();
    await row(WORK).getByText('expired or was revoked').waitFor();
    await tab.getByText('Set-up steps').last().click();
    await obsidian.screenshot('settings-accounts');

    await row(WORKSPACE).getByLabel('Delete').click();
    await obsidian.screenshot('remove-account');
    await press(obsidian, 'Remove');
    await tab.getByText('No Slack workspace is connected.').waitFor();
    expect((await obsidian.data()).accounts.map(({ label }) => label)).toEqual([WORK]);
    expect(Object.values(await obsidian.secrets())).not.toContain(SLACK_TOKEN);
  });

  it('are learned from in parallel through faults, and leave no token or text behind', async () => {
    const obsidian = await openConnected({ data: { sampleSize: 30 } });
    google.fail('get', gmailError(429, 'rateLimitExceeded', { 'retry-after': '1' }));
    slack.fail('search.messages', slackRateLimit(1));
    const held = google.hold('list');
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Learn my style');
    await obsidian.screenshot('start-connected');
    await press(obsidian, 'Learn');
    await dialogOf(obsidian).getByText('21 samples, done').waitFor();
    await obsidian.screenshot('progress');
    held.release();

    expect(await rowOf(obsidian, 'Email')).toContain(' 36');
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toMatch(
      /Always use `\*bold\*`[^]*from 36 email \+ 21 Slack samples/,
    );
    const stored = JSON.stringify([
      await obsidian.files(),
      await obsidian.data(),
      await obsidian.consoleOutput(),
    ]);
    const { refreshToken } = JSON.parse(Object.values(await obsidian.secrets())[0]);
    for (const secret of [SLACK_TOKEN, refreshToken, GOOGLE_CLIENT.clientSecret])
      expect(stored).not.toContain(secret);
    expect(stored).not.toMatch(/plantedword|tomas/i);
    expect(await obsidian.refusedUrls()).toEqual([]);
  });

  it('fail one at a time, and a dead one can be reconnected from the preview', async () => {
    const manual = `${MANUAL}\n## 11. Multi-account MCP routing\n\n- ${WORK}\n- \`slack_friends_slack_com\`\n`;
    const obsidian = await openConnected({ files: { 'GEMINI.md': manual } });
    google.revoke(HOME);
    await obsidian.runCommand('learn');
    expect(await rowOf(obsidian, HOME)).toMatch(/0 Skipped\. The Google sign-in has expired or was revoked/);
    expect(await rowOf(obsidian, WORK)).toContain(' 40 ');
    expect(await rowOf(obsidian, 'friends.slack.com')).toMatch(
      /named in section 11 but not connected\. Connect/,
    );
    await obsidian.screenshot('preview-failures');

    google.consent.address = HOME;
    await press(obsidian, 'Reconnect');
    await consentInBrowser(obsidian);
    await expect.poll(() => rowOf(obsidian, 'Email'), { timeout: 15_000 }).toContain(' 46');
    expect(google.requestsTo('get')).toHaveLength(46);
  });

  it('stop at once on Cancel, or give what has been read', async () => {
    const obsidian = await openConnected();
    google.hold('get');
    await obsidian.runCommand('learn');
    await press(obsidian, 'Cancel');
    expect([await obsidian.page.locator('.modal').count(), await obsidian.files()]).toEqual([
      0,
      { 'GEMINI.md': MANUAL },
    ]);

    await obsidian.runCommand('learn');
    await dialogOf(obsidian).getByText('21 samples, done').waitFor();
    await press(obsidian, 'Use what has been read');
    expect(await rowOf(obsidian, WORK)).toContain('You stopped the reading early.');
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toMatch(/a short sign-off\.[^]*0 email \+ 21 Slack/);
  });

  it('that came by sync say that this device lacks their tokens', async () => {
    const obsidian = await openWithServices();
    await obsidian.changeDataExternally({
      accounts: [{ service: 'slack', label: WORKSPACE, secretId: 'idiolect-slack-x' }],
    });
    await obsidian.runCommand('learn');
    await seeTitle(obsidian, 'An account needs connecting');
    expect(await rowOf(obsidian, WORKSPACE)).toContain('Not connected on this device.');
    await obsidian.screenshot('nothing-learned');
  });

  it('close the sign-in listener when the dialog is cancelled', async () => {
    const obsidian = await openConnected();
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Learn my style');
    await press(obsidian, 'Gmail');
    await press(obsidian, 'Sign in with Google');
    await expect.poll(() => obsidian.listeningPorts(), { timeout: 10_000 }).toHaveLength(1);
    await press(obsidian, 'Cancel');
    await expect.poll(() => obsidian.listeningPorts()).toEqual([]);
  });

  it('saves a valid setting and refuses a path outside the vault', async () => {
    const obsidian = await openVault();
    const tab = await obsidian.openSettings();
    const target = tab.locator('.setting-item', { hasText: 'Target file' }).locator('input');
    await target.fill('CLAUDE.md');
    await target.blur();
    await expect.poll(async () => (await obsidian.data()).targetFile).toBe('CLAUDE.md');
    await target.fill('../CLAUDE.md');
    await target.blur();
    await tab.getByText('must stay inside the vault').waitFor();
    expect((await obsidian.data()).targetFile).toBe('CLAUDE.md');
  });
});
