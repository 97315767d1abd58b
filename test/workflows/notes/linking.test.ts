import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/core/text/edits.js';
import { excerptOf } from '../../../src/workflows/notes/excerpt.js';
import { linkInsertion } from '../../../src/workflows/notes/link-insertion.js';
import { findMention } from '../../../src/workflows/notes/mention.js';

describe('inserting links at the ‸', () => {
  it.each([
    ['See‸.', 1, 'See [[A]].'],
    ['Se‸e this', 1, 'See [[A]] this'],
    ['See [[Ot‸her note]].', 1, 'See [[Other note]] [[A]].'],
    ['See (‸)', 1, 'See ([[A]])'],
    ['‸# Title', 1, '# Title\n\n[[A]]\n'],
    ['---\na‸: 1\n---\n', 1, '---\na: 1\n---\n\n[[A]]\n'],
    ['‸', 2, '- [[A]]\n- [[B]]\n'],
    ['On‸e\n\nTwo', 2, 'One\n- [[A]]\n- [[B]]\n\nTwo'],
    ['* One\n\t* ‸', 2, '* One\n\t* [[A]]\n\t* [[B]]'],
    ['On‸e\nTwo', 2, 'One\n- [[A]]\n- [[B]]\n\nTwo'],
    ['x\n\n| a |\n|---|\n| b‸ |\n| c |\n\nEnd', 1, 'x\n\n| a |\n|---|\n| b |\n| c |\n\n[[A]]\n\nEnd'],
    ['x\r\n\r\n| a‸ |\r\n|---|\r\n# End', 1, 'x\r\n\r\n| a |\r\n|---|\r\n\r\n[[A]]\r\n\r\n# End'],
    ['| a |\n|---|\n| b |\n‸\nEnd', 1, '| a |\n|---|\n| b |\n\n[[A]]\n\nEnd'],
    ['x\n‸\n| a |\n|---|', 1, 'x\n[[A]]\n\n| a |\n|---|'],
    ['x\n\n‸```js\na\n```', 1, 'x\n\n```js\na\n```\n\n[[A]]'],
    ['```\na\n‸\nb\n```\nEnd', 2, '```\na\n\nb\n```\n\n- [[A]]\n- [[B]]\n\nEnd'],
    ['> [!tip]\n> ~~~\n> a‸\n> ~~~\n', 1, '> [!tip]\n> ~~~\n> a\n> ~~~\n\n[[A]]\n'],
    ['- On‸e\n- Two\n  ```\n  a\n  ```', 1, '- One [[A]]\n- Two\n  ```\n  a\n  ```'],
    ['x\n```\na‸', 1, 'x\n\n[[A]]\n\n```\na'],
    ['‸x\n\n```\na\n', 1, 'x\n\n[[A]]\n\n```\na\n'],
    ['x\n\n    co‸de\n', 1, 'x\n\n    code\n\n[[A]]\n'],
    ['$$\na\n‸\nb\n$$\n\nEnd', 1, '$$\na\n\nb\n$$\n\n[[A]]\n\nEnd'],
    ['x\n\n$$\na‸', 1, 'x\n\n[[A]]\n\n$$\na'],
    ['%%\nsec‸ret\n%%', 1, '%%\nsecret\n%%\n\n[[A]]'],
    ['Run `a ‸b\nc` now', 1, 'Run `a b\nc` [[A]] now'],
    ['Ru‸n `a\nc` now', 2, 'Run `a\nc` now\n- [[A]]\n- [[B]]'],
    ['So $a ‸+ b$.', 1, 'So $a + b$ [[A]].'],
    ['[![a](b.png) ‸c](d) e', 1, '[![a](b.png) c](d) [[A]] e'],
    ['At https://a.example/?b‸=c now', 1, 'At https://a.example/?b=c [[A]] now'],
    ['x\n‸- [ ] Task', 1, 'x\n- [ ] [[A]] Task'],
    ['x\n‸## Title', 1, 'x\n## [[A]] Title'],
    ['Text ^id‸', 1, 'Text [[A]] ^id'],
  ])('%j', (marked, count, expected) => {
    const note = marked.replace('‸', '');
    const edit = linkInsertion(note, ['[[A]]', '[[B]]'].slice(0, count), marked.indexOf('‸'));
    expect(applyEdits(note, [edit])).toBe(expected);
  });
});

describe('finding a mention', () => {
  it('passes over all that is not plain prose', () => {
    const note = `---\ntitle: Tide\n---\n# Tide\n\n> Tide\n\n[[Moon|tide]] [the tide](https://tide.example) \`tide\` #tide %%tide%% tides riptide.\n\nThe **TIDE** turns.`;
    expect(findMention(note, 'Tide')).toMatchObject({ start: note.indexOf('TIDE'), isInTable: false });
    expect(findMention(note.replace('TIDE', ''), 'Tide')).toBeUndefined();
  });

  it.each([
    ['At the cafe\u0301\u00A0bleu.', 'Café Bleu', 'cafe\u0301\u00A0bleu'],
    ['昨日は灯台を見た。', '灯台', '灯台'],
    ['We use C++ here.', 'C++', 'C++'],
    ['Ask Mara O’Neill.', "Mara O'Neill", 'Mara O’Neill'],
  ])('finds it in %j', (note, name, words) => {
    const { start, end } = findMention(note, name);
    expect(note.slice(start, end)).toBe(words);
  });

  it('knows a table', () => {
    expect(findMention('| a |\n|---|\n| tide |', 'Tide').isInTable).toBe(true);
  });
});

it('cuts a long passage around the shared word, without markup or comments', () => {
  const filler = 'Nothing happens here. '.repeat(20);
  const note = `Intro.\r\n\r\n## The *move*\r\n\r\n${filler}Two [[Glass|prisms]] %%secret%% broke. ${filler}`;
  const { text, marks, heading, line } = excerptOf(note, ['prism']);
  expect(text).toMatch(/^…\w.*Two prisms broke\..*…$/);
  expect([marks.map(({ start, end }) => text.slice(start, end)), heading, line]).toEqual([
    ['prisms'],
    'The move',
    5,
  ]);
});
