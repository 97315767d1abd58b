import { describe, expect, it } from 'vitest';
import { readDeck, requireDeck } from '../../../src/core/decks/read/deck.js';
import { contentOf } from '../../../src/core/decks/slide.js';

function read(note) {
  const { slides, syntax } = requireDeck(note);
  return { format: syntax.format, slides: slides.map((slide) => contentOf(note, slide, syntax.format)) };
}
const titles = (note) => read(note).slides.map(({ title }) => title);

const CORE =
  '---\ntitle: Talk\n---\n# One\n\n---\n\nTwo\n---\n\n- a **b**\n  - nested\n- [[c|d]]\n---\n## Three\n\n```yaml\n\n---\n\nnote: x\n```\n';

describe('core Slides', () => {
  it('splits at rules, but not at frontmatter, code or a setext heading', () => {
    expect(read(CORE)).toMatchObject({
      format: 'slides',
      slides: [
        { title: 'One' },
        { title: 'Two', bullets: ['a b', 'd'], notes: undefined },
        { title: 'Three' },
      ],
    });
  });

  it('reads the same with CRLF and a BOM', () => {
    expect(read(`\uFEFF${CORE.replaceAll('\n', '\r\n')}`)).toEqual(read(CORE));
  });

  it.each([
    'A thought.\n\n---\n\nAnother.\n\n---\n\nA third.',
    '# Call\n\nWe spoke.\n\n---\n\n# Links\n\n- one',
    '# Mon\n- [ ] rope\n\n---\n# Tue\n- [x] tape\n\n---\n# Wed\n- [ ] paint',
    CORE.replace('title: Talk', 'idiolect_deck: false'),
  ])('is not what %j is', (note) => {
    expect(readDeck(note)).toBeUndefined();
  });
});

describe('Slides Extended', () => {
  it('has vertical slides, notes and slide comments', () => {
    const note =
      '<!-- slide template="[[tpl]]" -->\n# One\n- a <!-- element class="fragment" -->\n--\n# Two\n- b\n\nnote: Say this.\n- no bullet\n\nLast\n---\nThree\n---\n';
    expect(read(note)).toEqual({
      format: 'slides-extended',
      slides: [
        { title: 'One', bullets: ['a'], notes: '', layout: '[[tpl]]' },
        { title: 'Two', bullets: ['b'], notes: 'Say this. - no bullet Last', layout: '' },
        { title: '', bullets: [], notes: '', layout: '' },
      ],
    });
  });

  it('breaks at a separator right under text', () => {
    const note =
      '---\nverticalSeparator: "--"\n---\n# One\nWelcome\n---\n# Two\nThe plan\n--\n# Three\nThank you\n';
    expect(titles(note)).toEqual(['One', 'Two', 'Three']);
  });

  it.each([
    '---\ntheme: moon\ntransition: fade\n---\n\n## Pond\n\n- Clear weed\n\nnote: Mention the newts\n\n--- \n\n## Shed\n\n- Oil hinges',
    '---\ntheme: moon\n---\n## Pond\nWeed\n---\n## Shed',
    '## Pond\n\nnote: Mention the newts\n\n---\n\n## Shed',
  ])('has decks of two slides: %j', (note) => expect(titles(note)).toEqual(['Pond', 'Shed']));

  it('is not every note with a theme', () => {
    expect(readDeck('---\ntheme: night\n---\nA poem.\n\n---\n\nIts second verse.')).toBeUndefined();
  });

  it.each(['"^(\\r\\n?|\\n)\\\\+\\\\+\\\\+(\\r\\n?|\\n)$"', "'\\r?\\n\\+\\+\\+\\r?\\n'"])(
    'follows the separator %s',
    (separator) => {
      const note = `---\nseparator: ${separator}\nnotesSeparator: "say:"\n---\n# One\n\n---\n\ntext\n\n+++\n\n# Two\nsay: Hello`;
      expect(read(note).slides).toMatchObject([{ title: 'One' }, { title: 'Two', notes: 'Hello' }]);
    },
  );

  it.each(['"(a+)+$"', '"("', '"\\n\\n\\n"'])('names the separator %s as the cause', (separator) => {
    expect(() => read(`---\nseparator: ${separator}\n---\n# One`)).toThrow(/property separator/);
  });
});

describe('Marp', () => {
  it('takes any rule, and tells notes from directives', () => {
    const note =
      '---\nmarp: true\n---\n<!-- _class: lead -->\n# <!-- fit --> One\n<!-- Say: this -->\n---\n# Two\n<!--\nfooter: x\n-->\n***\n# Three\n`<!-- code -->`';
    expect(read(note).slides).toMatchObject([
      { title: 'One', layout: 'lead', notes: 'Say: this' },
      { notes: '' },
      { notes: '' },
    ]);
  });

  it.each([
    ['---\nheadingDivider: 2\n---\n', ['A', 'B', 'D']],
    ['---\nheadingDivider: [1, 3]\n---\n', ['A', 'C']],
    ['<!-- headingDivider: 1 -->\n', ['A']],
  ])('divides by %j', (head, expected) => {
    expect(titles(`${head}# A\n## B\n### C\n## D\n`)).toEqual(expected);
  });
});
