// The manual says what the built product does.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import * as api from '../src/api.js';
import { parseSettings } from '../src/workflows/settings.js';
import { scratchVault } from './fakes/scratch-vault.js';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([whole, part]) => part ?? whole);
const missingFrom = (page, parts) => {
  expect(parts).not.toEqual([]);
  return parts.filter((part) => !page.includes(part));
};

const PAGES = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...filesIn('docs')].filter((path) =>
  path.endsWith('.md'),
);
const README = read('README.md');
const COMMANDS = read('docs/commands.md');

const withoutFences = (page) => page.replace(/^```[^]*?^```$/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  matches(withoutFences(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf(path) {
  const prose = withoutFences(read(path)).replace(/`[^`\n]*`/g, '');
  return matches(prose, /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split('#');
    return { link, file: file ? join(dirname(path), file) : path, anchor };
  });
}

function sampleVault() {
  const vault = scratchVault({ 'GEMINI.md': read('test/sample/vault/GEMINI.md') });
  const sources = [resolve('test/sample/Sent.mbox'), resolve('test/sample/slack-export')];
  vault.run('learn', ...sources, '--me', 'mara@harbourmuseum.example', '--days', 'all', '--yes');
  return vault;
}

it('has no link to a missing file or heading', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(read(file)).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('has no page or image that nothing links to', () => {
  const linked = PAGES.flatMap(linksOf).map(({ file }) => file);
  expect(filesIn('docs').filter((path) => /\.\w+$/.test(path) && !linked.includes(path))).toEqual([]);
});

it('has every page that the source names', () => {
  const source = filesIn('src').filter((path) => path.endsWith('.ts'));
  const named = source.flatMap((path) => matches(read(path), /\bdocs\/[\w-]+\.md/g));
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});

it('quotes the section 6, the repair and the reasons that the sample gives', () => {
  const [, verdictBefore, verdictAfter, before, after] =
    /\| Before: "(.*)" \| After: "(.*)" \|\n.*\n\| (.*) \| (.*) \|/
      .exec(README)
      .map((cell) => cell.replaceAll('<br>', '\n'));
  const { root, run, read: readNote } = sampleVault();
  expect(missingFrom(readNote('GEMINI.md'), matches(README, /^> (.*) …$/gm))).toEqual([]);

  const draft = join(scratchVault({ 'draft.txt': before }).root, 'draft.txt');
  const report = run('check', draft, '--vault', root).stdout;
  const reasons = matches(read('docs/agent.md'), /^- “.*/gm);
  expect(missingFrom(report, [verdictBefore, verdictAfter, ...reasons])).toEqual([]);
  expect(JSON.parse(run('check', draft, '--json').stdout).text).toBe(after);

  const mail = run(
    'draft',
    '--to',
    'tomas@example.org',
    '--use-case',
    'cancel',
    '--say',
    'our meeting on Tuesday',
  );
  expect(missingFrom(mail.stdout, matches(read('docs/mail.md'), /```text\n([^]*?)```/g))).toEqual([]);
});

it('names every command and flag of the command line', () => {
  const { run } = scratchVault();
  const commands = matches(run('--help').stdout, /^ {2}([a-z]+) /gm);
  const flags = commands.flatMap((command) => matches(run(command, '--help').stdout, /--[a-z-]+/g));
  expect(missingFrom(COMMANDS, [...commands.map((command) => `\`${command}`), ...flags])).toEqual([]);
});

it('names every setting and every call of the API', () => {
  const names = [
    ...Object.keys(parseSettings({})).map((key) => `\`${key}\``),
    ...Object.keys(api).map((call) => `\`${call}(`),
  ];
  expect(missingFrom(COMMANDS, names)).toEqual([]);
});

it('asks for the versions of Node and Obsidian that the package does', () => {
  const { engines } = JSON.parse(read('package.json'));
  const nodes = matches(engines.node, /(\d+(?:\.\d+)?)[.\d]*/g).map((version) => `${version}+`);
  const { minAppVersion } = JSON.parse(read('manifest.json'));
  expect(missingFrom(README, [...nodes, `Obsidian ${minAppVersion} or later`])).toEqual([]);
});
