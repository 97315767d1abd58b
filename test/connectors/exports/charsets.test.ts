import { expect, it } from 'vitest';
import { eml, exportFile, sampleFiles } from '../../fakes/export-files.js';

const WESTERN = 'Hallo Jürgen, the café — it’s open.';
const IN_1252 = Buffer.from('Hallo J\xfcrgen, the caf\xe9 \x97 it\x92s open.', 'latin1');
const hex = (bytes) => Buffer.from(bytes, 'hex');
const PRIVET_1251 = hex('cff0e8e2e5f2');
const KONNICHIWA_SJIS = hex('82b182f182c982bf82cd');

async function read(content, label, type = 'plain') {
  const mail = eml(Buffer.from(content).toString('base64'), {
    'Content-Type': `text/${type};\n charset="${label}"`,
    'Content-Transfer-Encoding': 'base64',
  });
  const [{ samples, skipped }] = await sampleFiles([exportFile('a.eml', mail)]);
  return samples[0]?.text ?? skipped;
}

it.each(['utf-8', 'us-ascii', 'ISO-8859-1', 'iso-8859-15', 'windows-1252'])(
  'reads UTF-8 and Windows-1252 alike under the label %s',
  async (label) => {
    expect([await read(WESTERN, label), await read(IN_1252, label)]).toEqual([WESTERN, WESTERN]);
  },
);

it('is not misled by the label inside an HTML part', async () => {
  expect(await read(`<meta charset="windows-1252"><p>${WESTERN}</p>`, 'utf-8', 'html')).toBe(WESTERN);
});

it.each([
  ['windows-1251', PRIVET_1251, 'Привет'],
  ['shift_jis', KONNICHIWA_SJIS, 'こんにちは'],
  ['iso-2022-jp', hex('1b2442467c4b5c1b2842'), '日本'],
  ['iso-8859-2', hex('437a65b6e6'), 'Cześć'],
  ['gb2312', 'Plain words.', 'Plain words.'],
])('follows the right label %s', async (label, content, text) => {
  expect(await read(content, label)).toBe(text);
});

it.each([
  'Þýðing á þessu',
  'Jäääär, NÃO, IRMÃ',
  '«Créée» à 5 m², ¿qué?',
  'Yes ·········· no',
  'Привет, iPhone и ВУЗы',
])('does not take "%s" for garbled', async (text) => {
  expect(await read(text, 'utf-8')).toBe(text);
});

it.each([
  ...['iso-8859-2', 'koi8-r', 'windows-1251', 'shift_jis', 'gb2312', 'euc-kr', 'utf-7'].map((label) => [
    'UTF-8',
    label,
    WESTERN,
  ]),
  ['Windows-1252', 'windows-1251', IN_1252],
  ['Windows-1252', 'shift_jis', IN_1252],
  ['Windows-1251', 'utf-8', PRIVET_1251],
  ['Windows-1251', 'koi8-r', PRIVET_1251],
  ['Shift JIS', 'utf-8', KONNICHIWA_SJIS],
  ['GBK', 'iso-8859-1', hex('c4e3bac3cac0bde7')],
  ['ISO-2022-JP', 'us-ascii', hex('1b2442467c4b5c1b2842')],
  ['Latin-2', 'utf-8', hex('437a65b6e6')],
  ['Mac Roman', 'utf-8', Buffer.from('well \xd1 it\xd5s open', 'latin1')],
  ['twice encoded UTF-8', 'utf-8', 'The cafÃ© â€” open.'],
])('leaves out and counts %s labelled as %s', async (_, label, content) => {
  expect(await read(content, label)).toEqual({ unreadable: 1 });
});

it('keeps a mail in which only the quotation is garbled', async () => {
  expect(await read('Fine — thanks.\n\n> The cafÃ© is open.', 'utf-8')).toBe('Fine — thanks.');
});
