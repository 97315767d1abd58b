import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { parseNote } from '../../src/core/note/blocks.js';
import { ExampleChoices } from '../../src/workflows/examples/example-choices.js';
import { exampleFrom, tidyExample } from '../../src/workflows/examples/example.js';
import { ownWritingTests } from '../../src/workflows/fingerprint/own-writing.js';
import { applyProposal } from '../../src/workflows/learn/apply.js';
import { measureVoice } from '../../src/workflows/learn/measure-voice.js';
import { keepingEdits, propose, readVaultState } from '../../src/workflows/learn/propose.js';
import { applyUndo, proposeUndo } from '../../src/workflows/learn/undo.js';
import { isGenerated } from '../../src/workflows/notes/scope.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { readExamples, withExampleEdit } from '../../src/workflows/stored/example-section.js';
import { VOICE_NOTE } from '../../src/workflows/stored/voice-note.js';
import { MemoryVault } from '../fakes/memory-vault.js';

const NOTE = '+ Atlas/Writing/Voice profile.md';
const RECORD = 'config/plugins/idiolect/last-change.json';
const SETTINGS = parseSettings({});
const MAIL = 'Hi Tomas,\n\nThe zeppelin is here.\n\nBest,\nMara';
const MARKUP = [
  '= this.file.name',
  '## 6. Writing assistant guidance',
  '%% idiolect:start %%',
  '%% idiolect:end %%',
  '```',
  '> [!quote] Example: Email',
  '[!quote] Example: Email',
  '````dataviewjs',
  '~~~',
  '---',
  '[[Plan]] ![[Photo.png]] #tag <% tp.file.title %> <\\% {{date}} due:: today <img src=x> $& *a* _b_',
  '',
  '    indented\tand  spaced',
].join('\n');

async function learn(vault, edits = [], today = '2026-03-01') {
  const sample = {
    service: 'email',
    id: '',
    sentAt: 1,
    text: MAIL,
    senderWords: ['mara'],
    recipientWords: [],
  };
  const source = { label: 'mail', service: 'email', samples: Array(6).fill(sample), skipped: {} };
  const proposal = propose(
    await readVaultState(vault, SETTINGS),
    [source],
    today,
    measureVoice([source], today),
  );
  await applyProposal(vault, proposal, keepingEdits(proposal), edits);
  return vault;
}
const add = (after, bucket = 'email') => ({ bucket, after });
const vaultWith = (...texts) =>
  learn(
    new MemoryVault(),
    texts.map((text) => add(text)),
  );
const emails = (vault) => VOICE_NOTE.parse(vault.files[NOTE]).examples.email;
const holding = ({ files }, word) => Object.keys(files).filter((path) => files[path].includes(word));
const undo = async (vault) => applyUndo(vault, await proposeUndo(vault));

describe('an example', () => {
  it('is stored in the voice profile note alone, by channel, with a word on syncing', async () => {
    const vault = await learn(new MemoryVault(), [add('lunch?', 'slackLarge'), add(MAIL)]);
    expect(VOICE_NOTE.parse(vault.files[NOTE]).examples).toEqual({
      email: [MAIL],
      slackSmall: [],
      slackLarge: ['lunch?'],
    });
    expect(holding(vault, 'zeppelin')).toEqual([NOTE]);
    expect(vault.files[NOTE]).toContain('wherever your vault is synced');
    expect((await vaultWith()).files[NOTE]).not.toContain('Example');
  });

  it('is one code block in a quote, whatever markup it has', async () => {
    const note = (await vaultWith(MARKUP)).files[NOTE];
    const quote = parseNote(note).tree.topNode.lastChild;
    const blocks = quote.getChildren('Block');
    expect([quote, ...blocks].map(({ name }) => name)).toEqual(['Blockquote', 'Paragraph', 'FencedCode']);
    const code = blocks[1].getChildren('CodeText').map(({ from, to }) => note.slice(from, to));
    expect(code.join('')).not.toMatch(/<%|%%|\{\{|::|^\$?=/);
    expect(readExamples(note).email).toEqual([MARKUP]);
  });

  it('reads back exactly, and leaves no trace when it is removed', () => {
    const piece = fc.constantFrom(...'a\n \t\\<%:{=$>`~\u2028', '```', '[!quote] Example: Email');
    const example = fc.string({ unit: piece, maxLength: 30 }).map(tidyExample).filter(Boolean);
    const roundTrip = fc.property(example, fc.constantFrom('Mine.\n', 'Mine.\r\n'), (text, note) => {
      const added = withExampleEdit(note, add(text));
      expect(readExamples(added).email).toEqual([text]);
      expect(withExampleEdit(added, { bucket: 'email', before: text })).toBe(note);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 2000 });
  });

  it.each(['preserve', 'always'])('survives Prettier (wrap: %s) and later runs', async (proseWrap) => {
    const vault = await vaultWith(MARKUP, MAIL);
    vault.files[NOTE] = await format(vault.files[NOTE], { parser: 'markdown', proseWrap });
    await learn(vault, [], '2026-04-01');
    expect(emails(vault)).toEqual([MARKUP, MAIL]);
  });

  it.each([
    ['a changed word', 'zeppelin', 'crate', MAIL.replace('zeppelin', 'crate')],
    ['pasted lines', '> The zeppelin is here.', '> One.\n\nTwo.', 'Hi Tomas,\n\nOne.\n\nTwo.\n\nBest,\nMara'],
    ['no closing fence', '> Mara\n> ```', '> Mara', MAIL],
    ['no fences', /> ```text\n([^]*?)> ```\n/, '$1', MAIL],
  ])('can be edited by hand: %s', async (_, from, to, expected) => {
    const vault = await vaultWith(MAIL, 'Second.');
    vault.files[NOTE] = vault.files[NOTE].replace(from, to);
    expect(emails(await learn(vault, [], '2026-04-01'))).toEqual([expected, 'Second.']);
  });

  it('is gone from the vault once it is deleted by hand, and undo does not bring it back', async () => {
    const vault = await learn(await vaultWith(), [add(MAIL)]);
    vault.files[NOTE] = vault.files[NOTE].replace(/^>.*\n/gm, '');
    expect(holding(vault, 'zeppelin')).toEqual([]);
    await undo(vault);
    expect(emails(vault)).toEqual([]);
  });

  it('leaves the text that the user wrote around it', async () => {
    const vault = await vaultWith('One.', 'Two.');
    vault.files[NOTE] = vault.files[NOTE].replace('> One.\n> ```\n', '$&My remark.\n');
    await learn(vault, [{ bucket: 'email', before: 'One.' }]);
    expect(vault.files[NOTE]).toMatch(/private\.\n\nMy remark\.\n\n> \[!quote\]/);
  });

  it('is not learned from or offered as a related passage', async () => {
    const vault = await vaultWith(MAIL);
    const tests = await ownWritingTests(vault, SETTINGS, false);
    expect([tests.byText(vault.files[NOTE]), isGenerated(vault.files[NOTE])]).toEqual(['generated', true]);
  });
});

describe('undo', () => {
  it('takes back what a run added, edited and removed', async () => {
    const vault = await vaultWith('One.', 'Two.', 'Three.');
    const before = vault.files[NOTE];
    await learn(vault, [
      { bucket: 'email', before: 'One.' },
      { bucket: 'email', before: 'Three.', after: 'Third.' },
      add('Four.'),
    ]);
    expect(emails(vault)).toEqual(['Two.', 'Third.', 'Four.']);
    expect((await proposeUndo(vault)).remarks.join()).toContain('your examples');
    await undo(vault);
    expect([vault.files[NOTE], holding(vault, 'One.')]).toEqual([before, [NOTE]]);
  });

  it('puts no example in the trash', async () => {
    const vault = await vaultWith(MAIL);
    vault.trash = async (path) => void vault.trashed.push(path);
    await undo(vault);
    expect([vault.trashed.includes(NOTE), holding(vault, 'zeppelin')]).toEqual([true, []]);
  });

  it('keeps a removed example only until the next run, even one that changes nothing', async () => {
    const vault = await learn(await vaultWith(MAIL), [{ bucket: 'email', before: MAIL }]);
    expect(holding(vault, 'zeppelin')).toEqual([RECORD]);
    expect(holding(await learn(vault), 'zeppelin')).toEqual([]);
  });

  it('is not needed after a failed write', async () => {
    const vault = await vaultWith('One.');
    const before = { ...vault.files };
    vault.failing = [RECORD];
    await expect(learn(vault, [{ bucket: 'email', before: 'One.' }, add(MAIL)])).rejects.toThrow('Nothing');
    expect(vault.files).toEqual(before);
  });
});

describe('choosing', () => {
  it('shows placeholders for what was no prose', () => {
    expect(exampleFrom('⟨mention⟩ see ⟨link⟩, run ⟨code⟩ ⟨emoji⟩')).toBe(
      '@name see [link], run [code] [emoji]',
    );
  });

  it('stops at three for a channel, stored ones included', () => {
    const choices = new ExampleChoices();
    choices.load({ email: ['a'], slackSmall: [], slackLarge: [] });
    for (const text of 'abbcd') choices.pick('email', { text });
    choices.pick('slackSmall', { text: 'e' });
    expect(choices.edits().map(({ after }) => after)).toEqual(['b', 'c', 'e']);
  });

  it('keeps what was typed when the note is read again, and takes an emptied example for removed', () => {
    const choices = new ExampleChoices();
    choices.load({ email: ['a', 'b', 'c'] });
    choices.of('email')[0].text = 'typed';
    choices.of('email')[1].text = ' \n';
    choices.load({ email: ['a', 'b', 'by hand'] });
    expect(choices.of('email').at(-1).text).toBe('by hand');
    expect(choices.edits()).toEqual([
      { bucket: 'email', before: 'a', after: 'typed' },
      { bucket: 'email', before: 'b' },
    ]);
  });
});
