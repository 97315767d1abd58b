import { expect, it } from 'vitest';
import { observe } from '../../../src/core/mail/contacts/observe.js';

const seen = (first, last) =>
  observe(`${first}\n\nIt is here.\n\n${last}`, ['robert', 'weber'], ['mara', 'lind']);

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
  ['Love,\nMum', 'Mum'],
  ['Thanks, divorce is final', undefined],
  ['Thanks,\nPurple Monkey Garden', undefined],
])('reads the name in %j as %s', (ending, name) => expect(seen('Hi Bob,', ending).signedAs).toBe(name));
