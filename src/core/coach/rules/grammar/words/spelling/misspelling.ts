// Decides whether a word that the dictionary lacks is a slip, and for what.
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import type { Token } from '../../../../../english/token.js';
import { isCoinage, isExtraWord } from './coinages.js';
import { suggestionsFor, type Suggestion } from './suggestions.js';

const SHORTEST = 3;
const LONGEST = 24;
/** Three letters are as often a command or an abbreviation as a slip, unless it is one for "the" or "and". */
const RANK_OF_EVERYDAY_WORDS = 400;
const OBVIOUS = { shortest: 6, largestSlip: 0.75, rank: 3500, lead: 0.4 };
const FIX_SPREAD = 0.6;
const COST_OF_BAD_FIT = 0.3;
const TAKES_BASE_FORM =
  /^(?:will|would|can|could|should|must|might|may|don't|didn't|doesn't|can't|won't|a|an|each|every)$/;
const TAKES_PLURAL = /^(?:these|those|many|several|few|two|three|various)$/;

/** Whether a word in lower case is missing however it is capitalized. */
export const isUnknown = remembered(
  (word) => /^[a-z]+$/.test(word) && !isWord(word.toUpperCase()) && !isExtraWord(word),
);

/** As in "sooooo" and "lovin". */
function isPlayful(word: string): boolean {
  return (
    /(.)\1{3}|(.)\2\2$|aaa|iii|uuu/.test(word) ||
    (word.endsWith('in') && isWord(`${word}g`) && word.length < 8)
  );
}

/** Whether the word is likelier a slip for the suggestion than a word that the dictionary lacks. */
function isConvincing(word: string, { text, slip, cost }: Suggestion, mayBeName: boolean): boolean {
  // A short word is close to some other word by chance, and a long one seldom is.
  const mostCost = Math.min(1.15 + 0.19 * word.length, 3) - (mayBeName ? 0.5 : 0);
  if (cost > mostCost || (word.length === SHORTEST && rankOf(text) > RANK_OF_EVERYDAY_WORDS)) return false;
  if (isCoinage(word) && !text.includes(' ')) return slip <= 0.85 && cost <= 1.9;
  if (rankOf(text) < RARE || text.includes(' ')) return true;
  return word.length >= 9 || (!mayBeName && slip <= (word.length >= 7 ? 0.8 : 0.6));
}

/** One small slip in a long, common word that no other word comes near, as in "recieve". Nobody means it. */
export function isObviousSlip(word: string): boolean {
  const [best, second] = suggestionsFor(word);
  if (!best || word.length < OBVIOUS.shortest || best.slip > OBVIOUS.largestSlip || isCoinage(word))
    return false;
  // The name of a background program, such as "dockerd".
  if (/[^e]d$/.test(word) && isWord(word.slice(0, -1))) return false;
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

/** The fixes for an unknown word in lower case, best first. There are none if it is probably meant. */
export function fixesFor(word: string, mayBeName: boolean, previous?: Token): string[] {
  if (word.length < SHORTEST || word.length > LONGEST || isPlayful(word)) return [];
  const suggestions = suggestionsFor(word);
  const [best] = suggestions;
  if (!best || !isConvincing(word, best, mayBeName)) return [];
  const costHere = ({ text, cost }: Suggestion): number =>
    cost + (fitsAfter(previous, text) ? 0 : COST_OF_BAD_FIT);
  return suggestions
    .filter(({ cost }) => cost <= best.cost + FIX_SPREAD)
    .sort((a, b) => costHere(a) - costHere(b))
    .slice(0, 3)
    .map(({ text }) => text);
}
