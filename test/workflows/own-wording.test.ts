import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checksum } from '../../src/core/text/checksum.js';
import { BULLET_IDS, labelled } from '../../src/core/voice/section/format.js';
import { bulletTexts, readSection } from '../../src/core/voice/section/read-section.js';
import { applyProposal } from '../../src/workflows/learn/apply.js';
import { measureVoice } from '../../src/workflows/learn/measure-voice.js';
import { keepingEdits, propose, readVaultState } from '../../src/workflows/learn/propose.js';
import { nothingLearned, remarksOn } from '../../src/workflows/learn/report.js';
import { standingOf } from '../../src/workflows/learn/standing.js';
import { windowShortfall } from '../../src/workflows/sampling/export-authors.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { chats, killedAfter, learn, mails, proposal, undo } from '../fakes/learning-runs.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { FORMAT_1 } from '../format-1/open-vault.js';

const MANUAL = readFileSync('test/sample/vault/GEMINI.md', 'utf8');
const TARGET = 'GEMINI.md';
const NOTE = '+ Atlas/Writing/Voice profile.md';
const RECORD = '.obsidian/plugins/idiolect/last-change.json';
const MINE = { email: 'Sign off with a haiku.', slackSmall: 'Answer in Swedish.' };
const WRITTEN = MANUAL.replace('full sentences, and a short sign-off.', MINE.email).replace(
  'keep it short.',
  MINE.slackSmall,
);

const vaultWith = (files) => Object.assign(new MemoryVault({ ...files }), { configDir: '.obsidian' });
const bulletsIn = (vault, path = TARGET) => bulletTexts(readSection(vault.files[path]));
const standing = async (vault, settings = {}) =>
  standingOf(await readVaultState(vault, parseSettings(settings)));
function edit(vault, from, to, path = TARGET) {
  expect(vault.files[path]).toMatch(from);
  vault.files[path] = vault.files[path].replace(from, to);
}
function rename(vault, from, to) {
  vault.files[to] = vault.files[from];
  delete vault.files[from];
}
async function replaceAll(vault, sources, typed = {}, files = vault) {
  const proposed = await proposal(vault, sources);
  await applyProposal(files, proposed, { ...proposed.bullets, ...typed });
}
async function learnedVault(files = { [TARGET]: MANUAL }) {
  const vault = vaultWith(files);
  await learn(vault, [mails(), chats()]);
  return vault;
}

describe('wording that Idiolect did not write', () => {
  it('is named and kept before a first run, and after a run that did not learn its channel', async () => {
    const vault = vaultWith({ [TARGET]: WRITTEN });
    expect((await proposal(vault, [mails()])).edited).toEqual(['email']);
    await learn(vault, [mails()]);
    expect((await proposal(vault, [chats()])).edited).toEqual(['slackSmall']);
    await learn(vault, [chats()]);
    expect(bulletsIn(vault)).toMatchObject({ ...MINE, emDashes: expect.stringContaining('Never use') });
  });

  it('stays in the note once replaced, through later runs and undo', async () => {
    const vault = vaultWith({ [TARGET]: WRITTEN });
    await replaceAll(vault, [mails(), chats()]);
    await undo(vault);
    expect([vault.files[TARGET], await standing(vault)]).toEqual([WRITTEN, undefined]);
    await replaceAll(vault, [mails(), chats()]);
    await learn(vault, [mails('Cheers')]);
    await undo(vault);
    expect(vault.files[NOTE].split('## Your earlier wording')[1].match(/^- .*/gm)).toEqual([
      `- **Email style** (replaced on 2026-03-01 in GEMINI.md): ${MINE.email}`,
      expect.stringContaining(MINE.slackSmall),
    ]);
  });

  it.each([
    ['the target is renamed', (vault) => rename(vault, TARGET, 'AGENTS.md'), { targetFile: 'AGENTS.md' }],
    ['the note is deleted', (vault) => delete vault.files[NOTE], {}],
    ['the profile folder is changed', () => {}, { profileFolder: 'Elsewhere' }],
    ['another device made the run', (vault) => delete vault.files[RECORD], {}],
  ])('is told from its own after %s', async (_, change, settings) => {
    const vault = await learnedVault();
    edit(vault, /Never use em-dashes.*/, 'One a week.');
    change(vault);
    expect((await proposal(vault, [mails('Cheers', 7)], settings)).edited).toEqual(['emDashes']);
  });

  it('includes a reworded footer and a reworded label', async () => {
    const vault = await learnedVault();
    edit(vault, 'Re-run to refresh.', 'Ask me before you do.');
    edit(vault, '**Email style:**', '**Email style (для клиентов):**');
    await replaceAll(vault, [mails('Cheers')]);
    expect(vault.files[TARGET]).toMatch(/для клиентов[^]*Ask me before you do/);
  });

  it('is kept when typed in the preview and undone, even with the note gone', async () => {
    const vault = vaultWith({ [TARGET]: MANUAL });
    await replaceAll(vault, [mails()], { email: MINE.email });
    delete vault.files[NOTE];
    await undo(vault);
    expect(vault.files).toMatchObject({ [TARGET]: MANUAL, [NOTE]: expect.stringContaining(MINE.email) });
  });
});

describe('a format-1 vault', () => {
  it('has a hand-written bullet recorded as Idiolect’s, which is kept all the same', async () => {
    const vault = vaultWith(FORMAT_1);
    edit(vault, 'keep it short.', MINE.slackSmall);
    edit(vault, checksum('keep it short.'), checksum(MINE.slackSmall), NOTE);
    await learn(vault, [mails()]);
    expect((await proposal(vault, [mails('Cheers'), chats()])).edited).toEqual(['slackSmall']);
  });

  it.each([
    ['always start', []],
    ['politely start', ['email']],
  ])('tells by its words who wrote a bullet that was not learned: %s', async (opening, edited) => {
    const vault = vaultWith(FORMAT_1);
    const stored = bulletsIn(vault).email;
    edit(vault, 'always start', opening);
    edit(vault, checksum(stored), checksum(bulletsIn(vault).email), NOTE);
    edit(vault, 'notLearned: [', 'notLearned: [email, ', NOTE);
    expect((await proposal(vault, [mails()])).edited).toEqual(edited);
  });

  it.each([0, 1, 2, 3, 4])(
    'saves wording that only its undo record has, if a run is killed at write %i',
    async (writes) => {
      const vault = vaultWith(FORMAT_1);
      edit(vault, 'go easy on them.', 'One a week.', RECORD);
      await learn(killedAfter(writes, vault), [mails()]).catch(() => {});
      await learn(vault, [chats()]);
      expect(vault.files[NOTE]).toContain('(replaced on 2026-12-26 in GEMINI.md): One a week.');
    },
  );
});

describe('undo', () => {
  it('of a run that made the section leaves only what the user has written or built on', async () => {
    const vault = await learnedVault({ [TARGET]: '# Manual\n\n## 7. Research\n' });
    const { email } = bulletsIn(vault);
    edit(vault, /Never use em-dashes.*/, 'One a week.');
    edit(vault, email, `${email}\n  - Except to Jo.`);
    await undo(vault);
    expect(vault.files[TARGET]).toBe(
      '# Manual\n\n## 6. Writing assistant guidance\n\n- **Em-dashes:** One a week.\n' +
        `- **Email style:** ${email}\n  - Except to Jo.\n\n## 7. Research\n`,
    );
  });

  it('leaves a bullet that the user has added to', async () => {
    const vault = await learnedVault();
    edit(vault, 'Based on 6 emails.', 'Based on 6 emails. Be kind.');
    const { email } = bulletsIn(vault);
    await undo(vault);
    expect(bulletsIn(vault)).toMatchObject({ email, emDashes: 'go easy on them.' });
  });

  it('follows a renamed target', async () => {
    const vault = await learnedVault();
    rename(vault, TARGET, 'AGENTS.md');
    await undo(vault, { targetFile: 'AGENTS.md' });
    expect(vault.files['AGENTS.md']).toBe(MANUAL);
  });

  it('leaves the figures of a later run on another device', async () => {
    const vault = await learnedVault();
    const record = vault.files[RECORD];
    await learn(vault, [mails('Cheers', 9)]);
    vault.files[RECORD] = record;
    await undo(vault);
    expect(vault.files[NOTE]).toContain('\nemail_samples: 9');
  });

  it.each([1, 2, 3])('takes back a run killed after %i writes, and then the run before', async (writes) => {
    const vault = await learnedVault();
    const before = { ...vault.files };
    await expect(replaceAll(vault, [mails('Cheers')], {}, killedAfter(writes, vault))).rejects.toThrow(
      'Killed',
    );
    await undo(vault);
    expect(vault.files).toEqual(before);
    await undo(vault);
    expect(vault.files[TARGET]).toBe(MANUAL);
  });
});

it('keeps every hand-written sentence through any sequence of edits, runs, target changes, kills and undos', async () => {
  const runs = [[mails()], [chats()], [mails('Cheers'), chats('on it — now')]].map((sources) => ({
    sources,
    voice: measureVoice(sources, '2026-03-01'),
  }));
  const step = fc.record({
    action: fc.constantFrom(
      'write',
      'write',
      'run',
      'run',
      'replace',
      'replace',
      'adjust',
      'undo',
      'undo',
      'retarget',
      'rename',
      'move',
      'device',
    ),
    id: fc.constantFrom(...BULLET_IDS),
    join: fc.constantFrom(' ', '\n  ', '\n  - ', '\n- ', '\n\n'),
    run: fc.constantFrom(...runs),
    writes: fc.constantFrom(0, 1, 2, 3, Infinity, Infinity, Infinity, Infinity),
  });
  const start = fc.constantFrom({}, { [TARGET]: MANUAL }, { [TARGET]: '## 6. Travel\r\n' }, FORMAT_1);

  const holds = fc.asyncProperty(
    start,
    fc.array(step, { minLength: 6, maxLength: 14 }),
    async (files, steps) => {
      const vault = vaultWith(files);
      const settings = parseSettings({});
      const sentences = [];
      const notes = () =>
        Object.entries(vault.files)
          .flatMap(([path, text]) => (path.endsWith('.md') ? [text] : []))
          .join();
      const unlessExpected = (error) => expect(error.message).toMatch(/Killed|no change to section 6/);

      for (const [index, { action, id, join, run, writes }] of steps.entries()) {
        const sentence = `My sentence ${index}.`;
        const target = vault.files[settings.targetFile];
        if (action === 'write') {
          const section = readSection(target ?? '');
          const at = section?.bullets[id]?.span.end;
          const heading = section ? '' : '\n## Writing assistant guidance\n';
          vault.files[settings.targetFile] =
            at === undefined
              ? `${target ?? ''}${heading}\n- ${labelled(id, sentence)}\n`
              : target.slice(0, at) + join + sentence + target.slice(at);
        } else if (action === 'retarget') {
          settings.targetFile = settings.targetFile === TARGET ? 'CLAUDE.md' : TARGET;
        } else if (action === 'rename') {
          if (target !== undefined) rename(vault, settings.targetFile, `Manual ${index}.md`);
          settings.targetFile = `Manual ${index}.md`;
        } else if (action === 'move') {
          settings.profileFolder = `Profiles ${index}`;
        } else if (action === 'device') {
          vault.configDir = vault.configDir === '.obsidian' ? '.phone' : '.obsidian';
        } else if (action === 'undo') {
          await undo(killedAfter(writes, vault), settings).catch(unlessExpected);
        } else {
          const proposed = propose(
            await readVaultState(vault, settings),
            run.sources,
            '2026-03-01',
            run.voice,
          );
          const bullets = action === 'replace' ? proposed.bullets : keepingEdits(proposed);
          const typed = action === 'adjust' ? { [id]: sentence } : {};
          await applyProposal(killedAfter(writes, vault), proposed, { ...bullets, ...typed }).catch(
            unlessExpected,
          );
          if (action === 'run') {
            const inTarget = sentences.filter((written) => target?.includes(written));
            expect(inTarget.filter((written) => !vault.files[settings.targetFile].includes(written))).toEqual(
              [],
            );
          }
        }
        if (vault.files[settings.targetFile]?.includes(sentence)) sentences.push(sentence);
        expect(sentences.filter((written) => !notes().includes(written))).toEqual([]);
      }
    },
  );
  await fc.assert(holds, { seed: 6, numRuns: 30, endOnFailure: true });
}, 120_000);

describe('what the user is told', () => {
  it('is not "learned" while the target lacks it', async () => {
    const vault = await learnedVault();
    expect((await standing(vault)).gap).toBeUndefined();
    expect((await standing(vault, { targetFile: 'CLAUDE.md' })).gap).toContain('CLAUDE.md does not exist');
    vault.files[TARGET] = MANUAL;
    expect((await standing(vault)).gap).toContain('has none of it');
    vault.files[TARGET] = '# Manual\n';
    expect((await standing(vault)).gap).toContain('has no section');
  });

  it.each(['## 6. Travel', '### 6) Travel', '## Section 6: Travel'])(
    'gives no second number 6 beside %s',
    async (heading) => {
      const vault = vaultWith({ [TARGET]: `${heading}\n\nBy train.\n` });
      expect(remarksOn(await proposal(vault, [mails()])).join()).toContain('without a number');
      await learn(vault, [mails()]);
      await learn(vault, [chats()]);
      expect(vault.files[TARGET].match(/^#.*/gm)).toEqual([heading, '## Writing assistant guidance']);
      expect(vault.files[NOTE]).toContain('[[GEMINI#Writing assistant guidance]]');
    },
  );

  it.each([
    [8, 200, 'Only 8 of your 200 messages are from the last 90 days; the rest are left out.'],
    [8, 12, undefined],
    [100, 900, undefined],
  ])('of a window with %i of %i messages', (inWindow, messages, message) => {
    const shortfall = windowShortfall([{ inWindow, messages, newest: 0 }], { days: 90, sampleSize: 100 });
    expect(shortfall?.message).toBe(message);
  });

  it.each([
    [{ failure: 'Revoked.', remedy: 'reconnect' }, 'An account needs connecting'],
    [{ failure: 'Offline.' }, 'Nothing could be read'],
    [{}, 'Too little to learn from'],
  ])('of a source with %o', (fields, title) => {
    expect(nothingLearned([{ ...mails('Best', 0), ...fields }]).title).toBe(title);
  });
});
