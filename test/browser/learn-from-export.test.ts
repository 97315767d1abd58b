import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { eml, emlx, mbox } from '../fakes/export-files.js';
import {
  apply,
  dialogOf,
  MAILBOX,
  MANUAL,
  NOTE,
  openVault,
  pick,
  press,
  previewExport,
  rowOf,
  seeTitle,
} from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const upload = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
/** With no underlines the coach starts no worker, so each is the dialog's. */
const QUIET = { underline: 'quiet' };
const modals = ({ page }) => page.locator('.modal').count();

describeInBrowser('learning from an export', () => {
  it('goes from the ribbon button to Apply, the report and undo', async () => {
    const obsidian = await openVault();
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Learn my style');
    await dialogOf(obsidian).getByText('Nothing has been learned from messages yet.').waitFor();
    await obsidian.screenshot('start');
    await press(obsidian, 'Choose an export');
    await obsidian.screenshot('export');
    await pick(obsidian, 'Choose a folder', 'test/sample');
    expect(
      await dialogOf(obsidian)
        .getByLabel(/Mara Lindqvist \(mara@/)
        .isChecked(),
    ).toBe(true);
    expect(
      await dialogOf(obsidian)
        .getByLabel(/Tomas Okafor/)
        .isChecked(),
    ).toBe(false);
    await obsidian.screenshot('who');
    await press(obsidian, 'Continue');

    expect(await rowOf(obsidian, 'Sent.mbox')).toMatch(/ 14 .*1 draft, 1 automatic reply/);
    expect(await rowOf(obsidian, 'Slack, small audiences')).toContain(' 12');
    expect(await dialogOf(obsidian).locator('del').nth(1).innerText()).toBe('• Em-dashes: go easy on them.');
    expect(await dialogOf(obsidian).locator('ins').nth(1).innerText()).toContain('Never use em-dashes');
    await obsidian.screenshot('preview');
    await press(obsidian, 'Look at the sampled texts');
    expect(await dialogOf(obsidian).locator('.idiolect-sample').first().innerText()).toMatch(
      /Saturdays\?\n\nBest,\nMara$/,
    );
    await obsidian.screenshot('samples');
    await press(obsidian, 'Back to the preview');
    expect(await obsidian.files()).toEqual({ 'GEMINI.md': MANUAL });

    await press(obsidian, 'Apply');
    await seeTitle(obsidian, 'Section 6 is updated');
    expect(await dialogOf(obsidian).innerText()).toMatch(/GEMINI\.md[^]*from 14 email \+ 24 Slack samples/);
    await obsidian.screenshot('report');
    expect(await obsidian.readFile('GEMINI.md')).toContain('sign off with `Best, Mara` (64%');
    expect(await obsidian.readFile(NOTE)).toContain('email_samples: 14');
    expect(Object.values(await obsidian.files()).join()).not.toMatch(/Tomas|Priya|freight lift/);
    await press(obsidian, 'Open the voice profile');

    await obsidian.reloadPlugin();
    await obsidian.runCommand('undo-last-change');
    await seeTitle(obsidian, 'Undo the change');
    await obsidian.screenshot('undo');
    await press(obsidian, 'Undo');
    await expect
      .poll(() => obsidian.notices())
      .toEqual([expect.stringMatching(/^Undid the learning run of \d{4}-/)]);
    expect([await obsidian.readFile('GEMINI.md'), await obsidian.readFile(NOTE)]).toEqual([MANUAL, null]);
  });

  it('says that it removes stored phrases of messages, and does so from a renamed fingerprint too', async () => {
    const folder = '+ Atlas/Writing/Fingerprints';
    const stored = readFileSync(`test/format-1/message-phrases/vault/${folder}/My Slack.md`, 'utf8');
    const obsidian = await openVault({ files: { 'GEMINI.md': MANUAL, [`${folder}/Old chat.md`]: stored } });
    await previewExport(obsidian);
    await dialogOf(obsidian).getByText(`phrases from your messages in ${folder}/Old chat.md`).waitFor();
    await obsidian.screenshot('clean-up');
    await apply(obsidian);
    expect(Object.values(await obsidian.files()).join()).not.toMatch(/monkey|cancer/);
  });

  it('reads mislabelled mail from a zipped Maildir and Apple Mail, and names a damaged Slack day', async () => {
    const obsidian = await openVault();
    const mail = (text) => eml(`${text} — it’s ready.`, { 'Content-Type': 'text/plain; charset=iso-8859-1' });
    const zip = (name, files) =>
      upload(name, zipSync(Object.fromEntries(files.map(([path, text]) => [path, Buffer.from(text)]))));
    const things = ['The lens', 'The crate', 'The label', 'The map', 'The key'];
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Learn my style');
    await press(obsidian, 'Choose an export');
    await obsidian.screenshot('export-kinds');
    await pick(obsidian, 'Choose files', [
      zip('Maildir.zip', [
        ...things.map((thing, index) => [`.Sent/cur/${index}.host:2,S`, mail(thing)]),
        ['.Drafts/cur/9.host:2,DS', mail('Unsent')],
      ]),
      upload('1.emlx', emlx(mail('The lamp'))),
      zip('Slack.zip', [
        ['channels.json', '[]'],
        ['lens/2026-02-01.json', '[{"user": "U1", "ts": "100.1", "text": "hi"}]'],
        ['lens/2026-02-02.json', '[{"user'],
      ]),
    ]);
    await dialogOf(obsidian).getByText('Slack.zip/lens/2026-02-02.json is left out. It is damaged').waitFor();
    await obsidian.screenshot('damaged-day');
    await press(obsidian, 'Continue');
    expect(await rowOf(obsidian, '7 mail files')).toMatch(/ 6 .*1 draft/);
    expect(await dialogOf(obsidian).innerText()).not.toContain('Never use em-dashes');
  });

  it('writes nothing on Cancel, and leaves no worker', async () => {
    const obsidian = await openVault({ data: QUIET });
    await previewExport(obsidian);
    await press(obsidian, 'Cancel');
    expect([await modals(obsidian), await obsidian.files()]).toEqual([0, { 'GEMINI.md': MANUAL }]);
    await expect.poll(() => obsidian.page.workers()).toEqual([]);
  });

  it('applies adjusted wording, and on the next run offers to keep it', async () => {
    const obsidian = await openVault();
    await previewExport(obsidian);
    await press(obsidian, 'Let me adjust');
    await dialogOf(obsidian).getByLabel('Em-dashes').fill('One a week\n## at most.');
    await obsidian.screenshot('adjust');
    await press(obsidian, 'Back to the preview');
    await obsidian.page.keyboard.press('Escape');
    await dialogOf(obsidian).getByText('Your adjusted bullets are not stored yet').waitFor();
    await apply(obsidian);
    const adjusted = await obsidian.readFile('GEMINI.md');
    expect(adjusted).toContain('\n- **Em-dashes:** One a week ## at most.\n');

    await previewExport(obsidian);
    await press(obsidian, 'Apply');
    await seeTitle(obsidian, 'already up to date');
    await press(obsidian, 'Done');
    expect(await obsidian.readFile('GEMINI.md')).toBe(adjusted);

    await previewExport(obsidian);
    await dialogOf(obsidian).getByLabel('Em-dashes: keep it my way').uncheck();
    await obsidian.screenshot('edited');
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toContain('**Em-dashes:** Never use');
    expect(await obsidian.readFile(NOTE)).toMatch(/Your earlier wording[^]*One a week/);

    await obsidian.writeFile('GEMINI.md', '# Manual\n');
    await obsidian.clickRibbon('Idiolect');
    await dialogOf(obsidian).getByText('but GEMINI.md has no section for it').waitFor();
    await obsidian.screenshot('home-no-section');
  });

  it('offers no way to write on a dry run', async () => {
    const obsidian = await openVault();
    await obsidian.runCommand('learn-dry-run');
    await press(obsidian, 'Choose an export');
    await pick(obsidian, 'Choose files', MAILBOX);
    await press(obsidian, 'Continue');
    await seeTitle(obsidian, 'Dry run');
    expect(await dialogOf(obsidian).locator('button').allInnerTexts()).toEqual([
      'Close',
      'Look at the sampled texts',
    ]);
  });

  it('asks before it creates the target, also in a hidden folder', async () => {
    const obsidian = await openVault({ files: {}, data: { targetFile: '.gemini/GEMINI.md' } });
    await previewExport(obsidian);
    await dialogOf(obsidian).getByText('.gemini/GEMINI.md does not exist. Applying creates it.').waitFor();
    await apply(obsidian, 'Create and apply');
    expect(await obsidian.readFile('.gemini/GEMINI.md')).toMatch(/^## 6\. Writing assistant guidance\n/);
  });

  it('keeps CRLF and a BOM, even while the file is open', async () => {
    const obsidian = await openVault({ files: { 'GEMINI.md': `\uFEFF${MANUAL.replaceAll('\n', '\r\n')}` } });
    await obsidian.openNote('GEMINI.md');
    await previewExport(obsidian);
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toMatch(/^\uFEFF# Instructions[^]*Best, Mara/);
    expect(await obsidian.readFile('GEMINI.md')).not.toMatch(/[^\r]\n/);
  });

  it('keeps what is typed in the open file and not yet saved, and is one step of its undo', async () => {
    const obsidian = await openVault();
    await obsidian.openNote('GEMINI.md');
    await previewExport(obsidian);
    const editorText = () =>
      obsidian.page.evaluate(() => window.host.app.workspace.activeEditor.editor.getValue());
    await obsidian.page.evaluate(() =>
      window.host.app.workspace.activeEditor.editor.replaceRange('Unsaved. ', { line: 2, ch: 0 }),
    );
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toMatch(/Unsaved\. This is[^]*Best, Mara/);
    await obsidian.page.locator('.cm-content').press('ControlOrMeta+z');
    expect(await editorText()).toBe(MANUAL.replace('This is', 'Unsaved. This is'));
  });

  it('shows the preview again if one of our bullets changed under it', async () => {
    const obsidian = await openVault();
    await previewExport(obsidian);
    const changed = MANUAL.replace('go easy on them', 'love them');
    await obsidian.writeFile('GEMINI.md', changed);
    await press(obsidian, 'Apply');
    await dialogOf(obsidian).getByText('changed after the preview was made').waitFor();
    expect(
      await dialogOf(obsidian)
        .getByLabel(/keep it my way.*love them/)
        .isChecked(),
    ).toBe(true);
    expect(await obsidian.files()).toEqual({ 'GEMINI.md': changed });
  });

  it('refuses two headings before reading anything', async () => {
    const obsidian = await openVault({
      data: QUIET,
      files: { 'GEMINI.md': `${MANUAL}\n## 6. Writing assistant guidance\n` },
    });
    await obsidian.runCommand('learn-from-export');
    await pick(obsidian, 'Choose files', MAILBOX);
    await dialogOf(obsidian)
      .getByText('GEMINI.md was left as it is: there is more than one heading')
      .waitFor();
    expect(obsidian.page.workers()).toEqual([]);
  });

  it('names what is wrong with a file, then offers the most recent mail of an old one', async () => {
    const obsidian = await openVault({ data: { windowDays: 90 } });
    await obsidian.runCommand('learn-from-export');
    await pick(obsidian, 'Choose files', upload('Sent.mbox', ''));
    await dialogOf(obsidian).getByText('Sent.mbox: The file is empty.').waitFor();
    await obsidian.screenshot('export-error');

    const From = '"<img src=x onerror=alert(1)>" <mara@harbour.example>';
    const mine = [1, 2, 3, 4, 5].map((n) =>
      eml(`Crate ${n} is <b>here</b>.`, { From, Date: `${n} Mar 2009 12:00` }),
    );
    const others = [...'abcdefg'].map((name) => eml('Hello.', { From: `${name}@skarv.example`, To: From }));
    await pick(obsidian, 'Choose files', [
      upload('Old.mbox', mbox([...mine, ...others])),
      upload('photo.png', 'PNG'),
    ]);
    await dialogOf(obsidian)
      .getByText('nothing in the last 90 days; the newest message is from 2009-03-05')
      .waitFor();
    await obsidian.screenshot('who-old');
    await dialogOf(obsidian).getByLabel('Search all 8 authors').fill('g@sk');
    expect(await dialogOf(obsidian).locator('fieldset label > span:first-of-type').allInnerTexts()).toEqual([
      '<img src=x onerror=alert(1)> (mara@harbour.example)',
      'g@skarv.example',
      'Use my most recent messages instead',
    ]);
    await press(obsidian, 'Continue');
    expect(await rowOf(obsidian, 'Old.mbox')).toContain('5 Sent from 2009-03-01 to 2009-03-05.');
    expect(await rowOf(obsidian, 'photo.png')).toContain('Skipped. It does not start as mail');
  });

  it('works on a phone, with no Node', async () => {
    const obsidian = await openVault({ phone: true });
    await obsidian.runCommand('learn');
    await dialogOf(obsidian).getByText('need the desktop app').waitFor();
    await obsidian.screenshot('phone-start');
    await press(obsidian, 'Choose an export');
    await pick(obsidian, 'Choose files', MAILBOX);
    await press(obsidian, 'Continue');
    await seeTitle(obsidian, 'Section 6 of');
    await obsidian.screenshot('phone-preview');
    await apply(obsidian);
    expect(await obsidian.readFile('GEMINI.md')).toContain('Best, Mara');
  });

  it('closes its dialog and ends its worker when the plugin unloads', async () => {
    const obsidian = await openVault({ data: QUIET });
    await obsidian.runCommand('learn-from-export');
    await pick(obsidian, 'Choose files', MAILBOX);
    await seeTitle(obsidian, 'Which of these is you?');
    expect(obsidian.page.workers()).toHaveLength(1);
    await obsidian.unloadPlugin();
    await expect.poll(() => obsidian.page.workers()).toEqual([]);
    expect(await modals(obsidian)).toBe(0);
  });
});
