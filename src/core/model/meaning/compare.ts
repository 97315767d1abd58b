// What a reply adds to its source, what it loses, and what it rearranges.
import { REPORTING } from '../../english/word-classes.js';
import { languageOf, type Language } from '../../messages/language.js';
import { Alignment } from './alignment.js';
import { claimsOf, type Claim } from './claims.js';
import type { PlacedTerm } from './phrases.js';
import { changedRelations, quoted } from './relations.js';
import type { Kind } from './terms.js';
import { PLACEHOLDER_NAME } from './words.js';

export interface Comparison {
  problems: string[];
  /** Content words that only the reply has, synonyms too. */
  newWords: string[];
  /** Content words that only the source has. */
  droppedWords: string[];
}

interface Leeway {
  /** The words that another check has already named. */
  named?: string[];
  mayAdd?(term: PlacedTerm, claim: Claim): boolean;
  mayDrop?(term: PlacedTerm, claim: Claim, alignment: Alignment): boolean;
}

const NAMED_KINDS: Partial<Record<Kind, string>> = {
  negation: 'the negation ',
  condition: 'the condition ',
  limit: 'the limit ',
};
/** Every two clauses are compared, and every two terms of a clause. Prose stays far below these. */
const MOST = { clauses: 300, termsInClause: 100 };
const THIRD_PERSON = /^(?:he|she|they)$/;

const keysOf = (claims: Claim[]): string[] => claims.flatMap(({ terms }) => terms.map(({ key }) => key));
const unique = (texts: string[]): string[] => [...new Set(texts)];
const isShown = ({ text }: PlacedTerm): boolean => !text.startsWith(PLACEHOLDER_NAME);

function readingLanguage(text: string): Language {
  return languageOf(text) ?? (/[äöüß]/.test(text) ? 'de' : 'en');
}

/** Whether the other text says it without the word: by a shared subject, or by a pronoun. */
function isImplied({ kind, key }: PlacedTerm, claim: Claim, alignment: Alignment): boolean {
  if (kind === 'optional') return true;
  const other = alignment.counterpartOf(claim);
  if (!other || (kind !== 'content' && kind !== 'person')) return false;
  // "Schicken Sie bitte" is "könnten Sie schicken".
  if (key === 'you' && [claim, other].every(({ mood }) => mood === 'request' || mood === 'polite question'))
    return claim.terms.some(({ text }) => text === 'Sie');
  if (!claim.subject.includes(key)) return false;
  const isJoined = alignment.reachOf(other).some((source) => source !== claim);
  if (other.subject.includes(key) && (other.isSubjectImplied || isJoined)) return true;
  const namesAnother = other.subject.some((subject) => THIRD_PERSON.test(subject) && subject !== key);
  const hasReferent = other.subject.some((subject) => claim.subject.includes(subject));
  return THIRD_PERSON.test(key) && claim.isSubjectImplied && hasReferent && !namesAnother;
}

function unmatched(
  claims: Claim[],
  alignment: Alignment,
  verb: 'adds' | 'drops',
  isAllowed: (term: PlacedTerm, claim: Claim) => boolean,
): string[] {
  return claims.flatMap((claim) => {
    const terms = claim.terms.filter(
      (term) => !alignment.partnerOf(term) && !isImplied(term, claim, alignment) && !isAllowed(term, claim),
    );
    if (terms.length === 0) return [];
    if (terms.length > 1 && terms.length > alignment.reachOf(claim).length * 2)
      return verb === 'adds' ? `${quoted(claim)} is not in the original.` : `It drops ${quoted(claim)}.`;
    const words = terms.map((term) =>
      isShown(term) ? `${NAMED_KINDS[term.kind] ?? ''}“${term.text}”` : 'a placeholder',
    );
    return `It ${verb} ${unique(words).join(', ')}.`;
  });
}

function wordsOnlyIn(claims: Claim[], others: Claim[]): string[] {
  const termsOf = (all: Claim[]): PlacedTerm[] => all.flatMap(({ terms }) => terms);
  const formOf = ({ words }: PlacedTerm): string => words.map(({ base }) => base).join(' ');
  const known = new Set(termsOf(others).map(formOf));
  const own = termsOf(claims).filter((term) => isShown(term) && !/person|optional/.test(term.kind));
  return unique(own.filter((term) => !known.has(formOf(term))).map(({ text }) => text));
}

function compared(given: Claim[], written: Claim[], language: Language, leeway: Leeway): Comparison {
  const isTooLong = (claims: Claim[]): boolean =>
    claims.length > MOST.clauses || claims.some(({ terms }) => terms.length > MOST.termsInClause);
  if (isTooLong(given) || isTooLong(written))
    return { problems: ['It could not be divided into clauses to compare.'], newWords: [], droppedWords: [] };
  const alignment = new Alignment(given, written);
  const isNamed = ({ text }: PlacedTerm): boolean => leeway.named?.includes(text) ?? false;
  return {
    problems: unique([
      ...unmatched(
        written,
        alignment,
        'adds',
        (term, claim) => isNamed(term) || !!leeway.mayAdd?.(term, claim),
      ),
      ...unmatched(
        given,
        alignment,
        'drops',
        (term, claim) => isNamed(term) || !!leeway.mayDrop?.(term, claim, alignment),
      ),
      ...changedRelations(alignment, language),
    ]),
    newWords: wordsOnlyIn(written, given),
    droppedWords: wordsOnlyIn(given, written),
  };
}

/** A bullet needs no "we", and a command says "we will" or "must" by its form. */
function isSaidByBullet({ key }: PlacedTerm, claim: Claim, alignment: Alignment): boolean {
  const other = alignment.counterpartOf(claim);
  if (key === 'we') return other !== undefined;
  const isOurs = claim.isPassive || claim.subject.includes('we');
  return /^(?:will|must)$/.test(key) && isOurs && !!other?.isCommand;
}

export function compareRewording(
  input: string,
  output: string,
  named: string[],
  isSlide: boolean,
): Comparison {
  const language = readingLanguage(input);
  const leeway = { named, mayDrop: isSlide ? isSaidByBullet : undefined };
  return compared(claimsOf(input, language), claimsOf(output, language), language, leeway);
}

/** The fewest sentences of the sources that hold these keys. The topic's own count only between equals. */
function drawnOn(sources: Claim[], keys: Set<string>, topic: Set<string>): Claim[] {
  const sentences = bySentence(sources);
  const missing = new Set([...keys].filter((key) => !topic.has(key)));
  const gainOf = (claims: Claim[]): number => new Set(keysOf(claims).filter((key) => missing.has(key))).size;
  const excessOf = (claims: Claim[]): number => keysOf(claims).filter((key) => !keys.has(key)).length;
  const chosen: Claim[] = [];
  for (;;) {
    const [best = []] = sentences.sort((a, b) => gainOf(b) - gainOf(a) || excessOf(a) - excessOf(b));
    if (gainOf(best) === 0) return sources.filter((claim) => chosen.includes(claim));
    chosen.push(...best);
    for (const key of keysOf(best)) missing.delete(key);
  }
}

function bySentence(claims: Claim[]): Claim[][] {
  const numbers = new Set(claims.map(({ sentence }) => sentence));
  return [...numbers].map((number) => claims.filter(({ sentence }) => sentence === number));
}

/** Tells of each sentence in turn whether the note or an earlier one has all its terms in one sentence. */
export function repeatTest(note: string): (sentence: string) => boolean {
  const language = readingLanguage(note);
  const isNegated = (keys: string[]): boolean => keys.includes('not');
  const said = bySentence(claimsOf(note, language)).map(keysOf);
  return (sentence) => {
    const keys = keysOf(claimsOf(sentence, language));
    const hasAll = (earlier: string[]): boolean =>
      isNegated(earlier) === isNegated(keys) && keys.every((key) => earlier.includes(key));
    const isRepeat = keys.length > 0 && said.some(hasAll);
    said.push(keys);
    return isRepeat;
  };
}

/** Whether "and" alone joins the clause to its sentence, and nothing of it but its subject is used. */
function isSpare(claim: Claim, sources: Claim[], wanted: Set<string>): boolean {
  const sentence = sources.filter((other) => other.sentence === claim.sentence);
  const joiner = claim.joiner || sentence[1]?.joiner;
  const restricts = claim.terms.some(
    ({ kind, key }) => kind === 'condition' || key === 'only' || REPORTING.has(key),
  );
  const isUsed = claim.terms.some(({ key }) => wanted.has(key) && !claim.subject.includes(key));
  return /^(?:and|und|;)$/.test(joiner ?? '') && !restricts && !isUsed;
}

/** An expansion may leave out whole sentences, and clauses that only "and" joins. It may name its topic. */
export function compareExcerpt(sources: string, output: string, topic: string, named: string[]): Comparison {
  const language = readingLanguage(sources);
  const given = claimsOf(sources, language);
  const topicKeys = new Set(keysOf(claimsOf(topic, language)));
  const results = bySentence(claimsOf(output, language)).map((written): Comparison => {
    const wanted = new Set(keysOf(written));
    const sentences = drawnOn(given, wanted, topicKeys);
    const used = sentences.filter((claim) => !isSpare(claim, sentences, wanted));
    const namesTopic = keysOf(used).some((key) => topicKeys.has(key));
    const mayAdd = ({ key, kind }: PlacedTerm, { subject }: Claim): boolean =>
      kind === 'content' && topicKeys.has(key) && used.length > 0 && (namesTopic || subject.includes(key));
    return {
      problems: compared(used, written, language, { named, mayAdd }).problems,
      newWords: wordsOnlyIn(written, given),
      droppedWords: wordsOnlyIn(sentences, written),
    };
  });
  const all = (field: keyof Comparison): string[] => unique(results.flatMap((result) => result[field]));
  return { problems: all('problems'), newWords: all('newWords'), droppedWords: all('droppedWords') };
}
