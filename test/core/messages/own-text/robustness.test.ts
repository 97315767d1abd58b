import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ownText } from '../../../../src/api.js';

const FORMATS = ['text', 'html'] as const;
const FRAGMENTS = [
  ...['\n', '\n\n', '\r', '\t', ' ', '> ', '-- \n', '"', 'Best,\n', 'Tamsin Reed', '____________________'],
  ...['From: a@example.org\n', 'To: b\n', 'On 4/3/2025 9:12, ', 'wrote:', '+44 113 496 0000'],
  ...[
    '<div>',
    '</div>',
    '<blockquote>',
    '<pre>',
    '<li>',
    '<br>',
    '<div class="gmail_signature">',
    '&#x',
    '<!--',
  ],
];

it('never throws, and returns tidy lines', () => {
  const piece = fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: 'binary', maxLength: 5 }));
  const property = fc.property(
    fc.array(piece, { size: 'large' }),
    fc.constantFrom(...FORMATS),
    (pieces, format) => {
      const { text } = ownText({ body: pieces.join(''), format });
      expect(text).toBe(text.trim());
      expect(text).not.toMatch(/\r|\n{3}/);
    },
  );
  fc.assert(property, { seed: 20250304, numRuns: 1000 });
});

// Quadratic work on these would take minutes, far beyond the timeout.
describe.each(FORMATS)('huge %s input', { timeout: 30_000 }, (format) => {
  it.each([' ', '-', '_', 'a', '1', '"', '<', 'On 1 ', 'a@', '\r', '&amp;'])('a 1 MB line of %j', (unit) => {
    const body = `Hello${format === 'html' ? '<br>' : '\n'}${unit.repeat(1e6 / unit.length)}x`;
    expect(ownText({ body, format }).text.slice(0, 5)).toBe('Hello');
  });

  it.each([
    '',
    '--',
    'To: a',
    'On 4 May',
    '> a\nb',
    'Best,',
    '"a"\n',
    '<li>',
    '<b></i>',
    '- 2026/3/2 a@b',
    '-- a --',
  ])('100,000 lines of %j', (line) => {
    const body = `Hello there.\n\n${`${line}\n`.repeat(100_000)}`;
    expect(ownText({ body, format }).text.slice(0, 5)).toBe('Hello');
  });
});

it('reads through 100,000 nested elements', () => {
  expect(ownText({ body: `${'<div>'.repeat(100_000)}deep`, format: 'html' }).text).toBe('deep');
});
