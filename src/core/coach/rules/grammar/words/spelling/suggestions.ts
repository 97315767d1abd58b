import { wordSet } from '../../../../../text/word-set.js';
import { rankOf } from '../../../../../english/lexicon/commonness.js';
import { wordListOf } from '../../../../../english/lexicon/dictionary.js';
import { remembered } from '../../../../../english/lexicon/remembered.js';
import { isTerm } from './listed-words.js';
import {
  commonWordsLike,
  longWordsLike,
  oneSlipFrom,
  withAnyLetter,
  withOtherLetterDoubled,
} from './near-words.js';
import { slipCost, soundOf } from './slip-cost.js';

export interface Suggestion {
  text: string;
  /** The size of the slip alone. */
  slip: number;
  /** The size of the slip, plus a charge for rare words. */
  cost: number;
  soundsAlike?: boolean;
}

const COST_OF_RARITY = 0.13;
const COST_OF_MISSING_SPACE = 0.9;
const SLIP_OF_ENDING = 0.5;
/** Two letters that stand twice in a row are typed once: "rember", "containg". */
const SLIP_OF_LOST_REPEAT = 0.7;
const MOST_SLIP_BY_EAR = 4;
/** A wider search costs time, so it is made only for a long word that has no such plain slip. */
const PLAIN_SLIP = 0.85;
const SHORTEST_FOR_WIDER_SEARCH = 6;
const SHORTEST_TERM_TO_SUGGEST = 8;

/** Short words that run into a neighbor. Two other words together are more often a coinage, such as "webhook". */
const RUNS_INTO_NEXT = wordSet(
  'a the of to in on at as is it and for my we you this that with was are be have has not no so if but will can very each every some thank all more',
);
const RUNS_INTO_LAST = wordSet(
  'the of to is it and for you that with was are have has not be this from they we than',
);

const rarityCost = (rank: number): number => COST_OF_RARITY * Math.log(rank + 20);

function splitsOf(word: string): Suggestion[] {
  const splits: Suggestion[] = [];
  for (let at = 1; at < word.length - 1; at++) {
    const [first, second] = [word.slice(0, at), word.slice(at)];
    const rank = Math.max(rankOf(first), rankOf(second));
    if (rank > (at === 1 ? 500 : 3000) || !(RUNS_INTO_NEXT.has(first) || RUNS_INTO_LAST.has(second)))
      continue;
    splits.push({
      text: `${first} ${second}`,
      slip: COST_OF_MISSING_SPACE,
      cost: COST_OF_MISSING_SPACE + rarityCost(rank * 4),
    });
  }
  return splits;
}

/** Spelling by ear goes wrong in several places at once, so there each further slip counts for less. */
const byEar = (slip: number): number => Math.min(0.85 * slip, 0.5 + 0.45 * slip);

function search(word: string): Suggestion[] {
  const sound = soundOf(word);
  const withRightEnding = word
    .replace(/ys$/, 'ies')
    .replace(/y(ed|er|est|ly|ness)$/, 'i$1')
    .replace(/lel?y$/, 'ly');
  const slipTo = (text: string): number => {
    if (text === withRightEnding) return SLIP_OF_ENDING;
    return text.replace(/(..)\1/, '$1') === word ? SLIP_OF_LOST_REPEAT : slipCost(word, text);
  };
  const suggestionOf = (text: string): Suggestion => {
    const slip = slipTo(text);
    const soundsAlike = slip < MOST_SLIP_BY_EAR && soundOf(text) === sound;
    const cost = (soundsAlike ? byEar(slip) : slip) + rarityCost(rankOf(text));
    return { text, slip, cost, soundsAlike };
  };
  const variants = [withRightEnding, ...oneSlipFrom(word), ...withOtherLetterDoubled(word)];
  const list = wordListOf('us');
  const canSuggest = (text: string): boolean =>
    list.canSuggest(text) || (text.length >= SHORTEST_TERM_TO_SUGGEST && text !== word && isTerm(text));
  const words = new Set([...variants.filter(canSuggest), ...commonWordsLike(word)]);
  const found = [...words].map(suggestionOf);
  if (word.length >= SHORTEST_FOR_WIDER_SEARCH && found.every(({ slip }) => slip > PLAIN_SLIP)) {
    const wider = new Set([...withAnyLetter(word), ...longWordsLike(word)].filter(canSuggest));
    found.push(...[...wider].filter((text) => !words.has(text)).map(suggestionOf));
  }
  return [...found, ...splitsOf(word)].sort((a, b) => a.cost - b.cost).slice(0, 5);
}

/** What an unknown word of the letters a to z may stand for, likeliest first. */
export const suggestionsFor = remembered(search);
