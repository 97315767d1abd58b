import { isFiniteVerb } from '../../english/measures/finite-verbs.js';
import { tag } from '../../english/tagger.js';
import type { Token } from '../../english/token.js';
import { SUBJECT_PRONOUNS } from '../../english/word-classes.js';
import { wordSet } from '../../text/word-set.js';

/** A sentence as the tests of its traits read it. */
export interface Sentence {
  /** As typed, but with single spaces and straight apostrophes. */
  text: string;
  lower: string;
  words: number;
  mood: 'question' | 'command' | 'fragment' | 'statement';
}

const LEAD_INS = wordSet(
  'please pls just so then also and but or now ok okay yes no well simply first instead maybe',
);
/** The tagger takes many of these for nouns when they come first. */
const COMMANDS =
  wordSet(`add ask call check come contact copy email fax feel find follow forward get give go have keep
  let look make note pass print put read remember remove run search see send set take tell try use write`);
/** These start a sentence whose subject was dropped, as in "Hope so". */
const NO_COMMANDS = wordSet(
  'thank hope guess think agree love like want need appreciate wish got am are been',
);
const SUBJECTS = new Set([...SUBJECT_PRONOUNS, 'you']);

function isCommand(words: Token[]): boolean {
  const start = words.findIndex(({ lower }) => !LEAD_INS.has(lower));
  const [verb, next] = [words[start], words[start + 1]];
  if (!verb || NO_COMMANDS.has(verb.lower) || SUBJECTS.has(next?.lower ?? '')) return false;
  if (verb.lower === "don't") return !NO_COMMANDS.has(next?.lower ?? '') && next?.lower !== 'know';
  if (next?.pos === 'AUX' || next?.lower === 'of') return false;
  const isPlainVerb = verb.pos === 'VERB' && verb.lemma === verb.lower && !/(?:ing|[^e]ed)$/.test(verb.lower);
  return isPlainVerb || COMMANDS.has(verb.lower) || /^(?:please|pls)$/.test(words[start - 1]?.lower ?? '');
}

/** The tagger misses a verb in a long sentence far more often than a writer leaves one out. */
const LONGEST_FRAGMENT = 12;

function showsClause(token: Token, tokens: Token[]): boolean {
  const isVerbInside = token.pos === 'VERB' && token.index > 0 && !/(?:ing|ed)$/.test(token.lower);
  return (
    isVerbInside || token.pos === 'AUX' || SUBJECTS.has(token.lower) || isFiniteVerb(token, tokens, true)
  );
}

function isFragment(tokens: Token[], words: Token[]): boolean {
  const [first, second] = words;
  if (!first || words.length > LONGEST_FRAGMENT || /^(?:let's|thank)$/.test(first.lower)) return false;
  // What follows the colon completes it.
  if (tokens.at(-1)?.text === ':') return false;
  const lacksSubject =
    NO_COMMANDS.has(first.lower) ||
    /^(?:looks|sounds|seems|works|will|should|can't|don't)$/.test(first.lower);
  if (lacksSubject && !SUBJECTS.has(second?.lower ?? '')) return true;
  return !tokens.some((token) => showsClause(token, tokens));
}

function moodOf(tokens: Token[], words: Token[], text: string): Sentence['mood'] {
  if (/\?[^\p{L}\p{N}\uFFFC]*$/u.test(text)) return 'question';
  if (isCommand(words)) return 'command';
  return isFragment(tokens, words) ? 'fragment' : 'statement';
}

/** Tags the tokens. */
export function readSentence(tokens: Token[]): Sentence {
  tag(tokens);
  const words = tokens.filter(({ kind }) => kind !== 'punctuation');
  const text = tokens
    .map((token) => (token.gap ? ` ${token.text}` : token.text))
    .join('')
    .trim()
    .replaceAll('’', "'");
  return { text, lower: text.toLowerCase(), words: words.length, mood: moodOf(tokens, words, text) };
}
