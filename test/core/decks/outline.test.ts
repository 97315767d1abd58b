import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NOTE_FORMATS } from '../../../src/core/decks/slide.js';
import { proposeOutline } from '../../../src/workflows/decks/analyse.js';

const outline = (note, format = 'slides', rules = {}) =>
  proposeOutline({ note, name: 'Note', format, rules });

it('outlines a note with its own words', () => {
  const note = `---\ntags: [x]\n---\n# Spring plan\n\n## Why\n\nVisitors rose by 8% last year. The weather was kind. %%private%%\n\n![[pier.png]]\n\n## Steps\n\n* Mending the pier.\n* Print the maps\n\n## Empty\n`;
  expect(outline(note, 'marp', { phrasing: 'verb', bulletPeriod: 'never' })).toEqual({
    deck: `---\nidiolect_deck: true\nmarp: true\n---\n\n${[
      '# Spring plan',
      '## Why\n\n- Visitors rose by 8% last year\n\n<!--\nThe weather was kind.\n-->',
      '## Why\n\n![[pier.png]]',
      '## Steps\n\n- Mend the pier\n- Print the maps',
    ].join('\n\n---\n\n')}\n`,
    leftOut: ['Empty', '%%private%%'],
  });
  expect(() => outline('# Only a title')).toThrow(/no paragraph or list/);
});

it('puts figures, deadlines, duties and links on the slides', () => {
  const { deck, leftOut } = outline(
    '# The year\n\nThe year went well. Revenue rose 14% to €2.1 million. We still owe the bank €300,000, due on 1 March.\n\nThe board must approve these three hires before 15 January:\n\n- A second guide\n- A cleaner\n\n# The tower\n\nThe inspection is over. The stairs failed it and must close at once. The view was lovely.\n\nhttps://example.org/report\n\n[[Tower repairs]]\n',
  );
  expect(deck).toContain(
    '- Revenue rose 14% to €2.1 million.\n- We still owe the bank €300,000, due on 1 March.',
  );
  expect(deck).toContain('before 15 January:\n\n- A second guide');
  expect(deck).toContain(
    '- The inspection is over.\n- The stairs failed it and must close at once.\n- https://example.org/report\n- [[Tower repairs]]',
  );
  expect(leftOut).toEqual(['The view was lovely.']);
});

it.each([
  ['The agent says that sales rose 40%. That is wishful thinking.', '- That is wishful thinking.'],
  ['We saw two boats. The older boat is a wreck. It costs €900.', '- The older boat is a wreck.'],
  ['We rejected these ideas.\n\n- Closing the pier\n- Sell the boat', 'these ideas.\n\n- Closing the pier'],
  ['Note: bring these.\n\n- Rope', 'Note\\: bring these.\n\n- Rope'],
  ['See [the plan][p].\n\n[p]: https://example.org', '\n\n[p]: https://example.org'],
])('keeps what a point depends on: %s', (note, needed) => expect(outline(note).deck).toContain(needed));

it.each([
  ['Close the pier', 'That was the council’s advice'],
  ['Some said the roof would last ten years', 'They were wrong'],
  ['The stock is short by 40 crates', 'The manager denies any loss'],
  ['The quote comes to €48,000', 'That excludes scaffolding'],
])('never parts %j from what answers it', (point, answer) => {
  const { deck } = outline(`${point}. ${answer}.`, 'slides', { mostBullets: 1, bulletPeriod: 'never' });
  expect(deck).toContain(`- ${point}\n  - ${answer}\n`);
});

it('keeps a question with its answer, and shows a finding', () => {
  expect(outline('Is the hall safe? Hardly. We had lunch. Asbestos was found in the loft.')).toMatchObject({
    deck: expect.stringContaining('- Is the hall safe?\n  - Hardly.\n- Asbestos was found in the loft.'),
    leftOut: ['We had lunch.'],
  });
});

it('has every passage in the deck, or lists it as left out, and never both', () => {
  const sentence = fc.constantFrom(
    'The mood at @ was calm.',
    'Sales at @ rose 4%.',
    'It suits @.',
    'But @ must close, because the roof at @ leaks in every single storm.',
    'Consider @:',
    'Why @?',
    'Visit [[@]].',
    'Wir mögen @ und das ist gut.',
    'People like @ %%ask @%% a lot.',
  );
  const block = fc.oneof(
    fc.array(sentence, { minLength: 1, maxLength: 5 }).map((sentences) => sentences.join(' ')),
    fc.array(sentence, { minLength: 1, maxLength: 8 }).map((items) => `- ${items.join('\n- ')}`),
    fc.constantFrom(
      '# @',
      '## @',
      '1. @\n   - @',
      '> @',
      '```\n@\n```',
      '<div>@</div>',
      '<!-- @ -->',
      '![[@.png]]',
      'https://example.org/@',
      '| @ |\n|---|\n| @ |',
      '[^1]: @ said so.',
      '---',
      '$$@$$',
      '-',
    ),
  );
  const rules = fc.constantFrom(
    {},
    { speakerNotes: 'never' },
    { mostBullets: 2, mostBulletWords: 4, articles: 'dropped' },
  );
  const property = fc.property(
    fc.array(block, { maxLength: 10 }),
    fc.constantFrom(...NOTE_FORMATS),
    rules,
    (blocks, format, chosen) => {
      let serial = 0;
      const letters = () => [...String(serial++)].map((digit) => 'abcdefghij'[digit]).join('');
      const note = [...blocks, 'The end.'].join('\n\n').replaceAll('@', () => `Zq${letters()}x`);
      const { deck, leftOut } = outline(`\n${note}`, format, chosen);
      for (const name of note.match(/Zq\w+x/g) ?? [])
        expect([name, deck.includes(name)]).toEqual([name, !leftOut.join().includes(name)]);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 150 });
});
