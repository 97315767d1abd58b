import { formsOf } from '../inflect.js';
import type { Token } from '../token.js';
import { isOptional, stepsOf, type Conditions, type Context, type Phrase, type Word } from './pattern.js';

/** Past either end of the sentence there is no token. */
export type PlaceTest = (token: Token | undefined, previous: Token | undefined) => boolean;

/** Whether the conditions hold around the tokens from `first` to `last`. */
export type ContextTest = (tokens: Token[], first: number, last: number) => boolean;

type RunTest = (tokens: Token[], from: number) => boolean;

const NEVER: PlaceTest = () => false;

/** Tests are joined once, so that running them makes no closure and no iterator. */
const either = (one: PlaceTest, other: PlaceTest): PlaceTest =>
  one === NEVER ? other : (token, previous) => one(token, previous) || other(token, previous);

/** The spellings that a word allows, and a test for each choice that no list of spellings can hold. */
export function choicesOf(word: Word): (string | PlaceTest)[] {
  if (typeof word === 'string') return word.split(/,\s+/);
  if (typeof word === 'function') return [(token, previous) => token !== undefined && word(token, previous)];
  if (!('kind' in word)) return [...word];
  if (word.kind === 'formOf') return word.bases.flatMap(formsOf);
  if (word.kind === 'edge') return [(token) => !token || word.marks?.test(token.text) === true];
  if (word.kind === 'anyOf') return word.parts.flatMap(choicesOf);
  const tests = word.parts.map(wordTest);
  if (word.kind === 'not') {
    const fits = tests.reduce(either, NEVER);
    return [(token, previous) => !fits(token, previous)];
  }
  return [tests.reduce((one, other) => (token, previous) => one(token, previous) && other(token, previous))];
}

const wordTests = new Map<Word, PlaceTest>();

export function wordTest(word: Word): PlaceTest {
  const known = wordTests.get(word);
  if (known) return known;
  const choices = choicesOf(word);
  const spellings = new Set(choices.filter((choice) => typeof choice === 'string'));
  const tests = choices.filter((choice) => typeof choice !== 'string');
  const isSpelled: PlaceTest = (token) => token !== undefined && spellings.has(token.lower);
  const test = tests.reduce(either, spellings.size > 0 ? isSpelled : NEVER);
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
  return (tokens, first, last) => fitsLeft(tokens, first - 1) && fitsRight(tokens, last + 1);
}

function anyTest(contexts: Context[]): ContextTest {
  const tests = contexts.map(sidesTest);
  return (tokens, first, last) => {
    for (let at = 0; at < tests.length; at++) if (tests[at]?.(tokens, first, last)) return true;
    return false;
  };
}

function conditionsTest(conditions: Conditions): ContextTest {
  const fitsSides = sidesTest(conditions);
  const [isWanted, isVetoed] = [anyTest(conditions.when ?? [{}]), anyTest(conditions.unless ?? [])];
  return (tokens, first, last) =>
    fitsSides(tokens, first, last) && isWanted(tokens, first, last) && !isVetoed(tokens, first, last);
}

/** It is compiled on first use, so it costs nothing at start-up. */
export function contextTest(conditions: Conditions): ContextTest {
  let test: ContextTest | undefined;
  return (tokens, first, last) => (test ??= conditionsTest(conditions))(tokens, first, last);
}
