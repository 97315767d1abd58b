// The error model: how unlikely it is that someone who meant one word typed another. A plain slip costs about 1.
import { remembered } from '../../../../../english/lexicon/remembered.js';

const VOWELS = 'aeiouy';
const KEYBOARD_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SIMILAR_LETTERS = 'cs ck sz gj mn dt bp fv ct st kq gq lr bv xs xc vw bd'.split(' ');

const COST = {
  doubling: 0.4,
  swap: 0.6,
  vowelForVowel: 0.7,
  similarLetter: 0.85,
  nearbyKey: 1,
  otherLetter: 1.4,
  missingVowel: 0.65,
  missingConsonant: 0.8,
  extraVowel: 0.8,
  extraConsonant: 1.1,
  firstLetter: 0.4,
};

function areNeighbors(a: string, b: string): boolean {
  const [rowA = 0, rowB = 0] = [a, b].map((key) => KEYBOARD_ROWS.findIndex((row) => row.includes(key)));
  const columnOf = (key: string, row: number): number => (KEYBOARD_ROWS[row]?.indexOf(key) ?? 0) + row * 0.4;
  return Math.abs(rowA - rowB) <= 1 && Math.abs(columnOf(a, rowA) - columnOf(b, rowB)) <= 1.1;
}

function replacementCost(typed: string, meant: string): number {
  if (typed === meant) return 0;
  // As a vowel, "y" sounds only like "i" or "e".
  const isOtherSound = /y[aou]|[aou]y/.test(typed + meant);
  if (VOWELS.includes(typed) && VOWELS.includes(meant) && !isOtherSound) return COST.vowelForVowel;
  if (SIMILAR_LETTERS.some((pair) => pair.includes(typed) && pair.includes(meant))) return COST.similarLetter;
  return areNeighbors(typed, meant) ? COST.nearbyKey : COST.otherLetter;
}

/** What it costs to type the letter in place of each of a to z. */
const replacementCosts = remembered((typed) =>
  Array.from({ length: 26 }, (_, at) => replacementCost(typed, String.fromCharCode(97 + at))),
);

function gapCost(word: string, at: number, ofVowel: number, ofConsonant: number): number {
  if (at > 0 && word[at] === word[at - 1]) return COST.doubling;
  return VOWELS.includes(word.charAt(at)) ? ofVowel : ofConsonant;
}

/** A weighted Damerau-Levenshtein distance between two words in lower case. */
export function slipCost(typed: string, meant: string): number {
  const missing: number[] = [];
  let above = [0];
  for (let j = 0; j < meant.length; j++) {
    missing.push(gapCost(meant, j, COST.missingVowel, COST.missingConsonant));
    above.push((above[j] ?? 0) + (missing[j] ?? 0));
  }
  // Three rows take turns.
  let [earlier, row] = [above.slice(), above.slice()];

  for (let i = 0; i < typed.length; i++) {
    const extra = gapCost(typed, i, COST.extraVowel, COST.extraConsonant);
    const replacements = replacementCosts(typed.charAt(i));
    row[0] = (above[0] ?? 0) + extra;
    for (let j = 0; j < meant.length; j++) {
      const isSwap = i > 0 && j > 0 && typed[i] === meant[j - 1] && typed[i - 1] === meant[j];
      row[j + 1] = Math.min(
        (above[j] ?? 0) + (replacements[meant.charCodeAt(j) - 97] ?? COST.otherLetter),
        (above[j + 1] ?? 0) + extra,
        (row[j] ?? 0) + (missing[j] ?? 0),
        isSwap ? (earlier[j - 1] ?? 0) + COST.swap : Infinity,
      );
    }
    [earlier, above, row] = [above, row, earlier];
  }
  return (above.at(-1) ?? 0) + (typed[0] === meant[0] ? 0 : COST.firstLetter);
}

const SOUNDS: Record<string, string> = {
  ph: 'f',
  gh: '',
  sh: 'S',
  ch: 'S',
  c: 'k',
  q: 'k',
  x: 'ks',
  z: 's',
  j: 'g',
  kn: 'n',
  wr: 'r',
  wh: 'w',
};

/** The consonants that are heard. Words spelled by ear share this key with the word that was meant. */
export function soundOf(word: string): string {
  return word
    .replace(/(?:ss|[tsc])i(?=[aou])|t(?=u[rnae])/g, 'S')
    .replace(/s?c(?=[eiy])/g, 's')
    .replace(/[pgscw]h|^kn|wr|[cqxzj]/g, (letters) => SOUNDS[letters] ?? letters)
    .replace(/(.)\1+/g, '$1')
    .replace(/^[aeiou]/, 'A')
    .replace(/[aeiouy]/g, '');
}
