// Finds subjects and their verbs. It gives up on any clause that it cannot read with confidence.
// That suits a rule. A count needs an answer for every sentence, and uses measures/sentence-type.ts.
import { wordSet } from '../text/word-set.js';
import type { Sentence } from './nodes.js';
import { at, EDGE, isFullStop, isLowerCase, REACH, tokensAfter } from './scan.js';
import {
  canHaveVerbAfter,
  canOpenSubject,
  isContractedClause,
  isFinite,
  needsVerb,
} from './clause-bounds.js';
import { stemOf, type Token } from './token.js';
import { canBeFinite, canBeNoun, readingsOf } from './readings.js';
import { nounPhraseAt, opensTimePhrase, type NounPhrase } from './noun-phrase.js';
import {
  AUXILIARIES,
  FINITE_BE,
  FINITE_HAVE,
  isFunctionWord,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  RELATIVES,
  REPORTING,
  skipAdverbs,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from './word-classes.js';

export interface Clause {
  subject: NounPhrase;
  /** The same token as the subject in "it's" or "we'll". */
  verb: Token;
  /** What stands between them. */
  gap: 'none' | 'phrase' | 'relative';
}

const MOST_PHRASES = 4;
const PARTICLES = wordSet('up down out off away back');
/** They can end a clause, and are no object. */
const CLOSING_ADVERBS = wordSet(`here there upstairs downstairs abroad nearby outside inside alone together
  today yesterday tonight late early hard`);
const parsed = new WeakMap<Sentence, Clause[]>();

export { isFinite };

/** Whether a finite verb follows before a new clause is opened. */
export function hasVerbAfter(tokens: Token[], index: number): boolean {
  const stop = tokensAfter(tokens, index).find((token) => isFinite(tokens, token) || opensClause(token));
  return stop !== undefined && !opensClause(stop);
}

function opensClause({ lower }: Token): boolean {
  return SUBORDINATORS.has(lower) || lower === 'who' || lower === 'which' || lower === ';';
}

function afterPhrases(tokens: Token[], from: number): number {
  let index = from;
  for (let count = 0; count < MOST_PHRASES && PREPOSITIONS.has(at(tokens, index).lower); count++) {
    const [preposition, next] = [at(tokens, index), at(tokens, index + 1)];
    const isVerbal = readingsOf(next).ing ?? (preposition.lower === 'to' && readingsOf(next).base);
    const object = isVerbal ? undefined : nounPhraseAt(tokens, index + 1);
    if (!object) break;
    index = object.head.index + 1;
  }
  return index;
}

/** The index after a simple relative clause: its verbs, an object, and phrases. */
function afterRelative(tokens: Token[], pronoun: number): number | undefined {
  let index = skipAdverbs(tokens, pronoun + 1);
  if (!canBeFinite(at(tokens, index)) && !AUXILIARIES.has(at(tokens, index).lower)) return undefined;
  if (AUXILIARIES.has(at(tokens, index).lower)) {
    const next = at(tokens, skipAdverbs(tokens, index + 1));
    const { base, participle, ing } = readingsOf(next);
    if (base ?? participle ?? ing) index = next.index;
  }
  if (REPORTING.has(at(tokens, index).lemma) && at(tokens, index + 1).lower === 'that') return undefined;
  if (PARTICLES.has(at(tokens, ++index).lower)) index++;
  if (at(tokens, index).lower === 'like') index++;
  const isAdverb =
    CLOSING_ADVERBS.has(at(tokens, index).lower) && AUXILIARIES.has(at(tokens, index + 1).lower);
  if (isAdverb) return index + 1;
  const object = nounPhraseAt(tokens, index);
  return afterPhrases(tokens, object ? object.head.index + 1 : index);
}

/** The index after a clause whose object is the noun before it: "the bread (that) we sell". */
function afterObjectRelative(tokens: Token[], from: number): number | undefined {
  const pronoun = at(tokens, RELATIVES.has(at(tokens, from).lower) ? from + 1 : from);
  if (!SUBJECT_PRONOUNS.has(stemOf(pronoun)) && stemOf(pronoun) !== 'you') return undefined;
  let verb = at(tokens, skipAdverbs(tokens, pronoun.index + 1));
  const second = at(tokens, skipAdverbs(tokens, verb.index + 1));
  const { base, participle, ing } = readingsOf(second);
  if (AUXILIARIES.has(verb.lower) && (base ?? participle ?? ing)) verb = second;
  else if (!canBeFinite(verb) && !AUXILIARIES.has(verb.lower) && verb.pos !== 'VERB') return undefined;
  let index = afterPhrases(tokens, verb.index + 1);
  if (PARTICLES.has(at(tokens, index).lower) || PREPOSITIONS.has(at(tokens, index).lower)) index++;
  const { lower } = at(tokens, index);
  const isMainVerb = FINITE_BE.has(lower) || FINITE_HAVE.has(lower);
  return isMainVerb && at(tokens, index - 1).lower !== 'to' ? index : undefined;
}

function canBeVerbOfClause(token: Token): boolean {
  if (!isLowerCase(token)) return false;
  if (AUXILIARIES.has(token.lower)) return true;
  return !isFunctionWord(token) && (canBeFinite(token) || readingsOf(token).participle !== undefined);
}

/** The clause whose subject begins at the index. */
export function clauseAt(tokens: Token[], start: number): Clause | undefined {
  const first = at(tokens, start);
  const pronoun = { first, head: first, hasDeterminer: false };
  if (isContractedClause(first)) return { subject: pronoun, verb: first, gap: 'none' };
  const subject = first.lower === 'there' ? pronoun : nounPhraseAt(tokens, start);
  if (!subject) return undefined;

  const afterHead = subject.head.index + 1;
  const isBare = PERSONAL_SUBJECTS.has(first.lower) || first.lower === 'there';
  let index: number | undefined = isBare ? afterHead : afterPhrases(tokens, afterHead);
  let gap: Clause['gap'] = index > afterHead ? 'phrase' : 'none';
  const afterContact = subject.hasDeterminer ? afterObjectRelative(tokens, index) : undefined;
  if (afterContact !== undefined) return { subject, verb: at(tokens, afterContact), gap: 'relative' };
  if (!isBare && RELATIVES.has(at(tokens, index).lower)) {
    index = afterRelative(tokens, index);
    gap = 'relative';
  }
  const verb = index === undefined ? EDGE : at(tokens, skipAdverbs(tokens, index));
  return canBeVerbOfClause(verb) ? { subject, verb, gap } : undefined;
}

/** Whether the clause's verb is beyond doubt a finite verb, and no noun or participle. */
function isPlainlyFinite({ subject, verb }: Clause): boolean {
  if (verb === subject.first || AUXILIARIES.has(verb.lower)) return true;
  if (SUBJECT_PRONOUNS.has(subject.first.lower)) return canBeFinite(verb);
  const isPronoun = PERSONAL_SUBJECTS.has(subject.first.lower);
  return (
    verb.pos === 'VERB' && (isPronoun ? canBeFinite(verb) : !readingsOf(verb).participle && !canBeNoun(verb))
  );
}

export function fullClauseAt(tokens: Token[], start: number): Clause | undefined {
  const clause = clauseAt(tokens, start);
  return clause && isPlainlyFinite(clause) ? clause : undefined;
}

/** Whether it is a label or a quick note, where nobody wants to hear about fine points of punctuation. */
export function isJotting({ tokens }: Sentence): boolean {
  return isLowerCase(at(tokens, 0)) || !tokens.slice(0, REACH).some((token) => isFinite(tokens, token));
}

/** "Every night" tells how often something is done, so the word before it is a verb if no other is. */
export const isHabitual = (tokens: Token[], { index }: Token): boolean =>
  at(tokens, index + 1).lower === 'every' &&
  opensTimePhrase(tokens, index + 1) &&
  isFullStop(at(tokens, index + 3));

/** In "if the user click on it" the verb passes for the end of the subject, which leaves the clause without one. */
function clauseWithHiddenVerb(tokens: Token[], first: Token): Clause | undefined {
  const phrase = nounPhraseAt(tokens, first.index);
  if (!phrase?.hasDeterminer || /^an?$/.test(first.lower)) return undefined;
  const [head, verb] = [at(tokens, phrase.head.index - 1), phrase.head];
  if (!needsVerb(tokens, first) && !isHabitual(tokens, verb)) return undefined;
  const isSplit = head.index > first.index && head.pos === 'NOUN' && canBeVerbOfClause(verb);
  if (!isSplit || canHaveVerbAfter(tokens, verb.index)) return undefined;
  return { subject: { ...phrase, head }, verb, gap: 'none' };
}

/** The clauses that begin where a subject is expected. */
export function clausesOf(sentence: Sentence): Clause[] {
  let clauses = parsed.get(sentence);
  if (!clauses) {
    const { tokens } = sentence;
    const firstComma = tokens.findIndex(({ text }) => text === ',');
    const openers = tokens.filter((token) => canOpenSubject(tokens, token, firstComma));
    clauses = openers.flatMap(
      (first) => clauseAt(tokens, first.index) ?? clauseWithHiddenVerb(tokens, first) ?? [],
    );
    parsed.set(sentence, clauses);
  }
  return clauses;
}
