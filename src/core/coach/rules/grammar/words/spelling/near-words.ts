// Cheap sieves for the words that a misspelling may stand for. All words here are of the letters a to z.
import { commonWords } from '../../../../../english/lexicon/commonness.js';
import { wordListOf } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import { withEnding } from '../../../../../english/inflect.js';

interface Index {
  /** The common words by first letter and length, each with its set of letters. */
  shelves: Map<string, { word: string; letters: number }[]>;
  /** Which runs of three letters occur in them. */
  trigrams: Uint8Array;
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** 1 for "a", and 0 past either end. */
const numberOf = (word: string, at: number): number =>
  at < 0 || at >= word.length ? 0 : word.charCodeAt(at) - 96;
const trigramOf = (first: number, second: number, third: number): number =>
  (first * 32 + second) * 32 + third;
const trigramAt = (word: string, at: number): number =>
  trigramOf(numberOf(word, at - 1), numberOf(word, at), numberOf(word, at + 1));

function letterSetOf(word: string): number {
  let set = 0;
  for (let at = 0; at < word.length; at++) set |= 1 << numberOf(word, at);
  return set;
}

function sizeOf(letterSet: number): number {
  let size = 0;
  for (let rest = letterSet; rest !== 0; rest &= rest - 1) size++;
  return size;
}

let built: Index | undefined;

function index(): Index {
  if (built) return built;
  built = { shelves: new Map(), trigrams: new Uint8Array(32 ** 3) };
  for (const word of commonWords().keys()) {
    const key = word.charAt(0) + word.length;
    const shelf = built.shelves.get(key) ?? [];
    built.shelves.set(key, shelf);
    shelf.push({ word, letters: letterSetOf(word) });
    for (let at = 0; at < word.length; at++) built.trigrams[trigramAt(word, at)] = 1;
  }
  return built;
}

function looksEnglish(word: string): boolean {
  const { trigrams } = index();
  for (let at = 0; at < word.length; at++) if (!trigrams[trigramAt(word, at)]) return false;
  return true;
}

/** Strings one slip away. Few of them are words. */
export function oneSlipFrom(word: string): string[] {
  const { trigrams } = index();
  const variants: string[] = [];
  for (let at = 0; at <= word.length; at++) {
    const [head, tail, rest] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    variants.push(head + rest, head + rest.charAt(0) + tail.charAt(0) + rest.slice(1));
    const [earlier, before] = [numberOf(word, at - 2), numberOf(word, at - 1)];
    for (let letter = 1; letter <= ALPHABET.length; letter++) {
      if (head && !trigrams[trigramOf(earlier, before, letter)]) continue;
      for (const end of [tail, rest]) {
        if (!trigrams[trigramOf(before, letter, numberOf(end, 0))]) continue;
        const variant = head + ALPHABET.charAt(letter - 1) + end;
        if (looksEnglish(variant)) variants.push(variant);
      }
    }
  }
  return variants;
}

/** From "assymetric" comes "asymmetric", among others. */
export function withOtherLetterDoubled(word: string): string[] {
  const single = word.replace(/(.)\1/, '$1');
  if (single === word) return [];
  return Array.from(single, (letter, at) => single.slice(0, at) + letter + single.slice(at));
}

/** The common words with the same first letter, and about the same length and letters. */
export function commonWordsLike(word: string): string[] {
  const letters = letterSetOf(word);
  const slack = word.length < 5 ? 1 : word.length < 9 ? 2 : 3;
  const found: string[] = [];
  for (let length = word.length - Math.min(slack, 2); length <= word.length + slack; length++) {
    for (const other of index().shelves.get(word.charAt(0) + length) ?? []) {
      if (sizeOf(other.letters ^ letters) <= slack + 1) found.push(other.word);
    }
  }
  return found;
}

/** Every string with a letter more or another letter, also those that do not look English: "screwdriver". */
export function withAnyLetter(word: string): string[] {
  const variants: string[] = [];
  for (let at = 1; at < word.length; at++) {
    const [head, tail, rest] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    for (const letter of ALPHABET) variants.push(head + letter + tail, head + letter + rest);
  }
  return variants;
}

const SHORTEST_LONG_STEM = 6;
const MOST_OTHER_LETTERS = 2;

/** The dictionary's long stems with one first letter. They are kept as one string, which takes less memory. */
const longStemsOf = remembered((letter) => {
  const stems = wordListOf('us')
    .stems.startingWith(letter)
    .filter(({ length }) => length >= SHORTEST_LONG_STEM);
  const starts = new Uint32Array(stems.length + 1);
  for (const [at, { length }] of stems.entries()) starts[at + 1] = (starts[at] ?? 0) + length;
  return { text: stems.join(''), starts, letterSets: Int32Array.from(stems, letterSetOf) };
});

function sharedTrigrams(word: string, other: string): number {
  let shared = 0;
  for (let at = 0; at + 3 <= word.length; at++) if (other.includes(word.slice(at, at + 3))) shared++;
  return shared;
}

function stemsLike(word: string): string[] {
  const { text, starts, letterSets } = longStemsOf(word.charAt(0));
  const letters = letterSetOf(word);
  const found: string[] = [];
  for (let at = 0; at < letterSets.length; at++) {
    const start = starts[at] ?? 0;
    const end = starts[at + 1] ?? 0;
    if (
      Math.abs(end - start - word.length) > 2 ||
      sizeOf((letterSets[at] ?? 0) ^ letters) > MOST_OTHER_LETTERS
    )
      continue;
    const stem = text.slice(start, end);
    if (sharedTrigrams(word, stem) >= word.length / 4) found.push(stem);
  }
  return found;
}

/** Long words, however rare, with the same first letter and ending, and about the same letters. Some are no words. */
export function longWordsLike(word: string): string[] {
  const ending = (['s', 'ed', 'ing', 'ly'] as const).find((known) => word.endsWith(known));
  const inflected = ending
    ? stemsLike(word.slice(0, -ending.length)).map((stem) => withEnding(stem, ending))
    : [];
  return [...stemsLike(word), ...inflected];
}
