// What the place of an unknown word says about it: it may be a name, a prefix or part of a foreign phrase.
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import type { Sentence } from '../../../../../english/nodes.js';
import type { Token } from '../../../../../english/token.js';
import { joinsTwoWords } from './coinages.js';
import { certainFixFor, isObviousSlip, isUnknown, verdictOn, type Verdict } from './misspelling.js';
import { suggestionsFor } from './suggestions.js';

const SHORTEST_SLIP_IN_FULL_NAME = 9;
const SHORTEST_SLIP_IN_NAME = 8;
const SHORTEST_KNOWN_SLIP_IN_NAME = 7;
const SHORTEST_SLIP_IN_HEADING = 6;
const SHORTEST_KNOWN_SLIP_IN_COMPOUND = 4;
/** A shorter word that is near no real one is far more often a term or a tool than a slip. */
const SHORTEST_SUSPECT = 9;
const SHORTEST_LOAN = 8;
const LONGEST_PREFIX = 5;
const LARGEST_PLAIN_SLIP = 0.7;
const BESIDE_FOREIGN = { shortest: 6, largestSlip: 1.1 };

export const isCapitalized = (token?: Token): boolean =>
  token?.kind === 'word' && /^\p{Lu}./u.test(token.text);

function isForeign(token?: Token): boolean {
  if (token?.kind !== 'word' || isCapitalized(token) || isWord(token.text)) return false;
  if (/[^ -~’]/.test(token.text)) return true;
  return isUnknown(token.lower) && (verdictOn(token.lower, false)?.level ?? 'suspect') === 'suspect';
}

function isPlainSlip(word: string): boolean {
  if (certainFixFor(word)) return true;
  const [best] = suggestionsFor(word);
  return best !== undefined && best.slip <= LARGEST_PLAIN_SLIP && rankOf(best.text) < RARE;
}

/** A jotting in another language may have none of the small words by which a language is told. */
function isMostlyUnknown({ tokens }: Sentence, { index }: Token): boolean {
  const near = [...tokensBefore(tokens, index), ...tokensAfter(tokens, index)];
  const others = near.filter(({ kind }) => kind === 'word');
  const strange = others.filter(({ lower }) => isUnknown(lower) && !isPlainSlip(lower));
  return strange.length >= 2 && strange.length * 2 > others.length;
}

/** A foreign word that resembles an English one mostly ends otherwise: "famoso", "politica". */
function isSlipAnywhere(word: string): boolean {
  const [best] = suggestionsFor(word);
  if (!best || word.length < BESIDE_FOREIGN.shortest) return false;
  return best.slip <= BESIDE_FOREIGN.largestSlip && best.text.at(-1) === word.at(-1);
}

/** As in "corpus callosum": a Latin ending beside an uncommon word that has one too. */
function isInLatinPhrase(word: string, neighbors: (Token | undefined)[]): boolean {
  const isLatin = (token?: Token): boolean =>
    token?.kind === 'word' && /..(?:[^o]us|is|um|ae|o)$/.test(token.lower) && rankOf(token.lower) === RARE;
  return /(?:[^o]us|is|um|ae)$/.test(word) && neighbors.some(isLatin);
}

/** As in "Quercus robur", where the genus has a capital and the species has none. */
function isSpecies(word: string, genus?: Token): boolean {
  if (!genus || !isCapitalized(genus) || !/(?:a|us|um|is|on)$/.test(genus.lower)) return false;
  // Some are English words too, as "Iris" is, and then the species must show that it is Latin.
  const isLatin =
    (isUnknown(genus.lower) && !isWord(genus.text)) || /(?:[ai][lr]is|ensis|ica|ata)$/.test(word);
  return isLatin && !isPlainSlip(word);
}

/** Products are often named by adding a vowel to a word: "Notebooko". */
const isBrand = (word: string, [fix]: string[]): boolean => /[aioy]$/.test(word) && word.slice(0, -1) === fix;

/** A loan often has a sounded vowel where its English cousin ends in "e" or "y": "literatura". */
const isLoan = (word: string, [fix = '']: string[]): boolean =>
  word.length >= SHORTEST_LOAN &&
  /[^aeiou][ao]$/.test(word) &&
  /[^aeiou][ey]$/.test(fix) &&
  fix.at(-2) === word.at(-2);

const PROGRAM = /^(?:package|library|tool|plugin|module|command|utility|crate|gem|app|program|script)$/;

/** As in "a tool called plannr" and "a small package, plannr, that draws maps". */
function isIntroduced({ index }: Token, { tokens }: Sentence): boolean {
  const lowerAt = (offset: number): string => tokens[index + offset]?.lower ?? '';
  if (lowerAt(-1) === ',') return PROGRAM.test(lowerAt(-2)) && lowerAt(1) === ',';
  return /^(?:called|named)$/.test(lowerAt(-1)) && PROGRAM.test(lowerAt(-2));
}

function shortestSlipIn(word: string, token: Token, { tokens, block }: Sentence): number {
  const isKnown = certainFixFor(word.toLowerCase()) !== undefined;
  const [previous, next] = [tokens[token.index - 1], tokens[token.index + 1]];
  const isCited =
    next?.text === ',' && /^\p{Lu}\.?$/u.test(tokens[token.index + 2]?.text.replace(/^I$/, '') ?? '');
  if (isCited && /^[A-Z]/.test(word)) return Infinity;
  const isNamePosition =
    previous !== undefined || isCapitalized(next) || next?.text === ':' || token.clitic === "'s";
  if (/^[A-Z]/.test(word) && isNamePosition) {
    if (block.kind === 'heading') return SHORTEST_SLIP_IN_HEADING;
    if (isCapitalized(previous) || isCapitalized(next)) return SHORTEST_SLIP_IN_FULL_NAME;
    return isKnown ? SHORTEST_KNOWN_SLIP_IN_NAME : SHORTEST_SLIP_IN_NAME;
  }
  if (!token.text.includes('-')) return 0;
  return isKnown ? SHORTEST_KNOWN_SLIP_IN_COMPOUND : LONGEST_PREFIX + 1;
}

/** `word` is the token as written, or a part of it between hyphens. Undefined if it is probably meant. */
export function verdictInPlace(word: string, token: Token, sentence: Sentence): Verdict | undefined {
  const lower = word.toLowerCase();
  const [previous, next] = [sentence.tokens[token.index - 1], sentence.tokens[token.index + 1]];
  if (word === word.toUpperCase())
    return certainFixFor(lower) || isObviousSlip(lower) ? verdictOn(lower, false) : undefined;
  if (word.length < shortestSlipIn(word, token, sentence)) return undefined;

  const verdict = verdictOn(lower, word !== lower, previous);
  if (!verdict || verdict.isFaint || (verdict.level !== 'misspelled' && isMostlyUnknown(sentence, token)))
    return undefined;
  const isBorrowed = isInLatinPhrase(lower, [previous, next]) || isLoan(lower, verdict.fixes);
  if ((isBorrowed || isIntroduced(token, sentence)) && !certainFixFor(lower)) return undefined;
  if (verdict.level === 'suspect' && (word.length < SHORTEST_SUSPECT || joinsTwoWords(lower)))
    return undefined;
  if (word === lower && isSpecies(lower, previous)) return undefined;
  if (word !== lower && previous && isBrand(lower, verdict.fixes)) return undefined;
  // Many names lie one letter from some rare word.
  const isName = word !== lower && previous !== undefined && sentence.block.kind !== 'heading';
  if (isName && !certainFixFor(lower) && rankOf(verdict.fixes[0] ?? '') === RARE) return undefined;
  // A name may look like a known misspelling, so its repeated use counts for it.
  if (word !== lower && previous) return { ...verdict, level: 'likely' };
  if (verdict.level === 'misspelled' || !(isForeign(previous) || isForeign(next))) return verdict;
  return verdict.level === 'likely' && isSlipAnywhere(lower) ? verdict : undefined;
}
