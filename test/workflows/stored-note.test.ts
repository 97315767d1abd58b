import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { withProperties } from '../../src/core/note/properties.js';
import { UserError } from '../../src/core/user-error.js';
import { correctionsAmong } from '../../src/workflows/stored/corrections.js';
import { createNote, inBrackets } from '../../src/workflows/stored/new-note.js';
import { flag, word } from '../../src/workflows/stored/property-reader.js';
import { StoredNote } from '../../src/workflows/stored/stored-note.js';
import { MemoryVault } from '../fakes/memory-vault.js';

const PATH = 'W/Pen.md';
const FIRST = new StoredNote({
  kind: 'pen',
  fields: { colour: v.optional(word, 'blue') },
  body: '\nMy text.\n',
});
const STORED = FIRST.create('2026-02-01', 'Pen', { colour: 'green' });

describe('a new field', () => {
  const fields = { colour: word, isRefillable: v.optional(flag, true), maker: word };
  const wider = new StoredNote({ kind: 'pen', fields });

  it('has its default in a note that was stored without it', () => {
    expect(wider.parse(STORED)).toEqual({ colour: 'green', isRefillable: true, maker: undefined });
  });

  it('is written into a new note, and keeps the value that the user gives it', () => {
    const note = wider.create('2026-02-01', 'Pen');
    expect(note).toContain('idiolect_format: 1\nis_refillable: true\n---');
    expect(wider.parse(withProperties(note, { is_refillable: false })).isRefillable).toBe(false);
  });

  it('is named with its file if its value is wrong', () => {
    expect(() => wider.parseFile(PATH, withProperties(STORED, { is_refillable: 'often' }))).toThrow(
      `${PATH} was left as it is: The property is_refillable should be true or false.`,
    );
  });
});

describe('migrations', () => {
  const renaming = (from, to) => (note) => note.replace(`\n${from}:`, `\n${to}:`);
  const third = new StoredNote({
    kind: 'pen',
    fields: { ink: word },
    migrations: [renaming('colour', 'color'), renaming('color', 'ink')],
  });

  it('run in order from the format of the note, and reading writes nothing', async () => {
    const vault = new MemoryVault({ [PATH]: STORED });
    expect(await third.read(vault, PATH)).toEqual({ ink: 'green' });
    expect(vault.files[PATH]).toBe(STORED);
    const second = withProperties(STORED, { idiolect_format: 2, color: 'red' });
    expect(third.parse(second)).toEqual({ ink: 'red' });
  });

  it('reach the file with its next change, after which an earlier version leaves it alone', async () => {
    const vault = new MemoryVault({ [PATH]: STORED });
    await third.update(vault, PATH, (note) => note);
    const migrated = STORED.replace('format: 1\ncolour:', 'format: 3\nink:');
    expect(vault.files[PATH]).toBe(migrated);
    await expect(FIRST.update(vault, PATH, () => 'Lost.')).rejects.toThrow('format 3, from a newer Idiolect');
    expect(vault.files[PATH]).toBe(migrated);
  });

  it.each([0, 1.5, 'one'])('do not guess at the format %s', (format) => {
    expect(() => third.parse(withProperties(STORED, { idiolect_format: format }))).toThrow('should be 3');
  });
});

it('a correction differs from what was learned, or is listed as one', () => {
  const shown = { same: 1, changed: 2, listed: 3, deleted: undefined };
  const learned = { same: 1, changed: 1, listed: 3, deleted: 4 };
  const properties = { corrected: ['listed', 'deleted'] };
  expect(correctionsAmong(shown, learned, properties)).toEqual({ changed: 2, listed: 3 });
});

it('a new note passes over a file that is there, one that cannot be read, and one that appears meanwhile', async () => {
  const vault = new MemoryVault({ 'W/A.md': 'First.' });
  vault.read = async (path) => {
    if (path === 'W/A (2).md') throw new UserError('It is not UTF-8.');
    const text = vault.files[path];
    vault.files['W/A (3).md'] = 'Synced.';
    return path === 'W/A (3).md' ? undefined : text;
  };
  expect(await createNote(vault, 'W/A', (title) => title, inBrackets)).toBe('W/A (4).md');
  expect(vault.files).toEqual({ 'W/A.md': 'First.', 'W/A (3).md': 'Synced.', 'W/A (4).md': 'A (4)' });
});
