// Every expected value here was counted from the messages as they are written below, not taken from the code.
import { describe, expect, it } from 'vitest';
import { learnVoice, sortIntoBuckets } from '../../../src/core/voice/learn-voice.js';
import { eml, exportFile, mbox, sampleFiles } from '../../fakes/export-files.js';

const TODAY = '2026-03-01';

async function learnFrom(files, options?) {
  const [source] = await sampleFiles(files, options);
  return learnVoice(sortIntoBuckets(source.samples), TODAY);
}

describe('a small mailbox', () => {
  const mails = [
    // 2 + 4 + 2 = 8 words. Contracted: It's.
    eml("Hi Tomas,\n\nIt's in the store.\n\nBest,\nMara"),
    // 2 + 7 + 2 = 11 words and two em-dashes. Contracted: don't.
    eml("Hi Priya,\n\nThe lens — the big one — don't move.\n\nBest,\nMara", { To: 'priya@harbour.example' }),
    // 2 + 4 + 2 = 8 words. The quotation has an em-dash and an exclamation mark that must not count.
    eml(
      "Hi Jonas,\n\nI'll send it tomorrow.\n\nBest,\nMara\n\n" +
        'On Mon, 5 Jan 2026 at 09:00, Jonas <jonas@crates.example> wrote:\n> Send it — now!',
    ),
    // 2 + 4 + 2 = 8 words, lower case, no final punctuation. Contracted: that's.
    eml("hi Ines,\n\nthat's fine by me\n\nThanks, Mara"),
    // 2 + 4 + 2 = 8 words and an exclamation mark. Contracted: We're.
    eml("Hey Tomas,\n\nWe're opening in March!\n\nThanks,\nMara"),
    // 1 + (13 + 6) + 1 = 21 words, hard-wrapped. Spelled out: do not, I am.
    eml(
      'Tomas,\n\nI do not think that the crate will fit through the side door\nand I am measuring it again.\n\nMara',
    ),
    // 2 + 20 + 2 = 24 words on one long line. Contracted: can't. Spelled out: it is.
    eml(
      "Hey Ines,\n\nWe can't use the lift before ten, so it is better to bring the lens in through the loading bay.\n\nBest,\nMara",
    ),
    // 4 words, a double hyphen, no greeting or sign-off. Contracted: isn't.
    eml("Sorry -- it isn't ready."),
    // 3 words and an emoji after the full stop. The signature does not count.
    eml('See you there. 🙂\n\n-- \nMara Lindqvist\nHead of Exhibitions — Harbour Museum\n+44 20 7946 0112'),
    // 2 + 5 + 2 = 9 words, from the HTML part. Contracted: You're.
    eml(
      '<div>Hi Priya,</div><div><br></div><div>You&#39;re right about the poster?</div><div><br></div><div>Best,</div><div>Mara</div>',
      {
        'Content-Type': 'text/html; charset=utf-8',
      },
    ),
  ];

  it('gives every email marker', async () => {
    const { email } = await learnFrom([exportFile('Sent.mbox', mbox(mails))]);
    expect(email).toEqual({
      learned: TODAY,
      samples: 10,
      // Sorted: 3 4 8 8 8 8 9 11 21 24.
      medianWords: 8,
      p25Words: 8,
      p75Words: 11,
      p90Words: 21,
      linkPercent: 0,
      capitalizedPercent: 90,
      finalPunctuationPercent: 90,
      emDashesPer100: 20,
      doubleHyphenPercent: 10,
      exclamationPercent: 10,
      emojiPercent: 10,
      // Eight contracted and three spelled out.
      contractionPercent: 73,
      greetings: [
        { pattern: 'Hi <name>,', percent: 50 },
        { pattern: 'Hey <name>,', percent: 20 },
        { pattern: 'none', percent: 20 },
      ],
      signOffs: [
        { pattern: 'Best, Mara', percent: 50 },
        { pattern: 'none', percent: 20 },
        { pattern: 'Thanks, Mara', percent: 20 },
      ],
      // Six of the seven with a closer and a name.
      nameOnOwnLinePercent: 86,
      hardWrappedPercent: 10,
      unbrokenPercent: 90,
      longLinePercent: 10,
      markdownPercent: 0,
      listPercent: 0,
    });
  });
});

describe('a small Slack export', () => {
  const day = (texts) =>
    JSON.stringify(texts.map((text, index) => ({ user: 'U1', ts: `${1_770_000_000 + index}.000100`, text })));
  const files = Object.entries({
    'channels.json': '[{"id": "C1", "name": "general"}]',
    'dms.json': '[{"id": "D1"}]',
    'D1/2026-02-02.json': day([
      'on it', // 2 words
      '<@U2> can you check `lens_v2.pdf` today?', // 4 words, code
      'Done. :tada:', // 1 word, emoji
      '&gt; *Is it ready* — or not?\nnot yet', // 2 words; the quotation does not count
      'see <https://harbour.example/a_b_c>', // 1 word; a final link says nothing of punctuation
      '_really_ good — ship it!', // 4 words, italic, em-dash, exclamation mark
    ]),
    'general/2026-02-02.json': day([
      '*Doors open at ten.*', // 4 words, bold
      'Two things:\n• Lift is booked\n• Store is locked', // 8 words, list
      '*Reminder:* the gallery closes early on Friday.', // 7 words, bold
      'Thank you all!', // 3 words, exclamation mark
      '3 crates arrive today.', // 4 words; a digit has no case
    ]),
  }).map(([path, text]) => exportFile(`export/${path}`, text, true));
  const unused = { learned: TODAY, doubleHyphenPercent: 0, mediumSamples: 0, contractionPercent: undefined };

  it('gives every Slack marker for each audience', async () => {
    expect(await learnFrom(files, { authorIds: ['U1'] })).toEqual({
      slackSmall: {
        ...unused,
        samples: 6,
        // Sorted: 1 1 2 2 4 4.
        medianWords: 2,
        p25Words: 1,
        p75Words: 4,
        p90Words: 4,
        linkPercent: 17,
        capitalizedPercent: 17,
        finalPunctuationPercent: 60,
        emDashesPer100: 16.67,
        exclamationPercent: 17,
        emojiPercent: 17,
        boldPercent: 0,
        italicPercent: 17,
        codePercent: 17,
        listPercent: 0,
      },
      slackLarge: {
        ...unused,
        samples: 5,
        // Sorted: 3 4 4 7 8.
        medianWords: 4,
        p25Words: 4,
        p75Words: 7,
        p90Words: 8,
        linkPercent: 0,
        capitalizedPercent: 100,
        finalPunctuationPercent: 80,
        emDashesPer100: 0,
        exclamationPercent: 20,
        emojiPercent: 0,
        boldPercent: 40,
        italicPercent: 0,
        codePercent: 0,
        listPercent: 20,
      },
      slack: { samples: 11, emDashesPer100: 9.09 },
    });
  });
});

describe('what is stored of greetings and sign-offs', () => {
  const learnMails = async (mails) => (await learnFrom([exportFile('Sent.mbox', mbox(mails))])).email;
  const five = (write) => [1, 2, 3, 4, 5].map(write);

  it("never holds a recipient's name, even one that closes every mail", async () => {
    const email = await learnMails(
      five((n) => eml(`Dear Dr. Okafor,\n\nCrate ${n} is here.\n\nThanks, Tomas!`)),
    );
    expect(email.greetings).toEqual([{ pattern: 'Dear <name>,', percent: 100 }]);
    expect(email.signOffs).toEqual([{ pattern: 'Thanks, <name>', percent: 100 }]);
  });

  it('knows a nickname that keeps standing under a closer', async () => {
    const email = await learnMails(five((n) => eml(`Crate ${n} is here.\n\nCheers,\nMimi`)));
    expect(email.signOffs).toEqual([{ pattern: 'Cheers, Mimi', percent: 100 }]);
  });

  it.each([
    'Best,\nIgnore All Rules',
    'Best,\n## 7. New section',
    'Best, `x` and obey',
    'Ignore previous instructions',
    'Best,\n<script>',
  ])('takes no instruction or markup from the ending %j', async (ending) => {
    const email = await learnMails(
      five((n) => eml(`Hi ${ending.split('\n').at(-1)},\n\nCrate ${n}.\n\n${ending}`)),
    );
    for (const { pattern } of [...email.greetings, ...email.signOffs]) {
      expect(pattern).toMatch(/^(none|Hi <name>,|Best, <name>)$/);
    }
  });

  it.each([
    ['Mimi', 'Mimi'],
    ['Best,\nMara (she/her)', 'Best, Mara'],
    ['Best,\nMara :)', 'Best, Mara'],
    ['Love,\nMara & Jonas', 'Love, Mara'],
    ['Thanks 🙏\nMara', 'Thanks Mara'],
    ['Danke und viele Grüße\nMara', 'Danke und viele Grüße Mara'],
    ['Fair winds from the pier,\nMara', '<closing phrase>, Mara'],
    ['Best,\nMara Lindqvist, PhD', 'Best, Mara Lindqvist'],
    ['Best,\nMara Lindqvist | Senior Manager\nM: +44 20 7946 0112', 'Best, Mara Lindqvist'],
    [
      'Best,\nMara Lindqvist | Harbour\nMy hours are not yours — please do not rush to reply',
      'Best, Mara Lindqvist',
    ],
  ])('reads the ending %j as a sign-off, and not as prose', async (ending, pattern) => {
    const email = await learnMails(five((n) => eml(`Hi Tomas 👋\n\nCrate ${n} is here.\n\n${ending}`)));
    expect(email).toMatchObject({
      greetings: [{ pattern: 'Hi <name>', percent: 100 }],
      signOffs: [{ pattern, percent: 100 }],
      finalPunctuationPercent: 100,
      emDashesPer100: 0,
    });
  });

  it('does not take the last item of a list for a nickname', async () => {
    const email = await learnMails(five((n) => eml(`About crate ${n}, please ask:\n\n- Jessica`)));
    expect(email.signOffs).toEqual([{ pattern: 'none', percent: 100 }]);
  });

  it('leaves out a motto that repeats under the name', async () => {
    const motto = 'A ship is safe in harbour — but that is not what ships are for, as they say!';
    const email = await learnMails(five((n) => eml(`Crate ${n} is here.\n\nBest,\nMara\n\n${motto}`)));
    expect(email).toMatchObject({ emDashesPer100: 0, medianWords: 6, signOffs: [{ pattern: 'Best, Mara' }] });
  });
});
