// Turns a formula's wording, written as in a dictionary, into patterns. See `Entry` for the form.
import { anyOf, anyWords, type Phrase } from '../patterns/pattern.js';

const GAP = '…';
const MOST_TOKENS_IN_GAP = 12;
const GAP_WORDS: Phrase = [() => true, anyWords(MOST_TOKENS_IN_GAP - 1)];
const FULL_FORMS: Record<string, string> = { "can't": 'cannot', "won't": 'will not', "let's": 'let us' };
const CLITICS: Record<string, string> = {
  "n't": 'not',
  "'s": 'is',
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
  "'m": 'am',
};

/** How a wording is quoted: "plays a role" for `plays/play a (key) role,`. */
export function quoted(wording: string): string {
  return wording.replace(/\(.*?\) | \(.*?\)|\/[^ ,]+|[,:]$/g, '');
}

const fullFormOf = (word: string): string =>
  FULL_FORMS[word] ?? word.replace(/n't$|'\w+$/, (clitic) => ` ${CLITICS[clitic] ?? clitic}`);

/** The runs that one word of a wording allows. */
function runsOf(word: string): Phrase[][] {
  if (word === GAP) return [[GAP_WORDS]];
  if (word.startsWith('(')) return [[], ...runsOf(word.slice(1, -1))];
  const choices = word.split('/');
  const fullForms = choices.map(fullFormOf).filter((form) => !choices.includes(form));
  return [[anyOf(...choices)], ...fullForms.map((form) => form.split(' '))];
}

/** Each way to say the wording, with one part for each token and one for its gap. */
export function phrasesOf(wording: string): Phrase[][] {
  let phrases: Phrase[][] = [[]];
  for (const word of wording.toLowerCase().match(/\(.*?\)|[,:]|[^ ,:]+/g) ?? []) {
    const runs = runsOf(word);
    phrases = phrases.flatMap((start) => runs.map((run) => [...start, ...run]));
  }
  return phrases;
}
