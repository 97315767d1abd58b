import { expect, it } from 'vitest';
import { PEOPLE } from '../fakes/correspondents.js';
import { FakeModel } from '../fakes/model.js';
import { DIARY, FRESNEL, LIGHTHOUSE_NOTES } from '../fakes/stub-vault.js';
import { chatty, noteBy } from '../fakes/two-writers.js';
import { dialogOf, openVault, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const field = (obsidian, label) => dialogOf(obsidian).getByLabel(label);

describeInBrowser('a private note', () => {
  it('is quoted in a stub only when ticked, and then the stub is private', async () => {
    const obsidian = await openVault({ files: { ...LIGHTHOUSE_NOTES, 'Diary.md': DIARY } });
    await obsidian.openNote(FRESNEL);
    await obsidian.runCommand('expand-note');
    expect(await field(obsidian, 'From a private note').isChecked()).toBe(false);
    expect(await field(obsidian, 'Mark this note as private').isVisible()).toBe(false);
    await field(obsidian, 'From a private note').check();
    await obsidian.screenshot('stub-private');
    await press(obsidian, 'Insert 4 passages');
    await expect.poll(() => obsidian.readFile(FRESNEL)).toMatch(/^private: true$[^]*therapist/m);
  });

  it('gives a private deck, even if all its text is replaced, and the model gets none of it', async () => {
    const model = await FakeModel.start();
    const obsidian = await openVault({
      files: { 'Diary.md': DIARY },
      allowedOrigins: [model.origin],
      data: { modelUrl: model.url, modelName: 'small' },
    });
    await obsidian.openNote('Diary.md');
    await obsidian.runCommand('outline-slides');
    expect(await field(obsidian, 'The deck').inputValue()).toContain('private: true');
    await field(obsidian, 'The deck').fill('---\nmarp: true\n---\n\n## Winter\n\n- My therapist is right');
    await press(obsidian, 'Keep');
    await expect.poll(() => obsidian.readFile('Diary slides.md')).toContain('private: true');
    await obsidian.openNote('Diary slides.md');
    await obsidian.runCommand('tighten-slide');
    await press(obsidian, 'Reword with the model');
    await dialogOf(obsidian).getByText('Diary slides.md is marked private').waitFor();
    await model.close();
    expect(model.requests).toEqual([]);
  });

  it('goes into a fingerprint only when ticked, and the typed name survives Escape', async () => {
    const notes = [1, 2, 3, 4].map((seed) => [`${seed}.md`, `#private\n\n${noteBy(chatty, seed)}`]);
    const obsidian = await openVault({ files: Object.fromEntries(notes) });
    await obsidian.runCommand('make-fingerprint');
    await dialogOf(obsidian).getByRole('textbox', { name: 'Name' }).fill('Diary');
    await press(obsidian, 'Continue');
    await dialogOf(obsidian).getByText('Private notes').waitFor();
    await obsidian.page.keyboard.press('Escape');
    await press(obsidian, 'Back');
    await field(obsidian, 'Take private notes too').check();
    await obsidian.screenshot('fingerprint-private');
    await press(obsidian, 'Continue');
    await press(obsidian, 'Save');
    await expect.poll(async () => Object.keys(await obsidian.files()).join()).toContain('Diary.md');
    await expect.poll(() => obsidian.page.locator('.modal').count()).toBe(0);
  });

  it('about a person gives a private contact profile and draft, and the draft counts as use', async () => {
    const obsidian = await openVault({ files: PEOPLE, data: { privateFolders: '+ Atlas/People' } });
    await obsidian.openNote('+ Atlas/People/Jo Okafor.md');
    await obsidian.runCommand('draft-email');
    await press(obsidian, 'Teach');
    await press(obsidian, 'Paste examples');
    await field(obsidian, 'Mails that you sent').fill('Hey Jo!\n\nThe boat is back.\n\nCheers,\nMara');
    await press(obsidian, 'Learn');
    await dialogOf(obsidian).getByText('From 1 sent mail').waitFor();
    await press(obsidian, 'Save');
    await dialogOf(obsidian).locator('textarea').fill('The tide is out.');
    await press(obsidian, 'Write the draft');
    await press(obsidian, 'Save as a note');
    const noteIn = async (folder) =>
      Object.entries(await obsidian.files()).find(([path]) => path.includes(folder))?.[1];
    await expect.poll(() => noteIn('/Drafts/')).toContain('private: true');
    await expect.poll(() => noteIn('/Contacts/')).toMatch(/private: true\nlast_used: /);
  });
});
