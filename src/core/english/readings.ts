// What a word can be, going by its form and the dictionary, whatever it was tagged as.
import { remembered } from './lexicon/remembered.js';
import { conjugate, irregularNouns, irregularVerbs, pluralOf, withEnding, type VerbForm } from './inflect.js';
import { isWord } from './lexicon/dictionary.js';
import type { Token } from './token.js';
import { NUMBERLESS } from './noun-classes.js';

export type GrammaticalNumber = 'singular' | 'plural';

/** For each form that the word can be, its lemma. "Found" is the base of "found" and the past of "find". */
export type Readings = Partial<Record<VerbForm | GrammaticalNumber, string>>;

const MOST_REMEMBERED = 20_000;
const irregular = new Map<string, Readings>();
for (const verb of irregularVerbs.values()) {
  for (const form of ['past', 'participle'] as const) {
    for (const word of verb[form]) irregular.set(word, { ...irregular.get(word), [form]: verb.base });
  }
}
for (const [singular, plural] of irregularNouns) irregular.set(plural, { plural: singular });

/** The dictionary gives a possessive to nouns only. */
const isNoun = (word: string): boolean => word.length > 1 && isWord(`${word}'s`);

function isVerb(word: string): boolean {
  if (irregularVerbs.has(word)) return true;
  return word.length > 2 && isWord(withEnding(word, 'ed')) && isWord(conjugate(word, 'ing')) && isWord(word);
}

function possibleLemmas(word: string, ending: string): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  return [`${stem}e`, stem, stem.slice(0, -1), stem.replace(/ie?$/, 'y'), stem.replace(/e$/, 'is')];
}

function read(word: string): Readings {
  const verbBehind = (ending: string, form: VerbForm): string | undefined =>
    possibleLemmas(word, ending).find((lemma) => conjugate(lemma, form) === word && isVerb(lemma));
  const past = verbBehind('ed', 'past');
  const third = verbBehind('s', 'third');
  const readings: Readings = {
    base: !third && isVerb(word) ? word : undefined,
    third,
    past,
    participle: past,
    ing: verbBehind('ing', 'ing'),
    singular: undefined,
    plural: possibleLemmas(word, 's').find((lemma) => pluralOf(lemma) === word && isNoun(lemma)),
    ...irregular.get(word),
  };
  if (!readings.plural && isNoun(word)) readings.singular = word;
  return readings;
}

const readingsOfWord = remembered(read, MOST_REMEMBERED);

const NO_READINGS: Readings = {};
const takesEndingOfAdjective = remembered((word) => isWord(`${word}ness`) || isWord(`${word}ly`));

export function readingsOf({ kind, lower, clitic }: Token): Readings {
  return kind !== 'word' || clitic ? NO_READINGS : readingsOfWord(lower);
}

export function canBeNoun(token: Token): boolean {
  const { singular, plural } = readingsOf(token);
  return Boolean(singular ?? plural);
}

export function canBeFinite(token: Token): boolean {
  const { base, third, past } = readingsOf(token);
  return Boolean(base ?? third ?? past);
}

export function canBeAdjective({ pos, lower }: Token): boolean {
  return pos === 'ADJ' || takesEndingOfAdjective(lower);
}

/** Of a common noun. Undefined if its form does not tell. */
export function numberOf(token: Token): GrammaticalNumber | undefined {
  if (NUMBERLESS.has(token.lower)) return undefined;
  const { singular, plural } = readingsOf(token);
  if (plural) return 'plural';
  return singular && !/(?:[^siu]s|[^o]i|ata|aux)$/.test(singular) ? 'singular' : undefined;
}

/** Undefined if it is not a singular noun that has a plural. */
export function pluralFor(token: Token): string | undefined {
  if (numberOf(token) !== 'singular') return undefined;
  const plural = pluralOf(token.lower);
  return isWord(plural) ? plural : undefined;
}
