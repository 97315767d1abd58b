import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { review } from '../../../src/api.js';
import { readSlides } from '../../../src/core/decks/read/slides.js';
import { syntaxOf } from '../../../src/core/decks/read/syntax.js';
import { NOTE_FORMATS } from '../../../src/core/decks/slide.js';
import { phrasingOf, titleStyleOf } from '../../../src/core/decks/style/phrasing.js';
import { tightenSlide } from '../../../src/core/decks/tighten/tighten.js';
import { findPadding } from '../../../src/workflows/decks/padding.js';

const syntaxFor = (format) => syntaxOf(format, () => []);
const tighten = (text, rules, format = 'marp') => tightenSlide(text, syntaxFor(format), rules, findPadding);

it.each([
  ['Cut costs', 'verb'],
  ['Design the flow', 'verb'],
  ['Design review', 'unclear'],
  ['Improving onboarding', 'ing'],
  ['Growing demand', 'unclear'],
  ['Improving the docs is hard', 'unclear'],
  ['Shipped the beta', 'past'],
  ['Churn fell to 3%', 'sentence'],
  ['Three new customers in Spain', 'noun'],
  ['Wir senken die Kosten und das ist gut', 'unclear'],
])('reads %j as %s', (bullet, phrasing) => expect(phrasingOf(bullet)).toBe(phrasing));

it.each([
  ['Q3 revenue beat plan by 8%', 'statement'],
  ['The Pier Needs Work', 'statement'],
  ['Quarterly results', 'label'],
  ['Plans for spring', 'label'],
  ['What comes next?', 'question'],
])('reads the title %j as a %s', (title, style) => expect(titleStyleOf(title)).toBe(style));

describe('tightening', () => {
  const LONG = '## Signs\n\n- Replace the signs because visitors keep getting lost';

  it('names a bullet that it cannot shorten', () => {
    expect(tighten('- Replace all the signs on the quay', { mostBulletWords: 5 })).toMatchObject({
      changes: [],
      left: [expect.stringContaining('your limit is 5')],
    });
  });

  it('splits a slide evenly, with its layout and nested points', () => {
    const slide =
      '<!-- _class: wide -->\n## Gear\n\n1. Rope\n2. Tape\n1. Paint\n   - white\n4. Nails\n\n![bg](pier.png)';
    expect(tighten(slide, { mostBullets: 3 }).text).toBe(
      '<!-- _class: wide -->\n## Gear\n\n1. Rope\n2. Tape\n\n![bg](pier.png)\n\n---\n\n## Gear (cont.)\n\n<!-- _class: wide -->\n\n3. Paint\n   - white\n4. Nails',
    );
  });

  it('makes three changes at most, in order', () => {
    const slide = `${LONG.replace('Signs', 'Signs.')}\n- Mending the pier\n- Paint the door\n\n<!-- Paint the door. -->`;
    const { changes, left } = tighten(slide, {
      titlePeriod: 'never',
      mostBullets: 2,
      mostBulletWords: 5,
      phrasing: 'verb',
    });
    expect(changes.map(({ kind }) => kind)).toEqual(['title', 'number of bullets', 'bullet length']);
    expect(left).toEqual(['Your bullets open with a bare verb.', 'The speaker notes repeat a bullet.']);
  });

  it('rephrases joined verbs together, and mends tics outside links', () => {
    const rules = { phrasing: 'verb', emoji: 'never', exclamations: 'never', emDashes: 'never' };
    const slide =
      '- 🚀 **Improving** the signs and hiring a guide!\n- Read [Wow! 🎉](a.md) — twice\n- Keep the ❤️ logo';
    expect(tighten(slide, rules).text).toBe(
      '- **Improve** the signs and hire a guide\n- Read [Wow! 🎉](a.md), twice\n- Keep the ❤️ logo',
    );
  });

  it('drops only the notes that say no more than a bullet', () => {
    const slide = '- Mend the pier\n\nnote: We mend the pier. Mend the pier first, as it is unsafe.';
    expect(tighten(slide, {}, 'slides-extended').text).toBe(
      '- Mend the pier\n\nnote: Mend the pier first, as it is unsafe.',
    );
    expect(tighten('- Mend the pier\n\n<!-- Mend the pier. -->', {}).text).toBe('- Mend the pier');
  });

  it('never takes a number, link, image or content word off the slides', () => {
    const piece = fc.constantFrom(
      'Improving',
      'the',
      'old',
      'signs',
      'because',
      '—',
      ';',
      '8%',
      '3.5',
      '[[A b]]',
      '[x.](y!.md)',
      '![](p.png)',
      '**bold**',
      'now!',
      'end.',
      '🎉',
    );
    const line = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(' '));
    const rules = {
      mostBullets: 2,
      mostBulletWords: 4,
      bulletPeriod: 'never',
      emoji: 'never',
      exclamations: 'never',
      emDashes: 'never',
    };
    const property = fc.property(
      fc.array(line, { minLength: 1, maxLength: 6 }),
      fc.constantFrom(...NOTE_FORMATS),
      (bullets, format) => {
        const slide = `## Title\n\n- ${bullets.join('\n- ')}`;
        const { text } = tighten(slide, rules, format);
        const shown = readSlides(text, syntaxFor(format)).flatMap((one) =>
          one.bullets.map(({ item }) => text.slice(item.start, item.end)),
        );
        const fixed = (source) => source.match(/\d[\d.]*%?(?<!\.)|\[\[A b\]\]|!?\[[^\]]*\]\([^)]*\)/g);
        expect(fixed(shown.join('\n'))).toEqual(fixed(slide));
        for (const word of slide.match(/old|signs|because|bold|now|end/g) ?? [])
          expect(shown.join()).toContain(word);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 300 });
  });
});

it('does not have the coach complain about fragments or slide marks in a deck', () => {
  const text =
    '## Winter\n\nA long and difficult week for everyone.\n\nnote: speak slowly here.\n\n--\n\n## Spring\n\n- fewer storms';
  const rulesIn = (note) =>
    review(note, { profile: { flagFragments: true } }).findings.map(({ rule }) => rule);
  expect(rulesIn(`---\nidiolect_deck: false\n---\n${text}`)).toContain('sentence-fragment');
  expect(rulesIn(`---\nidiolect_deck: true\n---\n${text}`)).toEqual([]);
});
