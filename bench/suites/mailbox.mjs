// Learning from a large mailbox, beside reading its lines. MAILBOX_GB=1,10 sets the sizes.
import { randomBytes } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inOwnProcess } from '../process.mjs';
import { step } from '../progress.mjs';
import { proseWriter } from '../vault.mjs';

const { write, random } = proseWriter();
const ATTACHMENT = randomBytes(150_000).toString('base64').replace(/.{76}/g, '$&\r\n');
const RELAY = 'Received: from relay.example by mx.example with ESMTPS id 0123456789abcdef\r\n'.repeat(20);

/** As in a Takeout: one mail in five is sent, and one in ten has an attachment. They average 25 kB. */
function mail(number) {
  const people = [
    'Mara Lindqvist <mara@harbour.example>',
    `Person ${random(3000)} <p${random(3000)}@else.example>`,
  ];
  const [from, to] = number % 5 === 0 ? people : people.reverse();
  const text = `Hi,\r\n\r\n${write(60 + random(200)).replace(/(.{60,76}) /g, '$1\r\n')}\r\n\r\nBest,\r\nMara`;
  const parts = [
    `Content-Type: text/plain\r\n\r\n${text}`,
    `Content-Type: text/html\r\n\r\n<p>${text.replaceAll('\r\n\r\n', '</p><p>')}</p>`,
  ];
  if (random(10) === 0)
    parts.push(`Content-Type: application/pdf\r\nContent-Transfer-Encoding: base64\r\n\r\n${ATTACHMENT}`);
  const head = `From ${number}@xxx Thu Jan 01 12:00:00 +0000 2026\r\n${RELAY}From: ${from}\r\nTo: ${to}\r\nSubject: ${write(5)}\r\nMessage-ID: <${number}@a.example>\r\nDate: ${new Date(1.6e12 + number * 3e5).toUTCString()}`;
  return `${head}\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--\r\n\r\n`;
}

function rowFor(gigabytes) {
  step(`Writing a mailbox of ${gigabytes} GB`);
  const folder = mkdtempSync(join(tmpdir(), 'idiolect-bench-'));
  try {
    const path = join(folder, 'All mail.mbox');
    const file = openSync(path, 'w');
    let mails = 0;
    for (let size = 0; size < gigabytes * 1e9;) size += writeSync(file, mail(mails++));
    closeSync(file);
    step('Reading its lines, then learning from it');
    const [lines, ours] = ['lines', 'learn'].map((how) => inOwnProcess('time-mailbox.mjs', [how, path]));
    const shown = (value) => Number(value.toFixed(1));
    return {
      mails,
      'idiolect, s': shown(ours.seconds),
      'lines, s': shown(lines.seconds),
      'times as long (target 3)': shown(ours.seconds / lines.seconds),
      'MB (target 300 for 1 GB)': Math.round(ours.megabytes),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const sizes = (process.env.MAILBOX_GB ?? '1,10').split(',').map(Number);
console.table(Object.fromEntries(sizes.map((size) => [`${size} GB`, rowFor(size)])));
