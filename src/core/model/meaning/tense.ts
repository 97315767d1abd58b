// The tense and voice of an English clause.
import { readingsOf } from '../../english/readings.js';
import { FINITE_BE, FINITE_HAVE, MODALS } from '../../english/word-classes.js';
import { isVerb, type Word } from './words.js';

/** `done` is "is repaired", `undone` "is unpaid", and `ongoing` "is being repaired". */
export type Tense = 'past' | 'perfect' | 'present' | 'done' | 'undone' | 'ongoing';

const CONFLICTS: [Tense, Tense[]][] = [
  ['past', ['present', 'done', 'undone', 'ongoing']],
  ['perfect', ['present', 'ongoing']],
  ['done', ['ongoing']],
];

const withoutAdverbs = (words: Word[]): Word[] =>
  words.filter(({ pos, lower }) => pos !== 'ADV' && lower !== 'not');

/** "Cancelled" is no form that the readings know. */
const isParticiple = (word: Word): boolean => !!readingsOf(word).participle || word.lower.endsWith('lled');

/** The participle of "was not paid" or "gets replaced". */
export function passiveVerbIn(words: Word[]): Word | undefined {
  return withoutAdverbs(words).find(
    (word, index, all) => /^(?:be|get)$/.test(all[index - 1]?.base ?? '') && isParticiple(word),
  );
}

function tenseOf(verb: Word, later: Word[]): Tense | undefined {
  const next = withoutAdverbs(later).find(({ pos }) => pos !== 'PRON');
  const isBeforeParticiple = next !== undefined && (next.lower === 'been' || isParticiple(next));
  if (verb.lower === 'could' && later[0]?.lower === 'not') return 'past';
  if (/^(?:was|were|had|did)$/.test(verb.lower)) return 'past';
  if (FINITE_HAVE.has(verb.lower)) return isBeforeParticiple && next.lower !== 'got' ? 'perfect' : 'present';
  if (MODALS.has(verb.lower))
    return next?.lower === 'have' &&
      later.slice(1, 3).some((word) => word.lower === 'been' || isParticiple(word))
      ? 'perfect'
      : 'present';
  if (FINITE_BE.has(verb.lower)) {
    if (next?.lower.endsWith('ing')) return 'ongoing';
    if (/^un.+(?:ed|paid)$/.test(next?.lower ?? '')) return 'undone';
    return isBeforeParticiple ? 'done' : 'present';
  }
  const { base, third, past, participle } = readingsOf(verb);
  if (past ?? participle) return base ? undefined : 'past';
  return (base ?? third) ? 'present' : undefined;
}

/** One for each group of verbs, as "I think he has paid" has two. */
export function tensesOf(words: Word[]): (Tense | undefined)[] {
  const heads = withoutAdverbs(words).filter((word, index, all) => {
    const previous = all[index - 1];
    return isVerb(word) && !(previous && (isVerb(previous) || previous.lower === 'to'));
  });
  return heads.map((verb) => tenseOf(verb, words.slice(words.indexOf(verb) + 1)));
}

export function changesTense(given: (Tense | undefined)[], written: (Tense | undefined)[]): boolean {
  const excludes = (one?: Tense, other?: Tense): boolean =>
    CONFLICTS.some(([tense, others]) => tense === one && others.some((each) => each === other));
  const compared = given.length === written.length ? given : given.slice(0, 1);
  return compared.some((tense, index) => excludes(tense, written[index]) || excludes(written[index], tense));
}
