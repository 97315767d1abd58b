// Finds subjects and their verbs. It gives up on any clause that it cannot read with confidence.
// That suits a rule. A count needs an answer for every sentence, and uses measures/sentence-type.ts.
import { wordSet } from '../text/word-set.js';
import type { Sentence } from './nodes.js';
import { at, EDGE, isCapitalized, isLowerCase, REACH, tokensAfter, tokensBefore } from './scan.js';
import { stemOf, type Token } from './token.js';
import { canBeFinite, canBeNoun, readingsOf } from './readings.js';
import { nounPhraseAt, type NounPhrase } from './noun-phrase.js';
import {
  AUXILIARIES,
  DETERMINERS,
  isFunctionWord,
  isLink,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  RELATIVES,
  REPORTING,
  skipAdverbs,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  TIME_LINKS,
} from './word-classes.js';

export interface Clause {
  subject: NounPhrase;
  /** The same token as the subject in "it's" or "we'll". */
  verb: Token;
  /** What stands between them. */
  gap: 'none' | 'phrase' | 'relative';
}

const MOST_PHRASES = 4;
const LONGEST_JOINED_SUBJECT = 8;
const SENTENCE_LINKS = wordSet('and so then also however therefore moreover thus');
const OPINIONS = wordSet('think hope guess suppose');
const PARTICLES = wordSet('up down out off away back');
const CONTRACTED_SUBJECTS = new Set([...PERSONAL_SUBJECTS, 'that', 'there']);
const parsed = new WeakMap<Sentence, Clause[]>();

const isContractedClause = (token: Token): boolean =>
  token.clitic !== '' && CONTRACTED_SUBJECTS.has(stemOf(token));

/** Whether it is, or holds, a verb that could have a subject. */
export function isFinite(tokens: Token[], token: Token): boolean {
  const { lower } = at(tokens, token.index - 1);
  if (lower === 'to' || AUXILIARIES.has(lower)) return false;
  if (AUXILIARIES.has(token.lower) || isContractedClause(token)) return true;
  return token.pos === 'VERB' && canBeFinite(token) && !DETERMINERS.has(lower);
}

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
  const object = nounPhraseAt(tokens, index);
  return afterPhrases(tokens, object ? object.head.index + 1 : index);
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

/** Whether the sentence opens with something other than its subject. */
function opensWithAdverbial([first = EDGE]: Token[]): boolean {
  const classes = [PREPOSITIONS, SUBORDINATORS, TIME_LINKS];
  return first.pos === 'ADV' || classes.some((words) => words.has(first.lower));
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
    return earlier === EDGE || earlier.text === ',' || (isNewClause && pronoun.lower !== 'i');
  }
  // "Henry I" and "index i" hold no pronoun.
  if (pronoun.lower !== 'i' || previous === EDGE || isLink(previous)) return true;
  return pronoun.text === 'I' && (previous.index === 0 || !isCapitalized(previous));
}

function canOpenSubject(tokens: Token[], token: Token, firstComma: number): boolean {
  if (SUBJECT_PRONOUNS.has(stemOf(token))) return isPronounSubject(tokens, token);
  const [earlier, previous] = [at(tokens, token.index - 2), at(tokens, token.index - 1)];
  if (previous === EDGE || previous.text === ';' || SUBORDINATORS.has(previous.lower)) return true;
  if (previous.lower === 'but' || (earlier === EDGE && SENTENCE_LINKS.has(previous.lower))) return true;
  if (PERSONAL_SUBJECTS.has(token.lower) && /^(?:so|that|since|where|,)$/.test(previous.lower)) return true;
  if (token.lower === 'it' && previous.lower === 'and') return isPronounSubject(tokens, token);
  if (previous.text === ',') return previous.index === firstComma && opensWithAdverbial(tokens);
  if (previous.lower === 'that')
    return (
      earlier.lemma === 'be' ||
      earlier.lower === 'so' ||
      (REPORTING.has(earlier.lemma) && earlier.pos !== 'NOUN')
    );
  return OPINIONS.has(previous.lower) && SUBJECT_PRONOUNS.has(earlier.lower) && token.lower !== 'that';
}

/** The clauses that begin where a subject is expected. */
export function clausesOf(sentence: Sentence): Clause[] {
  let clauses = parsed.get(sentence);
  if (!clauses) {
    const { tokens } = sentence;
    const firstComma = tokens.findIndex(({ text }) => text === ',');
    const openers = tokens.filter((token) => canOpenSubject(tokens, token, firstComma));
    clauses = openers.flatMap(({ index }) => clauseAt(tokens, index) ?? []);
    parsed.set(sentence, clauses);
  }
  return clauses;
}
