// Whether the words that two texts share still stand to each other as they did.
import { numberOf, type GrammaticalNumber } from '../../english/readings.js';
import type { Language } from '../../messages/language.js';
import type { Alignment, Pair, Place } from './alignment.js';
import type { Claim } from './claims.js';
import { changesPlaces } from './order.js';
import { isDate, isFigure } from './phrases.js';
import { changesTense } from './tense.js';

const QUOTED_WORDS = 8;
const VAGUE_ROLE = /^(?:|of|at|nominative|dative|accusative)$/;
const OTHER_MOODS = new Set(['question statement', 'question request', 'polite question statement']);

export function quoted({ text }: Claim): string {
  const words = text.split(/\s+/);
  return `“${words.slice(0, QUOTED_WORDS).join(' ')}${words.length > QUOTED_WORDS ? '…' : ''}”`;
}

/** The key of the verb that the term's phrase follows, unless a second object comes after it. */
function verbBefore({ claim: { terms }, term }: Place): string | undefined {
  const before = terms[terms.findIndex(({ phrase }) => phrase === term.phrase) - 1];
  const hasSecond = terms.some(({ phrase, role }) => phrase === term.phrase + 1 && role === '');
  return before?.word.pos === 'VERB' && !(term.role === '' && hasSecond) ? before.key : undefined;
}

/** "By Friday" is not "on Friday", but "the boat's owner" is "the owner of the boat". */
function changesRole([given, written]: Pair): boolean {
  const [one, other] = [given.term, written.term];
  const roles = [one.role, other.role];
  const [precise, second] = roles.filter((role) => !VAGUE_ROLE.test(role));
  if (one.role === other.role || precise === undefined) return false;
  if (second !== undefined) return true;
  if (isDate(one)) return precise !== 'in' && precise !== 'on';
  if (isFigure(one)) return (precise !== 'by' && precise !== 'on') || roles.includes('at');
  // "Paid Tomas" is not "paid for Tomas".
  if (roles.includes('') && verbBefore(given) !== undefined && verbBefore(given) === verbBefore(written))
    return true;
  return (
    precise === 'from' || (roles.includes('at') && precise !== 'in' && precise !== 'on' && precise !== 'to')
  );
}

/** Undefined where the form does not count, as in "visitor numbers" or "a two-day trip". */
function countOf({ claim, term }: Place): GrammaticalNumber | undefined {
  const next = claim.terms[claim.terms.indexOf(term) + 1];
  const isHead = next?.phrase !== term.phrase || next.role !== term.role;
  const isCounted = claim.terms.some(
    (other) => other.phrase === term.phrase && (isFigure(other) || other.key === 'each'),
  );
  const counts = term.word.pos === 'NOUN' && isHead && !isCounted && term.key !== 'number';
  return counts ? numberOf(term.word) : undefined;
}

function changesCount([given, written]: Pair, language: Language): boolean {
  const [one, other] = [given.term.word, written.term.word];
  if (one.base !== other.base || one.lower === other.lower) return false;
  if (language === 'de')
    return (
      [one, other].every(({ pos, index }) => pos === 'NOUN' && index > 0) && given.term.kind === 'content'
    );
  const numbers = new Set([countOf(given), countOf(written)]);
  return numbers.size === 2 && !numbers.has(undefined);
}

/** A clause may be split, or joined to another, but no part of it may go over to another. */
function strayOf(claim: Claim, pairs: Pair[], alignment: Alignment): Pair | undefined {
  const home = alignment.counterpartOf(claim);
  const isShared = (other: Claim): boolean => alignment.reachOf(other).some((source) => source !== claim);
  if (pairs.some(([, written]) => isShared(written.claim)))
    return pairs.find(([, written]) => written.claim !== home);
  // A negation, a limit or a condition stays with the word after it.
  return pairs.find(([{ term }, written], index) => {
    const next = pairs[index + 1];
    return /negation|limit|condition|modal/.test(term.kind) && next && next[1].claim !== written.claim;
  });
}

/** Whether two clauses of the other text are shuffled together in this one. */
function isInterleaved(claim: Claim, alignment: Alignment): boolean {
  const sources = claim.terms
    .flatMap((term) => (term.isMovable ? [] : (alignment.partnerOf(term)?.claim ?? [])))
    .filter((source) => !source.isSubjectImplied && source.tenses.length > 0);
  const runs = sources.filter((source, index) => source !== sources[index - 1]);
  return new Set(runs).size < runs.length;
}

/** A condition holds for its sentence, so that must neither gain nor lose a clause. */
function changesScope(claim: Claim, own: Claim[], alignment: Alignment): boolean {
  if (!claim.terms.some(({ kind, key }) => kind === 'condition' && key !== 'because')) return false;
  const inSentence = own.filter(({ sentence }) => sentence === claim.sentence);
  const reach = inSentence.flatMap((one) => alignment.reachOf(one));
  return new Set(reach.map(({ sentence }) => sentence)).size > 1;
}

function changesSubject(one: Claim, other: Claim): boolean {
  if (!(one.isSubjectImplied || other.isSubjectImplied) || one.isPassive !== other.isPassive) return false;
  const hasSubject = ({ subject, isCommand, joiner }: Claim): boolean =>
    subject.length > 0 && !(isCommand && !joiner);
  return hasSubject(one) && hasSubject(other) && !one.subject.some((key) => other.subject.includes(key));
}

function changesIn(claim: Claim, alignment: Alignment, language: Language): string[] {
  const other = alignment.counterpartOf(claim);
  if (!other) return [];
  const pairs = claim.terms.flatMap((term): Pair[] => {
    const partner = alignment.partnerOf(term);
    return partner ? [[{ claim, term }, partner]] : [];
  });
  const where = quoted(claim);
  const reached = [...new Set(alignment.reachOf(claim))];
  // The verb of "the lens, which was heavy" is gone in "the heavy lens".
  const heirs = reached.filter((heir) => alignment.counterpartOf(heir) === claim);
  const stray = strayOf(claim, pairs, alignment);
  const recast = pairs.find((pair) => changesRole(pair) || changesCount(pair, language));
  const isRearranged =
    pairs.some((first, index) =>
      pairs.slice(index + 1).some((second) => changesPlaces(first, second, language)),
    ) ||
    [claim, other].some((one) => isInterleaved(one, alignment)) ||
    (language === 'en' && heirs.includes(other) && changesSubject(claim, other));
  const tenses = heirs.flatMap((heir) => heir.tenses);
  return [
    stray && `It moves “${stray[0].term.text}” out of ${where}.`,
    recast && `It changes how “${recast[0].term.text}” is used in ${where}.`,
    isRearranged && `It changes what goes with what in ${where}.`,
    changesTense(claim.tenses, tenses) && `It changes the tense of ${where}.`,
    OTHER_MOODS.has([claim.mood, other.mood].sort().join(' ')) &&
      `It changes whether ${where} is a question.`,
  ].filter((problem) => typeof problem === 'string');
}

export function changedRelations(alignment: Alignment, language: Language): string[] {
  const { given, written } = alignment;
  const rescoped = [given, written].flatMap((own) =>
    own.filter((claim) => changesScope(claim, own, alignment)),
  );
  return [
    ...given.flatMap((claim) => changesIn(claim, alignment, language)),
    ...rescoped.map((claim) => `It changes what ${quoted(claim)} applies to.`),
  ];
}
