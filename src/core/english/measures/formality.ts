import type { Sentence } from '../nodes.js';
import { stemOf, type Token } from '../token.js';
import { syllablesOf } from './syllables.js';
import { wordSet } from '../../text/word-set.js';

const FIRST_PERSON = wordSet('i me my mine myself im ive');
const SECOND_PERSON = wordSet('you your yours yourself u ur');
const CHATTY =
  wordSet(`lol haha hey hi yeah yep yup nope ok okay oh wow huh hmm um uh ugh oops btw imo imho omg idk thx
  thanks cheers gonna wanna gotta kinda sorta dunno ain't y'all dude guy guys folks stuff cool awesome crazy weird stupid
  damn hell crap shit sucks dont cant didnt doesnt wont isnt thats cuz tho anyway anyways super totally`);
const EVERYDAY =
  wordSet(`just really pretty very so maybe actually basically probably too here now then thing things lot
  lots bit get got getting go going like think guess know try great good nice bad big little fine sure something anything`);
const LOOSE_OPENERS = wordSet('and but so or well also');
const ABSTRACT_ENDING = /..(?:tion|sion|ment|ity|ance|ence|ism|ive|ous|ial|ical)s?$/;

/**
 * Fitted by ridge regression (penalty 1) to 1,500 sentences of news, blogs and forums in the SQUINKY! corpus (Lahiri 2015),
 * which readers rated from 1 (informal) to 7 (formal).
 */
const BASE_RATING = 2.08;
const LENGTH_WEIGHT = 0.49;
const LONGEST_SENTENCE = 40;

/** Each weight multiplies the square root of the number of words that pass its test. */
const WORD_SIGNS: [weight: number, test: (word: Token) => boolean][] = [
  [0.26, ({ text }) => text.length >= 7],
  [0.14, (word) => syllablesOf(word) >= 3],
  [0.14, ({ lower }) => ABSTRACT_ENDING.test(lower)],
  [0.11, ({ pos, kind }) => pos === 'PROPN' && kind === 'word'],
  [-0.1, ({ pos }) => pos === 'ADV'],
  [-0.26, ({ clitic, pos }) => clitic !== '' && (clitic !== "'s" || pos === 'PRON')],
  [-0.3, ({ lower }) => EVERYDAY.has(lower)],
  [-0.3, (word) => SECOND_PERSON.has(stemOf(word))],
  [-0.37, (word) => FIRST_PERSON.has(stemOf(word))],
  [-0.53, ({ lower }) => CHATTY.has(lower)],
];

const SENTENCE_SIGNS: [weight: number, test: (sentence: Sentence) => boolean][] = [
  [-0.38, ({ text }) => text.includes('!')],
  [-0.42, ({ text }) => text.includes('?')],
  [-0.46, ({ words }) => LOOSE_OPENERS.has(words[0]?.lower ?? '')],
  [-0.57, ({ text }) => text.includes('..') || text.includes('…')],
  [-0.71, lacksCapitals],
];

/** The mean ratings that stand at the ends of the scale. Whole texts seldom go beyond them. */
const VERY_FORMAL_RATING = 5.4;
const VERY_CASUAL_RATING = 1.8;

/** A list item or a table cell may start in lower case in any register. */
function lacksCapitals({ words, block }: Sentence): boolean {
  const startsLow = block.kind === 'paragraph' && /^\p{Ll}/u.test(words[0]?.text ?? '');
  return startsLow || words.some(({ text }) => text === 'i');
}

/** How readers would rate the sentence, from 1 (informal) to 7 (formal). */
export function ratingOf(sentence: Sentence): number {
  const words = sentence.words.slice(0, LONGEST_SENTENCE);
  let rating = BASE_RATING + LENGTH_WEIGHT * Math.log(words.length);
  for (const [weight, test] of WORD_SIGNS) rating += weight * Math.sqrt(words.filter(test).length);
  for (const [weight, test] of SENTENCE_SIGNS) if (test(sentence)) rating += weight;
  return rating;
}

/** From 1 (very formal) to 5 (very casual). */
export function formalityOf(meanRating: number): number {
  const casualness = (VERY_FORMAL_RATING - meanRating) / (VERY_FORMAL_RATING - VERY_CASUAL_RATING);
  return 1 + 4 * Math.min(1, Math.max(0, casualness));
}
