import { remembered } from '../lexicon/remembered.js';
import { cliticOf, type Token } from '../token.js';
import { ONE_FEWER, ONE_MORE } from './syllable-patterns.js';
import { spokenVowelRuns } from './vowel-runs.js';

/** "isn't" and "couldn't" gain a syllable where "don't" and "aren't" do not, and "boss's" where "cat's" does not. */
const SOUNDED_CLITIC = /(?:[^aeiouy]n't|(?:[sxz]|[cs]h|[cgsz]e)'s|[^aeiouy]'(?:ll|ve|d))$/;
const LONGEST_WORD = 40;
const MOST_REMEMBERED = 20_000;

/** The patterns letter by letter, so that a search ends at the first letter that none goes on with. */
interface Letters {
  step: number;
  next?: Map<string, Letters>;
}

let patterns: Letters | undefined;

function patternTree(): Letters {
  const root: Letters = { step: 0, next: undefined };
  for (const [table, step] of [
    [ONE_MORE, 1],
    [ONE_FEWER, -1],
  ] as const) {
    for (const pattern of table.trim().split(/\s/)) {
      let node = root;
      for (const letter of pattern) {
        const child = node.next?.get(letter) ?? { step: 0, next: undefined };
        (node.next ??= new Map()).set(letter, child);
        node = child;
      }
      node.step = step;
    }
  }
  return root;
}

function correctionFor(word: string): number {
  const marked = `^${word}$`;
  let correction = 0;
  for (let start = 0; start < marked.length; start++) {
    let node: Letters | undefined = (patterns ??= patternTree());
    for (let end = start; (node = node.next?.get(marked.charAt(end))); end++) {
      if (node.step && marked.indexOf(marked.slice(start, end + 1)) === start) correction += node.step;
    }
  }
  return correction;
}

/** Of a run of the letters a to z. One without a vowel is spelled out, as "html" is, unless it is a hum. */
function syllablesOfLetters(word: string): number {
  if (/[aeiouy]/.test(word)) return Math.max(1, spokenVowelRuns(word) + correctionFor(word));
  return /^(?:h+m+|m{2,}|sh+|st|nd|rd|th|s)$/.test(word) ? 1 : Math.min(word.length, 4);
}

function count(lower: string): number {
  const clitic = cliticOf(lower);
  const stem = lower.slice(0, Math.min(LONGEST_WORD, lower.length - clitic.length));
  const plain = stem
    .replace(/é(?=e?s?$)/, 'ay')
    .normalize('NFD')
    .replace(/[\p{M}'\u00ad]/gu, '');
  const parts: string[] = plain.match(/[a-z]+/g) ?? [];
  const syllables = parts.reduce((sum, part) => sum + syllablesOfLetters(part), 0);
  return Math.max(1, syllables) + Number(clitic !== '' && SOUNDED_CLITIC.test(lower));
}

const syllablesOfWord = remembered(count, MOST_REMEMBERED);

/** A number counts as one syllable, however it is spoken. */
export function syllablesOf({ kind, lower }: Token): number {
  return kind === 'word' ? syllablesOfWord(lower) : 1;
}
