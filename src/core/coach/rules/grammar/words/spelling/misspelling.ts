// Decides whether a word that the dictionary lacks is a slip, and for what.
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import type { Token } from '../../../../../english/token.js';
import { isBuiltOn, isCoinage, isDerived, mayBeDerived } from './coinages.js';
import { correctionOf, isExtraWord } from './listed-words.js';
import { slipCost } from './slip-cost.js';
import { suggestionsFor, type Suggestion } from './suggestions.js';

export interface Verdict {
  /**
   * How much it takes to show that the word is meant.
   * `misspelled`: only the user's dictionary. `likely`: repeated use. `suspect`: one more use, anywhere.
   */
  level: 'misspelled' | 'likely' | 'suspect';
  /** Best first. There are none if the nearest word is a long shot. */
  fixes: string[];
  /** A suspect that looks more like a term than a slip. It still marks its neighbors as foreign. */
  isFaint?: boolean;
}

const SHORTEST = 3;
const LONGEST = 24;
/** Three letters are as often a command or an abbreviation as a slip, unless it is one for "the" or "and". */
const RANK_OF_EVERYDAY_WORDS = 400;
const OBVIOUS = { shortest: 6, largestSlip: 0.75, rank: 3500, lead: 0.4 };
/** One letter that is missing, extra, misplaced or hit in place of its neighbor. */
const ONE_SLIP = 1.1;
/** A doubling, a swap, a missing letter, or one vowel or sound for another. */
const SMALL_SLIP = 0.85;
/** Any one wrong letter, or two small slips. */
const WRONG_LETTER = 1.41;
const DOUBLING_SLIP = 0.4;
const SHORTEST_LONG_WORD = 7;
const SHORTEST_SOUND_ALIKE = 11;
const SUSPECT = { shortest: 7, largestSlipPerLetter: 0.28 };
/** The search leaves names out. These are the ones that everybody writes, and long enough to be told apart. */
const CALENDAR_WORDS =
  'tuesday wednesday thursday saturday january february september october november december'.split(' ');
const FIX_SPREAD = 0.6;
const COST_OF_BAD_FIT = 0.3;
const COST_OF_OTHER_VOWEL = 0.15;
/** A final "y" is heard, so it is seldom written for a silent "e". */
const COST_OF_SILENT_END = 0.6;
const TAKES_BASE_FORM =
  /^(?:will|would|can|could|should|must|might|may|don't|didn't|doesn't|can't|won't|a|an|each|every)$/;
const TAKES_PLURAL = /^(?:these|those|many|several|few|two|three|various)$/;

/** Whether a word in lower case is missing however it is capitalized. */
export const isUnknown = remembered(
  (word) => /^[a-z]+$/.test(word) && !isWord(word.toUpperCase()) && !isExtraWord(word),
);

/** As in "sooooo" and "lovin". */
export function isPlayful(word: string): boolean {
  return (
    /(.)\1{3}|(.)\2\2$|aaa|iii|uuu/.test(word) ||
    (word.endsWith('in') && isWord(`${word}g`) && word.length < 8)
  );
}

/** Names and coinages tend to differ from a word at one end: "Pinterest", "Marketo". Slips are mostly inside it. */
const hasSameEnds = (word: string, { text }: Suggestion): boolean =>
  word[0] === text[0] && word.at(-1) === text.at(-1);

/** A slip can make a coinage by chance, as in "newletter". */
function outweighsCoinage(word: string, best: Suggestion): boolean {
  const { slip, cost } = best;
  if (slip <= DOUBLING_SLIP || (slip <= SMALL_SLIP && cost <= 1.9)) return true;
  if (word.length <= SHORTEST_LONG_WORD || !hasSameEnds(word, best)) return false;
  // Another vowel as often makes another good word: "oversample", "bikeshop".
  const changesVowel = best.soundsAlike === true && best.text.length === word.length;
  if (changesVowel && rankOf(best.text) === RARE) return false;
  return isDerived(word) ? slip <= 0.7 && rankOf(best.text) < RARE : slip <= 1;
}

/** So many consonants are not the same by chance, however wrong the vowels: "beaurocracy". */
const isLongSoundAlike = (word: string, best: Suggestion): boolean =>
  word.length >= SHORTEST_SOUND_ALIKE &&
  best.soundsAlike === true &&
  hasSameEnds(word, best) &&
  !isCoinage(word);

/** Whether the word is likelier a slip for the suggestion than a word that the dictionary lacks. */
function isConvincing(word: string, best: Suggestion, mayBeName: boolean): boolean {
  const { text, slip, cost } = best;
  if (!mayBeName && isLongSoundAlike(word, best)) return true;
  const isSplit = text.includes(' ');
  const isLong = word.length >= SHORTEST_LONG_WORD;
  if (mayBeName && (isSplit || (slip > SMALL_SLIP && !hasSameEnds(word, best)))) return false;
  // A short word is close to some other word by chance, and a long one seldom is.
  const chargeForName =
    isLong && slip <= (word.length > SHORTEST_LONG_WORD ? ONE_SLIP : SMALL_SLIP) ? 0 : 0.5;
  const mostCost = Math.min(1.15 + 0.19 * word.length, 3) - (mayBeName ? chargeForName : 0);
  if (cost > mostCost || (word.length === SHORTEST && rankOf(text) > RANK_OF_EVERYDAY_WORDS)) return false;
  if (isCoinage(word) && !isSplit) return outweighsCoinage(word, best);
  if (rankOf(text) < RARE || isSplit || word.length >= 9) return true;
  if (mayBeName) return word.length > SHORTEST_LONG_WORD && slip <= ONE_SLIP && hasSameEnds(word, best);
  if (word.length === 6) return slip <= (best.soundsAlike ? SMALL_SLIP : 0.8);
  return slip <= (isLong ? ONE_SLIP : 0.6);
}

/** More than one wrong letter is believable only in a long word, or in a common one that sounds the same. */
function isLongShot(word: string, suggestion: Suggestion): boolean {
  const { text, slip, soundsAlike } = suggestion;
  if (isLongSoundAlike(word, suggestion)) return false;
  if (rankOf(text) === RARE) return slip > Math.max(WRONG_LETTER, (soundsAlike ? 0.17 : 0.14) * word.length);
  return !soundsAlike && slip > Math.max(1.5, 0.2 * word.length);
}

/** As in "shouldnt", which is for the rule about apostrophes. */
const lacksApostrophe = (word: string): boolean => isWord(word.replace(/(?:t|d|re|ve|ll)$/, "'$&"));

/** A long word spelled as it sounds, as in "seperate". Who writes it once will write it again. */
function isSpelledByEar(word: string, best: Suggestion): boolean {
  if (isLongSoundAlike(word, best)) return true;
  const isClose = best.soundsAlike === true && best.slip <= SMALL_SLIP && hasSameEnds(word, best);
  return isClose && word.length > SHORTEST_LONG_WORD && !isCoinage(word);
}

/** One small slip in a long, common word that no other word comes near, as in "recieve". Nobody means it. */
export function isObviousSlip(word: string): boolean {
  const [best, second] = suggestionsFor(word);
  if (!best || word.length < OBVIOUS.shortest || best.slip > OBVIOUS.largestSlip || isCoinage(word))
    return false;
  if ((correctionOf(word) ?? best.text) !== best.text) return false;
  // Programs are named so: "dockerd", "mappr", "pprint".
  if (/[^e][dr]$/.test(word) && isWord(word.slice(0, -1))) return false;
  if (best.text === word.replace(/r$/, 'er') || best.text === word.slice(1)) return false;
  // Another ending or another vowel often makes a real term that the dictionary lacks: "extrema", "gapping".
  const hasOtherLetter =
    word.length === best.text.length && [...word].some((letter) => !best.text.includes(letter));
  if (
    word.at(-1) !== best.text.at(-1) ||
    /(.)\1(?:ing|ed|)$/.test(word) ||
    (hasOtherLetter && word.length < 9)
  )
    return false;
  return rankOf(best.text) < OBVIOUS.rank && (!second || second.cost - best.cost > OBVIOUS.lead);
}

function fitsAfter(previous: Token | undefined, fix: string): boolean {
  const isPlural = /[^su]s$/.test(fix);
  if (TAKES_PLURAL.test(previous?.lower ?? '')) return isPlural;
  return !TAKES_BASE_FORM.test(previous?.lower ?? '') || !isPlural;
}

/** The vowels that get mixed up are the unstressed ones, and a short word is mostly stressed on its first, unless that is a prefix. */
function changesStressedVowel(word: string, fix: string): boolean {
  const at = word.search(/[aeiou]/);
  const isOnlyChange = word.slice(0, at) === fix.slice(0, at) && word.slice(at + 1) === fix.slice(at + 1);
  return isOnlyChange && word.length < SHORTEST_LONG_WORD && !/^[bdr][ei]/.test(word);
}

function fixesFor(word: string, previous?: Token): string[] {
  const suggestions = suggestionsFor(word);
  const leastCost = suggestions[0]?.cost ?? 0;
  const costHere = ({ text, cost }: Suggestion): number =>
    cost +
    (fitsAfter(previous, text) ? 0 : COST_OF_BAD_FIT) +
    (word.endsWith('y') && /[^aeiou]e$/.test(text) ? COST_OF_SILENT_END : 0) +
    (changesStressedVowel(word, text) ? COST_OF_OTHER_VOWEL : 0);
  return suggestions
    .filter((suggestion) => suggestion.cost <= leastCost + FIX_SPREAD && !isLongShot(word, suggestion))
    .sort((a, b) => costHere(a) - costHere(b))
    .slice(0, 3)
    .map(({ text }) => text);
}

/** For a known misspelling, or a slip in the name of a day or a month. */
export function certainFixFor(word: string): string | undefined {
  const isMeant = (name: string): boolean =>
    name[0] === word[0] && name.at(-1) === word.at(-1) && slipCost(word, name) <= ONE_SLIP;
  return correctionOf(word) ?? CALENDAR_WORDS.find(isMeant);
}

/** For an unknown word, given in lower case. Undefined if it is probably meant. */
export function verdictOn(word: string, mayBeName: boolean, previous?: Token): Verdict | undefined {
  const correction = certainFixFor(word);
  if (correction) return { level: 'misspelled', fixes: [correction] };
  if (word.length < SHORTEST || word.length > LONGEST || isPlayful(word)) return undefined;
  const [best] = suggestionsFor(word);
  if (!best || isBuiltOn(word, best.text)) return undefined;
  // A stray first letter is rare, so "utopic" is no slip for "topic".
  if (best.text === word.slice(1) && mayBeDerived(word)) return undefined;
  if (isConvincing(word, best, mayBeName)) {
    if (!isLongShot(word, best)) {
      const isCertain = !mayBeName && (isObviousSlip(word) || isSpelledByEar(word, best));
      return { level: isCertain ? 'misspelled' : 'likely', fixes: fixesFor(word, previous) };
    }
    if (!mayBeName && rankOf(best.text) < RARE) return { level: 'likely', fixes: [] };
  }
  const isNearAWord =
    word.length >= SUSPECT.shortest && best.slip <= SUSPECT.largestSlipPerLetter * word.length;
  if (mayBeName || !isNearAWord || isCoinage(word) || lacksApostrophe(word)) return undefined;
  const isFaint = mayBeDerived(word) || !hasSameEnds(word, best);
  return { level: 'suspect', fixes: [], ...(isFaint && { isFaint }) };
}
