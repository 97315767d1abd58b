import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { candidatesNamed, surveyExports } from '../../../src/workflows/sampling/export-authors.js';
import { eml, exportFile, mbox, ME, open, sampleFiles } from '../../fakes/export-files.js';

const crowd = Array.from({ length: 21 }, (_, index) => `U${index}`);
const EXPORT = {
  'users.json': [
    { id: 'U1', name: 'mara', real_name: 'Mara Lindqvist', profile: { email: ME } },
    { id: 'U2', name: 'ines' },
    { id: 'U3', name: 'builder', is_bot: true },
  ],
  'channels.json': [
    { id: 'C1', name: 'lens', members: crowd },
    { id: 'C2', name: 'café', members: ['U1'] },
  ],
  'dms.json': [{ id: 'D1' }],
  'lens/2026-02-01.json': [
    { user: 'U1', ts: '100.1', thread_ts: '100.1', text: 'starts a thread' },
    { user: 'U1', ts: '101.1', thread_ts: '100.1', text: 'replies' },
    { user: 'U1', ts: '102.1', subtype: 'channel_join', text: 'joined' },
    { user: 'U1', ts: '103.1', bot_id: 'B1', text: 'posted by an app' },
    { user: 'U3', ts: '104.1', text: 'beep' },
    ...crowd.map((_, index) => ({ user: 'U2', ts: `${200 + index}.1`, text: 'chatter' })),
  ],
  'cafe\u0301/2026-02-02.json': [{ user: 'U1', ts: '300.1', text: 'to a few' }],
  'D1/2026-02-03.json': [{ user: 'U1', ts: '400.1', text: 'to one' }],
};
const EXPECTED = [
  ['to one', 'small'],
  ['to a few', 'medium'],
  ['replies', 'small'],
  ['starts a thread', 'large'],
];

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const folder = (files) =>
  Object.entries(files).map(([path, value]) => exportFile(`Harbour/${path}`, asText(value), true));
const zip = (prefix) => {
  const entries = Object.entries(EXPORT).map(([path, value]) => [prefix + path, Buffer.from(asText(value))]);
  return [
    exportFile(
      'Harbour.zip',
      zipSync({ ...Object.fromEntries(entries), '__MACOSX/._users.json': Buffer.from('x') }),
    ),
  ];
};
const sample = async (files) => (await sampleFiles(files, { authorIds: ['U1'] }))[0];

it.each([
  ['a folder', folder(EXPORT)],
  ['a zip', zip('')],
  ['a zip with an extra folder level', zip('Harbour export/')],
])('reads %s, newest first, with each audience', async (_, files) => {
  const { samples, skipped } = await sample(files);
  expect(samples.map(({ text, audience }) => [text, audience])).toEqual(EXPECTED);
  expect(skipped).toEqual({ event: 1, app: 1 });
});

it('names a damaged day, counts a damaged message, and reads the rest', async () => {
  const damaged = {
    'D1/2026-02-04.json': '[{"user": "U1", "ts',
    'D1/2026-02-05.json': [
      { user: 'U1', ts: 'soon' },
      { user: 'U2', ts: '500.1' },
    ],
  };
  const [{ samples, skipped }, ...others] = await sampleFiles(folder({ ...EXPORT, ...damaged }), {
    authorIds: ['U1'],
  });
  expect([samples.length, skipped.unreadable]).toEqual([4, 1]);
  expect(others).toMatchObject([
    { label: 'Harbour/D1/2026-02-04.json', failure: expect.stringMatching(/damaged/) },
  ]);
});

it('names a day whose packed data is damaged, and reads the rest of the zip', async () => {
  const name = 'D1/2026-02-03.json';
  const bytes = Buffer.from(await zip('')[0].read(0, Infinity));
  bytes[bytes.indexOf(name) + name.length] = 0xff;
  const [{ samples }, ...others] = await sampleFiles([exportFile('Harbour.zip', bytes)], {
    authorIds: ['U1'],
  });
  expect([samples.length, others.map(({ label }) => label)]).toEqual([3, [`Harbour.zip/${name}`]]);
});

const announcing = (folderName, ...channels) =>
  folder({
    'channels.json': channels.map((name) => ({ id: name, name, members: crowd })),
    [`${folderName}/2026-02-01.json`]: [{ user: 'U1', ts: '100.1', text: 'to all' }],
  });

it.each(['caf├⌐', 'cafÃ©', 'caf‚'])('finds the channel of a folder that was unzipped as %s', async (name) => {
  expect((await sample(announcing(name, 'café', 'büro'))).samples).toMatchObject([{ audience: 'large' }]);
});

it('names a garbled folder that fits two channels', async () => {
  const { rejected } = await open(...announcing('caf├⌐', 'café', 'cafè'));
  expect(rejected[0]).toEqual({ label: 'Harbour/caf├⌐', cause: expect.stringMatching(/garbled/) });
});

it('reads the channel names of a zip without the UTF-8 flag', async () => {
  const file = exportFile('Slack.zip', readFileSync('test/connectors/exports/files/no-utf8-flag.zip'));
  const [{ id }] = candidatesNamed(surveyExports(await open(file), 0).exports[0].candidates, 'nerys');
  const [{ samples }] = await sampleFiles([file], { authorIds: [id] });
  expect(samples.map(({ audience }) => audience)).toEqual(Array(6).fill('large'));
});

it.each([
  ['a damaged list', { ...EXPORT, 'channels.json': '[{' }, /channels\.json is damaged/],
  [
    'one channel alone',
    { 'lens/2026-02-01.json': EXPORT['lens/2026-02-01.json'] },
    /only part of a Slack export/,
  ],
])('refuses %s', async (_, files, cause) => {
  expect((await open(...folder(files))).rejected).toEqual([
    { label: 'Harbour', cause: expect.stringMatching(cause) },
  ]);
});

it('suggests the most active person, unless a mailbox shows who the user is', async () => {
  const slackCandidates = async (...files) => surveyExports(await open(...files), 0).exports[0].candidates;
  const alone = await slackCandidates(...folder(EXPORT));
  expect(alone.map(({ id, isSuggested }) => [id, isSuggested])).toEqual([
    ['U2', true],
    ['U1', false],
  ]);
  const [first] = await slackCandidates(...folder(EXPORT), exportFile('Sent.mbox', mbox([eml('Hi.')])));
  expect(first).toMatchObject({ id: 'U1', isSuggested: true });
  for (const who of ['U1', '@Mara', 'mara lindqvist', ME])
    expect(candidatesNamed(alone, who)).toEqual([alone[1]]);
});
