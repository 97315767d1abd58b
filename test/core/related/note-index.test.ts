import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexNotes, NoteIndex } from '../../../src/core/related/note-index.js';

const VAULT = {
  'Fresnel lens.md': '---\naliases: [stepped lens]\n---\nRings of glass prisms bend the lamp into one beam.',
  'Lamp room.md': 'We polished the glass prisms around the lamp, and the beam doubled.',
  'Sourdough.md': 'Feed the starter with rye flour, then fold the dough every hour.',
  'Rye bread.md': 'Rye flour makes a sticky dough, so the starter must be lively.',
  'Taxes.md': 'File the quarterly return before April.',
};
const indexOf = (files) => indexNotes(Object.entries(files).map(([path, text]) => ({ path, text })));
const paths = (results) => results.map(({ path }) => path);

describe('related notes', () => {
  it('finds notes on the same subject, says why, and leaves out the rest', () => {
    const index = indexOf(VAULT);
    const [lens, ...others] = index.related('Lamp room.md', 10);
    expect(lens.path).toBe('Fresnel lens.md');
    expect([...lens.terms].sort()).toEqual(['beam', 'glass', 'lamp', 'prisms']);
    expect(others).toEqual([]);
    expect(index.related('Taxes.md', 10)).toEqual([]);
    expect(index.related('Missing.md', 10)).toEqual([]);
  });

  it('finds an alias in a phrase, and other forms of a word', () => {
    const index = indexOf(VAULT);
    expect(index.search('a Stepped Lens', 5)[0]).toMatchObject({
      path: 'Fresnel lens.md',
      mention: 'stepped lens',
    });
    expect(paths(index.search('polishing', 5))).toEqual(['Lamp room.md']);
  });

  it('names the notes that link to both', () => {
    const index = indexOf({
      ...VAULT,
      'A.md': '[[Taxes]] [[Sourdough]]',
      'B.md': '[x](Taxes.md), [[sourdough#Top|y]]',
    });
    const found = index.related('Taxes.md', 10).find(({ path }) => path === 'Sourdough.md');
    expect(found.citedWith).toEqual(['A.md', 'B.md']);
  });

  it('hides what a draft already links to', () => {
    const index = new NoteIndex();
    for (const [path, text] of Object.entries(VAULT)) index.set(path, text);
    const draft = { path: 'New.md', text: 'More rye flour in the dough than in [[Sourdough]].' };
    expect(paths(index.related(draft, { limit: 5 })).sort()).toEqual(['Rye bread.md', 'Sourdough.md']);
    expect(paths(index.related(draft, { limit: 5, hideLinked: true }))).toEqual(['Rye bread.md']);
  });

  it.each([2, 5])('does not relate %i notes by their template', (count) => {
    const facts = ['Sails dinghies.', 'Teaches cello.', 'Keeps bees.', 'Repairs clocks.', 'Paints murals.'];
    const people = ['Ines', 'Oskar', 'Tuva', 'Bram', 'Yara']
      .slice(0, count)
      .map((name, at) => [
        `${name}.md`,
        `---\ntags: [person]\ncreated: 2026-03-01\n---\n## Context\n<!-- relevant background -->\n${facts[at]}\n## Open commitments\n## Threads\n## Projects\n`,
      ]);
    expect(indexOf({ ...VAULT, ...Object.fromEntries(people) }).related('Ines.md', 10)).toEqual([]);
  });

  const DRAFT = [
    '# Night watch',
    'The keeper climbs the tower at dusk, polishes the glass prisms, trims the wick and lights the lamp.',
    'By midnight the beam sweeps the reef, and fishing boats steer home along the northern channel.',
  ].join('\n\n');

  it.each([
    ['alike', ['', '', '']],
    ['each with its own ending', ['Gulls sleep.', 'Fog rolls inland.', 'Dawn breaks.', 'Nobody calls.']],
  ])('does not take copies of a draft, %s, for a template', (_, endings) => {
    const copies = endings.map((ending, at) => [`Draft ${at}.md`, `${DRAFT}\n\n${ending}`]);
    const found = paths(indexOf({ ...VAULT, ...Object.fromEntries(copies) }).related('Draft 0.md', 10));
    expect(found).toEqual(expect.arrayContaining(['Draft 1.md', 'Draft 2.md', 'Lamp room.md']));
  });

  it('does not relate notes by the prompts of their template, however short the answers', () => {
    const form = (answer) =>
      `## Morning\nWhich three small things made yesterday worth remembering?\n${answer}\n## Evening\nWrite down one lesson that tomorrow should profit from.\n`;
    const days = { 'A.md': form('Cello.'), 'B.md': form('Bees.'), 'C.md': form('Murals.') };
    expect(indexOf({ ...VAULT, ...days }).related('A.md', 10)).toEqual([]);
  });

  it.each([
    ['زيتون', 'زرعنا الزيتون في الحديقة'],
    ['الزيتون', 'خبز بالزيتون'],
    ['عسل', 'اشترينا خُبْز و عَسَل من السوق'],
    ['الأرض', 'هذه ارض واسعة'],
    ['والدة', 'جاءت الوالدة'],
    ['كتاب', 'قرأت الكتـــاب'],
    ['לחם', 'קָנִינוּ לֶחֶם בַּשּׁוּק'],
  ])('finds %s with or without vowel marks and the article', (word, text) => {
    const index = indexOf({ ...VAULT, 'a.md': text, 'b.md': 'سافرنا بالقطار إلى المدينة' });
    expect(paths(index.search(word, 5))).toEqual(['a.md']);
  });

  it.each([
    ['Chinese', '灯塔的透镜由玻璃棱镜组成。', '我们清洁了玻璃棱镜和透镜。', '今天晚上吃面条。'],
    [
      'Russian',
      'Смотритель чистит стеклянные призмы.',
      'О стеклянных призмах и смотрителях.',
      'Это не на завтра.',
    ],
    [
      'German, with decomposed accents',
      'Der Wärter ölt die Zahnräder.',
      'Zahnräder für den Wärter.'.normalize('NFD'),
      'Der Teig und die Hefe.',
    ],
  ])('works in %s', (_, first, second, other) => {
    const index = indexOf({ ...VAULT, '1.md': first, '2.md': second, '3.md': other });
    expect(paths(index.related('1.md', 10))).toEqual(['2.md']);
  });

  it('reads broken frontmatter, empty notes and huge ones', () => {
    const index = indexOf({
      ...VAULT,
      'Broken.md': '---\ncreated: {{date}}\naliases: [fog horn\n---\nCompressed air sounds it.',
      'Empty.md': '',
      'Huge.md': 'seagull '.repeat(500_000),
    });
    expect(paths(index.search('fog horn', 5))).toEqual(['Broken.md']);
    expect(paths(index.search('seagulls', 5))).toEqual(['Huge.md']);
    expect(index.related('Empty.md', 5)).toEqual([]);
  });

  it('gives the same results with CRLF and a BOM', () => {
    const saved = Object.entries(VAULT).map(([path, text]) => [
      path,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    const query = 'stepped lens and rye flour';
    expect(indexOf(Object.fromEntries(saved)).search(query, 5)).toEqual(indexOf(VAULT).search(query, 5));
  });
});

describe('an index that was updated step by step', () => {
  const path = fc.constantFrom(
    'Tide.md',
    'a/Tide.md',
    'Tide table.md',
    'Lens.md',
    'b/Lamp.md',
    'Gull.md',
    '灯塔.md',
  );
  const piece = fc.constantFrom(
    ...'tide tides table lens Lamp lamps gull prism rope the 灯塔 café #coast #gear [[Tide]] [[a/Tide]] [[Lens|glass]] [x](Gull.md)'.split(
      ' ',
    ),
    '\n',
    '\n## Notes\n',
  );
  const text = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(' '));
  const steps = fc.array(fc.tuple(path, fc.option(text, { freq: 4 })), { maxLength: 60, size: 'max' });

  it('equals a fresh one', () => {
    let results = 0;
    const property = fc.property(steps, text, (changes, phrase) => {
      const index = indexNotes([]);
      const files = new Map();
      for (const [changed, contents] of changes) {
        if (contents === null) {
          index.remove(changed);
          files.delete(changed);
        } else {
          index.set(changed, contents);
          files.set(changed, contents);
        }
        index.related(changed, 3);
      }
      const fresh = indexOf(Object.fromEntries([...files].reverse()));
      expect(index.search(phrase, 10)).toEqual(fresh.search(phrase, 10));
      for (const file of files.keys()) {
        expect(index.related(file, 10)).toEqual(fresh.related(file, 10));
        results += fresh.related(file, 10).length;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
    expect(results).toBeGreaterThan(1000);
  });
});
