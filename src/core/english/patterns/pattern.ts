// The one way to write down words to look for. A pattern is plain data, and reads aloud:
//
//   { words: 'in order that' }
//   { words: [formOf('make'), anyOf('a, the'), optional(ADJECTIVE), 'decision'] }
//   { words: 'then', after: anyOf('more, less'), before: not(CLAUSE_END) }
//   { words: 'loose', when: [{ after: 'win or' }, { before: 'weight' }], unless: [{ after: 'tight to' }] }
//
// A string is words in lower case, one after another, with a space before each mark too: 'however ,'.
// An array is its parts, one after another. A word class is a set of words or a test of a token.
// Tags and the edges of a clause are in tags.ts. `PatternTable` finds many patterns in one walk over a
// sentence, and `contextTest` checks the surroundings of words that a rule has found by itself.
import type { Token } from '../token.js';

export type WordTest = (token: Token, previous: Token | undefined) => boolean;

/** What one token must be. */
export type Word =
  | string
  | ReadonlySet<string>
  | WordTest
  | { kind: 'anyOf' | 'allOf' | 'not'; parts: Word[] }
  | { kind: 'formOf'; bases: string[] }
  /** One of the marks, or the place past either end of the sentence. */
  | { kind: 'edge'; marks?: RegExp };

export type Step = Word | { kind: 'optional'; phrase: Phrase };

export type Phrase = Step | Phrase[];

/** Where words stand: straight `after` one phrase and straight `before` another. */
export interface Context {
  after?: Phrase;
  before?: Phrase;
}

export interface Conditions extends Context {
  /** One of these must fit. */
  when?: Context[];
  /** None of these may fit. */
  unless?: Context[];
}

export interface Pattern extends Conditions {
  words: Phrase;
}

/** One token that is any of these. A string may list several words, with commas: 'a, an, the'. */
export const anyOf = (...parts: Word[]): Word => ({ kind: 'anyOf', parts });

/** One token that is none of these, which are given as for `anyOf`. The end of the sentence will do. */
export const not = (...parts: Word[]): Word => ({ kind: 'not', parts });

/** One token that is all of these at once: `allOf(NOUN, not('time'))`. */
export const allOf = (...parts: Word[]): Word => ({ kind: 'allOf', parts });

/** Any form of any of these verbs or regular nouns: `formOf('go, come')` takes "went" and "coming". */
export const formOf = (bases: string): Word => ({ kind: 'formOf', bases: bases.split(/,\s+/) });

export const optional = (phrase: Phrase): Step => ({ kind: 'optional', phrase });

export const endingIn =
  (ending: string): WordTest =>
  ({ lower }) =>
    lower.endsWith(ending);

/** A gap of no more than so many tokens, which may have to be of one kind. */
export const anyWords = (most: number, kind: Word = () => true): Phrase =>
  most === 0 ? [] : optional([kind, anyWords(most - 1, kind)]);

/** The phrase with its strings and arrays taken apart. */
export function stepsOf(phrase: Phrase): Step[] {
  if (typeof phrase === 'string') return phrase.split(' ').filter(Boolean);
  return Array.isArray(phrase) ? phrase.flatMap(stepsOf) : [phrase];
}

export const isOptional = (step: Step): step is Exclude<Step, Word> =>
  typeof step === 'object' && 'phrase' in step;
