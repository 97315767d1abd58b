import { expect, it } from 'vitest';
import { decodeLeniently } from '../../../src/core/text/decode.js';

it.each([
  ['UTF-8 with a BOM', Buffer.from('\uFEFFGrüße — it’s')],
  ['UTF-16', Buffer.from('\uFEFFGrüße — it’s', 'utf16le')],
  ['Windows-1252', Buffer.from('Gr\xfc\xdfe \x97 it\x92s', 'latin1')],
])('reads a file in %s', (_, bytes) => {
  expect(decodeLeniently(bytes)).toBe('Grüße — it’s');
});

it.each([
  ['Windows-1251', Buffer.from('cff0e8e2e5f2', 'hex')],
  ['Shift JIS', Buffer.from('82b182f182c982bf82cd', 'hex')],
  ['UTF-8 with a stray byte', Buffer.concat([Buffer.from('café — '), Buffer.of(0xfc)])],
])('refuses a file in %s', (_, bytes) => {
  expect(() => decodeLeniently(bytes)).toThrow('Save it as UTF-8');
});
