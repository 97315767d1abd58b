// The forms of English verbs and nouns. Words go in and come out in lower case, in US spelling.
import { wordSet } from '../text/word-set.js';
import { DOUBLING_VERBS, IRREGULAR_NOUNS, IRREGULAR_VERBS } from './inflect-irregular.js';

export type VerbForm = 'base' | 'third' | 'past' | 'participle' | 'ing';

export interface IrregularVerb {
  base: string;
  /** Every accepted form, the commonest first. */
  past: string[];
  participle: string[];
}

const rowsOf = (table: string): string[][] => table.split(',').map((row) => row.trim().split(' '));

export const irregularVerbs: ReadonlyMap<string, IrregularVerb> = new Map(
  rowsOf(IRREGULAR_VERBS).map(([base = '', past = '', participle = '']) => [
    base,
    { base, past: past.split('/'), participle: participle.split('/') },
  ]),
);

/** From singular to plural. */
export const irregularNouns: ReadonlyMap<string, string> = new Map(
  rowsOf(IRREGULAR_NOUNS).map(([singular = '', plural = '']) => [singular, plural]),
);

const DOUBLING = wordSet(DOUBLING_VERBS);
const SHORT_SYLLABLE = /^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/;
const CONSONANT_AND_Y = /[^aeiou]y$/;

function withS(word: string): string {
  if (CONSONANT_AND_Y.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}

/** The verb as it stands before -ed or -ing. */
function stemOf(verb: string): string {
  if (/[aeiou].*ic$/.test(verb)) return `${verb}k`;
  return SHORT_SYLLABLE.test(verb) || DOUBLING.has(verb) ? verb + verb.slice(-1) : verb;
}

function thirdPersonOf(verb: string): string {
  if (verb === 'be') return 'is';
  if (verb === 'have') return 'has';
  return /(?:[dg]|ech|vet)o$/.test(verb) ? `${verb}es` : withS(verb);
}

function ingFormOf(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  return verb !== 'be' && /[^eoy]e$/.test(verb) ? `${verb.slice(0, -1)}ing` : `${stemOf(verb)}ing`;
}

/** The past that the verb has, or would have if it were regular. */
export function regularPastOf(verb: string): string {
  if (verb.endsWith('e')) return `${verb}d`;
  return CONSONANT_AND_Y.test(verb) ? `${verb.slice(0, -1)}ied` : `${stemOf(verb)}ed`;
}

/** The past of "be" is given as "was". */
export function conjugate(lemma: string, form: VerbForm): string {
  if (form === 'base') return lemma;
  if (form === 'third') return thirdPersonOf(lemma);
  if (form === 'ing') return ingFormOf(lemma);
  return irregularVerbs.get(lemma)?.[form][0] ?? regularPastOf(lemma);
}

export function pluralOf(noun: string): string {
  return irregularNouns.get(noun) ?? (noun.endsWith('sis') ? `${noun.slice(0, -2)}es` : withS(noun));
}
