import { describe, expect, it } from 'vitest';
import { messageHabits, review } from '../../../src/api.js';
import { changesOf, rewritten } from '../../../src/core/coach/rewrite.js';
import { AGENT_MAIL, MENDED_MAIL } from '../../fakes/drafts.js';

const MARKERS = {
  learned: '2026-11-30',
  samples: 40,
  emDashesPer100: 0,
  medianWords: 30,
  p90Words: 60,
  capitalizedPercent: 100,
  finalPunctuationPercent: 95,
  doubleHyphenPercent: 0,
  exclamationPercent: 10,
  emojiPercent: 0,
};
const EMAIL = {
  ...MARKERS,
  greetings: [
    { pattern: 'Hi <name>,', percent: 95 },
    { pattern: 'none', percent: 5 },
  ],
  signOffs: [
    { pattern: 'Best, Mara', percent: 80 },
    { pattern: 'Mara', percent: 20 },
  ],
  nameOnOwnLinePercent: 100,
  unbrokenPercent: 100,
  hardWrappedPercent: 0,
  longLinePercent: 70,
};
const SLACK = {
  ...MARKERS,
  mediumSamples: 0,
  boldPercent: 0,
  italicPercent: 0,
  codePercent: 5,
  listPercent: 0,
};
const PROFILE = {
  email: EMAIL,
  slackSmall: { ...SLACK, capitalizedPercent: 5, finalPunctuationPercent: 10 },
  slackLarge: { ...SLACK, boldPercent: 50 },
  slack: { samples: 80, emDashesPer100: 0 },
};

function findings(text, context, profile = PROFILE) {
  const result = review(text, { profile: { context }, habits: messageHabits(profile, context) });
  expect(result.failures).toEqual([]);
  return result.findings;
}
const rules = (...args) => findings(...args).map(({ rule }) => rule);
const mended = (text, context) => rewritten(text, changesOf(findings(text, context)));

describe('one step mends a draft', () => {
  it.each([
    ['email', AGENT_MAIL, MENDED_MAIL],
    ['email', AGENT_MAIL.replaceAll('\n', '\r'), MENDED_MAIL.replaceAll('\n', '\r')],
    [
      'email',
      `\uFEFF${AGENT_MAIL}`.replaceAll('\n', '\r\n'),
      `\uFEFF${MENDED_MAIL}`.replaceAll('\n', '\r\n'),
    ],
    ['email', 'Hello Zoe\u0308,\n\nIt is here', 'Hi Zoe\u0308,\n\nIt is here.\n\nBest,\nMara'],
    [
      'email',
      'Dear\u00a0[[Tomas Berg]],\n\nIt is here.\n\nWarmly,\n\nMara',
      'Hi [[Tomas Berg]],\n\nIt is here.\n\nBest,\nMara',
    ],
    [
      'email',
      '**Subject:** Lens\n\nDear Tomas Berg,\n\nIt is here.\n\nBest regards,  \nMara Lindqvist\nHarbour Museum',
      '**Subject:** Lens\n\nHi Tomas Berg,\n\nIt is here.\n\nBest,\nMara Lindqvist\nHarbour Museum',
    ],
    [
      'email',
      'Hi Tom,\n\nThe crate will reach the harbour on Monday, and we need to recieve\nit at the gate.\n\nMara',
      'Hi Tom,\n\nThe crate will reach the harbour on Monday, and we need to receive it at the gate.\n\nMara',
    ],
    [
      'email',
      'Hi Tom,\n\nThe crate will reach the harbour on Monday, and we have one need —\nsix people.\n\nMara',
      'Hi Tom,\n\nThe crate will reach the harbour on Monday, and we have one need - six people.\n\nMara',
    ],
    [
      'email',
      'Good morning, Priya. It is here.\n\nBest regards,\n[Your name]\n',
      'Hi Priya. It is here.\n\nBest,\nMara\n',
    ],
    [
      'email',
      'Hi Tom,\nIt is here.\n\nRegards,\nMara\n\n---\n\nI can make it shorter.',
      'Hi Tom,\nIt is here.\n\nBest,\nMara\n\n---\n\nI can make it shorter.',
    ],
    [
      'email',
      'Dear John Smith,\n\nIt is here.\n\nThanks,\nMara',
      'Hi John Smith,\n\nIt is here.\n\nBest,\nMara',
    ],
    ['slack-small', 'The key is with Priya. Thanks.', 'the key is with Priya. thanks'],
    ['slack-small', 'The crate comes **today**—but it is late.', 'the crate comes today, but it is late'],
    [
      'slack-large',
      'the gallery shuts at **noon** today. Please use the side door',
      'The gallery shuts at *noon* today. Please use the side door.',
    ],
  ])('%s: %j', (context, draft, expected) => {
    expect(mended(draft, context)).toBe(expected);
    expect(rules(expected, context)).toEqual([]);
  });

  const letter = (body, opening = 'Hi Tom,', closing = 'Best,\nMara') =>
    `${opening}\n\n${body}\n\n${closing}`;

  it.each([
    ...[
      'Please send the signed contract and all of the originals by post to\nHarbour Museum, Department of Collections and Visitor Services\n12 Quay Street\nLeith',
      'The tide came in across the flats and took the boats we left behind,\nAnd all the gulls above the pier went crying down the evening wind.',
      'Bring the long rope from the shed behind the old harbour office\ncall the harbour master about the mooring for the second boat\n\nThat is all.',
      'The balance — 40 euros.',
      'We sail Leith — Oslo — Bergen — Leith.',
      'It was signed by Mr. B— of Leith.',
      'We counted them.\n\n# of guests is twelve\n\nThat is all.',
    ].map((body) => letter(body)),
    ...[
      'Dear Sir or Madam,',
      'Dear Hiring Manager,',
      'Dear Customer,',
      'Sehr geehrte Frau Weber,',
      'Morning meeting,',
    ].map((opening) => letter('It is here.', opening)),
    ...[
      'Thanks for the flowers,\nMara',
      'With deepest sympathy,\nMara',
      'See you on Monday,\nMara',
      'Love,\nMara',
      'Regards,\nMara & Tom',
      'Regards,\nMara (for the board)',
    ].map((closing) => letter('It is here.', undefined, closing)),
  ])('changes nothing unasked in the mail %j', (draft) => {
    expect(mended(draft, 'email')).toBe(draft);
  });

  it.each([
    'the total is 2*3*4, so override __init__',
    'the area is a*b + c*d',
    'delete *log*.txt first',
    '*sighs* fine',
    'so *you* signed it',
    'they did not _steal_ the lens',
    'then run git add .',
    'Harbour Museum\nQuay Street',
  ])('changes nothing unasked in the Slack message %j', (draft) => {
    expect(mended(draft, 'slack-small')).toBe(draft);
  });

  it('keeps two people two', () => {
    expect(mended(letter('I invited two people — the mayor and the priest — and the band.'), 'email')).toBe(
      letter('I invited two people - the mayor and the priest - and the band.'),
    );
  });

  it.each([
    [['none', 'Hi <name>,'], ['none', 'Best, Mara'], 'It is here.'],
    [['Hi,', 'Hey <name>,'], ['Mara', 'Best, Mara'], 'Hi,\n\nIt is here.\n\nMara'],
  ])('gives the first of the habits %j and %j', (greetings, signOffs, expected) => {
    const shares = ([usual, rare]) => [
      { pattern: usual, percent: 96 },
      { pattern: rare, percent: 4 },
    ];
    const profile = { email: { ...EMAIL, greetings: shares(greetings), signOffs: shares(signOffs) } };
    const draft = letter('It is here.', 'Dear Tomas,', 'Kind regards,\nMara');
    expect(rewritten(draft, changesOf(findings(draft, 'email', profile)))).toBe(expected);
    expect(rules(expected, 'email', profile)).toEqual([]);
  });

  it('leaves a name that is not the user’s, and the choice of a question mark, to the user', () => {
    for (const draft of ['Hi Tom,\n\nIt is here.\n\nThanks, Tom!', 'Hi Tom,\n\nCan you come\n\nMara']) {
      expect(rules(draft, 'email')).toHaveLength(1);
      expect(mended(draft, 'email')).toBe(draft);
    }
  });

  it('takes a greeting for one contact as a plain value', () => {
    const habits = { greeting: { patterns: ['Hej Tomas,'], evidence: 'your last 6 mails to him' } };
    expect(review('It is here.', { habits }).findings).toMatchObject([
      { pass: 'voice', fixes: ['Hej Tomas,\n\nIt'] },
    ]);
  });
});

it('allows a deliberate convention only where it is one, and real errors nowhere', () => {
  const text = 'i have seen the crate. we can move it and i will recieve it. See you there';
  expect(rules(text, 'slack-small')).not.toContain('sentence-capital');
  expect(findings(text, 'slack-small').filter(({ start }) => start === 0)).toEqual([]);
  expect(rules(text, 'slack-small')).toEqual(expect.arrayContaining(['pronoun-capital', 'spelling']));
  expect(rules(text, 'slack-large')).toEqual(
    expect.arrayContaining(['sentence-capital', 'voice-final-punctuation']),
  );
});

describe('evidence', () => {
  const email = (changes) => ({ email: { ...EMAIL, ...changes } });

  it('needs ten messages', () => {
    expect(rules(AGENT_MAIL, 'email', email({ samples: 9 }))).toEqual(['spelling']);
    expect(rules(AGENT_MAIL, 'email', email({ samples: 10 }))).toEqual([
      'voice-greeting',
      'voice-em-dash',
      'voice-hard-wrap',
      'spelling',
      'voice-sign-off',
    ]);
  });

  it('needs none for a figure that the user set', () => {
    const counted = email({ samples: 6, emDashesPer100: 50 });
    const habits = messageHabits(email({ samples: 6 }), 'email', counted);
    expect(habits.emDashes).toMatchObject({ per1000Words: 0, evidence: 'set in your voice profile' });
    expect(habits.signOff).toBeUndefined();
  });

  it.each([
    ['voice-em-dash', { emDashesPer100: 60 }],
    ['voice-hard-wrap', { longLinePercent: 0 }],
    ['voice-hard-wrap', { hardWrappedPercent: 30 }],
    [
      'voice-greeting',
      { greetings: ['Hi <name>,', 'Hey <name>,', '<name>,'].map((pattern) => ({ pattern, percent: 25 })) },
    ],
  ])('holds back %s with %j', (rule, changes) => {
    expect(rules(AGENT_MAIL, 'email', email(changes))).not.toContain(rule);
  });

  it('is missing by default, and then the pass finds nothing', () => {
    expect(review(AGENT_MAIL, { mode: 'full' }).findings.filter(({ pass }) => pass === 'voice')).toEqual([]);
  });
});

it.each(['', '---\na: 1\n---\n', '# Title', '```\ncode — here\n```', '> Dear Tom — hello', 'Subject: Lens'])(
  'finds no message in %j',
  (text) => {
    expect(rules(text, 'email')).toEqual([]);
  },
);
