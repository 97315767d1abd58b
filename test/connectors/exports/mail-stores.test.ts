import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { eml, emlx, exportFile, mbox, sampleFiles } from '../../fakes/export-files.js';

const inFolder = (files) => Object.entries(files).map(([path, text]) => exportFile(path, text, true));
const inZip = (files) => {
  const entries = Object.entries<string>(files).map(([path, text]) => [path, Buffer.from(text)]);
  return [exportFile('Mail.zip', zipSync(Object.fromEntries(entries)))];
};

async function outcome(files) {
  const sources = await sampleFiles(files);
  return {
    texts: sources.flatMap(({ samples }) => samples.map(({ text }) => text)).sort(),
    skipped: Object.assign({}, ...sources.map(({ skipped }) => skipped)),
  };
}

describe.each([
  ['a folder', inFolder],
  ['a zip', inZip],
])('in %s', (_, pack) => {
  const draft = eml('Unsent.');

  it.each([
    ['Mail/cur/1.host:2,DS', draft],
    ['Mail/cur/1.host!2,D', draft],
    ['Mail/.Drafts/cur/1.host:2,S', draft],
    ['Mail/.INBOX.Entw&APw-rfe/new/1.host', draft],
    ['Mail/下書き/1.eml', draft],
    ['Mail/Drafts', mbox([draft])],
    ['Mail/Unsent Messages', mbox([draft])],
    ['Mail/Drafts.mbox/mbox', mbox([draft])],
    ['Mail/Old', mbox([eml('Unsent.', { 'X-Mozilla-Status': '0801' })])],
    ['Mail/Old', mbox([eml('Unsent.', { 'X-Mozilla-Status2': '01000000' })])],
    ['Mail/Old', mbox([eml('Unsent.', { 'X-Status': 'T' })])],
    ['Mail/[Gmail].mbox/Drafts.mbox/A1/Data/Messages/1.emlx', emlx(draft)],
    ['Mail/All.mbox/A1/Data/Messages/1.emlx', emlx(draft, 8590195713 + 64)],
  ])('%s is a draft (%#)', async (path, text) => {
    const sent = eml('Sent.', { 'X-Mozilla-Status': '0001', 'X-Mozilla-Status2': '00800000' });
    const files = pack({ 'Mail/.Sent/cur/2.host:2,S': sent, [path]: text });
    expect(await outcome(files)).toEqual({ texts: ['Sent.'], skipped: { draft: 1 } });
  });

  it('a folder further up that is named Drafts makes no drafts', async () => {
    const files = pack({ 'Drafts/Sent.mbox': mbox([eml('One.')]), 'Drafts/Sent/cur/1': eml('Two.') });
    expect((await outcome(files)).texts).toEqual(['One.', 'Two.']);
  });

  it('Apple Mail’s files are read without their property list', async () => {
    const detached = '--b\n\nPartial.\n--b\nContent-Type: image/png\nX-Apple-Content-Length: 900\n\n\n--b--';
    const files = pack({
      'Sent.mbox/1.emlx': emlx(eml('Café — whole.')),
      'Sent.mbox/2.partial.emlx': emlx(eml(detached, { 'Content-Type': 'multipart/mixed; boundary=b' })),
      'Sent.mbox/3.emlx': emlx(eml('Copied on Windows.')).replaceAll('\n', '\r\n'),
      'Sent.mbox/4.emlx': emlx(eml('Cut off in the middle.')).replace(/the middle[^]*/, ''),
    });
    expect(await outcome(files)).toEqual({
      texts: ['Café — whole.', 'Copied on Windows.', 'Partial.'],
      skipped: { unreadable: 1 },
    });
  });
});

describe('a Takeout', () => {
  it.each([
    ['Japanese', '送信済み', '下書き'],
    ['Chinese', '已发送', '草稿'],
    ['a language whose word for drafts is not listed', 'Sent', 'Սևագրեր'],
    ['a language that is not listed', 'Ուղարկված', 'Սևագրեր'],
  ])('in %s gives only what was sent', async (_, sent, drafts) => {
    const mails = [
      eml('One.', { 'X-Gmail-Labels': sent }),
      eml('Two.', { 'X-Gmail-Labels': `Harbour,${sent}` }),
      eml('Via a list.', { 'X-Gmail-Labels': 'Lists', Received: 'by mx.example' }),
      eml('Unsent.', { 'X-Gmail-Labels': drafts }),
      eml('To nobody yet.', { 'X-Gmail-Labels': drafts, To: null }),
    ];
    expect(await outcome([exportFile('All.mbox', mbox(mails))])).toEqual({
      texts: ['One.', 'Two.', 'Via a list.'],
      skipped: { draft: 2 },
    });
  });

  it('in Turkish gives only what was sent', async () => {
    const file = exportFile('Takeout.zip', readFileSync('test/connectors/exports/files/takeout-tr.zip'));
    const [{ samples, skipped }] = await sampleFiles([file], { authorIds: ['mara@example.org'] });
    expect([samples.length, skipped]).toEqual([12, { draft: 8 }]);
  });
});
