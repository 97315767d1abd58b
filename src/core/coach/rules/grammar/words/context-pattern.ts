// A small language for the words around a slip. `_` stands for the slip, and each other element for one token:
//
//   word   that word        NOUN  that tag         ~go   any form of "go"     *ing  that ending
//   @name  a word class     a|b   either           a&b   both (binds last)    !a|b  neither
//   a?     may be absent    ^     a clause begins  $     a clause ends
import type { Token } from '../../../../english/token.js';
import { CLASS_LISTS, CLASS_TESTS, type TokenTest } from './word-classes.js';

interface Element {
  test: TokenTest;
  isOptional: boolean;
}

/** Whether the pattern fits around the tokens from `first` to `last`. */
export type ContextTest = (tokens: Token[], first: number, last: number) => boolean;

const alternativesIn = (list: string): string[] =>
  list.split(/[|\s]+/).flatMap((atom) => {
    const members = CLASS_LISTS[atom];
    return members === undefined ? atom : alternativesIn(members);
  });

function atomTest(atom: string): TokenTest {
  if (atom.startsWith('~')) return (token) => token?.lemma === atom.slice(1);
  if (atom.startsWith('*')) return (token) => token?.lower.endsWith(atom.slice(1)) === true;
  if (/^[A-Z]+$/.test(atom)) return (token) => token?.pos === atom;
  const test = CLASS_TESTS[atom];
  if (!test) throw new Error(`There is no word class “${atom}”.`);
  return test;
}

const terms = new Map<string, TokenTest>();

function termTest(term: string): TokenTest {
  const known = terms.get(term);
  if (known) return known;
  const isNegated = term.startsWith('!');
  const atoms = alternativesIn(term.slice(Number(isNegated)));
  const words = new Set(atoms.filter((atom) => !/^[~*@^$A-Z]/.test(atom)));
  const tests = atoms.filter((atom) => !words.has(atom)).map(atomTest);
  const test: TokenTest = (token, previous) =>
    isNegated !== (words.has(token?.lower ?? '') || tests.some((fits) => fits(token, previous)));
  terms.set(term, test);
  return test;
}

function elementsOf(text: string): Element[] {
  return (text.match(/\S+/g) ?? []).map((element) => {
    const tests = element.replace(/\?$/, '').split('&').map(termTest);
    return {
      test: (token, previous) => tests.every((test) => test(token, previous)),
      isOptional: element.endsWith('?'),
    };
  });
}

function fits(elements: Element[], tokens: Token[], from: number, step: 1 | -1): boolean {
  const fitsFrom = (element: number, at: number): boolean => {
    const current = elements[element];
    if (!current) return true;
    if (current.test(tokens[at], tokens[at - 1]) && fitsFrom(element + 1, at + step)) return true;
    return current.isOptional && fitsFrom(element + 1, at);
  };
  return fitsFrom(0, from);
}

export function contextTest(pattern: string): ContextTest {
  const [before = [], after = []] = pattern.split('_').map(elementsOf);
  before.reverse();
  return (tokens, first, last) => fits(after, tokens, last + 1, 1) && fits(before, tokens, first - 1, -1);
}

/** Patterns with `;` between them. One must fit, if there are any, and none that starts with `unless`. */
export function anyContextTest(patterns: string): ContextTest {
  const all = patterns
    .split(';')
    .map((pattern) => pattern.trim())
    .filter(Boolean);
  const wanted = all.filter((pattern) => !pattern.startsWith('unless ')).map(contextTest);
  const vetoes = all
    .filter((pattern) => pattern.startsWith('unless '))
    .map((pattern) => contextTest(pattern.replace('unless ', '')));
  return (...place) =>
    (wanted.length === 0 || wanted.some((test) => test(...place))) && !vetoes.some((test) => test(...place));
}
