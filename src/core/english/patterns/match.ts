import { formsOf } from '../inflect.js';
import type { Token } from '../token.js';
import { isOptional, stepsOf, type Conditions, type Context, type Phrase, type Word } from './pattern.js';

/** Past either end of the sentence there is no token. */
export type PlaceTest = (token: Token | undefined, previous: Token | undefined) => boolean;

/** Whether the conditions hold around the tokens from `first` to `last`. */
export type ContextTest = (tokens: Token[], first: number, last: number) => boolean;

type RunTest = (tokens: Token[], from: number) => boolean;

/** The spellings that a word allows, and a test for each choice that no list of spellings can hold. */
export function choicesOf(word: Word): (string | PlaceTest)[] {
  if (typeof word === 'string') return word.split(/,\s+/);
  if (typeof word === 'function') return [(token, previous) => token !== undefined && word(token, previous)];
  if (!('kind' in word)) return [...word];
  if (word.kind === 'formOf') return word.bases.flatMap(formsOf);
  if (word.kind === 'edge') return [(token) => !token || word.marks?.test(token.text) === true];
  if (word.kind === 'anyOf') return word.parts.flatMap(choicesOf);
  const tests = word.parts.map(wordTest);
  if (word.kind === 'not') return [(token, previous) => !tests.some((test) => test(token, previous))];
  return [(token, previous) => tests.every((test) => test(token, previous))];
}

const wordTests = new Map<Word, PlaceTest>();

export function wordTest(word: Word): PlaceTest {
  const known = wordTests.get(word);
  if (known) return known;
  const choices = choicesOf(word);
  const spellings = new Set(choices.filter((choice) => typeof choice === 'string'));
  const tests = choices.filter((choice) => typeof choice !== 'string');
  const test: PlaceTest = (token, previous) =>
    (token !== undefined && spellings.has(token.lower)) || tests.some((fits) => fits(token, previous));
  wordTests.set(word, test);
  return test;
}

/** Whether the phrase, and then the `rest`, runs from a token forwards (1) or backwards (-1). */
function runTest(phrase: Phrase, direction: 1 | -1, rest: RunTest = () => true): RunTest {
  const farthestFirst = direction === 1 ? stepsOf(phrase).reverse() : stepsOf(phrase);
  return farthestFirst.reduce<RunTest>((next, step) => {
    if (isOptional(step)) {
      const withIt = runTest(step.phrase, direction, next);
      return (tokens, at) => withIt(tokens, at) || next(tokens, at);
    }
    const fits = wordTest(step);
    return (tokens, at) => fits(tokens[at], tokens[at - 1]) && next(tokens, at + direction);
  }, rest);
}

function sidesTest({ after = [], before = [] }: Context): ContextTest {
  const [fitsLeft, fitsRight] = [runTest(after, -1), runTest(before, 1)];
  return (tokens, first, last) => fitsRight(tokens, last + 1) && fitsLeft(tokens, first - 1);
}

function conditionsTest(conditions: Conditions): ContextTest {
  const fitsSides = sidesTest(conditions);
  const wanted = (conditions.when ?? [{}]).map(sidesTest);
  const vetoes = (conditions.unless ?? []).map(sidesTest);
  return (tokens, first, last) =>
    fitsSides(tokens, first, last) &&
    wanted.some((fits) => fits(tokens, first, last)) &&
    !vetoes.some((fits) => fits(tokens, first, last));
}

/** It is compiled on first use, so it costs nothing at start-up. */
export function contextTest(conditions: Conditions): ContextTest {
  let test: ContextTest | undefined;
  return (tokens, first, last) => (test ??= conditionsTest(conditions))(tokens, first, last);
}
