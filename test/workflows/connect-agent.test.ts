import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { propertiesOf } from '../../src/core/note/properties.js';
import { FIXED_BULLETS, SKILL_POINTER } from '../../src/core/voice/section/format.js';
import { sectionText } from '../../src/core/voice/section/read-section.js';
import { applyConnection, proposeConnection } from '../../src/workflows/agent/connect.js';
import { sealed, SKILL } from '../../src/workflows/agent/skill.js';
import { learn, mails, proposal, undo } from '../fakes/learning-runs.js';
import { MemoryVault } from '../fakes/memory-vault.js';

const MANUAL = readFileSync('test/sample/vault/GEMINI.md', 'utf8');
const SHARED = '.agents/skills/idiolect/SKILL.md';
const CLAUDE = '.claude/skills/idiolect/SKILL.md';

function propose(files, intent = 'connect') {
  const kindOf = async (path) =>
    Object.keys(files.files).some((known) => `${known}/`.startsWith(`${path}/`)) ? 'file' : undefined;
  return proposeConnection({ files, kindOf }, { targetFile: 'GEMINI.md' }, intent);
}
const run = async (files, intent?) => applyConnection(files, await propose(files, intent));
const pointers = (vault) => sectionText(vault.files['GEMINI.md']).split(SKILL_POINTER).length - 1;

describe('the skill', () => {
  it('has the name of its folder, and no command that expands text', () => {
    expect(propertiesOf(SKILL)('name')).toEqual(['idiolect']);
    expect(SKILL).not.toMatch(/\$|<</);
  });

  it.each([
    [{}, [SHARED]],
    [{ 'CLAUDE.md': '' }, [SHARED, CLAUDE]],
    [{ '.claude/settings.json': '{}' }, [SHARED, CLAUDE]],
  ])('goes to the folders that the agents of %j read', async (files, paths) => {
    const vault = new MemoryVault({ ...files });
    await run(vault);
    expect(Object.keys(vault.files).filter((path) => vault.files[path] === SKILL)).toEqual(paths);
    expect((await propose(vault)).hasChanges).toBe(false);
  });

  it('is refreshed if an older Idiolect wrote it, whatever its line endings', async () => {
    const vault = new MemoryVault({ [SHARED]: sealed('Older\nsteps.\n').replaceAll('\n', '\r\n') });
    await run(vault);
    expect(vault.files[SHARED]).toBe(SKILL);
  });

  it.each([SKILL.replace('twice', 'once'), `${SKILL}Be brief.\n`, 'A skill of my own.'])(
    'is neither overwritten nor removed once edited (%#)',
    async (edited) => {
      const vault = new MemoryVault({ [SHARED]: edited, 'CLAUDE.md': '' });
      await run(vault);
      await run(vault, 'remove');
      expect([vault.files[SHARED], vault.trashed, pointers(vault)]).toEqual([edited, [CLAUDE], 1]);
    },
  );

  it.each(['connect', 'remove'])('stops a %s if it is edited after the preview', async (intent) => {
    const vault = new MemoryVault({ [SHARED]: sealed('Older.\n'), 'GEMINI.md': MANUAL });
    const previewed = await propose(vault, intent);
    vault.files[SHARED] += 'Mine.';
    const before = { ...vault.files };
    await expect(applyConnection(vault, previewed)).rejects.toThrow('edited after the preview');
    expect(vault.files).toEqual(before);
  });
});

describe('the sentence in section 6', () => {
  it.each([
    MANUAL,
    `\uFEFF${MANUAL.replaceAll('\n', '\r\n')}`,
    '## 6. Writing assistant guidance\n  - Be brief.',
    '## Writing assistant guidance:\n\n## Other\n',
    '# Manual\n\n## 7. Research\n',
    '# Manual\r\n\r\nText.\r\n',
    undefined,
  ])('is added once, and removed without a trace (%#)', async (manual) => {
    const files = manual === undefined ? {} : { 'GEMINI.md': manual };
    const vault = new MemoryVault({ ...files });
    await run(vault);
    await run(vault);
    expect(pointers(vault)).toBe(1);
    await run(vault, 'remove');
    expect(vault.files).toEqual(files);
  });

  it.each([MANUAL, '# Manual\n'])('outlives later runs and their undo (%#)', async (manual) => {
    const vault = new MemoryVault({ 'GEMINI.md': manual });
    await run(vault);
    const connected = vault.files['GEMINI.md'];
    expect((await proposal(vault, [mails()])).edited).toEqual([]);
    await learn(vault, [mails()]);
    expect(pointers(vault)).toBe(1);
    expect(vault.files['GEMINI.md'].includes(FIXED_BULLETS[0])).toBe(manual !== MANUAL);
    await undo(vault);
    expect(vault.files['GEMINI.md']).toBe(connected);
  });

  it.each([MANUAL, '# Manual\n'])('outlives the undo of an earlier run (%#)', async (manual) => {
    const vault = new MemoryVault({ 'GEMINI.md': manual });
    await learn(vault, [mails()]);
    await run(vault);
    await undo(vault);
    expect(pointers(vault)).toBe(1);
    await run(vault, 'remove');
    expect(vault.files['GEMINI.md']).toBe(manual);
  });

  it('is the user’s once they reword it', async () => {
    const manual = MANUAL.replace('Read this', 'Use the `idiolect` skill for mail only.\n\nRead this');
    const vault = new MemoryVault({ 'GEMINI.md': manual });
    await run(vault);
    expect((await propose(vault, 'remove')).remarks).toContain(
      'Section 6 of GEMINI.md still names the skill.',
    );
    await run(vault, 'remove');
    expect(vault.files).toEqual({ 'GEMINI.md': manual });
  });

  it('is refused where it would land in a code block', async () => {
    await expect(propose(new MemoryVault({ 'GEMINI.md': '```\nopen' }))).rejects.toThrow(
      /GEMINI\.md.*code block/,
    );
  });
});
