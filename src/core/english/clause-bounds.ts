// Where a clause can begin, and how far it runs.
import { COLLECTIVES, PEOPLE } from './noun-classes.js';
import { wordSet } from '../text/word-set.js';
import { nounPhraseAt, opensTimePhrase } from './noun-phrase.js';
import { canBeFinite } from './readings.js';
import { at, EDGE, isCapitalized, REACH, tokensAfter, tokensBefore } from './scan.js';
import { isNoun, stemOf, type Token } from './token.js';
import {
  ARTICLES,
  AUXILIARIES,
  BEFORE_BARE_VERB,
  COORDINATORS,
  DETERMINERS,
  isFunctionWord,
  isLink,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  PREPOSITIONS,
  REPORTING,
  skipAdverbs,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  TIME_LINKS,
} from './word-classes.js';

const LONGEST_JOINED_SUBJECT = 8;
const LONGEST_BARE_OPENER = 4;
const SENTENCE_LINKS = wordSet(`and so then also however therefore moreover thus yet now today yesterday
  tomorrow tonight sometimes often usually maybe perhaps`);
/** A noun after these is more often the subject of a clause than an object. */
const OPINIONS = wordSet('think hope guess suppose say believe know realize realise assume bet suspect');
const CLAUSE_WORDS = wordSet('that where why how what which since until once');
const BEFORE_FULL_CLAUSE = wordSet('that because if when whenever unless');
const CONTRACTED_SUBJECTS = new Set([...PERSONAL_SUBJECTS, 'that', 'there']);

export const isContractedClause = (token: Token): boolean =>
  token.clitic !== '' && CONTRACTED_SUBJECTS.has(stemOf(token));

/** Whether it is, or holds, a verb that could have a subject. */
export function isFinite(tokens: Token[], token: Token): boolean {
  const { lower } = at(tokens, token.index - 1);
  if (lower === 'to' || AUXILIARIES.has(lower)) return false;
  if (AUXILIARIES.has(token.lower) || isContractedClause(token)) return true;
  return token.pos === 'VERB' && canBeFinite(token) && !DETERMINERS.has(lower);
}

function endsClause(tokens: Token[], { lower, index }: Token): boolean {
  if (SUBORDINATORS.has(lower) || /^[;:]$/.test(lower)) return true;
  const next = at(tokens, index + 1);
  if (lower === '(') {
    const close = tokensAfter(tokens, index).find(({ text }) => text === ')');
    return close !== undefined && !tokensAfter(tokens, close.index).some(({ kind }) => kind === 'word');
  }
  if (lower === ',' && /^(?:and|but|so|which)$/.test(next.lower)) {
    // A second comma closes an aside, and the clause goes on.
    return !tokensAfter(tokens, index).some(({ text }) => text === ',');
  }
  if (COORDINATORS.has(lower) && isFinite(tokens, next)) return true;
  return (lower === ',' || COORDINATORS.has(lower)) && PERSONAL_SUBJECTS.has(stemOf(next));
}

/** The tokens after the index, up to where another clause surely begins. */
export function restOfClause(tokens: Token[], index: number): Token[] {
  const rest = tokensAfter(tokens, index);
  const end = rest.findIndex((token) => endsClause(tokens, token));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Whether any word in the rest of the clause could be its verb, whatever it was tagged as. */
export function canHaveVerbAfter(tokens: Token[], index: number): boolean {
  return restOfClause(tokens, index).some((token) => {
    if (isFinite(tokens, token)) return true;
    const { lower } = at(tokens, token.index - 1);
    const isInPhrase = (DETERMINERS.has(lower) && lower !== 'that') || PREPOSITIONS.has(lower);
    const isWord = !isFunctionWord(token) && !isCapitalized(token) && !opensTimePhrase(tokens, token.index);
    return isWord && !isInPhrase && canBeFinite(token);
  });
}

/** Whether the clause that begins here has to have a verb, as a label or a jotting does not. */
export const needsVerb = (tokens: Token[], first: Token): boolean =>
  BEFORE_FULL_CLAUSE.has(at(tokens, first.index - 1).lower);

/** Whether the sentence opens with something other than its subject. */
function opensWithAdverbial(tokens: Token[]): boolean {
  const first = at(tokens, 0);
  const classes = [PREPOSITIONS, SUBORDINATORS, TIME_LINKS, SENTENCE_LINKS];
  return first.pos === 'ADV' || classes.some((words) => words.has(first.lower)) || opensTimePhrase(tokens, 0);
}

/** "After lunch the shop closes", "Last week my boss called". */
function followsBareOpener(tokens: Token[], { index }: Token): boolean {
  if (index > LONGEST_BARE_OPENER) return false;
  if (opensTimePhrase(tokens, 0)) return index === 2;
  const { lower } = at(tokens, 0);
  const isPreposition = /^(?:in|on|at|after|before|during)$/.test(lower);
  return isPreposition && nounPhraseAt(tokens, 1)?.head.index === index - 1 && isNoun(tokens[index - 1]);
}

/** Whether the comma closes a clause, and is no part of a list. */
function closesClause(tokens: Token[], comma: Token): boolean {
  const stop = tokensBefore(tokens, comma.index).findLast(
    (token) => token.text === ',' || COORDINATORS.has(token.lower) || isFinite(tokens, token),
  );
  return comma.text === ',' && stop !== undefined && isFinite(tokens, stop);
}

/** Whether all before the "and" is one main clause, whose object can be no subject of a later verb. */
function followsMainClause(tokens: Token[], and: Token): boolean {
  const subject = and.index < REACH ? nounPhraseAt(tokens, 0) : undefined;
  if (!subject) return false;
  const verb = at(tokens, skipAdverbs(tokens, subject.head.index + 1));
  const isMainVerb = AUXILIARIES.has(verb.lower) || SUBJECT_PRONOUNS.has(subject.first.lower);
  const canHoldClause = (token: Token): boolean =>
    token.kind === 'punctuation' ||
    isLink(token) ||
    REPORTING.has(token.lemma) ||
    BEFORE_BARE_VERB.has(token.lemma) ||
    (token !== verb && isFinite(tokens, token));
  const before = tokensBefore(tokens, and.index);
  const isDefinition =
    verb.lemma === 'be' && !SUBJECT_PRONOUNS.has(subject.first.lower) && isNoun(before.at(-1));
  return isMainVerb && verb.index < and.index && !isDefinition && !before.some(canHoldClause);
}

/** Whether the "and" follows a verb and then a word that is no person, and so no partner of "he" or "we". */
function followsObject(tokens: Token[], { index }: Token): boolean {
  const last = at(tokens, index - 1);
  const hasPersonEnding = /(?:[eo]r|ist|ant|ent)s?$/.test(last.lower);
  const canBePerson =
    isCapitalized(last) ||
    last.pos === 'PRON' ||
    PEOPLE.has(last.lemma) ||
    COLLECTIVES.has(last.lemma) ||
    hasPersonEnding;
  const verb = tokensBefore(tokens, index).findLast((token) => isFinite(tokens, token));
  return last.kind === 'word' && !canBePerson && verb !== undefined && !REPORTING.has(verb.lemma);
}

function isPronounSubject(tokens: Token[], pronoun: Token): boolean {
  const [earlier, previous] = [at(tokens, pronoun.index - 2), at(tokens, pronoun.index - 1)];
  if (AUXILIARIES.has(previous.lower) || previous.text === '/') return false;
  if (previous.lower === 'and' || previous.lower === 'or' || previous.lower === 'nor') {
    // "Ann and he are late" has a joined subject. "It rained and he is late" does not.
    const before = tokensBefore(tokens, previous.index, LONGEST_JOINED_SUBJECT);
    const follows = before.findLast(
      (token) => isFinite(tokens, token) || isLink(token) || token.text === ',',
    );
    const isNewClause = follows !== undefined && isFinite(tokens, follows) && !REPORTING.has(follows.lemma);
    const opensClause = isNewClause || (previous.lower === 'and' && followsObject(tokens, previous));
    return earlier === EDGE || earlier.text === ',' || (opensClause && pronoun.lower !== 'i');
  }
  // "Henry I" and "index i" hold no pronoun.
  if (pronoun.lower !== 'i' || previous === EDGE || isLink(previous)) return true;
  return pronoun.text === 'I' && (previous.index === 0 || !isCapitalized(previous));
}

/** "She said the shop is shut", but not "the way I know the answers is simple". */
function followsOpinion(tokens: Token[], token: Token): boolean {
  const [verb, subject] = [at(tokens, token.index - 1), at(tokens, token.index - 2)];
  if (verb.lower === 'sure' && subject.lemma === 'make') return token.lower !== 'that';
  if (token.lower === 'that' || !OPINIONS.has(verb.lemma) || !SUBJECT_PRONOUNS.has(subject.lower))
    return false;
  return isFreeStanding(tokens, subject);
}

/** Whether the clause that begins here is no part of a subject, as it is in "how you do this matters". */
export function isFreeStanding(tokens: Token[], first: Token): boolean {
  const [earlier, previous] = [at(tokens, first.index - 2), at(tokens, first.index - 1)];
  if (previous.lower === 'that') return earlier !== EDGE && !isNoun(earlier);
  if (/^(?:wh(?:at|ich|om?|y|ere|ether)(?:ever)?|how|everything|anything|all)$/.test(previous.lower))
    return false;
  return !isNoun(previous) || previous.index === 0 || followsBareOpener(tokens, first);
}

export function canOpenSubject(tokens: Token[], token: Token, firstComma: number): boolean {
  if (SUBJECT_PRONOUNS.has(stemOf(token))) return isPronounSubject(tokens, token);
  const [earlier, previous] = [at(tokens, token.index - 2), at(tokens, token.index - 1)];
  if (previous === EDGE || SUBORDINATORS.has(previous.lower)) return true;
  if (/^[;:]$/.test(previous.text)) return token.gap !== '';
  if (previous.lower === 'but' || (earlier === EDGE && SENTENCE_LINKS.has(previous.lower))) return true;
  if (PERSONAL_SUBJECTS.has(token.lower) && /^(?:so|that|since|where|,)$/.test(previous.lower)) return true;
  if (token.lower === 'it' && previous.lower === 'and') return isPronounSubject(tokens, token);
  if (previous.text === ',') return previous.index === firstComma && opensWithAdverbial(tokens);
  const isDetermined = ARTICLES.has(token.lower) || POSSESSIVES.has(token.lower);
  if (previous.lower === 'and' && isDetermined && followsMainClause(tokens, previous)) return true;
  if (/^(?:and|so|yet)$/.test(previous.lower)) return earlier.text === ',' && closesClause(tokens, earlier);
  const isPreposition = TIME_LINKS.has(previous.lower) && isNoun(earlier);
  if (isDetermined && CLAUSE_WORDS.has(previous.lower) && !isPreposition) return true;
  if (previous.lower === 'that') {
    const isReported = REPORTING.has(earlier.lemma) && earlier.pos !== 'NOUN';
    return isReported || earlier.lemma === 'be' || earlier.lower === 'so';
  }
  const canBeNew = DETERMINERS.has(token.lower) || token.pos === 'PROPN';
  return followsOpinion(tokens, token) || (canBeNew && followsBareOpener(tokens, token));
}
