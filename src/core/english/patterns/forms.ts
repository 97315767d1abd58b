// Words by the forms that they can be, as values for patterns. They go by the dictionary, since a slip misleads the tagger.
import { canBeAdjective, canBeNoun, numberOf, readingsOf } from '../readings.js';
import { isContentWord } from '../word-classes.js';
import { allOf, anyOf, formOf, not, type WordTest } from './pattern.js';

export const BASE_FORM: WordTest = (token) => {
  const { base, participle, past } = readingsOf(token);
  return base !== undefined && !participle && !past && isContentWord(token);
};
export const S_FORM: WordTest = (token) => readingsOf(token).third !== undefined && isContentWord(token);
export const PAST_FORM: WordTest = (token) => {
  const { base, past } = readingsOf(token);
  return past !== undefined && !base && isContentWord(token);
};
export const PLURAL_FORM: WordTest = (token) => numberOf(token) === 'plural' && isContentWord(token);
export const ING_FORM: WordTest = (token) => readingsOf(token).ing !== undefined && isContentWord(token);

/** The dictionary knows most of these as nouns too, but seldom is one a noun without an article. */
const USUALLY_VERB =
  formOf(`go, get, make, take, give, see, know, think, say, tell, find, keep, let, put, come,
  look, feel, try, ask, read, write, run, build, send, show, buy, pay, meet, leave, bring, hold, move, turn, want`);
const NO_NOUN = anyOf(USUALLY_VERB, not(canBeNoun, canBeAdjective));

/** A bare verb that is hardly anything else. */
export const SURE_VERB = allOf(BASE_FORM, NO_NOUN);
export const SURE_S_VERB = allOf(S_FORM, NO_NOUN);
/** A noun that can be no verb, and is no adverb of time. */
export const SURE_NOUN: WordTest = (token) => {
  const { base, third, past, ing } = readingsOf(token);
  return token.pos === 'NOUN' && isContentWord(token) && canBeNoun(token) && !(base ?? third ?? past ?? ing);
};
/** An adjective that can be neither a noun nor a verb. */
export const SURE_ADJECTIVE: WordTest = (token) =>
  token.pos === 'ADJ' && isContentWord(token) && !Object.values(readingsOf(token)).some(Boolean);
/** An adverb in -ly. */
export const LY: WordTest = ({ pos, lower }) => pos === 'ADV' && lower.endsWith('ly');
