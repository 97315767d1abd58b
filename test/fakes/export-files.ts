import { openExports } from '../../src/connectors/exports/open-exports.js';
import { sampleExports } from '../../src/workflows/sampling/sample-exports.js';

export const ME = 'mara@harbour.example';

export function exportFile(path, contents, isInFolder = false) {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  return { path, size: bytes.length, isInFolder, read: async (start, end) => bytes.slice(start, end) };
}

let serial = 0;

/** One mail as an .eml file holds it. Each call gives a later date. A header set to null is left out. */
export function eml(body, headers = {}) {
  serial += 1;
  const all = {
    From: `Mara Lindqvist <${ME}>`,
    To: 'Tomas Okafor <tomas@skarv.example>',
    Date: new Date(Date.UTC(2026, 0, 1, 12, serial)).toUTCString(),
    Subject: 'The lens',
    'Message-ID': `<${serial}@harbour.example>`,
    'Content-Type': 'text/plain; charset=utf-8',
    ...headers,
  };
  const lines = Object.entries(all).filter(([, value]) => value !== null);
  return `${lines.map(([name, value]) => `${name}: ${value}`).join('\n')}\n\n${body}\n`;
}

export function mbox(mails) {
  return mails.map((mail) => `From 17@xxx Thu Jan 01 12:00:00 +0000 2026\n${mail}\n`).join('');
}

export const open = (...files) => openExports(files, () => {});

export async function sampleFiles(files, { authorIds = [ME], since = 0, sampleSize = 100 } = {}) {
  const opened = await open(...files);
  const choices = opened.exports.map(() => ({ authorIds, since }));
  return sampleExports(opened, { choices, sampleSize }, () => {});
}

/** A mail as Apple Mail stores it. */
export function emlx(mail, flags = 1) {
  const plist = `<plist version="1.0"><dict><key>flags</key><integer>${flags}</integer></dict></plist>`;
  return `${String(Buffer.byteLength(mail)).padEnd(10)}\n${mail}<?xml version="1.0"?>\n${plist}\n`;
}
