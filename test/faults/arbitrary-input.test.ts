// A parser that stalled here would run into the test's time limit.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { indexNotes, measure, ownText, review } from '../../src/api.js';
import { readPptx } from '../../src/connectors/pptx/read-pptx.js';
import { profileFromExamples } from '../../src/core/mail/contacts/infer.js';
import { gatesOf, GATE_KINDS } from '../../src/core/mail/draft/gates.js';
import { textSpanOf } from '../../src/core/mail/draft/frame.js';
import { withoutModelText } from '../../src/core/model/marks.js';
import { proseSpans } from '../../src/core/model/prose-spans.js';
import { checkMail } from '../../src/core/model/fact-check.js';
import { UserError } from '../../src/core/user-error.js';
import { readSection } from '../../src/core/voice/section/read-section.js';
import { proposeOutline, proposeTightening } from '../../src/workflows/decks/analyse.js';
import { isPrivate } from '../../src/workflows/privacy.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { exportFile, open, sampleFiles } from '../fakes/export-files.js';
import { stubVault } from '../fakes/stub-vault.js';
import { FORMAT_1, readEverything, storeWith } from '../format-1/open-vault.js';

const MARKS = [
  '\n',
  '\n\n',
  '\r\n',
  ' ',
  '---',
  '--',
  '# ',
  '- ',
  '1. ',
  '> ',
  '```',
  '`',
  '<!--',
  '-->',
  '%%',
  '$',
  '[[',
  ']]',
  '[',
  '](',
  '![',
  '*',
  '_',
  '"',
  '<',
  '|',
  ':',
  '.',
  '!',
  '\\',
  'note:',
  'Improving the ',
  'word ',
  'A',
  '8',
  '@',
  '\0',
  '\uD800',
  '__proto__',
];
const text = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...MARKS) },
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.join(''));
const RULEBOOK = {
  general: { mostBullets: 2, mostBulletWords: 3, phrasing: 'verb', bulletPeriod: 'never', emoji: 'never' },
  intents: {},
};
const tighten = (property) => (input) =>
  proposeTightening({ path: 'A.md', note: `---\n${property}: true\n---\n${input}`, rulebook: RULEBOOK });

const PARSERS = {
  measure,
  'own text': (body) => ['text', 'html'].map((format) => ownText({ body, format })),
  'section 6': (input) => readSection(`## 6. Writing assistant guidance\n\n${input.slice(0, 8000)}`),
  index: (input) => indexNotes([{ path: 'A.md', text: input }]).related('A.md', 5),
  stubs: (input) => stubVault({ 'A.md': 'Short.', 'B.md': `[[A]] ${input}` }).propose('A.md'),
  Marp: tighten('marp'),
  'Slides Extended': tighten('slideNumber'),
  outline: (input) => proposeOutline({ note: input, name: 'A', format: 'marp', rules: RULEBOOK.general }),
  'pasted mail': (input) => profileFromExamples(input, { name: 'Jo', address: 'jo@a.example' }),
  drafts: (input) => [
    gatesOf(input, { enabled: GATE_KINDS }),
    textSpanOf(input, { greeting: 'Hi,', closing: 'Mara' }),
  ],
  'notes for a model': (input) => [
    isPrivate('A.md', input, parseSettings({})),
    withoutModelText(`---\nidiolect_model: a\n---\n${input}`),
    proseSpans(input),
  ],
  'a model’s reply': (input) => checkMail(input.slice(0, 2400), input.slice(0, 20_000)),
  mailbox: (input) =>
    sampleFiles([
      exportFile(
        'A.mbox',
        `From a Thu Jan 01 12:00:00 2026\nFrom: mara@harbour.example\n${input}\n\n${input}`,
      ),
    ]),
  'Slack export': (input) =>
    open(
      exportFile('s/users.json', input, true),
      exportFile('s/a/2026-01-01.json', JSON.stringify([{ user: 'U1', ts: '1', text: input }]), true),
    ),
};

/** What it threw, unless that was a message for the user. */
async function crashOf(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) return error;
  }
  return undefined;
}

const holds = (arbitraries, work, numRuns = 100) =>
  fc.assert(
    fc.asyncProperty(...arbitraries, async (...inputs) => {
      expect(await crashOf(() => work(...inputs))).toBeUndefined();
    }),
    { seed: 10, numRuns },
  );

describe.each(Object.entries(PARSERS))('%s', (_, parse) => {
  it('takes any text', () => holds([text], parse));

  it('takes a long run of any mark', async () => {
    for (const mark of MARKS)
      expect(await crashOf(() => parse(`- a ${mark.repeat(20_000 / mark.length)} b`))).toBeUndefined();
  });
});

it('a stored note with any damage is read or named', () => {
  const paths = Object.keys(FORMAT_1).filter((path) => path.endsWith('.md'));
  return holds(
    [fc.constantFrom(...paths), fc.nat(), fc.nat(40), text],
    (path, place, length, inserted) => {
      const at = place % FORMAT_1[path].length;
      return readEverything(
        storeWith({
          ...FORMAT_1,
          [path]: FORMAT_1[path].slice(0, at) + inserted.slice(0, 9) + FORMAT_1[path].slice(at + length),
        }),
      );
    },
    300,
  );
});

it('a .pptx with any damage is read or named', () => {
  const stored = zipSync(unzipSync(readFileSync('test/sample/Harbour.pptx')), { level: 0 });
  return holds(
    [fc.array(fc.tuple(fc.nat(stored.length - 1), fc.nat(255)), { minLength: 20, maxLength: 40 })],
    (changes) => {
      const bytes = stored.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      return readPptx(exportFile('A.pptx', bytes));
    },
  );
});

it('a review passes over lines that are nested too deeply, and checks the rest', () => {
  const stairs = Array.from({ length: 1000 }, (_, depth) => `${'  '.repeat(depth)}- an item`).join('\n');
  for (const deep of [`${'- '.repeat(5000)}a`, stairs])
    expect(review(`${deep}\n\nWe recieve it.`).findings.map(({ fixes }) => fixes[0])).toEqual(['receive']);
});
