// The forms of English verbs and nouns. Words go in and come out in lower case, in US spelling.
import { wordSet } from '../text/word-set.js';
import { DOUBLING_VERBS, IRREGULAR_NOUNS, IRREGULAR_VERBS } from './inflect-irregular.js';

export const VERB_FORMS = ['base', 'third', 'past', 'participle', 'ing'] as const;
export type VerbForm = (typeof VERB_FORMS)[number];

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

function withIng(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  return verb !== 'be' && /[^eoy]e$/.test(verb) ? `${verb.slice(0, -1)}ing` : `${stemOf(verb)}ing`;
}

function withEd(verb: string): string {
  if (verb.endsWith('e')) return `${verb}d`;
  return CONSONANT_AND_Y.test(verb) ? `${verb.slice(0, -1)}ied` : `${stemOf(verb)}ed`;
}

function withLy(adjective: string): string {
  if (CONSONANT_AND_Y.test(adjective)) return `${adjective.slice(0, -1)}ily`;
  if (adjective.endsWith('ic')) return `${adjective}ally`;
  return `${adjective.replace(/([^aeioul])le$|(l)l$/, '$1$2')}ly`;
}

const ENDINGS = { s: withS, ed: withEd, ing: withIng, ly: withLy };

/** The form that the word has, or would have if it were regular. It need not be a word. */
export function withEnding(base: string, ending: keyof typeof ENDINGS): string {
  return ENDINGS[ending](base);
}

/** The past of "be" is given as "was". */
export function conjugate(lemma: string, form: VerbForm): string {
  if (form === 'base') return lemma;
  if (form === 'third') return thirdPersonOf(lemma);
  if (form === 'ing') return withIng(lemma);
  return irregularVerbs.get(lemma)?.[form][0] ?? withEd(lemma);
}

/** Every accepted way to write the form: "learned" and "learnt", "traveled" and "travelled". */
export function spellingsOf(lemma: string, form: VerbForm): string[] {
  if (form === 'base') return lemma === 'be' ? ['be', 'am', 'are'] : [lemma];
  const usual = conjugate(lemma, form);
  if (form === 'third') return [usual];
  const british = lemma.endsWith('el') ? [lemma + (form === 'ing' ? 'ling' : 'led')] : [];
  return (form === 'ing' ? undefined : irregularVerbs.get(lemma)?.[form]) ?? [usual, ...british];
}

export function formsOf(verb: string): string[] {
  return [...new Set(VERB_FORMS.flatMap((form) => spellingsOf(verb, form)))];
}

export function pluralOf(noun: string): string {
  return irregularNouns.get(noun) ?? (noun.endsWith('sis') ? `${noun.slice(0, -2)}es` : withS(noun));
}
