import { expect, it } from 'vitest';
import { inFormat } from '../../src/workflows/decks/reformat.js';

const deck = (property, notes) =>
  `---\nidiolect_deck: true\n${property}---\n\n## Why\n\n- My own point\n\n${notes}\n\n---\n\n## Next\n\n<!-- mine -->\n\n- More\n`;
const DECKS = [
  ['slides', deck('', '<!--\nMost came by boat.\n-->')],
  ['marp', deck('marp: true\n', '<!--\nMost came by boat.\n-->')],
  ['slides-extended', deck("notesSeparator: 'note:'\n", 'note:\nMost came by boat.')],
] as const;

it.each(DECKS)('takes an edited deck from %s to each format', (from, text) => {
  for (const [to, expected] of DECKS) expect(inFormat(text, from, to)).toBe(expected);
});
