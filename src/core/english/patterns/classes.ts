// Kinds of neighbor that patterns name, built on the closed word classes. They hold where a slip has misled the tagger.
import { startsWithCapital } from '../../text/letter-case.js';
import { wordSet } from '../../text/word-set.js';
import { withEnding } from '../inflect.js';
import { isWord } from '../lexicon/dictionary.js';
import type { Token } from '../token.js';
import {
  ARTICLES,
  AUXILIARIES,
  INDEFINITES,
  MID_ADVERBS,
  MODALS,
  FINITE_HAVE,
  OBJECT_PRONOUNS,
  PLURAL_QUANTIFIERS,
  SUBJECT_PRONOUNS,
} from '../word-classes.js';
import { allOf, anyOf, endingIn, formOf, not, optional, type WordTest } from './pattern.js';
import { ADJECTIVE, CLAUSE_END, CLAUSE_START, NOUN, VERB } from './tags.js';

/** Not "her" or "that", which may as well stand alone. */
export const ARTICLE_OR_OWNER = anyOf(ARTICLES, 'my, your, his, its, our, their');
export const OBJECT_START = anyOf(ARTICLE_OR_OWNER, OBJECT_PRONOUNS);
export const PERSON = anyOf(SUBJECT_PRONOUNS, 'you');
export const SEVERAL = anyOf(
  PLURAL_QUANTIFIERS,
  'two, three, four, five, six, seven, eight, nine, ten, twelve, twenty',
);
export const PERIOD = anyOf('moment, minute, hour, day, night, week, month, year, decade');
/** Not "to" or "over", which have other uses. */
export const PREPOSITION =
  anyOf(`of, for, with, from, by, at, into, onto, upon, in, on, about, through, within,
  without, between, among, despite, under, against, toward, towards`);
export const PHRASE_END = anyOf(CLAUSE_END, PREPOSITION);

export const MID_ADVERB = anyOf(MID_ADVERBS, 'actually, probably, definitely, certainly, simply, all');
export const COMPARATIVE = anyOf(`more, less, fewer, better, worse, rather, other, greater, higher, lower,
  larger, smaller, bigger, faster, slower, easier, harder, longer, shorter, older, younger, cheaper, stronger,
  weaker, taller, simpler, safer, smarter, quicker, wider, deeper, heavier, lighter, closer, nicer, newer, happier`);
export const SUPERLATIVE = ({ lower, pos }: Token): boolean =>
  /^(?:best|worst)$/.test(lower) ||
  (pos === 'ADJ' && lower.endsWith('est') && isWord(`${lower.slice(0, -2)}r`));
/** What someone or something is often said to be. */
export const STATE = anyOf(`ok, okay, fine, sure, right, wrong, welcome, able, unable, ready, aware, afraid,
  glad, sorry, happy, worth, possible, impossible, likely, unlikely, true, easy, hard, difficult, important,
  necessary, good, great, nice, better, best, free, late, busy, done, gone, here, interested, available, correct`);

const LINKER = anyOf(`and, but, so, because, if, when, while, since, although, though, unless, until,
  that, whether, cause, cos, cuz`);
export const THINKING = anyOf(
  formOf('think, know, hope, guess, believe, say, suppose, realize, realise, mean, bet'),
  'sure, glad, maybe, perhaps',
);
export const CLAUSE_OPENING = anyOf(CLAUSE_START, LINKER);
/** A subject is likely to come next. */
export const SUBJECT_CUE = anyOf(CLAUSE_OPENING, THINKING);

export const MODAL = anyOf(MODALS, endingIn("'ll"));
export const HAVE = anyOf(FINITE_HAVE, 'having', endingIn("'ve"));
export const IS_OR_HAS = anyOf("is, are, was, were, has, isn't, aren't, wasn't, weren't, hasn't");
/** "Don't", or the "not" of "do not" and "will not". */
export const NEGATED_HELPER = anyOf(
  "don't, doesn't, didn't",
  ({ lower }, previous) =>
    lower === 'not' &&
    /^(?:do|does|did|will|would|could|should|can|must|may|might)$/.test(previous?.lower ?? ''),
);
/** A verb in its base form is likely to come next. */
export const BARE_VERB_CUE = anyOf(MODAL, NEGATED_HELPER);
/** A verb is likely to come next. */
export const VERB_CUE = anyOf(BARE_VERB_CUE, SUBJECT_PRONOUNS, "please, let's");
export const VERB_OF_PLACE = formOf(`live, work, stay, get, come, sit, stand, arrive, stop, move, eat, meet,
  drive, walk, wait, put, leave, sleep, study, travel, click, happen, exist`);

const TAKES_CLAUSE =
  formOf(`think, know, hope, guess, believe, say, suppose, realize, realise, mean, bet, feel,
  see, seem, find, ensure, assume, show, understand, hear, tell, note, notice, remember, agree, suggest, argue,
  decide, admit, imagine, suspect, claim, check, do, pretend, swear, forget, learn, discover, prove, indicate,
  confirm, reckon, figure, wish, insist, worry, go`);
/** Its object is a thing, not a clause as in "I think it's magic". */
export const VERB_WITH_OBJECT = allOf(anyOf(VERB, formOf('have')), not(TAKES_CLAUSE));

const IRREGULAR_PARTICIPLES = wordSet(`been done gone had got gotten made said seen taken given known thought
  told found left come bought brought written kept put sent lost won paid heard felt chosen eaten spent built set
  cut run read hit shut split spread cast broken hidden shown held sold stuck bound shot meant drawn`);
export const PARTICIPLE = anyOf(IRREGULAR_PARTICIPLES, ({ lower }) => /[^e]ed$/.test(lower));

/** It can be a verb in its base form. */
export const POSSIBLE_VERB: WordTest = ({ kind, lower, pos }) => {
  // By spelling alone, "thing" would make a verb of "the".
  if (kind !== 'word' || /^(?:DET|PRON|ADP)$/.test(pos) || /[^e]ed$|ing$/.test(lower)) return false;
  return isWord(withEnding(lower, 'ing')) || isWord(`${lower}${lower.slice(-1)}ing`);
};

/** The dictionary shows a noun by giving it a possessive. */
const canBeNoun: WordTest = ({ kind, lower, pos }) =>
  kind === 'word' && (isWord(`${lower}'s`) || pos === 'NOUN');
/** An -ing form that is no noun, as "meeting" is. */
export const ING_VERB = allOf(endingIn('ing'), VERB, not(canBeNoun));

export const NAME: WordTest = ({ kind, text }) => kind === 'opaque' || startsWithCapital(text);
export const PLURAL: WordTest = ({ pos, lower, lemma }) =>
  pos === 'NOUN' &&
  (/^(?:people|children|men|women)$/.test(lower) || (lemma !== lower && /[^su']s$/.test(lower)));

const DAYS = anyOf('today, tonight, tomorrow, yesterday');
/** Not one of the words that are tagged as nouns but take no article. */
export const PLAIN_NOUN = allOf(NOUN, not(DAYS, INDEFINITES, endingIn('ing')));

function isNounInDisguise({ lower, pos }: Token): boolean {
  if (pos !== 'VERB' && pos !== 'ADJ') return false;
  const isAdjective = isWord(withEnding(lower, 'ly')) || isWord(`${lower}ness`) || isWord(`${lower}est`);
  return isWord(`${lower.replace(/s$/, '')}'s`) && !isAdjective && !IRREGULAR_PARTICIPLES.has(lower);
}

/** A noun that could not follow "it is", even if a slip has made the tagger take it for a verb or an adjective. */
export const THING = allOf(
  not(DAYS, 'time, kind, sort, home, fun, worth, part, way, back', ({ lower }) => /ing$|[^e]ed$/.test(lower)),
  anyOf(NOUN, isNounInDisguise),
);
export const OWNED_THING = [optional(ADJECTIVE), THING];
/** A finite helping verb. */
export const HELPER = anyOf(AUXILIARIES);
