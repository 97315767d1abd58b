import { describe, expect, it } from 'vitest';
import { fingerprint, messageHabits, noteHabits, review } from '../../../src/api.js';
import { changesOf, rewritten } from '../../../src/core/coach/rewrite.js';
import { neverSays } from '../../../src/core/english/formulas/never-says.js';
import { dataLines, readMeasured } from '../../../src/workflows/stored/fingerprint-note-data.js';

const MARKERS = {
  samples: 100,
  emDashesPer100: 5,
  medianWords: 12,
  p90Words: 30,
  doubleHyphenPercent: 0,
  exclamationPercent: 10,
  emojiPercent: 10,
  formulas: {},
  totalWords: 1400,
};
const EMAIL = { ...MARKERS, greetings: [], signOffs: [], hardWrappedPercent: 50, longLinePercent: 0 };

function voiceFindings(text, habits, rule = 'voice-formula') {
  const { findings, failures } = review(text, { habits });
  expect(failures).toEqual([]);
  return findings.filter((finding) => finding.rule === rule);
}
const mail = (changes = {}, others = {}) =>
  messageHabits({ email: { ...EMAIL, ...changes }, ...others }, 'email');
const says = (formulas) => mail({ formulas });
/** The text after each fix of its first finding. Undefined if it has no finding. */
function mended(text, habits = mail()) {
  const [finding] = voiceFindings(text, habits);
  return finding?.fixes.map((fix) => text.slice(0, finding.start) + fix + text.slice(finding.end));
}
/** A blatant formula, beside which mild ones are flagged too. */
const TELLING = '\n\nIt is a testament to our thought leadership.';
const mendedAmongOthers = (text, habits) =>
  mended(text + TELLING, habits).map((result) => result.replace(TELLING, ''));

describe('deleting a formula', () => {
  it.each([
    ['It is worth noting that the lens is cracked.', 'The lens is cracked.'],
    ["it's worth noting that the lens is cracked", 'the lens is cracked'],
    ["It's worth noting that iPhones are banned.", 'iPhones are banned.'],
    ["But it's important to note that we close at six.", 'But we close at six.'],
    ['Please rest assured that the lens is safe.', 'The lens is safe.'],
    ['Great question! It is in the cellar.', 'It is in the cellar.'],
    ["That's a great question, the lens is in the cellar.", 'The lens is in the cellar.'],
    ['Certainly! It is in the cellar.', 'It is in the cellar.'],
    ['It is in the cellar. I hope this helps!', 'It is in the cellar.'],
    ["It came. Please don't hesitate to reach out if you have any questions or concerns.", 'It came.'],
    ['Additionally, the lens is cracked.', 'The lens is cracked.'],
    ['The lens is, ultimately, a lamp.', 'The lens is a lamp.'],
    ['It is a truly old lens.', 'It is an old lens.'],
    ['- Moreover, the lens is cracked.', '- The lens is cracked.'],
  ])('%j becomes %j', (text, result) => {
    expect(mendedAmongOthers(text)).toEqual([result]);
  });

  it.each([
    'The crack is worth noting.',
    "It's worth noting the date.",
    "It's worth noting that option.",
    "It's worth noting that it leaks and that it is old.",
    "I doubt it's worth noting that it leaks.",
    'Feel free to reach out to Priya about the key.',
    'I hope this helps with the lens.',
    'I hope this helps, but the lens is cracked.',
    "I'm thrilled to announce the new tour.",
    'In addition to rope, we need tape.',
    'It is not truly old.',
    'I hope this email finds you well, Anna.',
    "It goes without saying that we pay, doesn't it?",
    "It's worth noting that **the lens** is cracked.",
    '**Great question!** It is in the cellar.',
    "The crate came on Monday from the harbour. It's worth\nnoting that it is damp.",
  ])('%j is flagged with no fix', (text) => {
    expect(mendedAmongOthers(text)).toEqual([]);
  });

  it('can cut two padding sentences in a row', () => {
    const text = 'I hope this helps! Feel free to reach out.';
    const spans = voiceFindings(text, mail()).map(({ start, end, fixes }) => [text.slice(start, end), fixes]);
    expect(spans).toEqual([
      ['I hope this helps! ', ['']],
      ['Feel free to reach out.', ['']],
    ]);
  });

  const repaired = (text) => rewritten(text, changesOf(voiceFindings(text, mail())));

  it.each([
    ['Great question! It came.', 'It came.'],
    ["It's worth noting that the lens is cracked.", 'The lens is cracked.'],
    ['It came. I hope this helps! Feel free to reach out.', 'It came.'],
    ['Hi Tom,\n\nI hope this email finds you well.\n\nIt came.', 'Hi Tom,\n\nIt came.'],
    ['Hi Tom,\r\n\r\nI hope this email finds you well.\r\n\r\nIt came.', 'Hi Tom,\r\n\r\nIt came.'],
    ['It came.\n\nI hope this helps! Feel free to reach out.\nMara', 'It came.\n\nMara'],
    ['Great question!\n\nIt came.\n\nI hope this helps!\n', 'It came.\n'],
  ])('is done unasked in %j, and leaves no gap', (text, result) => {
    expect(repaired(text)).toBe(result);
  });

  it.each([
    'Certainly! The key is in the cellar.',
    "You're absolutely right. The bill is wrong.",
    'It is late. I apologize for any inconvenience.',
    'Hi Tom,\n\nThank you for reaching out!\n\nMara',
    'I hope this helps! Feel free to reach out.',
  ])('is left to the writer in %j, where it is an answer or all that is said', (text) => {
    expect(voiceFindings(text, mail())).not.toEqual([]);
    expect(repaired(text)).toBe(text);
  });

  it('still shows the phrase where another fix needs its dash', () => {
    const text = 'Great question — the lens came.';
    const habits = mail({ emDashesPer100: 0 });
    expect(voiceFindings(text, habits)).toHaveLength(1);
    expect(voiceFindings(text, habits, 'voice-em-dash')).toMatchObject([{ isSafe: true }]);
  });
});

describe('the writer’s own formula', () => {
  it.each([
    ['Additionally, it leaks.', { also: 5 }, 'Also, it leaks.'],
    ['Consequently, it leaks.', { so: 5 }, 'So it leaks.'],
    ['It came. I hope this helps!', { hth: 5 }, 'It came. HTH!'],
    ['I hope this email finds you well. It came.', { 'hope-youre-well': 5 }, "Hope you're well. It came."],
    ['I wanted to let you know that it came.', { 'just-so-you-know': 5 }, 'Just so you know, it came.'],
    ['It is a pivotal day.', { important: 5 }, 'It is an important day.'],
    ['It is late, from my perspective.', { imo: 5 }, 'It is late, IMO.'],
    ['Could you call?', { 'can-you': 30 }, 'Can you call?'],
  ])('%j from a writer of %j becomes %j', (text, formulas, result) => {
    expect(mendedAmongOthers(text, says(formulas))).toContain(result);
  });

  it('is named with the evidence', () => {
    expect(voiceFindings('Additionally, it leaks.', says({ also: 20 }))[0].message).toBe(
      'You never say “Additionally” (none in 100 emails). You say “Also”.',
    );
  });

  it.each([
    ['In addition to rope, we need tape.', { also: 5 }],
    ['I hope this helps with the lens.', { hth: 5 }],
    ['It is a pivotal day.', { important: 1 }],
    ['It looks small from my perspective.', { imo: 5 }],
  ])('is not offered for %j from a writer of %j', (text, formulas) => {
    expect(mendedAmongOthers(text, says(formulas))).toEqual([]);
  });
});

it('fifty Slack messages of a few words are evidence enough', () => {
  const habits = messageHabits({ slackSmall: { ...MARKERS, samples: 50, totalWords: 300 } }, 'slack-small');
  expect(voiceFindings('great question, it came', habits)).toMatchObject([
    {
      message: 'You never say “great question” (none in 50 Slack messages).',
      start: 0,
      end: 16,
      fixes: [''],
    },
  ]);
});

describe('what is never flagged', () => {
  const TEXT = 'It came. I hope this helps!';

  it.each([
    ['a formula used once', says({ 'i-hope-this-helps': 1 })],
    ['its close variant', says({ 'hope-that-helps': 1 })],
    [
      'one used in another channel',
      mail({}, { slackSmall: { ...MARKERS, formulas: { 'i-hope-this-helps': 1 } } }),
    ],
    ['anything, after a few mails', mail({ samples: 20, totalWords: 500 })],
    ['anything, where formulas were not counted', mail({ formulas: undefined, totalWords: undefined })],
  ])('%s', (_, habits) => {
    expect(mended(TEXT)).toBeDefined();
    expect(mended(TEXT, habits)).toBeUndefined();
  });

  it('a word that is counted only where it opens a clause', () => {
    const ids = neverSays({ kind: 'notes', counts: {}, words: 100_000 }).map(({ formula }) => formula.id);
    expect(ids).toContain('however');
    expect(ids).not.toContain('consider');
  });
});

describe('notes', () => {
  const NOTE = 'I think the lamp is fine, but we rowed out to the rock and cleaned the glass. '.repeat(50);
  const measured = fingerprint([NOTE, NOTE, NOTE]);
  const habits = noteHabits(readMeasured(dataLines(measured).join('\n')));
  const flagged = (text) => voiceFindings(text, habits).map(({ start, end }) => text.slice(start, end));

  it('are counted, stored and held to their formulas', () => {
    expect(measured.formulas).toEqual({ 'i-think': 150 });
    expect(voiceFindings('We delve into it.', habits)[0].message).toBe(
      'You never say “delve” (none in 2,550 words).',
    );
  });

  it('need several mild formulas, close together', () => {
    const [one, two] = ['We tried various oils.', 'Oil can help, and it is essential.'];
    expect(flagged(one)).toEqual([]);
    expect(flagged(`${one} ${two}`)).toEqual(['various', 'can help', 'essential']);
    expect(flagged(`${one}\n\n${'We rowed out to the rock. '.repeat(50)}\n\n${two}`)).not.toContain(
      'various',
    );
  });

  it('need more of them in a longer note', () => {
    const two = 'Oil can enhance the flame, and with it our well-being.';
    const after = (sentences, text) =>
      flagged(`${'We rowed out to the rock. '.repeat(sentences)}\n\n${text}`);
    expect(after(50, two)).toEqual(['enhance']);
    expect(after(90, two)).toEqual([]);
    expect(after(90, `${two} We tried various oils.`)).toEqual(['enhance']);
    expect(after(90, 'We delve into it.')).toEqual(['delve']);
  });

  it('share one remark where a longer note has only a few', () => {
    const text = `${'We rowed out to the rock. '.repeat(50)}Oil can enhance the flame, and with it our well-being.`;
    expect(voiceFindings(text, habits).map(({ message }) => message)).toEqual([
      'You never say “enhance” (none in 2,550 words). The same goes for “well-being”.',
    ]);
  });

  it('let the writer’s own formulas speak for mild ones, but not for a blatant one', () => {
    expect(flagged('I think we tried various oils. Oil can help, and it is essential.')).toEqual([]);
    expect(flagged('I think we delve into it.')).toEqual(['delve']);
  });

  it('whose fingerprint has no counts are not taken to use none', () => {
    const stored = readMeasured(dataLines({ ...measured, formulas: undefined }).join('\n'));
    expect(voiceFindings('We delve into it.', noteHabits(stored))).toEqual([]);
  });
});

describe('the layout of a mail', () => {
  const DRAFT = 'It came.\n\n## Next\n\n- Bring **rope**.\n- Bring *tape*.';
  const formatting = (changes) =>
    voiceFindings(DRAFT, mail(changes), 'voice-formatting').map(({ message, fixes }) => [message, ...fixes]);

  it('has no Markdown from a writer of none', () => {
    expect(formatting({ markdownPercent: 0, listPercent: 0 })).toEqual([
      ['You don’t use headings here (none in 100 emails).', ''],
      ['You don’t use lists here (none in 100 emails).'],
      ['You don’t use bold here (none in 100 emails).', 'rope'],
      ['You don’t use bold or italic here (none in 100 emails).', 'tape'],
    ]);
  });

  it('says so if there was a stray use', () => {
    expect(formatting({ markdownPercent: 1, listPercent: 20 })[0]).toEqual([
      'You hardly use headings here (at most 1% of 100 emails).',
      '',
    ]);
  });

  it.each([[{ markdownPercent: 20, listPercent: 20 }], [{}]])('is left alone for %j', (changes) => {
    expect(formatting(changes)).toEqual([]);
  });

  it('is long at twice the writer’s range', () => {
    const lengths = (sentences) =>
      voiceFindings('We rowed out to the rock. '.repeat(sentences), mail(), 'voice-length');
    expect(lengths(10)).toEqual([]);
    expect(lengths(11)).toMatchObject([{ message: expect.stringContaining('At 66 words') }]);
  });
});
