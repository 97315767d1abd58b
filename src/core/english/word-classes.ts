// The closed classes of English. They stay true where an error has misled the tagger.
import { wordSet } from '../text/word-set.js';
import { NUMBER_WORDS } from './numbers.js';
import { stemOf, type Token } from './token.js';

export const ARTICLES = wordSet('a an the');
export const POSSESSIVES = wordSet('my your his her its our their');
export const DEMONSTRATIVES = wordSet('this that these those');
export const DETERMINERS = new Set([
  ...ARTICLES,
  ...POSSESSIVES,
  ...DEMONSTRATIVES,
  ...wordSet('each every some any no all both many several few most much either neither another such'),
]);
/** These stand before a plural only. */
export const PLURAL_QUANTIFIERS = wordSet('many several few both various numerous multiple');
export const PREPOSITIONS = wordSet(`of in on at to for with from by about into onto over under between among
  through throughout during without within across against around behind beside beyond near toward towards upon
  via per despite inside outside along above below`);
/** These can only open a clause. "After", "since" and the like are prepositions too. */
export const SUBORDINATORS = wordSet(
  `because although though if unless when whenever while whilst whereas whether`,
);
export const TIME_LINKS = wordSet('after before since until once as');
export const COORDINATORS = wordSet('and or but nor');
export const RELATIVES = wordSet('who that which');
export const QUESTION_WORDS = wordSet('what where when why how');
export const WH_WORDS = new Set([
  ...QUESTION_WORDS,
  ...wordSet('who whom whose which whatever whoever wherever'),
]);

/** "You" and "it" are objects too, so they are not here. */
export const SUBJECT_PRONOUNS = wordSet('i we he she they');
export const PERSONAL_SUBJECTS = new Set([...SUBJECT_PRONOUNS, 'you', 'it']);
export const OBJECT_PRONOUNS = wordSet('me us him her them');
export const REFLEXIVES = wordSet('myself yourself himself herself itself ourselves yourselves themselves');
export const INDEFINITES = wordSet(`everyone everybody everything someone somebody something anyone anybody
  anything nobody nothing`);

export const MODALS = wordSet(`can could will would shall should may might must cannot can't couldn't won't
  wouldn't shouldn't mustn't`);
export const FINITE_BE = wordSet(`am is are was were isn't aren't wasn't weren't`);
export const NONFINITE_BE = wordSet('be been being');
export const FORMS_OF_BE = new Set([...FINITE_BE, ...NONFINITE_BE]);
export const FINITE_HAVE = wordSet(`has have had hasn't haven't hadn't`);
export const FINITE_DO = wordSet(`do does did don't doesn't didn't`);
export const AUXILIARIES = new Set([...MODALS, ...FINITE_BE, ...FINITE_HAVE, ...FINITE_DO]);

/** A clause may follow these without "that". */
export const REPORTING = wordSet(`say think know believe hope guess suppose feel find mean show suggest
  realize realise notice see hear wish bet assume expect claim argue admit agree doubt imagine ensure tell
  promise decide learn discover understand remember forget note suspect swear prove figure reckon seem appear
  state report explain add write ask wonder insist recommend indicate mention confirm check verify consider
  sure glad sorry afraid happy certain clear aware likely possible true`);

/** After these an object may have a bare verb: "make these work". */
export const BEFORE_BARE_VERB = wordSet('make let help see hear watch feel');

export const DEGREE_ADVERBS = wordSet(
  'very so too really pretty quite extremely fairly rather totally completely',
);
export const MID_ADVERBS =
  wordSet(`not never always also just still often usually really already even only ever
  sometimes now seldom then`);
const FUNCTION_WORDS = new Set([
  ...[DETERMINERS, PREPOSITIONS, SUBORDINATORS, TIME_LINKS, COORDINATORS, WH_WORDS, PERSONAL_SUBJECTS]
    .concat([OBJECT_PRONOUNS, REFLEXIVES, INDEFINITES, AUXILIARIES, MID_ADVERBS])
    .flatMap((words) => [...words]),
  ...NONFINITE_BE,
  ...wordSet(`than so there here up down out off away too yet please let etc etc. e.g. i.e. vs
    vs. again else ago today yesterday tomorrow tonight instead together however therefore thus plus`),
]);

/** Also as the ending of "it's", "we're" or "I'm". */
export function isFormOfBe({ lower, clitic, pos }: Token): boolean {
  if (FORMS_OF_BE.has(lower) || clitic === "'re" || clitic === "'m") return true;
  return clitic === "'s" && pos === 'PRON' && lower !== "let's";
}

export const isFunctionWord = (token: Token): boolean =>
  FUNCTION_WORDS.has(token.lower) || FUNCTION_WORDS.has(stemOf(token));

export const isContentWord = (token: Token): boolean => token.kind === 'word' && !isFunctionWord(token);

/** Whether it is an adverb that can stand between a subject and its verb. */
export const isMidAdverb = ({ lower, pos }: Token): boolean =>
  MID_ADVERBS.has(lower) || (pos === 'ADV' && lower.endsWith('ly'));

export const isNumber = (token: Token): boolean => token.kind === 'number' || NUMBER_WORDS.has(token.lower);

/** Whether it can begin an object, and cannot go on a noun phrase. */
export function opensObject({ lower }: Token): boolean {
  if (DETERMINERS.has(lower)) return lower !== 'that';
  return OBJECT_PRONOUNS.has(lower) || REFLEXIVES.has(lower);
}

/** Whether it ties what follows to what went before. */
export function isLink({ lower }: Token): boolean {
  const classes = [SUBORDINATORS, TIME_LINKS, COORDINATORS, WH_WORDS];
  return classes.some((words) => words.has(lower)) || /^(?:that|so|than|like|till|cause|yet)$/.test(lower);
}

export function skipAdverbs(tokens: Token[], from: number): number {
  const skipped = tokens.slice(from, from + 3).findIndex((token) => !isMidAdverb(token));
  return from + Math.max(0, skipped);
}
