import PostalMime from 'postal-mime';
import { expect, it, onTestFinished } from 'vitest';
import { MARA, PEOPLE, WEBER, WITH_JO, WITH_WEBER } from '../fakes/correspondents.js';
import { eml, mbox } from '../fakes/export-files.js';
import { FakeGoogle } from '../fakes/google.js';
import { apply, dialogOf, MANUAL, openVault, pick, press, previewExport, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const COMPOSE =
  'https://www.googleapis.com/auth/gmail.readonly https://www.googleapis.com/auth/gmail.compose';
const field = (obsidian, label) => dialogOf(obsidian).getByLabel(label);
const see = (obsidian, text) => dialogOf(obsidian).getByText(text).waitFor();
const messageOf = (obsidian) => dialogOf(obsidian).getByRole('textbox', { name: 'Message' });

async function openWithGmail(scope, inbox = []) {
  const google = await FakeGoogle.start({
    accounts: [{ address: MARA, mails: [...WITH_WEBER, ...Array(12).fill(WITH_JO[0]), ...inbox] }],
  });
  onTestFinished(() => google.close());
  const obsidian = await openVault({
    files: PEOPLE,
    data: { accounts: [{ service: 'email', label: MARA, secretId: 'idiolect-mara' }] },
    secrets: { 'idiolect-mara': JSON.stringify(google.credentials(MARA, scope)) },
    allowedOrigins: [google.origin],
  });
  await obsidian.page.evaluate((local) => (window.host.plugin.network.endpoints = local), google.endpoints);
  return { obsidian, google };
}

async function address(obsidian, to) {
  await obsidian.runCommand('draft-email');
  await dialogOf(obsidian).getByRole('textbox', { name: 'To' }).fill(to);
  await obsidian.page.keyboard.press('Enter');
}

async function write(obsidian, message) {
  await dialogOf(obsidian).locator('textarea').first().fill(message);
  await press(obsidian, 'Write the draft');
  await messageOf(obsidian).waitFor();
}

describeInBrowser('drafting an email', () => {
  it('goes from a person note to a threaded Gmail draft, asking for the scope only then', async () => {
    const { obsidian, google } = await openWithGmail();
    await obsidian.openNote('+ Atlas/People/Jürgen Weber.md');
    await obsidian.runCommand('draft-email');
    await see(obsidian, 'From 3 sent mails and 1 received: German, Sie, formal');
    await see(obsidian, 'These notes sync with your vault');
    await field(obsidian, 'Use case').selectOption('Cancel');
    await press(obsidian, 'Write the draft');
    await see(obsidian, 'Answer this first');
    await field(obsidian, 'What are you cancelling?').fill('our meeting on Tuesday');
    await field(obsidian, 'Reply to').check();
    await see(obsidian, 'Reply to “Leihgabe für März”');
    await obsidian.screenshot('mail-request');
    await press(obsidian, 'Write the draft');
    expect(await messageOf(obsidian).inputValue()).not.toContain('Verständnis');
    await press(obsidian, 'Slightly warmer');
    await see(obsidian, 'Added from your own phrases: Danke für Ihr Verständnis.');
    await see(obsidian, 'calls something off');
    await obsidian.screenshot('mail-draft');

    await press(obsidian, 'Save in Gmail');
    await press(obsidian, 'Save the draft');
    await obsidian.screenshot('mail-consent');
    await press(obsidian, 'Sign in with Google');
    await expect.poll(() => obsidian.openedUrls(), { timeout: 10_000 }).toHaveLength(1);
    await fetch(await google.redirectFor((await obsidian.openedUrls())[0]));
    await expect
      .poll(() => google.drafts, { timeout: 10_000 })
      .toMatchObject([{ address: MARA, threadId: 'm0-0' }]);
    expect(await PostalMime.parse(Buffer.from(google.drafts[0].raw, 'base64url'))).toMatchObject({
      to: [{ address: WEBER }],
      subject: 'Re: Leihgabe für März',
      inReplyTo: '<m0-0@mail.example>',
      text: expect.stringMatching(/^Sehr geehrter Herr Dr. Weber,[^]*Ihr Verständnis[^]*Mit besten Grüßen/),
    });
    const files = await obsidian.files();
    expect(files).toMatchObject(PEOPLE);
    expect(JSON.stringify(files)).not.toMatch(/plantedword/i);
  });

  it('costs one search and ten reads, then nothing, and does not repeat an unclear save', async () => {
    const { obsidian, google } = await openWithGmail(COMPOSE);
    const cost = () => ['list', 'get'].map((route) => google.requestsTo(route).length);
    const before = await obsidian.files();
    await address(obsidian, 'jo');
    await seeTitle(obsidian, 'Which one do you mean?');
    await obsidian.screenshot('mail-which');
    await dialogOf(obsidian).getByRole('button', { name: 'Okafor' }).click();
    await see(obsidian, 'From 10 sent mails');
    expect(cost()).toEqual([1, 10]);
    expect(await obsidian.files()).toEqual(before);
    await write(obsidian, 'Soon.');
    await expect.poll(async () => Object.keys(await obsidian.files()).join()).toContain('Contacts/');
    await press(obsidian, 'Open in mail program');
    await obsidian.page.keyboard.press('Escape');
    await address(obsidian, 'Joey');
    await write(obsidian, 'The boat is back.');
    expect(cost()).toEqual([1, 10]);

    google.fail('draft', 'cut');
    await press(obsidian, 'Save in Gmail');
    await press(obsidian, 'Save the draft');
    await dialogOf(obsidian).getByRole('button', { name: 'Save it again' }).waitFor();
    await obsidian.screenshot('mail-unclear');
    await press(obsidian, 'Cancel');
    expect(google.requestsTo('draft')).toHaveLength(1);
    expect(await messageOf(obsidian).inputValue()).toMatch(/^Hey Jo!\n\n.*The boat is back/);
  });

  it('holds sensitive wording back, mends the voice, and resumes a closed draft', async () => {
    const obsidian = await openVault({ files: { 'GEMINI.md': MANUAL, ...PEOPLE } });
    await previewExport(obsidian);
    await apply(obsidian);
    await obsidian.runCommand('draft-email');
    await obsidian.screenshot('mail-recipient');
    await press(obsidian, 'Cancel');
    await address(obsidian, 'Kim Aalto <kim@new.example>');
    await see(obsidian, 'greets and signs as your mail usually does');
    await obsidian.screenshot('mail-no-profile');
    await write(obsidian, 'The invoice is on its way — it left today.');
    await press(obsidian, 'Open in mail program');
    await see(obsidian, 'tick the box');
    const fix = dialogOf(obsidian)
      .locator('.idiolect-voice-check div', { hasText: 'em dash' })
      .getByRole('button');
    await fix.waitFor();
    await obsidian.screenshot('mail-gates');
    await fix.click();

    await obsidian.page.keyboard.press('Escape');
    await obsidian.runCommand('draft-email');
    await press(obsidian, 'Resume the last draft');
    expect(await messageOf(obsidian).inputValue()).toMatch(/on its way[^—]*$/);
    await field(obsidian, 'financial wording').check();
    await press(obsidian, 'Open in mail program');
    expect(await obsidian.openedUrls()).toEqual([expect.stringMatching(/^mailto:kim@new.example\?subject=/)]);

    await press(obsidian, 'Save as a use case');
    await field(obsidian, 'Name').fill('Invoice');
    await obsidian.screenshot('mail-use-case');
    await press(obsidian, 'Save');
    await expect
      .poll(() => obsidian.readFile('+ Atlas/Writing/Use cases/UC-011 Invoice.md'))
      .toMatch(/text_en: \['?The invoice/);
    await press(obsidian, 'Save as a note');
    await expect.poll(async () => Object.keys(await obsidian.files()).join()).toContain('Writing/Drafts/');
    expect(Object.keys(await obsidian.files()).join()).not.toContain('Contacts/');
  });

  it('learns a contact from an export on a phone, and takes a correction', async () => {
    const obsidian = await openVault({ files: PEOPLE, phone: true });
    const stored = mbox(WITH_WEBER.map(({ text, from, to }) => eml(text, { From: from, To: to })));
    await address(obsidian, 'Weber');
    await press(obsidian, 'Teach');
    await pick(obsidian, 'Choose an export', {
      name: 'All.mbox',
      mimeType: 'text/plain',
      buffer: Buffer.from(stored),
    });
    await see(obsidian, 'From 3 sent mails');
    await field(obsidian, 'Du or Sie').selectOption('Du');
    await obsidian.screenshot('mail-contact');
    await press(obsidian, 'Save');
    await see(obsidian, 'German, Du');
    await field(obsidian, 'Your name').fill('Mara Lindqvist');
    await write(obsidian, 'Die Kiste ist da.');
    await obsidian.screenshot('mail-phone');
    expect(await messageOf(obsidian).inputValue()).toMatch(/^Hallo Jürgen,\n\ndie Kiste ist da\./);
  });
});

describeInBrowser('replying to a mail', () => {
  const TEXT =
    'Hallo Mara,\n\nkannst du die <b>Zinnkiste</b> am Freitag holen? Bitte bring den Schlüssel mit.\n\nLG Kim';
  const stored = async (obsidian) => [
    await obsidian.files(),
    await obsidian.page.evaluate(async () => [
      await window.host.plugin.loadData(),
      // The device's random name is made on first use, whatever is done.
      Object.entries(localStorage).filter(([key]) => !key.endsWith('idiolect-device')),
    ]),
  ];

  it('asks whom a pasted text is from, lists its points as text, and stores nothing', async () => {
    const obsidian = await openVault({ files: PEOPLE });
    const before = await stored(obsidian);
    await obsidian.runCommand('draft-email');
    await dialogOf(obsidian).getByRole('textbox', { name: 'To' }).waitFor();
    await obsidian.screenshot('reply-way-in');
    await press(obsidian, 'Reply to a mail');
    await press(obsidian, 'Continue');
    await see(obsidian, 'The mail is empty.');
    await field(obsidian, 'Paste the mail').fill(TEXT);
    await press(obsidian, 'Continue');
    await see(obsidian, 'Who is the reply for?');
    await dialogOf(obsidian).getByRole('textbox', { name: 'To' }).fill('Kim Aalto <kim@new.example>');
    await obsidian.screenshot('reply-who');
    await press(obsidian, 'Continue');
    await see(obsidian, 'Points to answer');
    await obsidian.screenshot('reply-request');
    await write(obsidian, 'Ja, das mache ich.');
    expect(await messageOf(obsidian).inputValue()).toMatch(/^Hallo Kim,/);
    expect(await dialogOf(obsidian).locator('aside li').allTextContents()).toEqual([
      'kannst du die <b>Zinnkiste</b> am Freitag holen?',
      'Bitte bring den Schlüssel mit.',
    ]);
    expect(await stored(obsidian)).toEqual(before);
  });

  it('answers a mail of the Gmail inbox in its thread, to its Reply-To', async () => {
    const headers = { 'Reply-To': 'Kim Aalto <kim@home.example>' };
    const received = {
      from: 'Kim Aalto <kim@new.example>',
      to: MARA,
      subject: 'AW: Freitag',
      labels: ['INBOX'],
      headers,
      text: TEXT,
      sentAt: Date.now(),
    };
    const { obsidian, google } = await openWithGmail(COMPOSE, [received]);
    const before = await stored(obsidian);
    await obsidian.runCommand('reply-to-mail');
    await press(obsidian, 'Choose from Gmail');
    await see(obsidian, 'Kim Aalto: AW: Freitag');
    await obsidian.screenshot('reply-paste');
    await press(obsidian, 'Kim Aalto: AW: Freitag');
    await see(obsidian, 'Points to answer');
    await write(obsidian, 'Ja, das mache ich.');
    await see(obsidian, 'Reply-To, not its sender kim@new.example');
    await obsidian.screenshot('reply-draft');
    await press(obsidian, 'Save in Gmail');
    await press(obsidian, 'Save the draft');
    await expect.poll(() => google.drafts, { timeout: 10_000 }).toHaveLength(1);
    const [{ raw, threadId }] = google.drafts;
    expect(await PostalMime.parse(Buffer.from(raw, 'base64url'))).toMatchObject({
      to: [{ address: 'kim@home.example' }],
      subject: 'Re: Freitag',
      inReplyTo: `<${threadId}@mail.example>`,
    });
    expect(await stored(obsidian)).toEqual(before);
  });
});
