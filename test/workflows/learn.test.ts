import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bulletTexts, readSection } from '../../src/core/voice/section/read-section.js';
import { checksum } from '../../src/core/text/checksum.js';
import { applyProposal, StaleProposalError } from '../../src/workflows/learn/apply.js';
import { proposeUndo } from '../../src/workflows/learn/undo.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { readProperties } from '../../src/core/note/properties.js';
import { chats, learn, mails, proposal, undo } from '../fakes/learning-runs.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { FORMAT_1 } from '../format-1/open-vault.js';

const MANUAL = readFileSync('test/sample/vault/GEMINI.md', 'utf8');
const TARGET = 'GEMINI.md';
const NOTE = '+ Atlas/Writing/Voice profile.md';
const RECORD = 'config/plugins/idiolect/last-change.json';

async function learnedVault(sources = [mails()]) {
  const vault = new MemoryVault({ [TARGET]: MANUAL });
  await learn(vault, sources);
  return vault;
}
const bulletsIn = (vault) => bulletTexts(readSection(vault.files[TARGET]));
const edit = (vault, path, from, to) => {
  expect(vault.files[path]).toMatch(from);
  vault.files[path] = vault.files[path].replace(from, to);
};

describe('a run', () => {
  it('stores the figures, and no message text or recipient', async () => {
    const { files } = await learnedVault();
    expect(readProperties(files[NOTE])).toMatchObject({
      title: 'Voice profile',
      created: '2026-03-01',
      tags: [],
      idiolect: 'voice-profile',
      idiolect_format: 1,
      source_of_truth: '[[GEMINI#6. Writing assistant guidance]]',
      email_samples: 6,
      email_median_words: 8,
      email_sign_off_1: 'Best, Mara',
      email_greeting_1: 'Hi <name>,',
    });
    expect(Object.values(files).join()).not.toMatch(/zeppelin|tomas/i);
  });

  it('changes nothing the second time', async () => {
    const vault = await learnedVault([mails(), chats()]);
    const before = { ...vault.files };
    expect(await learn(vault, [mails(), chats()])).toMatchObject({ changedSection: false });
    expect(vault.files).toEqual(before);
  });

  it('learns nothing from a source with under five samples', async () => {
    expect(await proposal(new MemoryVault(), [mails('Best', 4)])).toBeUndefined();
  });

  it('keeps the bullet and figures of a channel that was not reached, and says so', async () => {
    const vault = await learnedVault([mails(), chats('on it — now')]);
    const { slackSmall } = bulletsIn(vault);
    await learn(vault, [mails('Cheers')], { today: '2026-04-01' });
    expect(bulletsIn(vault)).toMatchObject({ slackSmall, slackLarge: 'main point first.' });
    expect(bulletsIn(vault).emDashes).toContain('~50 per 100');
    expect(vault.files[TARGET]).toContain('on 2026-04-01 from 6 email + 6 Slack samples');
    expect(vault.files[NOTE]).toMatch(/small audiences:\*\* not learned this time.* from 2026-03-01/);
  });

  it('creates a missing file, with defaults for what was not learned', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails()]);
    expect(bulletsIn(vault).slackLarge).toMatch(/^not learned yet/);
    expect(vault.files[TARGET]).toContain('**Never invent facts**');
  });

  it('takes its writes back when a later one fails', async () => {
    for (const path of [NOTE, RECORD, TARGET]) {
      const vault = new MemoryVault({ [TARGET]: MANUAL });
      vault.failing = [path];
      await expect(learn(vault, [mails()])).rejects.toThrow('Nothing was changed. The disk is full.');
      expect({ ...vault.files, [RECORD]: undefined }).toEqual({ [TARGET]: MANUAL });
      await expect(undo(vault)).rejects.toThrow('no change to section 6 to undo');
    }
  });
});

describe("the user's edits to section 6", () => {
  it('are noticed and kept, run after run, until they give them up', async () => {
    const vault = await learnedVault();
    edit(vault, TARGET, /Never use em-dashes.*/, 'One a week.');
    edit(vault, TARGET, /- \*\*Drafting voice.*\n/, '');
    await learn(vault, [mails('Cheers')]);
    const again = await proposal(vault, [mails('Cheers')]);
    expect(again.edited).toEqual(['general', 'emDashes']);
    expect(bulletsIn(vault)).toMatchObject({
      emDashes: 'One a week.',
      email: expect.stringContaining('Cheers'),
    });
    expect(bulletsIn(vault)).not.toHaveProperty('general');

    await applyProposal(vault, again, again.bullets);
    expect((await proposal(vault, [mails()])).edited).toEqual([]);
  });

  it('include what they adjusted in the preview', async () => {
    const vault = new MemoryVault({ [TARGET]: MANUAL });
    const first = await proposal(vault, [mails()]);
    await applyProposal(vault, first, { ...first.bullets, email: 'My way.' });
    expect((await proposal(vault, [mails()])).edited).toEqual(['email']);
  });

  it('are not imagined in another target file', async () => {
    const vault = await learnedVault();
    vault.files['CLAUDE.md'] = MANUAL.replace(/_Default.*/, '');
    expect((await proposal(vault, [mails()], { targetFile: 'CLAUDE.md' })).edited).toEqual([]);
  });

  it('survive when made elsewhere in the file after the preview', async () => {
    const vault = new MemoryVault({ [TARGET]: MANUAL });
    const proposed = await proposal(vault, [mails()]);
    vault.files[TARGET] = `A new first line.\n\n${MANUAL}`;
    await applyProposal(vault, proposed, proposed.bullets);
    expect(vault.files[TARGET]).toMatch(/^A new first line[^]*Best, Mara/);
  });

  it('stop the write when made to one of our bullets after the preview', async () => {
    const vault = new MemoryVault({ [TARGET]: MANUAL });
    const proposed = await proposal(vault, [mails()]);
    edit(vault, TARGET, 'go easy on them', 'love them');
    const before = { ...vault.files };
    await expect(applyProposal(vault, proposed, proposed.bullets)).rejects.toThrow(StaleProposalError);
    expect(vault.files).toEqual(before);
  });
});

describe('the profile note', () => {
  it('takes the place of an empty note', async () => {
    const vault = new MemoryVault({ [TARGET]: MANUAL, [NOTE]: '\n' });
    await learn(vault, [mails()]);
    expect(vault.files[NOTE]).toBe((await learnedVault()).files[NOTE]);
  });

  it("keeps the user's properties, comments and text, wherever they put them", async () => {
    const vault = await learnedVault();
    edit(vault, NOTE, 'tags: []', '# my comment\ntags:\n  - me\nrating:   "5"');
    edit(vault, NOTE, '%% idiolect:start', 'Above.\n\n%% idiolect:start');
    edit(vault, NOTE, '## What was counted', '## What was counted\n\nInside.');
    edit(vault, NOTE, '| Messages | 6 |', '| Messages      |     6 |');
    vault.files[NOTE] = `\uFEFF${vault.files[NOTE]}\nBelow.\n`.replaceAll('\n', '\r\n');
    await learn(vault, [mails('Cheers', 7)]);

    const note = vault.files[NOTE];
    expect(note).toMatch(/^\uFEFF---[^]*# my comment\r\ntags:\r\n {2}- me\r\nrating: {3}"5"\r\n/);
    expect(note).toMatch(/Above\.[^]*Cheers, Mara[^]*%%\r\n\r\nInside\.\r\n\r\nBelow\.\r\n$/);
    expect(note).not.toMatch(/[^\r]\n|Best, Mara/);
  });

  it('does not pass a corrected rate off as a count', async () => {
    const vault = await learnedVault([chats('on it — now')]);
    edit(vault, NOTE, '\nslack_em_dashes_per_100: 100', '\nslack_em_dashes_per_100: 0');
    await learn(vault, [chats('on it — now')]);
    expect(bulletsIn(vault).emDashes).toBe('Never use em-dashes (`—`) in any draft, as the user has chosen.');
  });

  it('stores the phrases of a channel in one property, shows them, and follows a correction', async () => {
    const sources = [chats('I think so, of course')];
    const vault = await learnedVault(sources);
    expect(vault.files[NOTE]).toContain('| "of course" | 6 |');
    edit(
      vault,
      NOTE,
      '\nslack_small_formulas: i-think 6, of-course 6',
      '\nslack_small_formulas: I-think  6,',
    );
    await learn(vault, sources);
    expect(bulletsIn(vault).slackSmall).toMatch(
      /variants: "I think" \(in 6 messages\)\..*user's corrections/,
    );
  });

  it('keeps a stored email bullet, unless it tells of hard-wrapping in Idiolect’s own words', async () => {
    const vault = new MemoryVault(FORMAT_1);
    const stored = bulletsIn(vault).email;
    await learn(vault, [chats()]);
    expect(bulletsIn(vault).email).toBe(stored);

    const wrapped = stored.replace(/keep each paragraph.*column/, 'long paragraphs go out hard-wrapped');
    edit(vault, TARGET, stored, wrapped);
    await learn(vault, [chats()]);
    expect(bulletsIn(vault).email).toBe(wrapped);

    vault.files[NOTE] = vault.files[NOTE].replaceAll(checksum(stored), checksum(wrapped));
    await learn(vault, [chats()]);
    expect(bulletsIn(vault).email).toMatch(/`Best, Mara` \(64%.*one unbroken line.*Based on 14 emails\.$/);
  });

  it('holds a corrected value until its property is deleted, without a share that it never had', async () => {
    const vault = await learnedVault();
    edit(vault, NOTE, '\nemail_sign_off_1: Best, Mara', '\nemail_sign_off_1: Cheers, Mara');
    await learn(vault, [mails('Cheers')]);
    await learn(vault, [mails()]);
    expect(bulletsIn(vault).email).toContain('sign off with `Cheers, Mara` (chosen by the user)');

    edit(vault, NOTE, '\nemail_sign_off_1: Cheers, Mara', '');
    await learn(vault, [mails()]);
    expect(bulletsIn(vault).email).toContain('sign off with `Best, Mara` (100%)');
    expect(readProperties(vault.files[NOTE])).not.toHaveProperty('corrected');
  });

  it.each([
    ['newer', 'idiolect_format: 1', 'idiolect_format: 2', /format 2, from a newer Idiolect/],
    ['not YAML', 'tags: []', 'tags: [', /not valid YAML/],
    ["the user's own", 'idiolect: voice-profile', 'mine: true', /may be a note of your own/],
    [
      'out of range',
      '\nemail_emoji_percent: 0',
      '\nemail_emoji_percent: lots',
      /email_emoji_percent should be a number/,
    ],
    ['without its baseline', /idiolect_last_run.*\n/, '', /idiolect_last_run is missing/],
  ])('is refused by name when it is %s', async (_, from, to, cause) => {
    const vault = await learnedVault();
    edit(vault, NOTE, from, to);
    await expect(learn(vault, [mails()])).rejects.toThrow(`${NOTE} was left as it is`);
    await expect(learn(vault, [mails()])).rejects.toThrow(cause);
  });
});

describe('undo', () => {
  it('restores both files, once', async () => {
    const vault = await learnedVault();
    const before = { ...vault.files };
    await learn(vault, [mails('Cheers'), chats()], { today: '2026-04-01' });
    await learn(vault, [mails('Cheers'), chats()], { today: '2026-04-01' });
    await undo(vault);
    expect([vault.files[TARGET], vault.files[NOTE]]).toEqual([before[TARGET], before[NOTE]]);
    await expect(undo(vault)).rejects.toThrow('no change to section 6 to undo');
  });

  it('moves the files that the change created to the trash', async () => {
    const vault = new MemoryVault();
    await learn(vault, [mails()]);
    await undo(vault);
    expect(vault.trashed).toEqual([NOTE, TARGET]);
  });

  it('leaves what the user has written since', async () => {
    const vault = await learnedVault();
    edit(vault, TARGET, /Never use em-dashes.*/, 'One a week.');
    edit(vault, TARGET, 'Keep the link', 'Always keep the link');
    vault.files[NOTE] += '\nMine.';
    expect((await proposeUndo(vault)).remarks).toEqual([
      'What you have rewritten since then stays as it is.',
      'The voice profile note loses its figures, and keeps what you wrote.',
    ]);
    await undo(vault);
    expect(vault.files[TARGET]).toBe(
      MANUAL.replace('go easy on them.', 'One a week.').replace('Keep the link', 'Always keep the link'),
    );
    expect(vault.trashed).toEqual([]);
  });
});

it('clamps or replaces unusable settings, and keeps unknown ones', () => {
  const data = {
    sampleSize: 9000,
    windowDays: 'soon',
    profileFolder: '/Me\\Voice/',
    later: 1,
  };
  expect(
    parseSettings({ ...data, accounts: [{ service: 'slack', label: 'x', secretId: 'other-plugin-key' }] }),
  ).toMatchObject({
    accounts: [],
    sampleSize: 500,
    windowDays: 90,
    profileFolder: 'Me/Voice',
    later: 1,
    underline: 'full',
    spelling: 'either',
    excludedFolders: '',
    hasOfferedDiscovery: false,
  });
  expect(parseSettings({ sampleSize: 2 }).sampleSize).toBe(30);
});
