import { describe, expect, it } from 'vitest';
import { review } from '../../src/api.js';
import { exportReport } from '../../src/workflows/coach/export-report.js';
import { applyExpansion } from '../../src/workflows/notes/expand.js';
import { isMarkedPrivate, withPrivateMark } from '../../src/workflows/privacy.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { DIARY, FRESNEL, LIGHTHOUSE_NOTES, stubVault } from '../fakes/stub-vault.js';

const withYaml = (yaml) => `---\n${yaml}\n---\nText.\n`;
const SECRET = 'My therapist says the [[Fresnel lens]] is the cause of my panic attacks.\n';
const SETTINGS = { privateFolders: 'Journal/' };
const PRIVATE_NOTES = [
  ['Diary.md', DIARY],
  ['Diary.md', `#private\n\n${SECRET}`],
  ['journal/Diary.md', SECRET],
];

it.each([
  ...[
    'private: "true"',
    'private:\u00A0true',
    'private: no-one else',
    'private:\n  - yes',
    '  private: 1',
    '{ title: A, private: true }',
    'idiolect_private: on',
    'private:true',
    'private: {{secret}}',
    'private: false\nprivate: true',
    'created: {{date}}\n"private": true # for now',
    'title: A\n  private: true',
    'title: "A\nprivate: true',
    'meta:\n  private: true',
    'meta: &a [*a]\nprivate: true',
    '{ title: [A, private: true',
    'tags: [\nwork,\nprivate\n]',
    'tags: [{{kind}}, private/health',
    'tags:\n\t- private',
    'visibility: Private',
    '"tags": ["#private"]',
    'tag: work\ntags: private',
  ].map(withYaml),
  `\n${withYaml('private: true')}`,
  'Text.\n\nprivate:: true\n',
  'Text [private:: yes]',
])('takes %j for private', (note) => {
  expect(isMarkedPrivate(note)).toBe(true);
});

it.each([
  ...[
    'private:\ntitle: A',
    'private: "no" # for now',
    'private: 0',
    'private_key: a',
    'visibility: public',
  ].map(withYaml),
  'private:: false',
  'private: true',
])('does not take %j for private, until it is marked', (note) => {
  expect([isMarkedPrivate(note), isMarkedPrivate(withPrivateMark(note))]).toEqual([false, true]);
});

describe.each(PRIVATE_NOTES)('the private note %s with %j', (path, note) => {
  it('changes nothing in an expansion until its passage is ticked, and then marks the stub', async () => {
    const vault = stubVault({ ...LIGHTHOUSE_NOTES, [path]: note }, SETTINGS);
    expect(await vault.expand(FRESNEL)).toBe(await stubVault(LIGHTHOUSE_NOTES).expand(FRESNEL));
    const proposal = await vault.propose(FRESNEL);
    await applyExpansion(vault.files, proposal, { passages: proposal.passages, removesTag: false });
    expect(vault.files.files[FRESNEL]).toMatch(/^private: true$[^]*therapist/m);
  });

  it('gives a private review, as an ordinary note does not', async () => {
    const files = new MemoryVault({});
    const isReportPrivate = async (path, note) => {
      const request = { path, note, review: await review(note), mode: 'quick' as const };
      const reportPath = await exportReport(files, parseSettings(SETTINGS), '2026-02-01', request);
      return /^private:/m.test(files.files[reportPath]);
    };
    expect([await isReportPrivate(path, note), await isReportPrivate('A.md', SECRET)]).toEqual([true, false]);
  });
});

it('still suggests a sentence that a private note repeats', async () => {
  const sentence = 'A crate for the [[Fresnel lens]] costs four hundred.';
  const notes = { [FRESNEL]: '', 'A.md': `${sentence}\n\n#private`, 'B.md': sentence };
  expect(await stubVault(notes).expand(FRESNEL)).toContain('From [[B]]');
});
