// Obsidian's command line, `plugin.api` and "Make this sound like me".
import { expect, it, onTestFinished } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { SKILL } from '../../src/workflows/agent/skill.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { MY_FINGERPRINT, saveFingerprint } from '../../src/workflows/stored/fingerprint-note.js';
import { PEOPLE, WEBER } from '../fakes/correspondents.js';
import { learn, mails } from '../fakes/learning-runs.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { FakeModel } from '../fakes/model.js';
import { scratchVault } from '../fakes/scratch-vault.js';
import { LIGHTHOUSE_NOTES } from '../fakes/stub-vault.js';
import { chatty, formal, noteBy } from '../fakes/two-writers.js';
import { dialogOf, MANUAL, NOTE, openVault, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const PADDED = 'Great question! The crate arrives on 4 May — by boat. I hope this helps!';
const MAIL = `Dear Tomas,\n\n${PADDED}\n\nWarm regards,\nMara\n`;
const BEFORE = '---\nidiolect_context: email\n---\nThis line — mine.\n\n';
const AFTER = '\n\nLast — line.\n';

async function learnedFiles(files, name = 'My email') {
  const vault = new MemoryVault({ 'GEMINI.md': MANUAL, ...PEOPLE, ...files });
  await learn(vault, [mails('Best', 40)]);
  const made = fingerprint([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => noteBy(chatty, seed)));
  const stored = { name, fingerprint: made, source: 'notes', today: '2026-02-01' };
  await saveFingerprint(vault, parseSettings({}), stored);
  return vault.files;
}

const see = (obsidian, text) => dialogOf(obsidian).getByText(text).first().waitFor();
const onEditor = ({ page }, method, ...args) =>
  page.evaluate(
    ([name, sent]) => window.host.app.workspace.activeEditor.editor[name](...sent),
    [method, args],
  );

describeInBrowser('an agent in a plugin-only vault', () => {
  it('gets from the skill’s commands and the API what the Node command gives, and nothing is written', async () => {
    const draft = `${MAIL}\nThe Fresnel lens of the lighthouse is in it.\n`;
    const files = await learnedFiles({
      ...LIGHTHOUSE_NOTES,
      'Idiolect draft.md': 'Soup.',
      '.idiolect-draft.md': draft,
      '.idiolect-to.txt': `${WEBER}\n`,
    });
    const [obsidian, vault] = [await openVault({ files }), scratchVault(files)];
    const rows = [...SKILL.matchAll(/`idiolect (.*?)` \| `obsidian (.*?)`/g)];
    expect(rows).toHaveLength(3);
    for (const [, node, app] of rows) {
      const printed = vault.run(...node.split(' ')).stdout;
      expect(`${await obsidian.cli(...app.split(' '))}\n`).toBe(printed);
    }
    const related = await obsidian.cli('idiolect:related', 'path=.idiolect-draft.md');
    expect(related).toContain('Shares');
    expect(related).not.toContain('Idiolect draft.md');
    const brief = await obsidian.cli('idiolect:brief', 'to-file=.idiolect-to.txt');
    expect(`${brief}\n`).toBe(vault.run('brief', `--to=${WEBER}`).stdout);
    expect(`${brief}\n`).toBe(vault.run('brief', '--to-file', '.idiolect-to.txt').stdout);
    expect(brief).toContain('Weber');

    const checked = JSON.parse(vault.run('check', '.idiolect-draft.md', '--json').stdout);
    expect(checked.passes).toBe(false);
    expect(
      JSON.parse(await obsidian.cli('idiolect:check', 'path=.idiolect-draft.md', 'format=json')),
    ).toEqual(checked);
    const answers = await obsidian.page.evaluate((text) => {
      const { api } = window.host.plugin;
      return Promise.all([api.check(text), api.brief(), api.related({ text: 'Fresnel lens' })]);
    }, draft);
    expect(answers).toMatchObject([
      checked,
      { context: 'email', isLearned: true },
      { 0: { isLinked: false } },
    ]);
    expect(await obsidian.files()).toEqual(files);
  });

  it('names a private note among the related ones, and gives none of its text', async () => {
    const files = { 'Claim.md': '#private\n\nThe insurer values the Fresnel lens at two million.\n' };
    const obsidian = await openVault({ files: { ...files, 'Soup.md': 'Leeks and barley.\n' } });
    const { related } = JSON.parse(await obsidian.cli('idiolect:related', 'text=Fresnel', 'format=json'));
    expect(related).toEqual([
      { path: 'Claim.md', isLinked: false, isPrivate: true, reasons: ['Private, so it is not quoted'] },
    ]);
  });

  it('answers bad input with text that says what to do', async () => {
    const obsidian = await openVault({ files: { 'Empty.md': '\n', 'Folder/A.md': MAIL } });
    await obsidian.reloadPlugin();
    const answers = {
      'idiolect:check': 'Write the draft to a file in the vault, and add path=',
      'idiolect:check path': 'path needs a value',
      'idiolect:check path=Gone.md': 'Give its path from the top of the vault',
      'idiolect:check path=../A.md': 'must stay inside the vault',
      'idiolect:check path=Folder': 'is a folder',
      'idiolect:check path=Empty.md': 'The draft is empty',
      'idiolect:brief context=fax': 'The context must be note, email',
      'idiolect:brief to=Nobody': 'Give an email address',
      'idiolect:brief to-file=Folder/A.md': 'Write one name or address',
      'idiolect:brief format=xml': 'must be text or json',
      'idiolect:related': 'Add either path=',
    };
    for (const [command, remedy] of Object.entries(answers))
      expect(await obsidian.cli(...command.split(' '))).toMatch(new RegExp(`^Error: .*${remedy}.*$`));
    const unlearned = JSON.parse(await obsidian.cli('idiolect:check', 'path=Folder/A.md', 'format=json'));
    expect(unlearned).toMatchObject({
      passes: false,
      summary: expect.stringContaining('Learn my writing style'),
    });

    await obsidian.writeFile(NOTE, '---\nidiolect: [\n---\n');
    expect(JSON.parse(await obsidian.cli('idiolect:brief', 'format=json')).error).toContain(NOTE);
  });
});

describeInBrowser('Make this sound like me', () => {
  it('repairs only the selected paragraphs, as one step that undo takes back', async () => {
    const selected = `${PADDED}\n\n${formal(1)}`;
    const note = `${BEFORE}${selected}${AFTER}`;
    const obsidian = await openVault({ files: await learnedFiles({ 'A.md': note }) });
    await obsidian.openNote('A.md');
    await onEditor(obsidian, 'setSelection', { line: 5, ch: 3 }, { line: 7, ch: 9 });
    await obsidian.page.evaluate(() => {
      const { workspace } = window.host.app;
      const addItem = (build) => {
        let title;
        const item = {
          setTitle: (given) => ((title = given), item),
          setIcon: () => item,
          onClick: (click) => title === 'Make this sound like me' && click(),
        };
        build(item);
      };
      workspace.trigger('editor-menu', { addItem }, workspace.activeEditor.editor, workspace.activeEditor);
    });
    await see(obsidian, /Before: .*voice match \d+/);
    await see(obsidian, /After: .*voice match \d+/);
    await obsidian.screenshot('sound-like-me');
    await press(obsidian, 'Apply');
    const repaired = await onEditor(obsidian, 'getValue');
    expect([repaired.slice(0, BEFORE.length), repaired.slice(-AFTER.length)]).toEqual([BEFORE, AFTER]);
    expect(repaired.slice(BEFORE.length, -AFTER.length)).toMatch(/^[^—]*The crate arrives on 4 May[^—]*$/);
    expect(repaired).not.toMatch(/Mara|Great question|hope this helps/);
    await onEditor(obsidian, 'undo');
    expect(await onEditor(obsidian, 'getValue')).toBe(note);
  });

  it('repairs a chatbot’s answer against the fingerprint of the notes, in words meant for a person', async () => {
    const steps =
      '1. **Clean the lens** with `lensctl --wipe` every 14 days.\n2. **Check the lamp** by 4 May.';
    const answer = `Great question! Maintaining a lighthouse lens plays a crucial role in keeping ships safe — especially in winter.

It's important to note that the Skarv lens weighs 1,200 kg. Additionally, a comprehensive maintenance schedule can significantly extend its lifespan, ensuring reliable performance for decades to come.

${steps}

I hope this helps! Let me know if you have any other questions.
`;
    const obsidian = await openVault({ files: await learnedFiles({ 'A.md': answer }, MY_FINGERPRINT) });
    await obsidian.openNote('A.md');
    await obsidian.runCommand('sound-like-me');
    await see(obsidian, /Before: does not read as yours, voice match \d+/);
    await see(obsidian, 'Its wording is unlike yours');
    await obsidian.screenshot('sound-note');
    expect(await dialogOf(obsidian).innerText()).not.toMatch(/brief/);
    await press(obsidian, 'Apply');
    const repaired = await onEditor(obsidian, 'getValue');
    expect(repaired).toMatch(/^Maintaining a lighthouse lens[^]*\n\nThe Skarv lens weighs 1,200 kg\./);
    expect(repaired.trimEnd().slice(-steps.length)).toBe(steps);
  });

  it('takes the context from the picker, and leaves a note alone that has changed since', async () => {
    const obsidian = await openVault({ files: await learnedFiles({ 'A.md': MAIL }) });
    await obsidian.openNote('A.md', 'preview');
    await obsidian.clickRibbon('Idiolect');
    await press(obsidian, 'Check a draft');
    await see(obsidian, 'Paste or type');
    await obsidian.screenshot('sound-home');
    await press(obsidian, 'Check the open note instead');
    await dialogOf(obsidian).getByLabel('Check this note as').selectOption('slack-large');
    await see(obsidian, 'Too little is learned');
    await obsidian.screenshot('sound-not-learned');
    await dialogOf(obsidian).getByLabel('Check this note as').selectOption('email');
    await see(obsidian, 'Before:');
    await obsidian.screenshot('sound-mail');
    await dialogOf(obsidian).getByText('The crate arrives on 4 May - by boat.', { exact: true }).waitFor();
    await onEditor(obsidian, 'setValue', `${MAIL}More.`);
    await press(obsidian, 'Apply');
    await see(obsidian, 'The note has changed since');
    expect(await onEditor(obsidian, 'getValue')).toBe(`${MAIL}More.`);
  });

  it('hands the repaired text and an instruction to the model, unless the note is private', async () => {
    const model = await FakeModel.start();
    onTestFinished(() => model.close());
    const note = '---\nidiolect_context: email\n---\nThe crate arrives on 4 May — by boat.\n';
    model.replies = ['On 4 May the crate arrives by boat.'];
    const obsidian = await openVault({
      files: await learnedFiles({ 'A.md': note, 'B.md': `${note}\n#private\n` }),
      allowedOrigins: [model.origin],
      data: { modelUrl: model.url, modelName: 'small' },
    });
    await obsidian.openNote('B.md');
    await obsidian.runCommand('sound-like-me');
    await press(obsidian, 'Continue with the model');
    await see(obsidian, 'B.md is marked private');
    await press(obsidian, 'Continue without the model');
    await press(obsidian, 'Cancel');
    expect(model.requests).toEqual([]);

    await obsidian.openNote('A.md');
    await obsidian.runCommand('sound-like-me');
    await press(obsidian, 'Continue with the model');
    await dialogOf(obsidian).getByLabel('Your own instruction').fill('shorter');
    await press(obsidian, 'Send');
    await dialogOf(obsidian).getByRole('checkbox').check();
    await obsidian.screenshot('sound-model');
    expect(model.prompts[0]).toMatch(/<text>[^—]*The crate arrives[^—]*asks: shorter/);
    await press(obsidian, 'Accept 1 part');
    await expect.poll(() => obsidian.page.locator('.modal').count()).toBe(0);
    expect(await onEditor(obsidian, 'getValue')).toMatch(
      /\nidiolect_model: .*\n---\n[^]*On 4 May the crate arrives by boat\./,
    );
    await onEditor(obsidian, 'undo');
    expect(await onEditor(obsidian, 'getValue')).toBe(note);
  });
});
