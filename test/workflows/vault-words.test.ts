import { expect, it } from 'vitest';
import { DEFAULT_PROFILE } from '../../src/core/coach/profile.js';
import { runReview } from '../../src/workflows/coach/run-review.js';
import { VaultWords } from '../../src/workflows/coach/vault-words.js';

function vaultOf(texts, fillers = 0) {
  const words = new VaultWords();
  for (const [index, text] of [...texts, ...Array(fillers).fill('Buy milk.')].entries())
    words.set(`${index}.md`, text);
  return words;
}

function flagged(note, words) {
  words.set('Own.md', note);
  const { findings } = runReview({ key: '', note, profile: DEFAULT_PROFILE, titles: '', vault: words.size });
  return words.withoutOwnWords('Own.md', findings).map(({ start, end }) => note.slice(start, end));
}

it('takes a word in three notes as meant, until one of them loses it', () => {
  const words = vaultOf(['One plase.', 'Two Plases.']);
  expect(flagged('The plase is ready.', words)).toEqual([]);
  words.set('1.md', 'Two places.');
  expect(flagged('The plase is ready.', words)).toEqual(['plase']);
});

it('flags a known misspelling however many notes have it', () => {
  expect(flagged('We commited it.', vaultOf(Array(9).fill('I commited.')))).toEqual(['commited']);
});

it('does not count the notes that Idiolect wrote', () => {
  const words = vaultOf(Array(3).fill('---\nidiolect: history\n---\nplase'));
  expect(flagged('The plase is ready.', words)).toEqual(['plase']);
});

it('suspects a word that appears once, but only in a large vault', () => {
  const note = 'We fitted the thermastadt.';
  expect(flagged(note, vaultOf([], 30))).toEqual(['thermastadt']);
  expect(flagged(note, vaultOf(['New thermastadt.'], 30))).toEqual([]);
  expect(flagged(note, vaultOf([], 3))).toEqual([]);
});
