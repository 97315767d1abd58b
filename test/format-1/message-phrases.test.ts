// `message-phrases/vault` is what the first release stored from the exports beside it: first from secrets.mbox, then,
// after a remark was typed into the list of phrases, from plain.mbox and slack-export. Never regenerate it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import {
  FINGERPRINT_NOTE,
  writeFingerprintNote,
} from '../../src/workflows/stored/fingerprint-note-format.js';
import { withoutMessagePhrases } from '../../src/workflows/stored/message-phrases.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const CASES = resolve('test/format-1/message-phrases');
const EMAIL = '+ Atlas/Writing/Fingerprints/My email.md';
const SLACK = '+ Atlas/Writing/Fingerprints/My Slack.md';
const RECORD = '.obsidian/plugins/idiolect/last-change.json';
const SUBJECTS =
  /\b(?:doors?|purple|monkey|garden|cancer|treatment|fire|bills?|divorce|lawyer|merger|ferry|invoice|budget|timetable|feared|chairs|clocks|flags)\b|code is/i;

function filesIn(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}
const STORED = filesIn(join(CASES, 'vault'));
const leaking = ({ root }) =>
  Object.entries(filesIn(root))
    .flatMap(([path, text]) => (SUBJECTS.test(text) ? [path] : []))
    .sort();

function learn(vault, sources, flag = '--yes') {
  const paths = sources.map((source) => resolve(CASES, source));
  const { status, stdout, stderr } = vault.run(
    'learn',
    ...paths,
    '--me=mara@example.org',
    '--me=mara',
    '--days=all',
    flag,
  );
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}
const TOO_LITTLE_MAIL = [resolve('test/sample/Sent.mbox'), '--me=mara@harbourmuseum.example'];

describe('a learning run', () => {
  it.each([[['secrets.mbox']], [['plain.mbox', 'slack-export']]])(
    'stores no subject matter of %s',
    (sources) => {
      const vault = scratchVault();
      learn(vault, sources);
      expect([
        FINGERPRINT_NOTE.parse(vault.read(EMAIL)).fingerprint.totalWords > 600,
        leaking(vault),
      ]).toEqual([true, []]);
    },
  );

  it('names what is stored in its preview, and removes nothing on a dry run', () => {
    const vault = scratchVault(STORED);
    expect(learn(vault, ['plain.mbox'], '--dry-run')).toContain(
      `from your messages in ${EMAIL}, ${SLACK} and ${RECORD}. Applying removes them`,
    );
    expect([filesIn(vault.root), leaking(vault)]).toEqual([STORED, [SLACK, EMAIL, RECORD]]);
  });

  it.each([[['plain.mbox', 'slack-export']], [['slack-export']], [['secrets.mbox']]])(
    'of %s removes it for good, and keeps the remark of the user',
    (sources) => {
      const vault = scratchVault({
        ...STORED,
        [SLACK.replace('.md', ' (conflicted copy).md')]: STORED[SLACK],
      });
      learn(vault, sources);
      expect(leaking(vault)).toEqual([]);
      expect(vault.read(EMAIL)).toContain('\n(Do I really say that?)\n');
      expect(learn(vault, sources, '--dry-run')).not.toContain('An earlier version');
      expect([vault.run('undo', '--yes').status, leaking(vault)]).toEqual([0, []]);
    },
  );

  it('removes it with too little text for a fingerprint, and leaves the figures', () => {
    const vault = scratchVault(STORED);
    expect(vault.run('learn', ...TOO_LITTLE_MAIL, '--days=all', '--yes').stdout).toContain(
      'Not made this time',
    );
    expect(leaking(vault)).toEqual([]);
    for (const path of [EMAIL, SLACK]) {
      const [now, before] = [vault.read(path), STORED[path]].map(
        (note) => FINGERPRINT_NOTE.parse(note).fingerprint,
      );
      expect(now).toEqual({
        ...before,
        vocabulary: { ...before.vocabulary, topWords: [], signaturePhrases: [] },
      });
    }
  });

  it.each([
    ['readable', STORED[RECORD]],
    ['damaged', STORED[RECORD].slice(0, -20)],
  ])('that changes nothing else still cleans a %s undo record', (_, record) => {
    const earlier = scratchVault();
    learn(earlier, ['plain.mbox']);
    const vault = scratchVault({ ...filesIn(earlier.root), [RECORD]: record });
    expect(learn(vault, ['plain.mbox'])).toContain('already up to date');
    expect(leaking(vault)).toEqual([]);
  });
});

it('undoing the stored run restores no phrase, and puts none in the trash', () => {
  const vault = scratchVault(STORED);
  expect([vault.run('undo', '--yes').status, leaking(vault)]).toEqual([0, []]);
  expect(vault.read(EMAIL)).toContain('from 30 sent messages');
  expect(vault.paths().join()).toMatch(/\.trash.My Slack/);
});

describe('a stored note', () => {
  it.each([
    ['CRLF', (note) => note.replaceAll('\n', '\r\n')],
    ['Prettier', (note) => format(note, { parser: 'markdown' })],
    ['Prettier, wrapped', (note) => format(note, { parser: 'markdown', proseWrap: 'always' })],
    ['another label', (note) => note.replace('**Signature phrases:**', '**Mine:**')],
    ['no data', (note) => note.replace(/^>.*\n/gm, '')],
    ['no markers', (note) => note.replace(/^%%.*\n/gm, '')],
  ])('is cleaned with %s', async (_, change) => {
    for (const path of [EMAIL, SLACK]) {
      const cleaned = withoutMessagePhrases(await change(STORED[path]));
      expect(cleaned).not.toMatch(SUBJECTS);
      expect(withoutMessagePhrases(cleaned)).toBe(cleaned);
    }
  });

  it('keeps its topic-free words, in a line that the next run replaces', () => {
    const cleaned = withoutMessagePhrases(JSON.parse(STORED[RECORD]).change.fingerprints[0].before);
    expect(cleaned).toContain('**Favorite words:** today · soon · tomorrow · later\n');
    const fingerprint = FINGERPRINT_NOTE.parse(withoutMessagePhrases(STORED[SLACK])).fingerprint;
    expect(
      writeFingerprintNote(cleaned, { name: 'My email', fingerprint, today: '2027-01-01' }),
    ).not.toContain('soon');
  });

  it('made from notes, or of a newer format, is left alone', () => {
    const fromNotes = readFileSync('test/format-1/vault/+ Atlas/Writing/Fingerprints/Me.md', 'utf8');
    for (const note of [fromNotes, STORED[SLACK].replace('idiolect_format: 1', 'idiolect_format: 2')])
      expect(withoutMessagePhrases(note)).toBe(note);
  });
});
