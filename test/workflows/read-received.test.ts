import { expect, it } from 'vitest';
import { composeDraft } from '../../src/core/mail/draft/compose.js';
import { SHIPPED_KIT } from '../../src/core/mail/draft/kit.js';
import { parseMailRule } from '../../src/core/mail/draft/rules.js';
import { findUseCase } from '../../src/core/mail/draft/use-case.js';
import { readReceived } from '../../src/workflows/mail/read-received.js';

const ANNA = { name: 'Anna Reed', address: 'anna@mill.example' };
const FROM = 'Anna Reed <anna@mill.example>';
const BODY = 'Hi Mara,\n\nThe crates came. Can you come on Friday?\n\nBest,\nAnna';
const HISTORY = `From: Mara <mara@b.example>\nSent: Monday, 4 January 2027 09:00\nTo: ${FROM}\nSubject: Old\n\nDid they come?`;

it.each([
  ['Outlook', `From: ${FROM}\nSent: Monday, January 4, 2027 10:32 AM\nTo: Mara\nSubject: Crates\n \n`],
  [
    'old Outlook',
    `-----Original Message-----\nFrom: Anna Reed [mailto:anna@mill.example]\nSubject: Crates\n\n`,
  ],
  [
    'German Outlook',
    `Von: ${FROM}\nGesendet: Montag, 4. Januar 2027 10:32\nAn: Mara\nBetreff: Crates\nPriorität: Hoch\n\n`,
  ],
  [
    'Outlook on the web',
    `Crates\nAR\nAnna Reed<anna@mill.example>\n\u200bTo: Mara\u200b\nMon 1/4/2027 10:32 AM\n`,
  ],
  ['Apple Mail', `From: ${FROM}\nSubject: Crates\nDate: 4 January 2027 at 10:32:05 CET\nTo: Mara\n\n`],
  ['Apple Mail’s pane', `${FROM}\n4 January 2027 at 10:32\nCrates\nTo: Mara\n\n`],
  ['Gmail', `Crates\nInbox\n\n${FROM}\n10:32\u202fAM (2 hours ago)\nto me\n\n`],
  [
    'German Gmail',
    `Crates\nExtern\nPosteingang\n\n${FROM}\nMo., 4. Jan., 10:32 (vor 2 Tagen)\nan Tom, mich\n\n`,
  ],
  [
    'Gmail’s print view',
    `Crates\n1 message\n${FROM}\tMon, Jan 4, 2027 at 10:32 AM\nTo: Mara <mara@b.example>\n`,
  ],
  ['its source', `From: ${FROM}\nSubject: =?UTF-8?Q?Crates?=\nMIME-Version: 1.0\n\n`],
])('reads a mail copied from %s', async (_, header) => {
  expect(await readReceived(`${header}${BODY}\n\n${HISTORY}`)).toMatchObject({
    answerTo: ANNA,
    subject: 'Crates',
    language: 'en',
    points: ['Can you come on Friday?'],
  });
});

it.each([
  ['Windows line ends', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['bare carriage returns', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('reads a file with %s', async (_, saved) => {
  const mail = await readReceived(saved(`From: ${FROM}\nMIME-Version: 1.0\n\nPasst es im März?`));
  expect(mail).toMatchObject({ answerTo: ANNA, points: ['Passt es im März?'] });
});

it('keeps a subject that names a time', async () => {
  const mail = await readReceived(`Call 10:30\n\nAnna Reed\n09:12 (2 hours ago)\nto me\n\n${BODY}`);
  expect(mail).toMatchObject({ subject: 'Call 10:30', from: { name: 'Anna Reed', address: '' } });
});

it('reads a mail that is all quotation', async () => {
  const mail = await readReceived(
    `On Mon, 4 Jan 2027 at 10:32, ${FROM} wrote:\n${BODY.replace(/^/gm, '> ')}`,
  );
  expect(mail).toMatchObject({ answerTo: ANNA, points: ['Can you come on Friday?'] });
});

it('takes no sender from the history under a mail without a header', async () => {
  expect(await readReceived(`Is it far?\n\n${HISTORY}`)).toMatchObject({
    answerTo: { address: '' },
    subject: '',
    points: ['Is it far?'],
  });
});

it.each(['Reply-To: Jörg <desk@mill.example>', 'Reply-To: =?UTF-8?Q?J=C3=B6rg?= <desk@mill.example>'])(
  'answers to %s',
  async (line) => {
    const { answerTo } = await readReceived(`From: ${FROM}\n${line}\n\n${BODY}`);
    expect(answerTo).toEqual({ name: 'Jörg', address: 'desk@mill.example' });
  },
);

it.each([
  [
    'Please find the plan attached. See https://a.example/?p=1 for more. Let me know if you have any questions.',
    [],
  ],
  ['He asked “why me?” and left. We are pleased.', []],
  [
    'It would be great if you signed it. can you call me',
    ['It would be great if you signed it.', 'can you call me'],
  ],
  ['Please send:\n- the plan\n- the key\n\nWe have:\n- rope', ['Please send:', 'the plan', 'the key']],
  [
    'Is it far?\n\nThanks,\nTom\nPlease think before you print.\n\nPS: Is Jo back?',
    ['Is it far?', 'PS: Is Jo back?'],
  ],
  ['Es ist da.\n\nVG\nJürgen\n\nBitte denken Sie an die Umwelt.', []],
  ['It came.\nThanks!\nIs it far?', ['Is it far?']],
  ['Would the second week\nof May suit you?', ['Would the second week of May suit you?']],
  [
    'Hallo Mara,\n\nschick mir die Liste. Gib kurz Bescheid. Der Bescheid kam gestern.',
    ['schick mir die Liste.', 'Gib kurz Bescheid.'],
  ],
  ['Passt Ihnen der 14. Januar? Bitte beachten Sie die Anlage.', ['Passt Ihnen der 14. Januar?']],
  ['It is done.\n\nAnna\n\n-- \nAnna Reed\nNeed a boat? Please call us.', []],
  [
    'It is done.\n\nAnna\n\nThis email is confidential. If you are not the intended recipient, please delete it and notify the sender.',
    [],
  ],
])('finds what %j asks', async (text, points) => {
  expect((await readReceived(text)).points).toEqual(points);
});

it.each([
  [' \n', 'empty'],
  ['PK\0\0', 'not a mail'],
  ['From: a@b.example\nContent-Type: multipart/mixed; boundary=x\n\n--x\n\nHal', 'cut off'],
  ['From a@b.example Mon Jan 4 10:00:00 2027\nFrom: a@b.example\n\nHi\n\n'.repeat(2), 'several mails'],
])('refuses %j', async (text, cause) => {
  await expect(readReceived(text)).rejects.toThrow(cause);
});

const SIE = `Von: ${FROM}\nBetreff: AW: Re: AW: Kisten\n\nKönnen Sie die Kisten holen?`;
const DU = SIE.replace('Können Sie', 'Kannst du');

it.each([
  [DU, {}, [], 'Hallo Anna,', 'Du, as in the mail.'],
  [SIE, { language: 'en' }, [], 'Guten Tag Anna Reed,', 'Sie, as in the mail.'],
  [
    SIE,
    { pronoun: 'du' },
    [],
    'Hallo Anna,',
    'Du, from their contact profile or person note. The mail says Sie.',
  ],
  [
    DU,
    { pronoun: 'du' },
    ['if domain is mill.example then pronoun sie'],
    'Guten Tag Anna Reed,',
    'Sie, by your rules. The mail says Du.',
  ],
])('says where Du or Sie came from (%#)', async (text, style, rules, greeting, origin) => {
  const answered = await readReceived(text);
  const useCase = findUseCase(SHIPPED_KIT.useCases, 'UC-010');
  const request = {
    recipient: ANNA,
    style,
    useCase,
    details: { message: 'Ja.' },
    answered,
    replyTo: answered.subject,
  };
  const draft = composeDraft(request, { ...SHIPPED_KIT, rules: rules.map(parseMailRule) });
  expect(draft).toMatchObject({ subject: 'Re: Kisten', language: 'de', frame: { greeting } });
  expect(draft.choices.at(-1)).toBe(`Du or Sie: ${origin}`);
});
