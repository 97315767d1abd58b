// Words that the dictionary lacks but a reader would accept: regular derivations, compounds and jargon.
import { withEnding } from '../../../../../english/inflect.js';
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import { EXTRA_WORDS } from './extra-words.js';
import { RARE_WORDS } from './rare-words.js';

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

const ENDINGS = ['s', 'ed', 'ing'] as const;

let extraWords: Set<string> | undefined;

/** Whether it is on our own list of jargon, informal words and loans, in any regular form. */
export function isExtraWord(word: string): boolean {
  const words = (extraWords ??= new Set(`${EXTRA_WORDS} ${RARE_WORDS}`.trim().split(/\s+/)));
  const base = word.replace(/(?:s|ed|ing)$/, '');
  return (
    words.has(word) ||
    (base.length > 3 && (words.has(base) || (/(?:ed|ing)$/.test(word) && words.has(`${base}e`))))
  );
}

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

function isInflection(word: string): boolean {
  const bases = [
    word.slice(0, -1),
    word.replace(/(?:es|ed|ing)$/, ''),
    word.replace(/ing$/, 'e'),
    word.replace(/ie[sd]$/, 'y'),
  ];
  return bases.some(
    (base) =>
      isBase(base) && !/[^s]s$|ed$/.test(base) && ENDINGS.some((ending) => withEnding(base, ending) === word),
  );
}

function isCompound(word: string): boolean {
  for (let at = 3; at <= word.length - 3; at++) {
    if (rankOf(word.slice(0, at)) < RARE && rankOf(word.slice(at)) < RARE) return true;
  }
  return false;
}

/** Whether it is built from real words in a regular way, as "unmerged", "tokenizers" and "webhook" are. */
export const isCoinage = remembered((word) => {
  const uninflected = word.replace(/s$/, '').replace(/(i[sz])(?:ed|ing)$/, '$1e');
  return (
    isInflection(word) || hasPrefix(word) || hasSuffix(word) || hasSuffix(uninflected) || isCompound(word)
  );
});
