import { describe, expect, it } from 'vitest';
import { gatherTexts } from '../../src/workflows/fingerprint/gather.js';
import { measureMessages } from '../../src/workflows/fingerprint/measure-messages.js';
import { ownTextOfNote, ownWritingTests } from '../../src/workflows/fingerprint/own-writing.js';
import { applyProposal } from '../../src/workflows/learn/apply.js';
import { measureVoice } from '../../src/workflows/learn/measure-voice.js';
import { propose, readVaultState, withFingerprints } from '../../src/workflows/learn/propose.js';
import { fingerprintRows } from '../../src/workflows/learn/report.js';
import { applyUndo, proposeUndo } from '../../src/workflows/learn/undo.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { chatty, formal } from '../fakes/two-writers.js';

describe('the user’s own writing', () => {
  async function reasonFor(path, text, isSomeoneElses) {
    const vault = new MemoryVault({ 'config/app.json': '{"userIgnoreFilters":["Archive/"]}' });
    const tests = await ownWritingTests(vault, parseSettings({ excludedFolders: 'Inbox' }), isSomeoneElses);
    const { leftOut } = await gatherTexts([{ path, size: text.length, read: async () => text }], tests);
    return leftOut[0]?.reason ?? 'kept';
  }

  it.each([
    ['Day.md', 'Mine.', 'kept', 'kept'],
    ['+ Sources/Book.md', '', 'source', 'kept'],
    ['Archive/Old.md', '', 'excluded', 'kept'],
    ['inbox/New.md', '', 'excluded', 'kept'],
    ['Page.md', '---\ntags:\n  - "clippings"\n---\n', 'clipping', 'kept'],
    ['Pasted.md', '\uFEFF---\r\nidiolect_voice: false\r\nbroken: [\r\n---\r\n', 'optedOut', 'kept'],
    ['Templates/Day.md', '', 'template', 'template'],
    ['Project/CLAUDE.md', '', 'manual', 'manual'],
    ['Review.md', '---\nidiolect: review\n---\n', 'generated', 'generated'],
  ])('%s', async (path, text, asMine, asSomeoneElses) => {
    expect(await reasonFor(path, text, false)).toBe(asMine);
    expect(await reasonFor(path, text, true)).toBe(asSomeoneElses);
  });

  it('loses an expansion with its heading, and keeps the user’s heading of that name', () => {
    const note = '## Background\n\nMine.\n\n## Related thinking\n\n> From [[Lens]]:\n>\n> Not mine.\n';
    expect(ownTextOfNote(note).trim()).toBe('## Background\n\nMine.');
  });
});

describe('fingerprints in a learning run', () => {
  const EMAIL = '+ Atlas/Writing/Fingerprints/My email.md';
  const SLACK = '+ Atlas/Writing/Fingerprints/My Slack.md';

  function source(service, count, textOf) {
    const fields = {
      service,
      id: '',
      sentAt: 0,
      senderWords: ['mara'],
      recipientWords: ['mark'],
      audience: 'small',
      formats: [],
    };
    const samples = Array.from({ length: count }, (_, seed) => ({ ...fields, text: textOf(seed) }));
    return { label: service, service, samples, skipped: {} };
  }
  const mails = (count = 12) =>
    source(
      'email',
      count,
      (seed) => `Hi Mark,\n\nAsk mark or Zofia about 4471 at ⟨link⟩. ${formal(seed)}\n\nBest,\nMara`,
    );
  const chats = (count = 12) => source('slack', count, (seed) => `⟨mention⟩ ${chatty(seed)}`);

  async function learn(vault, sources) {
    const settings = parseSettings({});
    const learned = propose(
      await readVaultState(vault, settings),
      sources,
      '2026-03-01',
      measureVoice(sources, '2026-03-01'),
    );
    const proposal = await withFingerprints(
      vault,
      settings,
      learned,
      measureMessages(learned.buckets, '2026-03-01'),
    );
    await applyProposal(vault, proposal, proposal.bullets);
    return fingerprintRows(proposal);
  }
  const undo = async (vault) => applyUndo(vault, await proposeUndo(vault));

  it('keeps the channels apart, and stores no name, number or token', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails(), chats()]);
    expect(vault.files[SLACK]).toContain('semicolons_per_sentence: 0\n');
    expect(vault.files[EMAIL]).not.toContain('semicolons_per_sentence: 0\n');
    const readable = (vault.files[EMAIL] + vault.files[SLACK]).replace(/"direction":.*/g, '');
    expect(readable).not.toMatch(/\b(?:mark|zofia|mara|4471|link|mention)\b/i);
  });

  it('goes on without a channel that has too little text, or whose note is not ours', async () => {
    const vault = new MemoryVault({ [EMAIL]: 'My own note.' });
    const [email, slack] = await learn(vault, [mails(), chats(5)]);
    expect([email.detail, slack.detail]).toEqual([
      expect.stringContaining('left as it is'),
      expect.stringContaining('it takes about 600 words'),
    ]);
    expect([vault.files[EMAIL], vault.files[SLACK]]).toEqual(['My own note.', undefined]);
  });

  it('undo restores an earlier note and trashes a new one, even after an identical run', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails()]);
    const before = vault.files[EMAIL];
    await learn(vault, [mails(20), chats()]);
    await learn(vault, [mails(20), chats()]);
    expect(vault.files[EMAIL]).not.toBe(before);
    await undo(vault);
    expect([vault.files[EMAIL], vault.trashed]).toEqual([before, [SLACK]]);
  });

  it('undo leaves an edited note alone', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails()]);
    vault.files[EMAIL] += 'My remark.';
    expect((await proposeUndo(vault)).remarks.at(-1)).toContain('has changed since');
    await undo(vault);
    expect(vault.files[EMAIL]).toContain('My remark.');
  });

  it('undoes a run that changed a fingerprint only', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails()]);
    delete vault.files[EMAIL];
    const manual = vault.files['GEMINI.md'];
    await learn(vault, [mails()]);
    await undo(vault);
    expect([vault.trashed, vault.files['GEMINI.md']]).toEqual([[EMAIL], manual]);
  });

  it('takes everything back if the last note cannot be written', async () => {
    const vault = new MemoryVault();
    vault.failing = [SLACK];
    await expect(learn(vault, [mails(), chats()])).rejects.toThrow('Nothing was changed');
    expect(Object.keys(vault.files).filter((path) => path.endsWith('.md'))).toEqual([]);
    await expect(undo(vault)).rejects.toThrow('no change to section 6 to undo');
  });
});
