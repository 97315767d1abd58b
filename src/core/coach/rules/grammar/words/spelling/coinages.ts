// Words that the dictionary lacks but a reader would accept: regular derivations, compounds and jargon.
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import { basesOf, isExtraWord } from './listed-words.js';

const PREFIXES =
  `anti auto bi bio co counter cross cyber de eco geo hyper inter intra macro mega meta micro mid mini mis mono
  multi nano neo neuro non out over poly post pre proto pseudo re semi sub super tele trans tri ultra un under`.split(
    /\s+/,
  );

/** Suffixes, by the ending of the base that they take the place of: "happy" loses its "y" to "iness". */
const SUFFIXES = [
  {
    replaces: '',
    suffixes: `able er ness less like ish ism ist ize ise ization isation ify ification
      wise ful ship hood esque`.split(/\s+/),
  },
  { replaces: 'e', suffixes: 'able er ish ism ist ize ise ization isation ify ification'.split(' ') },
  { replaces: 'able', suffixes: ['ability'] },
  { replaces: 'ble', suffixes: ['bility'] },
  { replaces: 'y', suffixes: ['iness', 'ize', 'ise', 'ify', 'ically'] },
  { replaces: 'ize', suffixes: ['ization'] },
  { replaces: 'ify', suffixes: ['ification'] },
  { replaces: 'ic', suffixes: ['ically'] },
  { replaces: 'al', suffixes: ['ally', 'ality'] },
  { replaces: 'ive', suffixes: ['ively', 'ivity'] },
  { replaces: 'ed', suffixes: ['edly'] },
  { replaces: 'ing', suffixes: ['ingly'] },
  { replaces: 'ion', suffixes: ['ional'] },
  { replaces: 'ate', suffixes: ['ator', 'ation', 'ative'] },
];

/** As in "technocentric" or "petrophobic". */
const LEARNED_COMPOUND = /^.{3,}o(?:centri(?:c|sm)|phobi[ac]|phil(?:e|ia|ic)|spheres?|morphic|genic)$/;

const isBase = (word: string): boolean => word.length >= 4 && (isWord(word) || isExtraWord(word));

function hasSuffix(word: string): boolean {
  return SUFFIXES.some(({ replaces, suffixes }) =>
    suffixes.some((suffix) => word.endsWith(suffix) && isBase(word.slice(0, -suffix.length) + replaces)),
  );
}

function hasPrefix(word: string): boolean {
  return PREFIXES.some((prefix) => {
    const rest = word.slice(prefix.length);
    return word.startsWith(prefix) && (isBase(rest) || hasSuffix(rest));
  });
}

const isInflection = (word: string): boolean =>
  basesOf(word).some((base) => isBase(base) && !/[^s]s$|ed$/.test(base));

function isCompound(word: string): boolean {
  for (let at = 3; at <= word.length - 3; at++) {
    if (rankOf(word.slice(0, at)) < RARE && rankOf(word.slice(at)) < RARE) return true;
  }
  return false;
}

/** Whether it is a real word with a regular prefix, suffix or ending, as "unmerged" and "tokenizers" are. */
export const isDerived = remembered((word) => {
  const uninflected = word.replace(/s$/, '').replace(/(i[sz])(?:ed|ing)$/, '$1e');
  if (LEARNED_COMPOUND.test(word)) return true;
  return isInflection(word) || hasPrefix(word) || hasSuffix(word) || hasSuffix(uninflected);
});

const LOOSE_SUFFIX = /(?:[ae]nces?|ors?|ees?|ic|al|ism|ate|i[sz]able|ab(?:le|ility)|y|i(?:er|est|ly))$/;
const STEM_ENDINGS = ['', 'e', 'y', 'ic', 'ate', 'ion', 'ia'];

/** As "bobblehead" is. Unlike `isCompound`, it takes rare words too. */
export function joinsTwoWords(word: string): boolean {
  return [...word].some((_, at) => isBase(word.slice(0, at)) && isBase(word.slice(at)));
}

/** Whether it could be a real word with a suffix. Many slips could too, so this is weaker than `isDerived`. */
export function mayBeDerived(word: string): boolean {
  const stem = word.replace(LOOSE_SUFFIX, '');
  const stems = stem === word ? [] : [stem, stem.replace(/(.)\1$/, '$1')];
  return stems.some((start) => STEM_ENDINGS.some((ending) => isBase(start + ending)));
}

/** As "glowy" is made of "glow", and "kmeans" or "ebike" of a letter and a word. */
export function isBuiltOn(word: string, base: string): boolean {
  return (
    isBase(base) &&
    (word === `${base}y` || (/^[ekxz]/.test(word) && word.slice(1) === base && base[0] !== word[0]))
  );
}

/** Whether it is derived, or made of two common words, as "webhook" is. */
export const isCoinage = remembered((word) => isDerived(word) || isCompound(word));
