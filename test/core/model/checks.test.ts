import { parser } from '@lezer/markdown';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withCitationLast } from '../../../src/core/model/citations.js';
import * as checks from '../../../src/core/model/fact-check.js';
import { proseSpans } from '../../../src/core/model/prose-spans.js';
import { defused, Shield } from '../../../src/core/model/shield.js';
import { inShapeOf } from '../../../src/core/decks/slide-piece.js';
import { BUDGET } from '../../../src/core/model/task.js';

const checkRewording = (input, output) => checks.checkRewording(input, output).problems;
const checkMail = (input, output) => checks.checkMail(input, output).problems;
const checkCited = (paragraph, stub, sources) => checks.checkCited(paragraph, stub, sources).problems;

describe('the fact check', () => {
  const INPUT =
    'On Tuesday, Tomas counted 1,200 visitors (up 8%) at [[Skarv Point]] and called it “a fine day”. See https://a.example/x and ⟦1⟧.';

  it('passes another wording of the same facts', () => {
    expect(
      checkRewording(
        INPUT,
        'Tomas counted 1200 visitors, up eight percent, at [[Skarv Point]] on Tuesday. He called it "A fine day." See ⟦1⟧ and https://a.example/x.',
      ),
    ).toEqual([]);
  });

  it.each([
    ['1,200', '1,300', /number “1,300” is not in.*drops the number “1,200”/],
    ['8%', '8', /drops the number “%”/],
    ['Tuesday', 'Friday', /date “Friday”/],
    ['Tomas', 'Tomas and Ingrid', /name “Ingrid”/],
    ['See', 'Ingrid says see', /name “Ingrid”/],
    ['Tomas', 'he', /drops the name “Tomas”/],
    ['a fine day', 'a great day', /quotation “a great day”/],
    ['[[Skarv Point]]', '[[Skarv point]]', /link “\[\[Skarv point/],
    ['a.example/x', 'a.example/y', /link “https:\/\/a.example\/y”/],
    ['⟦1⟧', 'the code', /drops or repeats code/],
    ['counted', 'never counted', /negation/],
    ['On Tuesday', 'Last Tuesday', /date “Last Tuesday”/],
    ['See', 'Happy editing, dear writer. See', /“Happy editing, dear writer” is not/],
  ])('catches %j turned into %j', (from, to, problem) => {
    expect(checkRewording(INPUT, INPUT.replace(from, to)).join(' ')).toMatch(problem);
  });

  it.each([
    [
      'Due to the fact that the server was unavailable, we were unable to commence the migration.',
      'The server was down, so we couldn’t start the migration.',
    ],
    ['I have to cancel dinner on Tue, Oct 3.', 'I can’t make dinner on Tuesday, October 3.'],
    ['The council has not decided on the ladder.', 'The council is undecided on the ladder.'],
    ['The repair costs $5k.', 'The repair costs $5,000.'],
  ])('passes a plain version of %j', (input, output) => {
    expect(checkRewording(input, output)).toEqual([]);
  });

  it('catches one negation of two that is dropped, and a change from Sie to Du', () => {
    const input = 'I did not sign the contract. I did not pay the deposit.';
    expect(checkRewording(input, input.replace('did not sign', 'signed'))).toEqual([
      expect.stringContaining('negation'),
    ]);
    expect(checkMail('Können Sie mir die Liste schicken?', 'Kannst du mir die Liste schicken?')).toEqual([
      'It adds Du.',
    ]);
  });

  it('catches a negation that is lost in a free rewording', () => {
    expect(
      checkRewording(
        'Moving the ladder needs the council’s consent, and no decision has been taken.',
        'As moving the ladder needs the council’s consent, a discussion should lead to a final decision.',
      ),
    ).toContainEqual(expect.stringMatching(/It drops .*the negation “no”/));
  });

  it.each([
    ['Dear, please send the floor plan.', 'It adds a greeting.'],
    ['Please send the floor plan.\n\nBest regards,', 'It adds a closing.'],
  ])('lets no mail gain a second frame, as in %j', (output, problem) => {
    expect(checkMail('Could you send the floor plan?', output)).toContain(problem);
  });

  it('catches a reply about something else', () => {
    expect(
      checkRewording('The ferry runs late in winter storms.', 'Glad to help with your writing project.'),
    ).toEqual([
      '“Glad to help with your writing project” is not in the original.',
      'It drops “The ferry runs late in winter storms”.',
    ]);
  });

  it('takes German nouns for no names, and lets no mail add a reason', () => {
    const input = 'leider muss ich den Termin mit Ihnen absagen, und das tut mir leid.';
    expect(checkMail(input, 'ich muss den Termin mit Ihnen leider absagen, und es tut mir leid.')).toEqual(
      [],
    );
    expect(checkMail(input, `${input} Das ist wegen Ingrid.`).join(' ')).toMatch(/Ingrid.*adds a reason/);
  });

  it.each([
    ['The lighthouse was first lit in 1868 [2].', /^$/],
    ['The lighthouse was first lit in 1868 [1].', /number “1868” is not in the sources that it cites/],
    ['The lighthouse was first lit in 1868.', /cites no source/],
    ['The lens is heavy [1, 3].', /source that it was not given/],
    ['It is magic [1].', /It adds “magic”/],
    ['Sailors loved its warm, reassuring glow [2].', /“Sailors loved.*” is not in/],
  ])('holds %j to its sources', (paragraph, problem) => {
    expect(
      checkCited(paragraph, 'Lens', ['The lens is heavy.', 'The lighthouse was first lit in 1868.']).join(
        ' ',
      ),
    ).toMatch(problem);
  });
});

it('moves a citation from the start of a paragraph to its end', () => {
  expect(withCitationLast('[1, 2] It is heavy.')).toBe('It is heavy. [1, 2]');
});

it.each([
  ['• New signs\n• Two guides', '## Plans\n- New signs\n- Two guides'],
  ['- Plans\n- New signs', undefined],
  ['Aims\n- New signs', undefined],
])('reads the reply %j as the slide %j', (reply, slide) => {
  expect(inShapeOf('## Plans\n- Replace the signs\n- Hire two guides', reply)).toBe(slide);
});

it('leaves no image, HTML, code or script address in a reply', () => {
  const piece = fc.constantFrom(
    '!',
    '[a]',
    '(https://a.example/p.png)',
    '(javascript:go)',
    '<',
    'img src=x>',
    '%',
    '%%',
    '`',
    '```',
    '~~',
    '~',
    'dataviewjs',
    '\n',
    '> ',
    '- ',
    '$$',
    ': obsidian://x',
    '\\',
  );
  const active = (text) => {
    const found = [];
    parser.parse(text).iterate({
      enter: ({ name, from, to }) => {
        const runs = name === 'URL' && /^<?(?:javascript|obsidian)/.test(text.slice(from, to));
        if (runs || /^(?:Image|HTML|Comment|Processing|InlineCode|LinkReference|CodeInfo)/.test(name))
          found.push(name);
      },
    });
    return found;
  };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const { text } = defused(pieces.join(''));
      expect(active(text)).toEqual([]);
      expect(text).not.toContain('<%');
    }),
    { seed: 9, numRuns: 3000 },
  );
});

describe('the stretches to reword', () => {
  const textsOf = (note, selection) =>
    proseSpans(note, selection).map(({ start, end }) => note.slice(start, end));

  it('are the prose alone', () => {
    const note =
      '---\na: b c\n---\n# A title\n\nOne thing.\n\n- an item\n\n```\nsome code\n```\n\n> their words\n\n%% a remark %%\n\nLast words. More words.';
    expect(textsOf(note)).toEqual(['One thing.\n\n- an item', 'Last words. More words.']);
    expect(textsOf(note, { start: note.length - 4, end: note.length })).toEqual(['More words.']);
  });

  it.each([
    'Some text.\n%%\nsecret one\n\nsecret two\n%%',
    '- an item <!-- secret\n\n- secret too --> ends here',
  ])('never end inside the comment of %j', (note) => {
    const shown = textsOf(note).map((text) => new Shield().hide(text));
    expect(shown).toEqual([expect.not.stringContaining('secret')]);
  });

  it('stay within the budget, and lose nothing', () => {
    const note = `${'The tide is in. '.repeat(400)}\n\n${'Short one here.\n\n'.repeat(300)}`;
    expect(Math.max(...textsOf(note).map(({ length }) => length))).toBeLessThanOrEqual(BUDGET.characters);
    expect(textsOf(note).join('').replace(/\s/g, '')).toBe(note.replace(/\s/g, ''));
  });
});

it.each(['On 4 May the crate arrives.', 'In May we get the crate, on day 4.'])(
  'reads the month in “%s”',
  (reply) => {
    expect(checkRewording('The crate arrives on 4 May.', reply)).not.toContain('It drops the date “May”.');
    expect(checkRewording(reply, 'The crate arrives on day 4.')).toContain('It drops the date “May”.');
  },
);
