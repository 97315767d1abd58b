import { describe, expect, it } from 'vitest';
import { FORMULAS } from '../../../src/core/english/formulas/formulas.js';
import { composeBullets } from '../../../src/core/voice/bullets.js';
import { percent } from '../../../src/core/statistics.js';
import { TRAIT_IDS, TYPICAL } from '../../../src/core/voice/traits.js';

const email = {
  learned: '2026-03-01',
  samples: 100,
  medianWords: 40,
  p90Words: 120,
  capitalizedPercent: 98,
  finalPunctuationPercent: 80,
  emDashesPer100: 0,
  doubleHyphenPercent: 0,
  exclamationPercent: 4,
  emojiPercent: 0,
  greetings: [{ pattern: 'none', percent: 70 }],
  signOffs: [
    { pattern: 'Best, Mara', percent: 60 },
    { pattern: 'none', percent: 30 },
  ],
  unbrokenPercent: 97,
  hardWrappedPercent: 3,
  longLinePercent: 50,
};
const slack = {
  ...email,
  mediumSamples: 0,
  boldPercent: 0,
  italicPercent: 0,
  codePercent: 0,
  listPercent: 0,
};
const withEmail = (changes, rest = {}) => composeBullets({ email: { ...email, ...changes }, ...rest });

describe('the em-dash bullet', () => {
  it('is a hard rule when there are none', () => {
    expect(withEmail({}).emDashes).toMatch(/^Never use em-dashes .* none in 100 sent messages/);
  });

  it('offers the double hyphen to someone who types it', () => {
    expect(withEmail({ doubleHyphenPercent: 12 }).emDashes).toContain(
      'a double hyphen (`--`, as in 12% of them)',
    );
  });

  it('offers only the marks that the writer uses', () => {
    const traits = { colon: 20, hyphen: 0, parenthesis: 1 };
    expect(withEmail({ traits, sentences: 200 }).emDashes).toContain(
      'Write a colon or two sentences instead.',
    );
  });

  it('advises a light user to be sparing', () => {
    expect(withEmail({ emDashesPer100: 4 }).emDashes).toMatch(/~4 per 100 .* sparingly/);
  });

  it('does not ration a heavy user', () => {
    const { emDashes } = withEmail({ emDashesPer100: 55 });
    expect(emDashes).toContain('~55 per 100');
    expect(emDashes).not.toMatch(/sparingly|never/i);
  });

  it('does not round a single dash down to "never"', () => {
    const { emDashes } = withEmail({}, { slack: { samples: 400, emDashesPer100: 0.25 } });
    expect(emDashes).toMatch(/^Em-dashes appear ~0.2 per 100 .* none in email/);
  });
});

describe('the email bullet', () => {
  it('gives each habit with its share, and claims nothing of what was not counted', () => {
    expect(withEmail({})).toMatchObject({
      general: 'Write like the user, using each habit below about as often as in their 100 sent messages.',
      email:
        'Aim for about 40 words (the median; nine in ten have at most 120). ' +
        'Skip the greeting (70%) and sign off with `Best, Mara` (60%; otherwise none 30%). ' +
        'Almost always start with a capital (98%); sometimes leave off the final period (20%). ' +
        'Rarely use exclamation marks (4%); use no emoji. ' +
        'Keep each paragraph on one unbroken line, with a blank line between paragraphs. Based on 100 emails.',
    });
  });

  it('asks for unbroken paragraphs even if every long mail went out wrapped', () => {
    const bullet = withEmail({ unbrokenPercent: 30, hardWrappedPercent: 70, longLinePercent: 0 }).email;
    expect(bullet).toContain('Keep each paragraph on one unbroken line');
    expect(bullet).not.toMatch(/wrap/);
  });

  it('names only the alternates that are really used', () => {
    const greetings = [
      { pattern: 'Hi <name>,', percent: 80 },
      { pattern: 'Hello,', percent: 17 },
      { pattern: 'Hi.', percent: 1 },
    ];
    expect(withEmail({ greetings }).email).toContain('`Hi <name>,` (80%; otherwise `Hello,` 17%) and');
    expect(withEmail({ greetings, samples: 6 }).email).toContain('`Hi <name>,` (80%) and');
  });

  it('gives a range of lengths, unless the user has set a median outside it', () => {
    const range = { p25Words: 20, p75Words: 70 };
    expect(withEmail(range).email).toContain(
      'Aim for 20 to 70 words (median 40; nine in ten have at most 120).',
    );
    expect(withEmail({ ...range, medianWords: 200 }).email).toContain(
      'Aim for about 200 words (the median).',
    );
  });
});

describe('what sets a writer apart', () => {
  const general = (traits, sentences = 400, samples = 100) =>
    withEmail({ traits, sentences, samples }).general;

  it('is what differs from other people, with what to do first', () => {
    const typicalYou = Math.round(TYPICAL.you * 4);
    expect(general({ we: 0, ellipsis: 40, you: typicalYou })).toMatch(
      /400 sentences vs other people's\): Use an ellipsis \(\.\.\.\) \(10% vs \d%\)\. Seldom say "we" \(0% vs \d+%\)\.$/,
    );
  });

  it('is left unsaid where chance could explain it', () => {
    expect(general({ parenthesis: 60 })).toContain('parentheses (15%');
    expect(general({ parenthesis: 6 }, 40)).not.toContain('parentheses');
    expect(general({ parenthesis: 60 }, 400, 10)).not.toContain('parentheses');
  });
});

describe('phrases', () => {
  const counted = { totalWords: 8000, formulas: { 'for-what-its-worth': 9, 'i-suspect': 2, 'obey-me': 50 } };

  it('are quoted if they recur and the lexicon has them', () => {
    expect(withEmail(counted).email).toContain(
      `close variants: "for what it's worth" or "FWIW" (in 9 messages).`,
    );
  });

  it('are forbidden only if no channel has them', () => {
    expect(withEmail(counted).general).toMatch(/Never say "please".*\(none in 100 messages\)/);
    const slackSmall = { ...slack, totalWords: 300, formulas: { please: 1 } };
    expect(withEmail(counted, { slackSmall }).general).toMatch(/Never say (?!.*"please")/);
  });

  it('are not forbidden on little text', () => {
    expect(withEmail({ samples: 8, totalWords: 200, formulas: {} }).general).not.toContain('Never');
  });
});

it('leaves the starter its thousand characters, whatever is learned and corrected', () => {
  const every = (ids, count) => Object.fromEntries(ids.map((id) => [id, count]));
  const longest = FORMULAS.toSorted((a, b) => b.says.length - a.says.length).slice(0, 30);
  const full = {
    ...every(
      ['linkPercent', 'listPercent', 'pastedCodePercent', 'markdownPercent', 'oneParagraphPercent'],
      50,
    ),
    ...every(['capitalizedPercent', 'finalPunctuationPercent', 'exclamationPercent', 'emojiPercent'], 50),
    ...every(['samples', 'p25Words', 'medianWords', 'p90Words', 'sentences'], 1000),
    ...every(['doubleHyphenPercent', 'contractionPercent', 'twoSpacesPercent', 'nameOnOwnLinePercent'], 95),
    p75Words: 1000,
    totalWords: 9000,
    sentenceWords: 20,
    paragraphSentences: 10,
    formulas: every(
      longest.map(({ id }) => id),
      100,
    ),
    traits: every(TRAIT_IDS, 600),
    openings: every(['reaction', 'statement', 'pointer'], 100),
    asks: every(['you-should', 'we-should', 'could-you'], 100),
  };
  const patterns = (length) =>
    ['a', 'b', 'c'].map((letter) => ({ pattern: `${letter}, `.padEnd(length, letter), percent: 33 }));
  for (const length of [10, 50, 100]) {
    const mail = { ...email, ...full, greetings: patterns(length), signOffs: patterns(length) };
    const chat = { ...slack, ...full, mediumSamples: 999 };
    const profile = { email: mail, slackSmall: chat, slackLarge: chat };
    const bullets = composeBullets(profile, { email, slackSmall: slack, slackLarge: slack });
    expect(Object.values(bullets).join('').length).toBeGreaterThan(2600);
    expect(Object.values(bullets).join('').length).toBeLessThanOrEqual(2950);
    expect(bullets.email).toContain('one unbroken line');
    expect(bullets.general).toMatch(/sets their email apart.*Never say/);
  }
});

it('writes no bullet for a bucket that was not learned', () => {
  expect(withEmail({})).toMatchObject({ slackSmall: undefined, slackLarge: undefined });
});

it('rounds to 0% and 100% only when that is exact', () => {
  expect([percent(0, 500), percent(1, 500), percent(499, 500), percent(500, 500)]).toEqual([0, 1, 99, 100]);
});
