import { expect, it } from 'vitest';
import { HistoryLog } from '../../src/workflows/history/history-log.js';
import { applyUndo, proposeUndo } from '../../src/workflows/learn/undo.js';
import { moveProfile, planProfileMove } from '../../src/workflows/places/move-profile.js';
import { guardedBySettings } from '../../src/workflows/places/stored-paths.js';
import {
  newFingerprintJsonProblem,
  newProfileFolderProblem,
  newTargetProblem,
} from '../../src/workflows/places/typed-paths.js';
import { parseSettings, settingProblems } from '../../src/workflows/settings.js';
import { FOLDER, FORMAT_1, storeWith } from '../format-1/open-vault.js';

function vaultWith(more = {}) {
  const { files } = storeWith({ ...FORMAT_1, ...more });
  const below = (folder) =>
    Object.keys(files.files).filter((path) => !folder || path.startsWith(`${folder}/`));
  return {
    files,
    kindOf: async (path) => (path in files.files ? 'file' : below(path).length > 0 ? 'folder' : undefined),
    async list(folder) {
      const depth = folder ? folder.split('/').length + 1 : 1;
      const children = [...new Set(below(folder).map((path) => path.split('/').slice(0, depth).join('/')))];
      const isFile = (path) => path in files.files;
      return { files: children.filter(isFile), folders: children.filter((path) => !isFile(path)) };
    },
    async move(from, to) {
      await files.update(to, () => files.files[from]);
      delete files.files[from];
    },
  };
}

it.each([
  ['~/.claude/CLAUDE.md', /~ is outside/],
  ['$HOME/CLAUDE.md', /\$HOME is outside/],
  ['%USERPROFILE%\\CLAUDE.md', /is outside/],
  ['/home/mara/CLAUDE.md', /absolute/],
  ['/CLAUDE.md', /absolute/],
  ['C:\\Users\\mara\\CLAUDE.md', /absolute/],
  ['\\\\server\\share\\CLAUDE.md', /absolute/],
  ['.obsidian/CLAUDE.md', /hidden folder \.obsidian/],
  [`${FOLDER}/voice profile.md`, /own notes/],
  [`${FOLDER}/Fingerprints/New.md`, /own notes/],
  ['Copy.md', /own notes/],
  ['Crate.md/CLAUDE.md', /Crate.md is a file/],
  ['Odd.md', /a folder/],
  ['', /Markdown/],
])('refuses the target %s', async (path, cause) => {
  const vault = vaultWith({ 'Copy.md': FORMAT_1[`${FOLDER}/Coach profile.md`], 'Odd.md/A.md': '' });
  expect(await newTargetProblem(path, FOLDER, vault)).toMatch(cause);
});

it.each(['GEMINI.md', '.claude/CLAUDE.md', '~Agents\\AGENTS.md', `${FOLDER}/AGENTS.md`])(
  'takes the target %s',
  async (path) => expect(await newTargetProblem(path, FOLDER, vaultWith())).toBeUndefined(),
);

it('checks the profile folder and the JSON path', async () => {
  const problemOf = (path) => newProfileFolderProblem(path, 'Agent/History/A.md', vaultWith());
  expect(await Promise.all(['.voice', 'Crate.md', 'New.md', '~', 'Agent'].map(problemOf))).toEqual(
    [/hidden/, /is a file/, /name of a file/, /outside/, /target file/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  for (const path of ['/', '01.Writing', 'Me/Voice/']) expect(await problemOf(path)).toBeUndefined();
  expect(await newFingerprintJsonProblem('~/style.json', vaultWith())).toMatch(/outside/);
  expect(await newFingerprintJsonProblem('', vaultWith())).toBeUndefined();
});

it('stored values that have always worked raise no complaint', () => {
  const data = { targetFile: '/.claude/CLAUDE.md', profileFolder: '.voice/', privateFolders: '/Journal/' };
  expect(settingProblems(data)).toEqual([]);
  expect(parseSettings(data)).toMatchObject({ targetFile: '.claude/CLAUDE.md', profileFolder: '.voice' });
});

it('a no-break space in a stored path is an ordinary one', () => {
  expect(parseSettings({ profileFolder: 'My\u00a0voice' }).profileFolder).toBe('My voice');
});

it('a stored value that is replaced is reported, and a list of folders is understood', () => {
  const data = { sampleSize: 45.7, windowDays: 'soon', privateFolders: ['Journal', '~/Diary'] };
  expect(settingProblems(data)).toEqual([
    'The setting sampleSize cannot be 45.7, so 46 is used.',
    'The setting windowDays cannot be "soon", so 90 is used.',
    expect.stringMatching(/privateFolders.*~\/Diary/),
  ]);
  expect(parseSettings(data).privateFolders).toBe('Journal\n~/Diary');
});

it.each([
  ['targetFile', '../x.md', ''],
  ['targetFile', '~/.claude/CLAUDE.md', ''],
  ['targetFile', `${FOLDER}/Voice profile.md`, ''],
  ['profileFolder', '/Users/mara/Voice', '/Voice profile.md'],
  ['fingerprintJson', 'style.txt', ''],
])('a stored %s of %s is reported, and nothing is written for it', async (key, value, rest) => {
  const settings = parseSettings(parseSettings({ [key]: value }));
  const files = guardedBySettings(vaultWith().files, () => settings);
  expect(settingProblems(settings)).toEqual([expect.stringContaining(value)]);
  await expect(files.update(settings[key] + rest, () => 'x')).rejects.toThrow(value);
});

it('no history is kept outside the vault', async () => {
  const log = new HistoryLog({}, '../Voice/History', { device: 'a', now: () => 1 });
  await expect(log.record({ kind: 'restore' })).rejects.toThrow(/inside the vault/);
});

it('a move takes only what Idiolect stored, overwrites nothing, and leaves undo working', async () => {
  const own = {
    [`${FOLDER}/Ideas.md`]: 'Mine',
    [`${FOLDER}/Drafts/Novel.md`]: 'Mine',
    'New/Coach profile.md': 'Mine',
  };
  const vault = vaultWith({ ...own, [`${FOLDER}/Exports/2027-01-01/wc_issues.csv`]: 'a,b' });
  const { moves, blocked } = await planProfileMove(vault, FOLDER, 'New');
  expect(blocked).toEqual([{ from: `${FOLDER}/Coach profile.md`, to: 'New/Coach profile.md' }]);
  await moveProfile(vault, moves, async () => {});
  expect(vault.files.files).toMatchObject(own);
  expect(Object.keys(vault.files.files).filter((path) => path.startsWith(FOLDER))).toHaveLength(3);
  await applyUndo(vault.files, await proposeUndo(vault.files));
  expect(vault.files.trashed).toContain('New/Voice profile.md');
});

it('a move that fails puts everything back', async () => {
  const vault = vaultWith();
  const { moves } = await planProfileMove(vault, FOLDER, '');
  vault.files.failing.push(moves.at(-1).to);
  await expect(moveProfile(vault, moves, async () => {})).rejects.toThrow(/Nothing was moved/);
  expect(vault.files.files).toEqual(FORMAT_1);
});
