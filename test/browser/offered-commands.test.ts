// What the command palette offers in each state.
import { expect, it } from 'vitest';
import { FORMAT_1 } from '../format-1/open-vault.js';
import { apply, NOTE, openVault, press, previewExport } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const ids = (text) => text.split(/\s+/).filter(Boolean);

const ALWAYS = ids(`get-started learn learn-dry-run learn-from-export make-fingerprint check-draft
  edit-coach-profile show-learned show-dashboard draft-email reply-to-mail study-decks`);
const DESKTOP = [...ALWAYS, 'connect-agent'];
const WITH_NOTES = [...DESKTOP, 'find-related', 'list-stubs'];
const IN_A_NOTE = [
  ...WITH_NOTES,
  ...ids('set-style-guide set-tone set-readability show-coach-profile focus-coach show-related expand-note'),
];
const IN_A_TEXT = [
  ...IN_A_NOTE,
  ...ids(`review review-quick review-full review-coach rewrite next-finding previous-finding fix-all
    export-review check-consistency voice-match outline-slides sound-like-me`),
];

const PROSE = 'We packed the crate on Monday.';
const DECK = '# Lens\n\n- Heavy\n\n---\n\n# Crate\n\n- Oak\n\n---\n\n# Boat\n\n- Small\n';
const MODEL = { modelUrl: 'http://127.0.0.1:1/v1', modelName: 'small' };

const offered = async (obsidian) =>
  (await obsidian.commands()).flatMap(({ id, available }) => (available ? [id] : [])).sort();
const expectOffered = (obsidian, expected) =>
  expect.poll(() => offered(obsidian), { timeout: 15_000 }).toEqual([...expected].sort());

const STATES = [
  ['an empty vault', { files: {} }, DESKTOP],
  ['an empty vault on a phone', { files: {}, phone: true }, ALWAYS],
  ['a vault with no note open', { files: { 'A.md': PROSE }, data: MODEL }, WITH_NOTES],
  ['an empty note', { note: '', data: MODEL }, IN_A_NOTE],
  ['a note', { note: PROSE }, IN_A_TEXT],
  ['a note, with a model', { note: PROSE, data: MODEL }, [...IN_A_TEXT, 'rewrite-with-model']],
  ['a note with a rule and a comment', { note: `${PROSE}\n\n---\n\n<!-- later -->\n${PROSE}` }, IN_A_TEXT],
  ['a deck', { note: DECK }, [...IN_A_TEXT, 'tighten-slide', 'tighten-deck']],
  [
    'a note with the cursor at a finding',
    { note: 'Recieve the crate on Monday.' },
    [...IN_A_TEXT, 'accept-fix', 'dismiss-finding', 'dismiss-with-reason'],
  ],
  [
    'a vault that has learned',
    { files: FORMAT_1 },
    [...WITH_NOTES, 'undo-last-change', 'show-progress', 'audit-drift'],
  ],
];

describeInBrowser('the command palette', () => {
  it.each(STATES)('offers what applies in %s', async (_state, { note, ...options }, expected) => {
    const obsidian = await openVault({ files: { 'A.md': note }, ...options });
    if (note !== undefined) await obsidian.openNote('A.md');
    await expectOffered(obsidian, expected);
  });

  it('offers undo only while there is a run to undo', async () => {
    const obsidian = await openVault();
    await previewExport(obsidian);
    await apply(obsidian);
    await expect.poll(() => offered(obsidian)).toContain('undo-last-change');
    await obsidian.writeFile(NOTE, `${await obsidian.readFile(NOTE)}\nA line of my own.\n`);
    await obsidian.runCommand('undo-last-change');
    await press(obsidian, 'Undo');
    await expect.poll(() => offered(obsidian)).not.toContain('undo-last-change');
    expect(await obsidian.readFile(NOTE)).toContain('A line of my own.');
  });
});
