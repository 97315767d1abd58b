import { describe, expect, it } from 'vitest';
import { UNREADABLE } from '../../../src/connectors/account.js';
import { type FakeMail, type FakePart, htmlPart, multipart, plainPart } from '../../fakes/google.js';
import { readSent } from '../../fakes/reading.js';
import { MIRA, startMailbox } from './mailbox.js';

async function read(mail: FakeMail) {
  const { account } = await startMailbox([mail]);
  return (await readSent(account))[0];
}

const text = plainPart('Mine');
const html = htmlPart('<p>Mine</p>');
const both = multipart('alternative', text, html);
const picture: FakePart = { type: 'image/png', filename: 'map.png', content: 'PNG' };
const calendar: FakePart = { type: 'text/calendar; method=REPLY', content: 'BEGIN:VCALENDAR' };
const attachedMail: FakePart = {
  type: 'message/rfc822',
  parts: [multipart('alternative', plainPart('Theirs'), htmlPart('Theirs'), calendar)],
};

describe('headers', () => {
  it('give the people, the subject and the time', async () => {
    const mail = await read({
      sentAt: 1_780_000_000_123,
      to: '"Reyk, Tomas" <Tomas@Harbor.example>, Crew: ines@harbor.example;',
      cc: '=?ISO-8859-1?Q?J=F6rn?= <jorn@harbor.example>',
      subject: '=?UTF-8?Q?Gr=C3=BC=C3=9Fe?=',
      headers: { 'X-Trace': 'first', 'x-trace': 'second' },
    });
    expect(mail).toMatchObject({
      sentAt: 1_780_000_000_123,
      from: { address: MIRA, name: 'Mira Voss' },
      recipients: [
        { address: 'tomas@harbor.example', name: 'Reyk, Tomas' },
        { address: 'ines@harbor.example', name: '' },
        { address: 'jorn@harbor.example', name: 'Jörn' },
      ],
      subject: 'Grüße',
      headers: { 'x-trace': 'first' },
      isDraft: false,
    });
  });

  it('may name nobody', async () => {
    const mail = await read({ from: '', to: 'undisclosed-recipients:;' });
    expect(mail).toMatchObject({ from: { address: '', name: '' }, recipients: [] });
  });
});

describe('MIME shapes', () => {
  const whole = { text: 'Mine', html: '<p>Mine</p>' };
  const textOnly = { text: 'Mine', html: undefined };
  const log = plainPart('A log');

  it.each<[string, FakePart, object]>([
    ['plain', text, textOnly],
    ['HTML', html, { ...whole, text: undefined }],
    ['alternative', both, whole],
    ['related', multipart('related', both, picture), whole],
    [
      'nested',
      multipart('mixed', multipart('alternative', text, multipart('related', html, picture))),
      whole,
    ],
    [
      'attached mail',
      multipart('mixed', text, attachedMail),
      { ...textOnly, otherPartTypes: ['message/rfc822'] },
    ],
    ['a named text file', multipart('mixed', { ...log, filename: 'log.txt' }, text), textOnly],
    [
      'a nameless text file',
      multipart('mixed', text, { ...log, headers: { 'Content-Disposition': 'attachment' } }),
      textOnly,
    ],
    ['text around a picture', multipart('mixed', text, picture, plainPart('too')), { text: 'Mine\ntoo' }],
    ['only a picture', picture, { text: undefined, html: undefined }],
    [
      'an invitation',
      multipart('mixed', multipart('alternative', text, calendar)),
      { otherPartTypes: ['text/calendar'] },
    ],
  ])('%s', async (_, body, expected) => {
    expect(await read({ body })).toMatchObject(expected);
  });
});

it('marks a draft', async () => {
  expect(await read({ labels: ['SENT', 'DRAFT'] })).toMatchObject({ isDraft: true });
});

describe('text', () => {
  const japanese = Buffer.from('1b2442467c4b5c1b2842', 'hex');

  it.each<[string, string | Uint8Array, string]>([
    ['charset=ISO-8859-1', 'Grüße ???>>>\r\n', 'Grüße ???>>>\n'],
    ['charset="ISO-8859-1"', Buffer.from('Grüße', 'latin1'), 'Grüße'],
    ['charset=UTF-8', Buffer.from('Grüße', 'latin1'), 'Grüße'],
    ['charset=ISO-2022-JP', japanese, '日本'],
    ['format=fixed', 'One \r\ntwo', 'One \ntwo'],
    ['format=flowed', 'One \r\ntwo\r\n\r\n From me \r\n-- \r\nMira', 'One two\n\nFrom me \n-- \nMira'],
    ['format=flowed', '> Their \r\n> words \r\nMine\r\n>>\r\n>> Older', '> Their words \nMine\n>>\n>> Older'],
    ['Format=Flowed; DelSp="Yes"', 'Har \r\nbor  \r\nwall', 'Harbor wall'],
  ])('with %s (%#)', async (parameters, content, expected) => {
    expect(await read({ body: { type: `text/plain; ${parameters}`, content } })).toMatchObject({
      text: expected,
    });
  });
});

describe('an unreadable mail', () => {
  const notUtf8 = Uint8Array.of(0x47, 0xfc, 0xff);

  it.each<[string, FakeMail]>([
    ['an unknown charset', { body: { type: 'text/plain; charset=x-unheard-of', content: notUtf8 } }],
    ['UTF-8 labelled as Japanese', { body: { type: 'text/plain; charset=ISO-2022-JP', content: '日本' } }],
    ['no mail', { overrides: { raw: undefined } }],
    ['no date', { overrides: { internalDate: 'yesterday' } }],
    ['broken base64', { overrides: { raw: '*!*' } }],
  ])('is counted and does not stop the next: %s', async (_, mail) => {
    const { account } = await startMailbox([mail, { text: 'Next' }]);
    expect(await readSent(account)).toMatchObject([UNREADABLE, { text: 'Next' }]);
  });
});
