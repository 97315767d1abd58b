import { expect, it } from 'vitest';
import { review } from '../../../../src/api.js';
import { dismissalsOf, withoutDismissed } from '../../../../src/core/coach/learning/dismissals.js';
import { dismissEvent } from '../../../../src/core/coach/learning/new-events.js';
import { noteId } from '../../../../src/core/coach/learning/notes.js';
import { parseHistoryFile } from '../../../../src/workflows/history/history-file.js';

const [FIRST, SECOND] = ['On Monday we recieve mail from the port.', 'By Friday we recieve mail by air.'];
const NOTE = `${FIRST}\n\n${SECOND}\n`;
const dismissal = (note, nth) => ({
  id: 'd',
  time: 1,
  ...dismissEvent(note, review(note).findings[nth], { path: 'A.md' }),
});
/** The lines that still have a finding. */
const flagged = (events, note, path = 'A.md', gone = '') =>
  withoutDismissed(path, note, review(note).findings, dismissalsOf(events), (id) => id === noteId(gone)).map(
    ({ start }) => note.slice(0, start).split('\n').length,
  );

it.each([
  ['unchanged', NOTE, [1]],
  ['with Windows line endings', NOTE.replaceAll('\n', '\r\n'), [1]],
  ['after its twin is mended', NOTE.replace('recieve', 'receive'), []],
  ['after a twin is added above', `So we recieve mail.\n\n${NOTE}`, [1, 3]],
  ['after the paragraphs change places', `${SECOND}\n\n${FIRST}\n`, [3]],
  ['after it is deleted', `${FIRST}\n`, [1]],
  ['after edits on both sides', NOTE.replace('Friday', 'then').replace('air', 'sea'), [1]],
])('a dismissal hides only its own finding, %s', (_, note, lines) => {
  expect(flagged([dismissal(NOTE, 1)], note)).toEqual(lines);
});

it('tells identical lines apart', () => {
  const note = `${FIRST}\n\n`.repeat(5);
  expect(flagged([dismissal(note, 2)], note)).toEqual([1, 3, 7, 9]);
});

it('stays with its note, and holds no word of it', () => {
  const events = [
    dismissal(NOTE, 1),
    { id: 'm', time: 2, kind: 'move', from: noteId('A.md'), to: noteId('B.md') },
  ];
  expect([flagged(events, NOTE, 'A.md'), flagged(events, NOTE, 'B.md')]).toEqual([[1, 3], [1]]);
  expect(JSON.stringify(events)).not.toMatch(/recieve|mail|Friday|\.md/);
});

const REST =
  'The keeper sorts it in the lamp room, and the pilot takes the parcels round the island on foot.';
const LETTER = `${NOTE}\n${REST}\n`;

it.each([
  ['that note under its new name', LETTER, [1]],
  ['that note after edits', `${LETTER.replace('air', 'sea')}\nThe rest waits for the ferry.`, [1]],
  ['no note that only shares the passage', `${NOTE}\nThe office is shut.`, [1, 3]],
  ['no note with the typo in another sentence', `${FIRST}\n\n${REST}\n`, [1]],
])('a dismissal whose note is gone holds in %s', (_, note, lines) => {
  const long = `${LETTER}\nNobody has lost a letter since the old jetty was rebuilt in stone.\n`;
  const source = note.includes(REST) ? LETTER : long;
  expect(flagged([dismissal(source, 1)], note, 'B.md', 'A.md')).toEqual(lines);
});

it('holds in no copy while its note exists', () => {
  expect(flagged([dismissal(LETTER, 1)], LETTER, 'B.md')).toEqual([1, 3]);
});

it('one stored without a sketch follows its note only by the same surroundings', () => {
  const { events } = parseHistoryFile('', JSON.stringify({ ...dismissal(NOTE, 1), sketch: undefined }));
  expect(flagged(events, NOTE, 'B.md', 'A.md')).toEqual([1]);
  expect(flagged(events, NOTE.replace('air', 'sea'), 'B.md', 'A.md')).toEqual([1, 3]);
});

it('one stored by 0.1.0 names no note, and hides what it hid', () => {
  const line =
    '{"id":"a","time":1,"kind":"dismiss","rule":"spelling","pass":"grammar","context":"note","finding":"1gd26s7"}';
  const { events } = parseHistoryFile('', line);
  expect(flagged(events, `${NOTE}\nThey recieve crates.`, 'Any.md')).toEqual([5]);
});
