import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { eml, mbox, ME } from '../fakes/export-files.js';

const MANUAL = fs.readFileSync('test/sample/vault/GEMINI.md', 'utf8');
const SAMPLES = ['test/sample/Sent.mbox', 'test/sample/slack-export'];
const AS_MARA = ['--me', 'mara@harbourmuseum.example', '--days', 'all'];

let scratch;
let vault;
beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'idiolect-'));
  vault = join(scratch, 'My vault');
  fs.mkdirSync(vault);
  fs.writeFileSync(join(vault, 'GEMINI.md'), MANUAL);
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

const idiolect = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args, '--vault', vault], { encoding: 'utf8' });
const read = (path) => fs.readFileSync(join(vault, path), 'utf8');
const contents = () =>
  fs.readdirSync(vault, { recursive: true }).filter((path) => fs.statSync(join(vault, path)).isFile());

describe('learn', () => {
  it('writes section 6 and the profile, reports the counts, and can be undone', () => {
    const { status, stdout } = idiolect('learn', ...SAMPLES, ...AS_MARA, '--yes');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Sent\.mbox +14 .*Left out: 1 draft, 1 automatic reply, 1 calendar message/);
    expect(stdout).toMatch(/Slack, large audiences +10/);
    expect(read('GEMINI.md')).toMatch(/`Best, Mara` \(64%[^]*from 14 email \+ 24 Slack samples/);
    expect(read('+ Atlas/Writing/Voice profile.md')).toContain('slack_small_capitalized_percent: 0');

    expect(idiolect('undo', '--yes').status).toBe(0);
    expect(read('GEMINI.md')).toBe(MANUAL);
  });

  it.each([[[]], [['--dry-run', '--yes']]])('shows the diff and writes nothing with %j', (flags) => {
    const { status, stdout } = idiolect('learn', ...SAMPLES, ...AS_MARA, ...flags);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^- - \*\*Em-dashes:\*\* go easy on them\.\n\+ - \*\*Em-dashes:\*\* Never use/m);
    expect(stdout).toContain('Nothing was written.');
    expect([contents(), read('GEMINI.md')]).toEqual([['GEMINI.md'], MANUAL]);
  });

  it('prints only JSON with --json, and follows the settings of the plugin', () => {
    fs.mkdirSync(join(vault, '.obsidian/plugins/idiolect'), { recursive: true });
    fs.writeFileSync(join(vault, '.obsidian/plugins/idiolect/data.json'), '{"targetFile": "AGENTS.md"}');
    expect(JSON.parse(idiolect('learn', SAMPLES[0], ...AS_MARA, '--json', '--yes').stdout)).toMatchObject({
      applied: true,
      target: 'AGENTS.md',
      section: read('AGENTS.md').trimEnd(),
      notLearned: ['slackSmall', 'slackLarge'],
      profile: { email: { samples: 14 } },
    });
  });

  it.skipIf(process.platform === 'win32')('writes through a link, and keeps BOM, CRLF and the mode', () => {
    fs.writeFileSync(join(vault, 'GEMINI.md'), `\uFEFF${MANUAL.replaceAll('\n', '\r\n')}`);
    fs.chmodSync(join(vault, 'GEMINI.md'), 0o600);
    fs.symlinkSync('GEMINI.md', join(vault, 'CLAUDE.md'));
    idiolect('learn', ...SAMPLES, ...AS_MARA, '--yes', '--target', 'CLAUDE.md');
    expect(read('GEMINI.md')).toMatch(/^\uFEFF# Instructions[^]*Best, Mara/);
    expect(read('GEMINI.md')).not.toMatch(/[^\r]\n/);
    expect(fs.statSync(join(vault, 'GEMINI.md')).mode & 0o777).toBe(0o600);
  });

  it('offers the most recent messages when the window is empty', () => {
    const old = join(scratch, 'Old.mbox');
    fs.writeFileSync(old, mbox([eml('Long ago.', { Date: 'Mon, 2 Mar 2009 12:00:00' })]));
    expect(idiolect('learn', old, '--me', ME)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /nothing in the last 90 days; the newest message is from 2009-03-02.*--days all/,
      ),
    });
  });

  it('refuses a target in another encoding, untouched', () => {
    const bytes = Buffer.from(MANUAL, 'utf16le');
    fs.writeFileSync(join(vault, 'GEMINI.md'), bytes);
    expect(idiolect('learn', ...SAMPLES, ...AS_MARA, '--yes').stderr).toContain(
      'GEMINI.md is not saved as UTF-8',
    );
    expect(fs.readFileSync(join(vault, 'GEMINI.md'))).toEqual(bytes);
  });
});

describe('review and rewrite', () => {
  const NOTE = '\uFEFF# Lens\r\n\r\n🥕 We recieve the the crate.\r\n';
  beforeEach(() => fs.writeFileSync(join(vault, 'Lens.md'), NOTE));

  it('gives path, line and column, and fails only with --strict', () => {
    const { status, stdout } = idiolect('review', 'Lens.md');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Found 2 issues \(2 grammar\)\n.*Lens\.md:3:7: .* → receive.* \[spelling\]\n.*Lens\.md:3:15: /,
    );
    expect(idiolect('review', 'Lens.md', '--strict')).toMatchObject({
      status: 1,
      stderr: 'idiolect: Found 2 issues.\n',
    });
  });

  it('teaches with --mode coach', () => {
    expect(idiolect('review', 'Lens.md', '--mode', 'coach').stdout).toMatch(
      /Lens\.md:3:7[^]*### Spelling\n\n\*\*What I found:\*\*/,
    );
  });

  it("reviews a folder with the vault's titles, and goes on past a file that it cannot read", () => {
    fs.mkdirSync(join(vault, '.obsidian'));
    fs.writeFileSync(join(vault, 'Recieve.md'), '---\nidiolect_coach: false\n---\n');
    fs.writeFileSync(join(vault, 'Broken.md'), '\0');
    const { status, stdout, stderr } = idiolect('review', vault, '--json');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Broken.md is not a text file')]);
    expect(JSON.parse(stdout).notes.slice(1)).toMatchObject([
      { findings: [{ rule: 'doubled-word', line: 3, column: 15 }] },
      { skipped: expect.stringContaining('idiolect_coach') },
    ]);
  });

  it('takes a word that other notes use as meant, but not a known misspelling', () => {
    fs.mkdirSync(join(vault, '.obsidian'));
    for (const name of ['One.md', 'Two.md']) fs.writeFileSync(join(vault, name), 'A plase, commited.');
    fs.writeFileSync(join(vault, 'Own.md'), 'We commited the plase to the parsel.');
    const [{ findings }] = JSON.parse(idiolect('review', 'Own.md', '--json').stdout).notes;
    expect(findings.map(({ fixes }) => fixes[0])).toEqual(['committed', 'parcel']);
  });

  it('says that links will not follow a fix in a heading', () => {
    fs.writeFileSync(join(vault, 'Post.md'), '## How to recieve mail\n');
    expect(idiolect('rewrite', 'Post.md', '--yes').stdout).toMatch(
      /recieve → receive.*Links to this heading/,
    );
    expect(read('Post.md')).toBe('## How to recieve mail\n');
  });

  it('takes the confident style fixes only with --style', () => {
    const note =
      'Call me in the event that it rains, and we will move the picnic to the hall by the church on Sunday.\n';
    fs.writeFileSync(join(vault, 'Rain.md'), note);
    idiolect('rewrite', 'Rain.md', '--yes');
    expect(read('Rain.md')).toBe(note);
    idiolect('rewrite', 'Rain.md', '--style', '--yes');
    expect(read('Rain.md')).toBe(note.replace('in the event that', 'if'));
  });

  it('rewrites only with --yes, and keeps every other byte', () => {
    expect(idiolect('rewrite', 'Lens.md').stdout).toMatch(
      /Lens\.md:3:15: the the → the[^]*Nothing was written/,
    );
    expect(read('Lens.md')).toBe(NOTE);
    idiolect('rewrite', 'Lens.md', '--yes');
    expect(read('Lens.md')).toBe(NOTE.replace('recieve', 'receive'));
  });
});

it.each([
  [['review', 'missing.md'], 1, /missing\.md does not exist/],
  [['review', 'GEMINI.md', '--mode', 'deep'], 2, /--mode takes quick/],
  [['rewrite'], 2, /Name one note/],
  [['rewrite', 'package.json', '--yes'], 1, /not a Markdown or text file/],
  [['learn', 'missing.mbox', '--me', ME], 1, /missing\.mbox does not exist/],
  [['learn', 'package.json', '--me', ME], 1, /package\.json: It does not start as mail/],
  [
    ['learn', SAMPLES[0], '--me', 'nobody'],
    1,
    /No message here is from "nobody"\. The likeliest: Mara Lindqvist/,
  ],
  [['undo'], 1, /no change to section 6/],
  [['learn', SAMPLES[0]], 2, /Say who you are with --me/],
  [['learn', '--me', ME], 2, /at least one export/],
  [['learn', SAMPLES[0], '--sample', 'many'], 2, /--sample takes a whole number/],
  [['learn', SAMPLES[0], '--target', '../x.md'], 2, /inside the vault/],
  [['install', '--force'], 2, /Unknown option '--force'/],
  [['dance'], 2, /no command "dance"/],
])('%j ends with status %i and one clear line', (args, status, message) => {
  const result = idiolect(...args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).toMatch(/^idiolect: .*\n$/);
});

it('has help for each command', () => {
  for (const name of ['install', 'learn', 'undo', 'review', 'rewrite'])
    expect(idiolect(name, '--help').stdout).toContain(`Usage: idiolect ${name}`);
});

it('installs three files and touches nothing else', () => {
  expect(idiolect('install', '--yes').status).toBe(0);
  const installed = ['main.js', 'manifest.json', 'styles.css'].map((name) =>
    join('.obsidian/plugins/idiolect', name),
  );
  expect(contents().sort()).toEqual([...installed, 'GEMINI.md']);
  expect(read(installed[0])).toBe(fs.readFileSync('main.js', 'utf8'));
});

it('ships an API that plain Node can import', async () => {
  const { ownText } = await import('../../dist/api.js');
  expect(ownText({ body: 'Yes.\n\n> Shall we?', format: 'text' }).text).toBe('Yes.');
});
