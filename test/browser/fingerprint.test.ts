import { expect, it } from 'vitest';
import { eml, mbox } from '../fakes/export-files.js';
import { chatty, formal, ME, noteBy, PROFILE_JSON, TWO_WRITERS } from '../fakes/two-writers.js';
import { FORMAT_1 } from '../format-1/open-vault.js';
import { apply, dialogOf, openVault, pick, press, previewExport, rowOf, seeTitle } from './driver.js';
import { describeInBrowser, openObsidian } from './host/obsidian.js';

const upload = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const field = (obsidian, label) => dialogOf(obsidian).getByLabel(label, { exact: true });
const panelOf = ({ page }) => page.locator('.idiolect-match');
const withEditor = ({ page }, use) =>
  page.evaluate(`(${use})(window.host.app.workspace.getLeaf().view.editor)`);

async function choose(obsidian, choices) {
  for (const [label, value] of Object.entries(choices)) await field(obsidian, label).selectOption(value);
}

async function make(obsidian, name, choices) {
  await obsidian.runCommand('make-fingerprint');
  await field(obsidian, 'Name').fill(name);
  await choose(obsidian, choices);
  await press(obsidian, 'Continue');
  await press(obsidian, 'Save');
  await obsidian.page.locator('.view-header-title', { hasText: name }).waitFor();
}

async function openForm(options = {}) {
  const obsidian = await openObsidian({ files: TWO_WRITERS, ...options });
  await obsidian.runCommand('make-fingerprint');
  return obsidian;
}

async function withMyFingerprint() {
  const obsidian = await openObsidian({ files: TWO_WRITERS });
  await make(obsidian, 'Me', { Folder: 'Journal' });
  return obsidian;
}

describeInBrowser('making a fingerprint', () => {
  it('previews a folder with what it left out, and writes only on Save', async () => {
    const obsidian = await openForm();
    await choose(obsidian, { Folder: 'Journal' });
    await obsidian.screenshot('fingerprint-form');
    await press(obsidian, 'Continue');
    await seeTitle(obsidian, 'Fingerprint “Me”');
    expect(await dialogOf(obsidian).locator('summary').allInnerTexts()).toEqual([
      '3 texts, without quotations and code',
      'Marked idiolect_voice: false (1)',
      'Templates (1)',
      'Copies of another text (1)',
      'Not in English (1)',
    ]);
    await dialogOf(obsidian).getByText('Templates (1)').click();
    await obsidian.screenshot('fingerprint-preview');
    expect(await obsidian.readFile(ME)).toBeNull();

    await press(obsidian, 'Save');
    await expect.poll(() => obsidian.readFile(PROFILE_JSON)).toContain('"sampleCount": 3');
    expect(await obsidian.readFile(ME)).toContain('semicolons_per_sentence: 0\n');
  });

  it('says how much is missing, and goes back to the form as it was', async () => {
    const obsidian = await openForm({ phone: true });
    await choose(obsidian, { 'Take the text from': 'Chosen notes' });
    await field(obsidian, 'Filter notes').fill('day');
    for (const name of ['Monday', 'Tuesday']) await field(obsidian, `Journal/${name}.md`).check();
    await obsidian.screenshot('fingerprint-notes-phone');
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('Add at least 200 words').waitFor();
    await press(obsidian, 'Back');
    await field(obsidian, 'Journal/Wednesday.md').check();
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('from 3 chosen notes').waitFor();
    await obsidian.screenshot('fingerprint-preview-phone');
  });

  it('takes a tag with those nested under it, or text files', async () => {
    const obsidian = await openForm();
    await choose(obsidian, { 'Take the text from': 'A tag', Tag: 'diary' });
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('in 3 samples, from notes tagged diary').waitFor();
    await press(obsidian, 'Back');
    await choose(obsidian, { 'Take the text from': 'Text files outside the vault' });
    const texts = [1, 2, 3].map((seed) => upload(`${seed}.txt`, noteBy(formal, seed)));
    await pick(obsidian, 'Choose files', [...texts, upload('photo.txt', 'JFIF\0')]);
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('Not readable as text (1)').waitFor();
  });

  it('shows progress, and Cancel ends the worker', async () => {
    const long = (seed) => noteBy(chatty, seed).repeat(3000);
    const obsidian = await openForm({ files: { 'A.md': long(1), 'B.md': long(2), 'C.md': long(3) } });
    const started = obsidian.page.waitForEvent('worker');
    await press(obsidian, 'Continue');
    const ended = (await started).waitForEvent('close');
    await dialogOf(obsidian).getByRole('progressbar', { name: 'Measuring' }).waitFor();
    await press(obsidian, 'Cancel');
    await ended;
    expect(Object.keys(await obsidian.files())).not.toContain(ME);
  });

  it('makes one from sent mail in a learning run, and undo takes it back', async () => {
    const obsidian = await openVault();
    const path = '+ Atlas/Writing/Fingerprints/My email.md';
    const mails = Array.from({ length: 12 }, (_, seed) => eml(`Hi Tomas,\n\n${chatty(seed)}\n\nBest,\nMara`));
    await previewExport(obsidian, upload('Sent.mbox', mbox(mails)));
    expect(await rowOf(obsidian, 'My email')).toMatch(/12 Pooled as \d+ words in 3 samples/);
    await obsidian.screenshot('fingerprint-learning');
    await apply(obsidian);
    expect(await obsidian.readFile(path)).toContain('from 12 sent messages');
    await obsidian.runCommand('undo-last-change');
    await press(obsidian, 'Undo');
    await expect.poll(() => obsidian.readFile(path)).toBeNull();
  });

  it('is offered to other plugins', async () => {
    const { page } = await openObsidian();
    const [own, other] = await page.evaluate(
      async ({ samples, texts }) => {
        const { api } = window.host.plugin;
        const fingerprint = await api.fingerprint(samples);
        return Promise.all(texts.map(async (text) => (await api.voiceMatch(fingerprint, text)).score));
      },
      {
        samples: [1, 2, 3].map((seed) => noteBy(chatty, seed)),
        texts: [noteBy(chatty, 4), noteBy(formal, 4)],
      },
    );
    expect(own).toBeGreaterThan(65);
    expect(other).toBeLessThan(35);
  });
});

describeInBrowser('using a fingerprint', () => {
  it('offers to make the first one, then scores the note', async () => {
    const obsidian = await openObsidian({ files: TWO_WRITERS });
    await obsidian.openNote('Drafts/Stiff.md');
    await expect(obsidian.runCommand('audit-drift')).rejects.toThrow();
    await obsidian.runCommand('voice-match');
    await panelOf(obsidian).getByRole('button', { name: 'Make a fingerprint' }).click();
    await choose(obsidian, { Folder: 'Journal' });
    await press(obsidian, 'Continue');
    await press(obsidian, 'Save');
    await panelOf(obsidian).getByText('Does not sound like you').waitFor();
    expect(await panelOf(obsidian).innerText()).toMatch(/Your sentences average \d words; these average 2\d/);
    await obsidian.screenshot('voice-match');
  });

  it('jumps to the odd paragraph after an edit, and scores or declines a selection', async () => {
    const obsidian = await withMyFingerprint();
    const panel = panelOf(obsidian);
    await obsidian.openNote('Drafts/Mixed.md');
    await obsidian.runCommand('voice-match');
    await panel.locator('.idiolect-unlike').waitFor();
    await withEditor(obsidian, (editor) => editor.replaceRange('A new line.\n\n', { line: 0, ch: 0 }));
    await panel.getByText('The note has changed').waitFor();
    await panel.locator('.idiolect-unlike').press('Enter');
    await expect.poll(() => withEditor(obsidian, (editor) => editor.getSelection())).toBe(formal(8));

    await panel.getByRole('button', { name: 'Score', exact: true }).click();
    await panel.getByText('Selection in Mixed').waitFor();
    await panel.getByText('Does not sound like you').waitFor();
    await withEditor(obsidian, (editor) => editor.setSelection({ line: 0, ch: 0 }, { line: 0, ch: 11 }));
    await obsidian.runCommand('voice-match');
    await panel.getByText('Too short to tell').waitFor();
    expect(await panel.getByRole('meter').count()).toBe(0);
  });

  it('names a damaged note in the panel, and does not overwrite it', async () => {
    const obsidian = await openObsidian({ files: { ...TWO_WRITERS, [ME]: 'About me.' } });
    await obsidian.openNote('Drafts/Mine.md');
    await obsidian.runCommand('voice-match');
    await panelOf(obsidian).getByText(`${ME} was left as it is`).waitFor();
    await obsidian.runCommand('make-fingerprint');
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText(`${ME} was left as it is`).waitFor();
    expect(await dialogOf(obsidian).getByRole('button', { name: 'Save' }).count()).toBe(0);
    expect(await obsidian.readFile(ME)).toBe('About me.');
  });

  it('offers to measure a fingerprint of format 1 again, from the folder that it names', async () => {
    const notes = Object.fromEntries([1, 2, 3].map((seed) => [`J/${seed}.md`, noteBy(chatty, seed)]));
    const obsidian = await openObsidian({ files: { ...TWO_WRITERS, ...notes, [ME]: FORMAT_1[ME] } });
    const panel = panelOf(obsidian);
    await obsidian.openNote('Drafts/Mine.md');
    await obsidian.runCommand('audit-drift');
    await press(obsidian, 'Audit');
    await dialogOf(obsidian).getByRole('button', { name: 'Measure it again' }).waitFor();
    await press(obsidian, 'Close');
    await obsidian.runCommand('voice-match');
    await panel.getByText('cannot give a verdict').waitFor();
    expect(await panel.getByRole('meter').count()).toBe(0);
    await obsidian.screenshot('voice-match-outdated');
    await panel.getByRole('button', { name: 'Measure it again' }).click();
    await dialogOf(obsidian).getByText('in 3 samples, from the folder J.').waitFor();
    await press(obsidian, 'Save');
    await panel.getByText('Sounds like you').waitFor();
  });

  it('compares two side by side', async () => {
    const obsidian = await withMyFingerprint();
    await expect(obsidian.runCommand('compare-fingerprints')).rejects.toThrow();
    await make(obsidian, 'Edmund', { 'Written by': 'other', Folder: '+ Sources' });
    await obsidian.runCommand('compare-fingerprints');
    expect(await rowOf(obsidian, 'Words in a sentence ≠')).toMatch(/ \d\.\d 2\d\.\d$/);
    await obsidian.screenshot('fingerprint-comparison');
    await choose(obsidian, { Second: 'Me' });
    await dialogOf(obsidian).getByText('0 clear differences').waitFor();
  });

  it('ranks a folder by drift, and opens a note with its match', async () => {
    const obsidian = await withMyFingerprint();
    await obsidian.openNote('Drafts/Mine.md');
    await obsidian.runCommand('audit-drift');
    await press(obsidian, 'Audit');
    await dialogOf(obsidian).getByText('Too little English prose to tell (1)').waitFor();
    expect(await dialogOf(obsidian).locator('ol').innerText()).toMatch(/Stiff[^]*Mixed[^]*Mine/);
    await obsidian.screenshot('fingerprint-drift');
    await press(obsidian, 'Open Drafts/Stiff.md');
    await panelOf(obsidian).getByText('Does not sound like you').waitFor();
  });
});
