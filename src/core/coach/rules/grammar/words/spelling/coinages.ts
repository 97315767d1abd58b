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

/** Each suffix, then what the base may have lost to it. */
const SUFFIXES =
  `able,,e ability,able bility,ble er,,e ness, iness,y less, like, ish,,e ism,,e ist,,e ize,,e,y ise,,e,y ization,,e,ize
  isation,,e ify,,e,y ification,ify,,e wise, ful, ship, hood, esque, ically,ic ally,al ively,ive edly,ed ingly,ing ality,al ivity,ive
  ional,ion ator,ate ation,ate ative,ate ically,y`
    .split(/\s+/)
    .map((entry) => entry.split(','));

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
  return SUFFIXES.some(
    ([suffix = '', ...losses]) =>
      word.endsWith(suffix) && losses.some((lost) => isBase(word.slice(0, -suffix.length) + lost)),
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
