import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { review } from '../../../src/api.js';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { markdownReport } from '../../../src/core/coach/report/markdown-report.js';
import { Reviewer } from '../../../src/core/coach/review.js';
import { changesOf, rewritten } from '../../../src/core/coach/rewrite.js';
import { RULES } from '../../../src/core/coach/rules/index.js';

const STANDARDS = standardsOf(DEFAULT_PROFILE);
const words = (count) =>
  Array.from({ length: count / 5 }, (_, n) => `Crate ${n + 100} holds brass fittings.`).join('\n\n');
const found = (note, options?) =>
  review(note, options).findings.map(({ start, end }) => note.slice(start, end));
const withEveryFix = (note, findings) =>
  rewritten(
    note,
    changesOf(findings).map(({ finding }) => ({ finding, fix: finding.fixes[0] })),
  );

function ruleOn(phrase, advice, fields = {}) {
  const checkSentence = ({ block, start, text }, { report }) => {
    const at = text.indexOf(phrase);
    if (at !== -1)
      report({ start: start + at, end: start + at + phrase.length }, { message: 'No.', ...advice });
  };
  return {
    id: 'probe',
    pass: 'grammar',
    title: 'Probe',
    explanation: 'Why.',
    flags: [{ text: 'x' }],
    checkSentence,
    ...fields,
  };
}

describe('what runs', () => {
  const wordy = 'We wait due to the fact that the tide is high, in order to stay dry.';

  it('is quick up to 500 words, and full beyond', () => {
    expect([review(words(500)).mode, review(words(505)).mode]).toEqual(['quick', 'full']);
  });

  it('is grammar alone under 20 words, and in a quick review only the worst of style besides', () => {
    expect(found(`${wordy} We recieve it.`, { mode: 'full' })).toEqual(['recieve']);
    expect(found(`${wordy}\n\n${words(20)}`, { mode: 'quick' })).toEqual(['due to the fact that']);
    expect(found(`${wordy}\n\n${words(20)}`, { mode: 'full' })).toEqual(
      expect.arrayContaining(['in order to']),
    );
  });

  it('includes consistency only over 200 words', () => {
    const mixed = 'The email came. My email went. Her e-mail is late.\n\n';
    expect(found(mixed + words(190), { mode: 'full' })).not.toContain('e-mail');
    expect(found(mixed + words(195), { mode: 'full' })).toContain('e-mail');
  });

  it('is the grammar pass alone in a code comment, and nothing in a quotation', () => {
    const note = `${words(20)}\n\n\`\`\`py\n# We recieve it in order to save it\n\`\`\`\n\nShe wrote “we recieve it” there.`;
    expect(
      review(note, { mode: 'full' }).findings.filter(({ pass }) => pass !== 'readability'),
    ).toMatchObject([{ rule: 'spelling', start: note.indexOf('recieve') }]);
  });

  it('leaves out the rules that the profile switches off', () => {
    expect(found('We recieve it.', { profile: { rulesOff: ['spelling'] } })).toEqual([]);
  });
});

describe('a fix', () => {
  it.each([
    ['We could **of** gone.', 'could of', 'could have', 'We could **have** gone.'],
    ['It is [very big](a.md).', 'very big', 'huge', 'It is [huge](a.md).'],
    ['So **yes** we go.', 'yes', 'yes,', 'So **yes,** we go.'],
    ['It is *very* big.', 'very ', '', undefined],
    ['It is **very** big.', 'very', '', undefined],
    ['It is very [[big]].', 'very big', 'huge', undefined],
    ['It is %%hm%% big.', 'is  big', 'is big', undefined],
  ])('in %j keeps the markup, or is not offered', (note, phrase, fix, expected) => {
    const { findings } = new Reviewer(STANDARDS, [ruleOn(phrase, { fixes: [fix] })]).review(note);
    expect(findings.length > 0 ? withEveryFix(note, findings) : undefined).toBe(expected);
  });
});

it('a rule that throws costs only its own findings, and is reported once', () => {
  const checkSentence = () => {
    throw new Error('Boom');
  };
  const result = new Reviewer(STANDARDS, [ruleOn('', {}, { checkSentence }), ...RULES]).review(
    'We recieve it.\n\nMore.',
  );
  expect(result).toMatchObject({
    findings: [{ rule: 'spelling' }],
    failures: [{ rule: 'probe', cause: 'Boom' }],
  });
  expect(markdownReport('We recieve it.', result, 'quick')).toMatch(/^The rule probe failed/);
});

it('redoes only the paragraph that changed', () => {
  const seen = [];
  const reviewer = new Reviewer(STANDARDS, [
    ruleOn('', {}, { checkSentence: ({ text }) => seen.push(text) }),
  ]);
  reviewer.review('One.\n\nTwo.\n\nThree.');
  reviewer.review('One and more.\n\nTwo.\n\nThree.');
  expect(seen).toEqual(['One.', 'Two.', 'Three.', 'One and more.']);
});

describe('on any mix of prose and syntax', () => {
  const SYNTAX = [
    '`teh  teh`',
    '[[teh teh|the the]]',
    '![[teh.png]]',
    '#teh/teh',
    '$a  a$',
    '%%teh teh%%',
    '<% teh %>',
    '[teh:: teh]',
    'https://a.example/teh',
    'teh_teh.csv',
  ];
  const PROSE = [
    'we recieve it',
    'the the',
    'could of',
    'due to the fact that',
    'an lens',
    'It is very unique.',
    'They goes',
    'e-mail',
    'email',
    '🥕',
    '𠮷',
    ',',
    '**seperate**',
    '*really*',
  ];
  const BREAKS = ['\n', '\r\n\r\n', '\n\n- ', '\n\n## ', '\n\n> [!note]\n> '];
  const notes = fc
    .array(fc.constantFrom(...SYNTAX, ...PROSE, ...PROSE, ...BREAKS), { maxLength: 60, size: 'max' })
    .map((pieces) => pieces.join(' '));

  it('no rule fails, every span lies in the text, and all fixes together leave the syntax as it was', () => {
    const syntaxIn = (note) => [...SYNTAX, '*', '\n'].map((piece) => note.split(piece).length);
    const holds = fc.property(notes, (note) => {
      const { findings, failures } = review(note, { mode: 'full' });
      expect(failures).toEqual([]);
      expect(findings.filter(({ start, end }) => start < 0 || end <= start || end > note.length)).toEqual([]);
      expect(syntaxIn(withEveryFix(note, findings))).toEqual(syntaxIn(note));
    });
    fc.assert(holds, { seed: 3, numRuns: 200 });
  });

  it('a review that builds on an earlier one equals a fresh one', () => {
    const reviewer = new Reviewer(STANDARDS);
    const holds = fc.property(notes, notes, (before, added) => {
      reviewer.review(before, { mode: 'full' });
      const after = `${added}\n\n${before}`;
      expect(reviewer.review(after, { mode: 'full' })).toEqual(review(after, { mode: 'full' }));
    });
    fc.assert(holds, { seed: 4, numRuns: 50 });
  });

  it('arbitrary text makes no rule fail', () => {
    const holds = fc.property(
      fc.string({ unit: 'grapheme', maxLength: 200 }),
      fc.string({ maxLength: 200 }),
      (a, b) => {
        expect(review(`The ${a} constructor of __proto__ ${b}`, { mode: 'full' }).failures).toEqual([]);
      },
    );
    fc.assert(holds, { seed: 5, numRuns: 200 });
  });
});

describe('reports', () => {
  const report = (note, mode) =>
    markdownReport(note, review(note, { mode: mode === 'quick' ? mode : 'full' }), mode);

  it('the quick one lists corrections by paragraph, and no scores', () => {
    expect(report('# Title\n\nAll is well.\n\nWe recieve it.', 'quick')).toMatch(
      /^Found 1 issue \(1 grammar\):\n1\. "recieve" → "receive" \(paragraph 2\) — .+\n\nUnder 20 words.+\n$/,
    );
  });

  it('the full one has its headings in order, and ends with the priorities', () => {
    const text = report(`We recieve it.\n\n${words(30)}`, 'full');
    expect(text.match(/^#.*/gm)).toEqual([
      '## Writing Analysis Report',
      '### Summary',
      '### Readability',
      '### Grammar & Mechanics (1 issue)',
      expect.stringMatching(/^### Style \(\d+ suggestions?\)$/),
      '### Tone',
      '### Consistency (0 issues)',
      '### Top 3 Priorities',
    ]);
    expect(text).toMatch(
      /- \[GRAMMAR\] Line 1 → "recieve": .* → "receive"[^]*Priorities\n\n1\. Spelling \(1 place\)/,
    );
  });

  it('a long note is reported by section', () => {
    expect(report(`# First\n\n${words(5000)}\n\n# Second\n\nWe recieve it.`, 'full')).toMatch(
      /#### Second\n\n- \[GRAMMAR\]/,
    );
  });

  it("the user's text stays text", () => {
    const note = 'See \\[\\[x\\]\\] and 3 * 4 <3 now.';
    const result = new Reviewer(STANDARDS, [ruleOn('[[x]] and 3 * 4 <3', { message: '#tag %%' })]).review(
      note,
    );
    expect(markdownReport(note, result, 'quick')).not.toMatch(/[^\\](\[\[|\*|<|#|%%)/);
  });
});
