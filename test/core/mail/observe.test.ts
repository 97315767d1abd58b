import { expect, it } from 'vitest';
import { profileFromMails } from '../../../src/core/mail/contacts/infer.js';
import { observe } from '../../../src/core/mail/contacts/observe.js';

const mail = (text) => ({ text, recipientWords: ['robert', 'weber'], senderWords: ['mara', 'lind'] });
const seen = (first, last) => observe([mail(`${first}\n\nIt is here.\n\n${last}`)])[0];

it.each(['Hi Bob,', 'Dear Dr. Weber,', 'Sehr geehrter Herr Prof. Weber,', 'Mum,', 'Robert:', 'Hi all,'])(
  'keeps the greeting "%s"',
  (greeting) => expect(seen(greeting, 'Best,\nMara').greeting).toBe(greeting),
);

it.each(['Biopsy Results:', 'Diagnosis:', 'Hi biopsy came back', 'Hi, Divorce Papers Signed.'])(
  'does not store the first line "%s"',
  (line) => expect(JSON.stringify(seen(line, 'Best,\nMara'))).not.toMatch(/biopsy|diagnosis|divorce/i),
);

it.each([
  ['Best,\nMara Lind', 'Mara Lind'],
  ['Mara Lind', 'Mara Lind'],
  ['Mara K. Lind', 'Mara K. Lind'],
  ['Dr. Mara Lind', 'Dr. Mara Lind'],
  ['-- ML', 'ML'],
  ['Onward and upward,\nMara Lind', 'Mara Lind'],
  ['lol', undefined],
  ['Mara resigned', undefined],
  ['Biopsy Results', undefined],
  ['Please ask Dr. Lind', undefined],
  ['Love,\nMum', 'Mum'],
  ['Thanks, divorce is final', undefined],
  ['Thanks,\nPurple Monkey Garden', undefined],
])('reads the name in %j as %s', (ending, name) => expect(seen('Hi Bob,', ending).signedAs).toBe(name));

it('sees the sign-off above a motto that stands under several mails', () => {
  const mails = ['It is here.', 'It has left.'].map((body) =>
    mail(`${body}\n\nBest,\nMara\n\nThe sea is wide and we are small.`),
  );
  expect(observe(mails)[0]).toMatchObject({ closing: 'Best,', signedAs: 'Mara', words: 3 });
});

it('counts a sentence with abbreviations once', () => {
  expect(observe([mail('Dr. Berg comes at 3 p.m. on Friday, e.g. by train.')])[0].sentences).toBe(1);
});

it('says of mails that are signed with a full name alone that they end with it', () => {
  const [from, contact] = [
    { name: 'Mara Lind', address: 'mara@example.org' },
    { name: 'Jo Weber', address: 'jo@example.org' },
  ];
  const mails = ['ledger', 'chart'].map((thing) => ({
    from,
    recipients: [contact],
    subject: thing,
    sentAt: 0,
    headers: {},
    otherPartTypes: [],
    text: `Hi Jo,\n\nThe ${thing} is ready.\n\nMara Lind`,
  }));
  const profile = profileFromMails(mails, contact, [], String);
  expect(profile.signedAs).toBe('Mara Lind');
  expect(profile.evidence).toContain('2 of 2 sent mails end with “Mara Lind”.');
});
