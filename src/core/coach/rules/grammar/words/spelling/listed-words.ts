// Looks words up in the lists that add to the dictionaries. All words here are in lower case.
import { withEnding } from '../../../../../english/inflect.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { wordSet } from '../../../../../text/word-set.js';
import { EXTRA_WORDS } from './extra-words.js';
import { KNOWN_MISSPELLINGS } from './known-misspellings.js';
import { RARE_WORDS, SOFTWARE_TERMS } from './rare-words.js';

const SHORTEST_BASE = 4;

let terms: ReadonlySet<string> | undefined;
let rareWords: ReadonlySet<string> | undefined;
let corrections: Map<string, string> | undefined;

/** Whether it is jargon, an informal word or a loan, as listed. */
export function isTerm(word: string): boolean {
  return (terms ??= wordSet(`${EXTRA_WORDS} ${SOFTWARE_TERMS}`)).has(word);
}

/** The word that a known misspelling stands for. */
export function correctionOf(word: string): string | undefined {
  corrections ??= new Map(
    KNOWN_MISSPELLINGS.trim()
      .split('\n')
      .flatMap((line) => {
        const [meant = '', ...misspellings] = line.split(' ');
        return misspellings.map((misspelling) => [misspelling, meant] as const);
      }),
  );
  return corrections.get(word);
}

const isListed = (word: string): boolean => isTerm(word) || (rareWords ??= wordSet(RARE_WORDS)).has(word);

/** The words of which this one would be the regular form in -s, -ed or -ing. */
export function basesOf(word: string): string[] {
  const ending = (['s', 'ed', 'ing'] as const).find((known) => word.endsWith(known));
  if (!ending) return [];
  const stem = word.slice(0, -ending.length);
  const bases = [stem, `${stem}e`, stem.slice(0, -1), stem.replace(/ie?$/, 'y')];
  return bases.filter((base) => withEnding(base, ending) === word);
}

/** Whether it is a good word that the dictionaries lack, in any regular form. */
export function isExtraWord(word: string): boolean {
  const american = word.replace(/is(?=(?:e[drs]?|ers|ing|ations?)$)/, 'iz');
  if (isListed(word) || isListed(american)) return true;
  // The dictionary has the right forms of its own words: "committed", and not "commited".
  const isListedBase = (base: string): boolean =>
    base.length >= SHORTEST_BASE && isListed(base) && (word.endsWith('s') || !isWord(base));
  return basesOf(word).some(isListedBase) && correctionOf(word) === undefined;
}
