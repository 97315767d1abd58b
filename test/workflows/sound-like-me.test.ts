import { expect, it } from 'vitest';
import { contextOfNote, remainderAction, spanToCheck } from '../../src/workflows/agent/sound-like-me.js';

function checked(note, selected?) {
  const at = note.indexOf(selected);
  const { start, end } = spanToCheck(note, selected && { start: at, end: at + selected.length });
  return note.slice(start, end);
}

it.each([
  ['Before.\n\nA [[long link]] here.\n\nAfter.', 'link', 'A [[long link]] here.'],
  ['Before.\n\n```\none\n\ntwo\n```\n\nAfter.', 'two', '```\none\n\ntwo\n```'],
  ['Before.\n\n    code\n\nAfter.', 'code', '    code'],
  ['%% one\n\ntwo %%\n\nAfter.', 'two', '%% one\n\ntwo %%'],
  ['> one\n> two\n\nAfter.', 'two', '> one\n> two'],
  ['---\na: b\n---\nText.\n', undefined, 'Text.'],
])('checks a selection in %j together with what gives it its meaning', (note, selected, expected) => {
  expect(checked(note, selected)).toBe(expected);
});

it('refuses properties and an empty note', () => {
  expect(() => checked('---\na: b\n---\nText.', 'a: b')).toThrow('no text to check');
  expect(() => checked(' \n')).toThrow('The note is empty.');
});

it('takes the context that the note names', () => {
  expect(['---\nidiolect_context: Email\n---\n', 'Text.'].map(contextOfNote)).toEqual(['email', 'note']);
});

it('tells the model what remains in the text that it gets', () => {
  const text = '# Vault code\n\nWe delve into it.';
  const passage = { path: 'A.md', note: `Not this.\n\n${text}`, span: { start: 11, end: 11 + text.length } };
  const remaining = [
    { start: 2, end: 7, message: 'About the heading.' },
    { start: 17, end: 22, message: 'About a word.' },
    { start: 0, end: 0, rule: 'voice-match', message: 'About the fingerprint.' },
    { start: 0, end: 0, message: 'About the whole.' },
  ];
  const { task } = remainderAction(passage, { text, edits: [], remaining }, 'note');
  expect(task.pieces).toEqual([{ text: 'We delve into it.' }]);
  expect(task.guidance.slice(1)).toEqual(['- About a word.', '- About the whole.']);
});
