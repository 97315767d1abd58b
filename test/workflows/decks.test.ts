import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readPptx } from '../../src/connectors/pptx/read-pptx.js';
import { syntaxOf } from '../../src/core/decks/read/syntax.js';
import { fingerprintKept, proposeTightening, studyDeck } from '../../src/workflows/decks/analyse.js';
import { rememberKept, saveStudy } from '../../src/workflows/decks/remember.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { LOOSE_SLIDE, marpDeck, terseDeck, wordyDeck } from '../fakes/deck-authors.js';
import { LIBRARY_PROJECT, SALES_REVIEW } from '../fakes/wordy-decks.js';
import { exportFile } from '../fakes/export-files.js';
import { storeOn } from '../fakes/memory-vault.js';

const RULEBOOK = 'W/Deck rulebook.md';

async function study(decks, store = storeOn()) {
  const studied = await Promise.all(
    Object.entries(decks).map(([name, note]) => studyDeck(exportFile(`${name}.md`, note))),
  );
  return saveStudy(store, studied);
}

const TERSE = { A: terseDeck('Skarv'), B: terseDeck('Holm') };
const WORDY = { C: wordyDeck('Skarv'), D: wordyDeck('Holm') };

describe('the rulebook', () => {
  it('is opposite for opposite authors, and so is the tightening', async () => {
    const [terse, wordy] = [(await study(TERSE)).rulebook, (await study(WORDY)).rulebook];
    expect(terse.general).toMatchObject({
      mostBullets: 3,
      phrasing: 'verb',
      bulletPeriod: 'never',
      titleStyle: 'statement',
      speakerNotes: 'always',
      emoji: 'never',
    });
    expect(wordy.general).toMatchObject({
      mostBullets: 6,
      phrasing: 'ing',
      bulletPeriod: 'always',
      titleStyle: 'label',
      speakerNotes: 'never',
      emoji: 'often',
    });
    const tightened = (rulebook) =>
      proposeTightening({ path: 'X.md', note: marpDeck([LOOSE_SLIDE]), rulebook }).slides[0].text;
    expect([terse, wordy].map(tightened)).toMatchInlineSnapshot(`
      [
        "## Plans for spring

      - Improve the signs
        - because visitors keep getting lost
      - Hire 2 guides

      ---

      ## Plans for spring (cont.)

      - Extend the [[Opening hours]]
      - Renew the lease",
        "## Plans for spring

      - Improving the signs because visitors keep getting lost.
      - Hiring 2 guides.
      - Extending the [[Opening hours]].
      - Renewing the lease.",
      ]
    `);
  });

  it('has no general rule from one deck, from four slides, or from decks that disagree', async () => {
    expect((await study({ A: terseDeck('Skarv', 30) })).rulebook.general).toEqual({});
    expect((await study({ A: terseDeck('Skarv', 2), B: terseDeck('Holm', 2) })).rulebook.general).toEqual({});
    const { general } = (await study({ ...TERSE, C: wordyDeck('Skarv', 200) })).rulebook;
    expect([general.phrasing, general.mostBullets]).toEqual([undefined, undefined]);
  });

  it('keeps a pitch’s habits for pitches, and stays under 2 kB', async () => {
    const store = storeOn();
    const others = Object.fromEntries(
      [...'abcdefg'].map((name) => [name, wordyDeck(name, 5, `idiolect_deck: kind ${name}\n`)]),
    );
    const plain = Object.fromEntries([...'hijklmnopqrs'].map((name) => [name, terseDeck(name, 10)]));
    const { rulebook } = await study({ ...plain, ...others, 'Investor talk': wordyDeck('Holm', 6) }, store);
    expect(rulebook).toMatchObject({
      general: { phrasing: 'verb' },
      intents: { pitch: { phrasing: 'ing' } },
    });
    expect(Buffer.byteLength(store.files.files[RULEBOOK])).toBeLessThan(2000);
    expect(store.files.files[RULEBOOK]).not.toMatch(/layout/i);
  });

  it('counts a deck once, however often, wherever and under whatever name it is studied', async () => {
    const store = storeOn();
    await study(TERSE, store);
    const before = store.files.files[RULEBOOK];
    await study({ A: TERSE.A, Moved: TERSE.B }, store);
    expect(await study(TERSE, storeOn(store.files, { device: 'phone' }))).toMatchObject({
      decks: 2,
      slides: 10,
    });
    expect(store.files.files[RULEBOOK]).toBe(before);
  });

  it('respects edited rules and raises its version', async () => {
    const store = storeOn();
    await study(TERSE, store);
    const { files } = store.files;
    files[RULEBOOK] = files[RULEBOOK].replace('most_bullets: 3', 'most_bullets: 5').replace(
      'emoji: never',
      'emoji: off',
    );
    await study(TERSE, store);
    const { general } = (await study({ A: WORDY.C, B: WORDY.D }, store)).rulebook;
    expect(general).toMatchObject({ mostBullets: 5, emoji: undefined, phrasing: 'ing' });
    expect(files[RULEBOOK]).toContain('version: 2');

    const damaged = (files[RULEBOOK] = files[RULEBOOK].replace('most_bullets: 5', 'most_bullets: many'));
    await expect(study(TERSE, store)).rejects.toThrow(/most_bullets should be a whole number/);
    expect(files[RULEBOOK]).toBe(damaged);
  });

  it.each([
    ['as they were proposed', 'Draft.md', (text) => text],
    ['in a pitch', 'Pitch.md', (text) => text],
    ['with a word corrected', 'Draft.md', (text) => text.replace('volunteers', 'helpers')],
  ])('stays as it was studied when slides are kept %s', async (_, path, edit) => {
    const store = storeOn();
    const { rulebook } = await study({ ...TERSE, C: terseDeck('Ness') }, store);
    const { deck, syntax, slides } = proposeTightening({ path, note: wordyDeck('Vik', 8), rulebook });
    const kept = slides.flatMap(({ text }) => fingerprintKept({ syntax, proposed: text, kept: edit(text) }));
    expect((await rememberKept(store, parseSettings({}), deck, kept)).rulebook).toEqual(rulebook);
  });

  it('learns whether bullets have articles and openers', async () => {
    const decks = (bullet) =>
      Object.fromEntries(
        ['A', 'B'].map((name) => [name, marpDeck([1, 2, 3].map((n) => `## ${name}${n}\n\n- ${bullet}`))]),
      );
    expect((await study(decks('Replace old signs on quay'))).rulebook.general).toMatchObject({
      articles: 'dropped',
      openers: 'dropped',
    });
    expect((await study(decks('We will replace the signs'))).rulebook.general).toMatchObject({
      articles: 'kept',
      openers: 'kept',
    });
  });

  it('consolidates at about ten kept slides, prunes them, and lets edits outrank the decks', async () => {
    const store = storeOn();
    await study({ A: wordyDeck('Skarv', 40), B: wordyDeck('Holm', 40) }, store);
    const results = [];
    for (let n = 0; !results.at(-1) && n < 10; n++) {
      const proposed = `## Step ${n}\n\n- Improving the signs 🎉 along the quay and the old road.`;
      const slides = fingerprintKept({
        syntax: syntaxOf('marp', () => []),
        proposed,
        kept: `## Step ${n}\n\n- Improve the signs`,
      });
      results.push(
        await rememberKept(
          store,
          parseSettings({}),
          { name: `${'AB'[n % 2]}.md`, format: 'marp', sketch: [] },
          slides,
        ),
      );
    }
    expect(results.length).toBeGreaterThan(7);
    const learned = { phrasing: 'verb', bulletPeriod: 'never', emoji: 'never', mostBulletWords: 3 };
    expect(results.find(Boolean).rulebook.general).toMatchObject(learned);
    expect(store.files.files['W/Decks/Slide memory desk.md']).not.toMatch(/"raw":\[\{|signs/);
    expect((await study({}, store)).rulebook.general).toMatchObject(learned);
  });
});

it.each([
  ['a sales review', SALES_REVIEW],
  ['a project report', LIBRARY_PROJECT],
])('shortens most overlong bullets of %s, with every figure and negation still shown', (_, note) => {
  const { slides } = proposeTightening({ path: 'X.md', note, rulebook: { general: {}, intents: {} } });
  const after = slides.map(({ text }) => text).join('\n');
  const overlong = note.match(/^- (?:\S+ ){12}.+/gm);
  const shortened = overlong.filter((line) => !after.split('\n').includes(line));
  expect(shortened.length).toBeGreaterThan(overlong.length / 2);
  const telling = (text) => text.match(/\d+|\b(?:not|no|only|if|unless|until)\b/gi);
  expect(telling(after)).toEqual(telling(note));
});

it('goes on with a vertical slide in its own stack', () => {
  const note = `---\nslideNumber: true\n---\n# One\n\n--\n\n${LOOSE_SLIDE}`;
  const { slides } = proposeTightening({
    path: 'X.md',
    note,
    rulebook: { general: { mostBullets: 3 }, intents: {} },
  });
  expect(slides[1].text).toContain('\n\n--\n\n## Plans for spring (cont.)');
});

describe('a .pptx file', () => {
  // Written by python-pptx, with its second and third slides swapped after they were made.
  const bytes = new Uint8Array(readFileSync('test/sample/Harbour.pptx'));
  const read = (contents) => readPptx(exportFile('A.pptx', contents));
  const changed = (changes, options) => zipSync({ ...unzipSync(bytes), ...changes }, options);

  it('is read in slide order', async () => {
    expect(await read(bytes)).toEqual([
      { title: 'Harbour museum', bullets: [], notes: '', layout: 'Title Slide' },
      {
        title: 'Visitors rose by 8%',
        bullets: ['Mend the pier', 'Print maps & <guides>'],
        notes: 'Start with the pier.\nThen the maps.',
        layout: 'Title and Content',
      },
      { title: 'The café pays its way', bullets: ['Open at 8'], notes: '', layout: 'Title and Content' },
      { title: 'Next year', bullets: [], notes: '', layout: 'Section Header' },
    ]);
  });

  it('does not have its media unpacked', async () => {
    const broken = Buffer.from(changed({}));
    const name = 'ppt/media/image1.png';
    broken.fill(0xff, broken.indexOf(name) + name.length, broken.indexOf(name) + name.length + 20);
    expect(() => unzipSync(broken)).toThrow();
    expect(await read(broken)).toHaveLength(4);
  });

  it.each([
    ['cut off', () => bytes.slice(0, 9000), /damaged/],
    ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), /damaged/],
    [
      'cut off inside',
      () => changed({ 'ppt/slides/slide1.xml': strToU8('<p:sld><p:cSld><a:t>Har') }),
      /damaged/,
    ],
    ['encrypted', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /password/],
    [
      'oversized',
      () => changed({ 'ppt/slides/slide1.xml': new Uint8Array(33 * 2 ** 20) }, { level: 1 }),
      /too large/,
    ],
  ])('is refused when %s', async (_, make, message) => {
    await expect(read(make())).rejects.toThrow(message);
  });
});
