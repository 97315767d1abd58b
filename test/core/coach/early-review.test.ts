import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { RULES } from '../../../src/core/coach/rules/index.js';
import { sourceBlocksAt, touching } from '../../../src/core/note/blocks-at.js';
import { sourceBlocks } from '../../../src/core/note/blocks.js';
import { finished } from '../../../src/core/steps.js';
import { textAt } from '../../../src/core/text/span.js';
import { reviewerFor } from '../../../src/workflows/coach/reviewer.js';

const RUNS = Number(process.env.RUNS ?? 1);
const FOLDER = new URL('good-prose/', import.meta.url);
const PROSE = readdirSync(FOLDER).flatMap((name) =>
  readFileSync(new URL(name, FOLDER), 'utf8').split('\n\n'),
);
const EXAMPLES = RULES.flatMap(({ flags }) => flags);
const SLIPS = EXAMPLES.map(({ text }) => text.replace(/[⟦⟧]/g, ''));
const PROFILES = [{}, ...EXAMPLES.flatMap(({ profile }) => profile ?? [])];
const GERMAN = 'Wir haben die Kiste am Montag bekommen, und sie ist nicht mehr so schwer wie die alte.';
const MARKS = [
  ...[
    '```',
    '```js',
    '~~~',
    '%%',
    '$$',
    '<!--',
    '-->',
    '<%',
    '%>',
    '<pre>',
    '</pre>',
    '<div>',
    '<?',
    '?>',
    '`',
  ],
  ...['---', '===', '# ', '- ', '1. ', '> ', '> [!note] ', '    ', '/*', '*/', '// ', '| a | b |\n|---|---|'],
];
const FILLER = 'The tide came in over the old stone steps, and we sat on the wall to watch it rise.\n\n';

const noteOf = (piece, size) =>
  fc
    .array(fc.tuple(piece, fc.constantFrom('\n\n', '\n\n', '\n\n', '\n', ' ', '')), size)
    .map((pieces) => pieces.flat().join(''));
const shares = fc.tuple(fc.nat(100), fc.nat(40));
const spanIn = ({ length }, [from, size]) => ({
  start: Math.floor((length * from) / 100),
  end: Math.floor((length * Math.min(100, from + size)) / 100),
});
const reviewerWith = (profile = {}, vault?) =>
  reviewerFor({ ...standardsOf({ ...DEFAULT_PROFILE, ...profile }), vault });

/** The words that are underlined when `part` is on screen. */
function early(note, part, vault?) {
  const start = note.indexOf(part);
  const { findings } = reviewerWith({}, vault).reviewEarly(
    note,
    [{ start, end: start + part.length }],
    'full',
  );
  return findings.map((finding) => textAt(note, finding));
}

describe('an early review', () => {
  const SLIP = 'We will recieve the crate, and the team could of packed it.';

  it('finds the slips in its part and no others', () => {
    const note = `It is a seperate matter for the board.\n\n${FILLER}${SLIP}\n\n${FILLER}`;
    expect(early(note, SLIP)).toEqual(['recieve', 'of']);
  });

  it.each([
    ['a code fence', '```\n', '\n```'],
    ['frontmatter', '---\n', '\n---'],
    ['math', '$$\n', '\n$$'],
    ['a comment', '%%\n', '\n%%'],
    ['HTML', '<pre>\n', '\n</pre>'],
  ])('finds nothing in %s that begins above it and ends below', (_, opening, closing) => {
    const inside = `${FILLER.repeat(3)}${SLIP}\n\n${FILLER.repeat(3)}`;
    expect(early(`${opening}${inside}${closing}\n`, SLIP)).toEqual([]);
    expect(early(`${opening}x${closing}\n\n${inside}`, SLIP)).toHaveLength(2);
  });

  it('finds nothing in a quotation that begins above it', () => {
    expect(early(`> She wrote:\n${FILLER.trim()}\n${SLIP}\n`, SLIP)).toEqual([]);
  });

  it('waits with an unknown word that the rest of the note or the vault may show to be meant', () => {
    const once = 'A grabble holds the net to the side of the boat.';
    const thrice = `${once}\n\n${FILLER}Each grabble has a hook, and two grabbles are spare.`;
    expect(early(`${once}\n\n${FILLER}`, once, 'large')).toEqual(['grabble']);
    expect(early(thrice, once, 'large')).toEqual([]);
    expect(early(`${once}\n\n${FILLER}`, once)).toEqual([]);
  });

  it('waits with a small letter that the rest of the note may show to be a habit', () => {
    const once = 'Tomorrow i will call the yard about the crate.';
    expect(reviewerWith().review(once).findings).toMatchObject([{ rule: 'pronoun-capital' }]);
    expect(early(`${once}\n\n${FILLER}i think i can, and i know i will.`, once)).toEqual([]);
  });

  it('waits with a label that may be in the language of the rest', () => {
    const note = `# Die adresse\n\n${FILLER}${`${GERMAN}\n\n`.repeat(3)}`;
    expect(reviewerWith().review(`# Die adresse\n\n${FILLER}`).findings).toHaveLength(1);
    expect(early(note, '# Die adresse')).toEqual([]);
  });
});

it('the blocks at a span are those of the whole note', () => {
  const piece = fc.constantFrom(
    ...MARKS,
    'We sat on the wall.',
    'Then the tide came in.',
    'It rose.',
    'So it did',
  );
  fc.assert(
    fc.property(noteOf(piece, { maxLength: 30, size: 'max' }), shares, (note, place) => {
      const spans = [spanIn(note, place)];
      expect(sourceBlocksAt(note, spans)).toEqual(touching(sourceBlocks(note), spans));
    }),
    { numRuns: 5000 * RUNS, seed: 1 },
  );
});

it('early findings are all kept, and looks between its steps do not change a review', () => {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...SLIPS), weight: 12 },
    { arbitrary: fc.constantFrom(...PROSE), weight: 3 },
    fc.constantFrom(...MARKS, GERMAN),
  );
  const setup = fc.record({
    profile: fc.constantFrom(...PROFILES),
    context: fc.constantFrom('note', 'report', 'email'),
    vault: fc.constantFrom(undefined, 'small', 'large'),
    mode: fc.constantFrom('full', 'full', 'quick', undefined),
  });
  let earlyFindings = 0;
  fc.assert(
    fc.property(
      noteOf(piece, { minLength: 10, maxLength: 60, size: 'max' }),
      fc.array(shares, { minLength: 3, maxLength: 3 }),
      setup,
      (note, places, { profile, context, vault, mode }) => {
        const whole = reviewerWith({ context, ...profile }, vault).review(note, { mode });
        const reviewer = reviewerWith({ context, ...profile }, vault);
        const steps = reviewer.reviewInSteps(note, { mode });
        for (const place of places) {
          const { findings } = reviewer.reviewEarly(note, [spanIn(note, place)], mode);
          for (const finding of findings) expect(whole.findings).toContainEqual(finding);
          earlyFindings += findings.length;
          steps.next();
        }
        expect(finished(steps)).toEqual(whole);
      },
    ),
    { numRuns: 100 * RUNS, seed: 1 },
  );
  expect(earlyFindings).toBeGreaterThan(500);
}, 600_000);
