import { describe, expect, it } from 'vitest';
import { review } from '../../../src/api.js';
import { sourceBlocks } from '../../../src/core/note/blocks.js';
import { Block } from '../../../src/core/english/nodes.js';

/** The sentences that rules get to see, with ■ for what is opaque. */
function sentences(note) {
  const all = sourceBlocks(note).flatMap((source) => new Block(source).children);
  return all.map((sentence) => sentence.text.replaceAll('\uFFFC', '■').replace(/\s+/g, ' '));
}

describe("Obsidian's syntax", () => {
  it.each([
    ['\uFEFF---\r\ntags: [teh]\r\n---\r\n# Title #\r\n\r\nText here.\r\n', ['Title', 'Text here.']],
    ['Run `a  b` and ``c ` d`` now.', ['Run ■ and ■ now.']],
    ['It costs $5 and $10, or $x_1 + y$.', ['It costs $5 and $10, or ■.']],
    ['Before.\n\n$$\na b\n\nc d\n$$\n\nAfter.', ['Before.', 'After.']],
    ['See [[Folder/Lens#Care]], [[teh|the plan]] and ![[teh.png|300]].', ['See Lens, the plan and ■.']],
    ['Read [the *docs*](https://a.example/b_c "teh") [sic] ![teh](a.png).', ['Read the docs [sic] ■.']],
    ['Filed under #a/teh-b today.[^teh] ^teh-1', ['Filed under ■ today.']],
    ['[^1]: A note on the lens.', ['A note on the lens.']],
    ['Shown. %%teh\n\nteh%% Also <!-- teh --> shown.', ['Shown.', 'Also shown.']],
    ['Write `%%` twice. Still `%%` here.', ['Write ■ twice.', 'Still ■ here.']],
    ['<%* teh\n\nteh %>\n\nToday is {{date}} or <% teh %>.', ['Today is ■ or ■.']],
    ['teh key:: teh value\n\nA soup [teh:: 7] here.', ['A soup ■ here.']],
    [
      'Open my_file.csv, ~/a/b or www.a.example/teh, or write to teh@a.example.',
      ['Open ■, ■ or ■, or write to ■.'],
    ],
    ['Due on 3/11/2026, see a/b/c.', ['Due on 3/11/2026, see ■.']],
    ['- [ ] One\n\t- [x] _Two_\n1. ==Three==', ['One', 'Two', 'Three']],
    ['| A | B |\n|---|---|\n| One | [[teh\\|Two]] |', ['A', 'B', 'One', 'Two']],
    [
      '> Theirs.\n\n> [!note]- Title\n> Mine, which\n> goes on.\n> > Theirs.\n\n> [!quote]\n> Theirs.',
      ['Title', 'Mine, which', 'goes on.'],
    ],
    [
      '```js\nlet teh = "a // b c d e"; \nx(); // Keep the lens dry\n// teh();\n```\n\n    indented code',
      ['Keep the lens dry'],
    ],
    ['<div>\nteh\n</div>\n\nA <b>bold</b> <kbd>Ctl</kbd> word.', ['A bold ■ word.']],
  ])('%j', (note, expected) => {
    expect(sentences(note)).toEqual(expected);
  });
});

it.each([
  ['Dr. Okafor read C. S. Lewis, e.g. Perelandra. It was good.', 2],
  ['She moved to the U.S. The rest stayed.', 2],
  ['“Is it here?” she asked. (It was.) Good.', 3],
  ['See no. 5 at 3.30 p.m. today.', 1],
  ['A jotting\nanother jotting', 2],
  ['This line is long enough to have been wrapped by an editor, and\nit goes on here.', 1],
])('%j is %i sentences', (note, count) => {
  expect(sentences(note)).toHaveLength(count);
});

it.each([
  'Der Leuchtturm steht auf einer Insel, und wir fahren morgen hin.',
  'Nous avons visité le phare avec les enfants.',
  'Маяк стоит на острове.',
  '灯台は島にあります。',
])('leaves %j alone', (foreign) => {
  expect(sentences(`${foreign}\n\nThe café is near.`)).toEqual(['The café is near.']);
});

it.each([
  ['CRLF', '| Boat | Berth |\r\n| --- | :-: |\r\n| Tern | Four |\r\n'],
  ['a space after the dashes', '| Boat | Berth |\n|---|---| \n| Tern | Four |\n'],
])('reads the cells of a table with %s', (_, note) => {
  expect(sourceBlocks(note).map(({ kind, written }) => `${kind} ${written}`)).toEqual([
    'cell Boat',
    'cell Berth',
    'cell Tern',
    'cell Four',
  ]);
});

it('reads the markup of a paragraph with thousands of marks as that of a short one', () => {
  const sentence = 'Read [the *long* notes](https://a.example/b_c) and **sign** them.';
  for (const gap of [' ', '\n'])
    expect(sentences(Array(700).fill(sentence).join(gap))).toEqual(
      Array(700).fill('Read the long notes and sign them.'),
    );
});

it.each(['&quot;#&quot;', '&ldquo;#&rdquo;', '&#8220;#&#8221;', '&#x201C;#&#x201D;'])(
  'takes %s for quotation marks, and leaves the words in them alone',
  (marks) => {
    const note = `She wrote ${marks.replace(';#&', ';we recieve it&')} and we beleive her. See \`&quot;\`.`;
    expect(sentences(note)).toEqual(['She wrote "we recieve it" and we beleive her.', 'See ■.']);
    expect(review(note).findings.map(({ start, end }) => note.slice(start, end))).toEqual(['beleive']);
  },
);

it.each([
  ['The keeper said "je ne sais pas ce que vous avez dans les mains" to us.', 1],
  ['The sign reads “das ist nicht der Weg zu dem Hafen” in red.', 1],
  ['The card says “маяк стоит на северном берегу острова” today.', 1],
  ['Il a dit "the tide" et nous ne sommes pas sur le pont avec vous.', 0],
  ['"Je ne sais pas ce que vous avez dans les mains."', 0],
])('goes by the writer’s own words for the language of %s', (note, count) => {
  expect(sentences(note)).toHaveLength(count);
});
