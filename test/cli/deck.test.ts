import { expect, it } from 'vitest';
import { LOOSE_SLIDE, marpDeck, terseDeck } from '../fakes/deck-authors.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const DRAFT = marpDeck(['# Cover', LOOSE_SLIDE]).replaceAll('\n', '\r\n');
const FILES = {
  'Talks/A.md': terseDeck('Skarv'),
  'Talks/B.md': terseDeck('Holm'),
  'Talks/Bad.pptx': 'no zip',
  'Talks/Note.md': 'Text.\n\n---\n\nMore.',
  'Draft.md': DRAFT,
};

it('learns from a folder, and tightens only with --yes', () => {
  const { run, read } = scratchVault(FILES);
  const learned = run('deck', 'learn', 'Talks', '--yes');
  expect(learned.stdout).toMatch(/From 10 slides in 2 decks[^]*a bare verb/);
  expect(learned.stderr).toMatch(/^Talks\/Bad.pptx is left out. It is damaged[^\n]*\n$/);
  expect(run('deck', 'tighten', 'Draft.md').stdout).toMatch(/Slide 2: Plans[^]*\+ - Improve the signs\n/);
  expect(read('Draft.md')).toBe(DRAFT);
  run('deck', 'tighten', 'Draft.md', '--yes');
  expect(read('Draft.md')).toContain('- Improve the signs\r\n');
  expect(read('Draft.md')).not.toMatch(/[^\r]\n/);
});

it('outlines a note, lists what is left out, and writes only with --yes', () => {
  const { run, read, paths } = scratchVault({
    'Plan.md': '---\nprivate: true\n---\nSales rose 8%. The weather was kind.\n',
  });
  expect(run('deck', 'outline', 'Plan.md').stdout).toMatch(
    /- Sales rose 8%\.\n[^]*Left out: The weather was kind\./,
  );
  expect(paths()).not.toContain('Plan slides.md');
  expect(run('deck', 'outline', 'Plan.md', '--format', 'pdf').status).toBe(2);
  run('deck', 'outline', 'Plan.md', '--format', 'marp', '--yes');
  expect(read('Plan slides.md')).toMatch(/private: true[^]*<!--\nThe weather was kind\./);
});

it.each(['learn', 'tighten'])('%s refuses a note that is no deck, and changes nothing', (action) => {
  const { run, paths } = scratchVault(FILES);
  const before = paths();
  expect(run('deck', action, 'Talks/Note.md', '--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is no deck'),
  });
  expect(paths()).toEqual(before);
});

const withProperty = (deck, property) => deck.replace('---', `---\n${property}\n`);
const NOT_MINE = [
  ['+ Sources/Talk.md', 'title: Talk', 'In + Sources'],
  ['Templates/Talk.md', 'title: Talk', 'Templates'],
  ['Talks/Clipped.md', 'tags: [clippings]', 'Clipped from the web'],
  ['Talks/Pasted.md', '"idiolect_voice": false #pasted', 'Marked idiolect_voice: false'],
];

it('studies none of the decks in a folder that others wrote', () => {
  const others = NOT_MINE.map(([path, property]) => [path, withProperty(terseDeck(path), property)]);
  const { run } = scratchVault({ ...FILES, ...Object.fromEntries(others) });
  const { stdout } = run('deck', 'learn', 'Talks', '+ Sources', 'Templates');
  expect(stdout).toContain('From 10 slides in 2 decks');
});

it.each(NOT_MINE)(
  'says why %s is not studied, and tightens it without learning',
  (path, property, reason) => {
    const { run, read, paths } = scratchVault({ [path]: withProperty(marpDeck([LOOSE_SLIDE]), property) });
    const before = paths();
    expect(run('deck', 'learn', path, '--yes')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`your own writing (${reason})`),
    });
    const deck = read(path);
    expect(run('deck', 'tighten', path, '--yes').status).toBe(0);
    expect(read(path)).not.toBe(deck);
    expect(paths()).toEqual(before);
  },
);

it('remembers the slides that were kept in a deck of the user', () => {
  const { run, paths } = scratchVault({ 'Draft.md': DRAFT });
  run('deck', 'tighten', 'Draft.md', '--yes');
  expect(paths()).toContainEqual(expect.stringContaining('Slide memory'));
});
