// A text as claims: one for each clause, with who does what in the order of an active sentence.
import { canBeFinite, readingsOf } from '../../english/readings.js';
import type { Language } from '../../messages/language.js';
import { isDate, placed, type PlacedTerm } from './phrases.js';
import { passiveVerbIn, tensesOf, type Tense } from './tense.js';
import { isMeaningful, termsOf, type Term } from './terms.js';
import { isVerb, sentencesOf, type Word } from './words.js';

export interface Claim {
  text: string;
  terms: PlacedTerm[];
  /** The number of its sentence. */
  sentence: number;
  /** The word or mark that joins it to the clause before, or ''. */
  joiner: string;
  mood: 'statement' | 'question' | 'request' | 'polite question';
  tenses: (Tense | undefined)[];
  isPassive: boolean;
  /** It opens with a bare verb. */
  isCommand: boolean;
  /** The keys of its subject, or of what may be meant where it has none or a pronoun. */
  subject: string[];
  isSubjectImplied: boolean;
}

const REFERRING = /^(?:it|its|this|that|he|she|they)$/;

const keysOf = (terms: Term[]): string[] => terms.filter(isMeaningful).map(({ key }) => key);

/** The tagger often takes the last word of "the cellar floods" for a noun. */
function hasVerb(terms: Term[]): boolean {
  const last = terms.at(-1);
  const endsInVerb =
    terms[1]?.word.lower === 'the' && keysOf(terms).length > 1 && last && canBeFinite(last.word);
  return terms.some(({ words }) => words.some(isVerb)) || Boolean(endsInVerb);
}

/** A stretch without a verb belongs to its neighbour, unless it is a condition. */
function clausesOf(terms: Term[], language: Language): Term[][] {
  const stretches: Term[][] = [];
  for (const term of terms) {
    const last = stretches.at(-1);
    // A German clause has a comma before it, so a condition without one is a phrase, as "bis Freitag" is.
    const opens =
      term.kind === 'joiner' || (language === 'en' && (term.kind === 'condition' || term.key === 'so'));
    if (!last || (opens && last.some(({ kind }) => kind !== 'joiner'))) stretches.push([term]);
    else last.push(term);
  }
  const isCondition = (stretch: Term[]): boolean => stretch.find(isMeaningful)?.kind === 'condition';
  const standsAlone = (stretch: Term[]): boolean =>
    language === 'de' ? keysOf(stretch).length > 1 : hasVerb(stretch) || isCondition(stretch);
  const clauses: Term[][] = [];
  for (const stretch of stretches) {
    const last = clauses.at(-1);
    if (!last || isCondition(stretch) || (standsAlone(last) && standsAlone(stretch))) clauses.push(stretch);
    else last.push(...stretch);
  }
  return clauses;
}

/** "A, so B" is "because A, B". */
function markCauses(clauses: Term[][], before: Term[] | undefined): void {
  for (const [index, clause] of clauses.entries()) {
    const cause = clauses[index - 1] ?? before;
    const so = clause.find(isMeaningful);
    if (so?.key !== 'so' || !cause) continue;
    clause.splice(clause.indexOf(so), 1);
    cause.unshift({ ...so, key: 'because', kind: 'condition' });
  }
}

function inActiveOrder(terms: PlacedTerm[], subject: PlacedTerm[], verb: Word): PlacedTerm[] {
  const isAgent = (term: PlacedTerm): boolean =>
    term.role === 'by' && !terms.some((other) => other.phrase === term.phrase && isDate(other));
  const agentPhrase = terms.find((term) => isAgent(term) && !/^\d/.test(term.key))?.phrase;
  const agent = terms.filter(({ phrase }) => phrase === agentPhrase);
  const others = terms.filter((term) => !subject.includes(term) && !agent.includes(term));
  return [
    ...agent.map((term) => (isAgent(term) ? { ...term, role: '' } : term)),
    ...others.filter(({ word }) => word.index <= verb.index),
    ...subject,
    ...others.filter(({ word }) => word.index > verb.index),
  ];
}

function impliedSubject(clause: Term[], own: Term[], before: Claim | undefined): string[] | undefined {
  const earlier = before?.terms ?? [];
  const isRelative = clause.slice(0, 2).some(({ key }) => key === 'who' || key === 'which');
  if (own.length === 0 && isRelative)
    return keysOf(earlier.filter(({ phrase }) => phrase === earlier.at(-1)?.phrase));
  const opener = clause.find(({ kind }) => kind !== 'joiner' && kind !== 'condition');
  if (REFERRING.test(opener?.key ?? '') && own.every(({ kind }) => kind === 'person'))
    return [...keysOf(own), ...keysOf(earlier), ...(before?.subject ?? [])];
  return own.length === 0 ? (before?.subject ?? []) : undefined;
}

function moodOf(sentence: Word[], terms: Term[]): Claim['mood'] {
  const isPolite = terms.some(({ key }) => key === 'please');
  if (sentence.some(({ text }) => text === '?')) return isPolite ? 'polite question' : 'question';
  return isPolite ? 'request' : 'statement';
}

function claimOf(
  clause: Term[],
  before: Claim | undefined,
  language: Language,
): Omit<Claim, 'sentence' | 'mood'> {
  const words = [...new Set(clause.flatMap((term) => term.words))].sort((a, b) => a.index - b.index);
  const unpadded = clause.filter((term) => term.kind !== 'padding' || term.words.length === 1);
  const stated = words.filter((word) => unpadded.some((term) => term.words.includes(word)));
  const terms = placed(clause, language);
  const verbAt = stated.find(isVerb)?.index ?? Infinity;
  const own = terms.filter(({ word, isMovable }) => word.index < verbAt && !isMovable);
  // "Are required to" is no passive.
  const modalWords = clause.flatMap((term) => (term.kind === 'modal' ? term.words : []));
  const passive =
    language === 'en' ? passiveVerbIn(stated.filter((word) => !modalWords.includes(word))) : undefined;
  const implied = impliedSubject(clause, own, before);
  const joiners = clause.slice(0, 2).filter(({ kind }) => kind === 'joiner');
  const [opener] = stated;
  return {
    text: words
      .map(({ gap, text }) => gap + text)
      .join('')
      .replace(/^[\s,;:()—–-]+/, ''),
    terms: passive ? inActiveOrder(terms, own, passive) : terms,
    joiner: joiners.at(-1)?.key ?? '',
    tenses: language === 'en' ? tensesOf(stated) : [],
    isPassive: passive !== undefined,
    isCommand: opener !== undefined && readingsOf(opener).base !== undefined,
    subject: implied ?? keysOf(own),
    isSubjectImplied: implied !== undefined,
  };
}

export function claimsOf(text: string, language: Language): Claim[] {
  const sentences = sentencesOf(text, language).map((words) => {
    const terms = termsOf(words, language);
    return { clauses: clausesOf(terms, language), mood: moodOf(words, terms) };
  });
  for (const [index, { clauses }] of sentences.entries())
    markCauses(clauses, sentences[index - 1]?.clauses.at(-1));
  const claims: Claim[] = [];
  for (const [sentence, { clauses, mood }] of sentences.entries())
    for (const clause of clauses.filter((terms) => terms.some(isMeaningful)))
      claims.push({ ...claimOf(clause, claims.at(-1), language), sentence, mood });
  return claims;
}
