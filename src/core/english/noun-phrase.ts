import { wordSet } from '../text/word-set.js';
import { at, isCapitalized, isLowerCase } from './scan.js';
import type { Token } from './token.js';
import { canBeFinite, canBeNoun, numberOf, readingsOf } from './readings.js';
import { COUNTABLE } from './noun-classes.js';
import {
  DETERMINERS,
  INDEFINITES,
  isFunctionWord,
  isMidAdverb,
  OBJECT_PRONOUNS,
  opensObject,
  PERSONAL_SUBJECTS,
  REPORTING,
} from './word-classes.js';

/** A noun with the words before it, or a pronoun. What follows the noun is no part of it. */
export interface NounPhrase {
  first: Token;
  head: Token;
  hasDeterminer: boolean;
}

const MOST_WORDS = 7;
const STANDALONE = wordSet('this these those each some many most all both several either neither few');

const SELDOM_NOUNS = wordSet('make give get keep');
const BEFORE_TIME = wordSet('this these that those last next every each all');
const TIMES = wordSet(`time day night morning afternoon evening week weekend month year spring summer autumn
  winter monday tuesday wednesday thursday friday saturday sunday`);

/** "This week" and "every day" say when, and are seldom an object. */
export function opensTimePhrase(tokens: Token[], index: number): boolean {
  return BEFORE_TIME.has(at(tokens, index).lower) && TIMES.has(at(tokens, index + 1).lower.replace(/s$/, ''));
}

/** The first word of a sentence has a capital anyway, and the tagger often takes it for a name. */
export function isName(token: Token): boolean {
  if (token.kind !== 'word' || !isCapitalized(token)) return false;
  if (token.index > 0) return true;
  const { plural } = readingsOf(token);
  return token.pos === 'PROPN' && !(plural && (COUNTABLE.has(plural) || !token.lower.endsWith('s')));
}

function canBeHead(token: Token): boolean {
  if (token.clitic) return false;
  if (token.kind !== 'word' || token.pos === 'NOUN' || token.pos === 'PROPN' || isName(token)) return true;
  return canBeNoun(token);
}

/** Whether a word that comes after a possible head is more likely the phrase's verb than more of it. */
function isVerbAfter(head: Token, token: Token, next: Token): boolean {
  if (!isLowerCase(token) || !canBeHead(head)) return false;
  const { ing, participle } = readingsOf(token);
  if (!canBeFinite(token) && !ing && !participle) return false;
  if (!canBeNoun(token)) return token.pos !== 'NOUN' && (token.pos !== 'ADJ' || head.pos !== 'ADJ');
  if (head.pos === 'ADJ' && head.index > 0) return false;
  if (numberOf(head) === 'plural' && !isName(head)) return true;
  return token.pos === 'VERB' || opensObject(next) || (isName(head) && isName(next));
}

/** The last word of the run of modifiers and nouns that begins at the index, if it can be a noun. */
export function headFrom(tokens: Token[], start: number): Token | undefined {
  let last: Token | undefined;
  for (const token of tokens.slice(start, start + MOST_WORDS)) {
    if (token.kind === 'punctuation' || isFunctionWord(token)) break;
    if (last && canBeHead(last) && (isMidAdverb(token) || token.lower === 'like')) break;
    if (last && canBeHead(last) && last.pos !== 'ADJ' && opensTimePhrase(tokens, token.index)) break;
    if (last?.pos === 'NOUN' && token.pos === 'ADV') break;
    if (last && isVerbAfter(last, token, at(tokens, token.index + 1))) break;
    last = token;
  }
  return last && canBeHead(last) ? last : undefined;
}

export function nounPhraseAt(tokens: Token[], start: number): NounPhrase | undefined {
  const first = at(tokens, start);
  const { lower } = first;
  const alone = { first, head: first, hasDeterminer: false };
  if (PERSONAL_SUBJECTS.has(lower) || INDEFINITES.has(lower)) return alone;
  if (!DETERMINERS.has(lower)) {
    const head = OBJECT_PRONOUNS.has(lower) ? first : headFrom(tokens, start);
    return head && { ...alone, head };
  }
  const second = at(tokens, start + 1);
  const isPair = DETERMINERS.has(second.lower) && second.lower !== 'that';
  const inner = at(tokens, start + (isPair ? 2 : 1));
  const isPointer =
    inner.lower === 'above' &&
    at(tokens, inner.index - 1).lower === 'the' &&
    at(tokens, inner.index + 1).pos === 'NOUN';
  const isVerbNext = STANDALONE.has(lower) && isOnlyVerb(second);
  const head = isVerbNext ? undefined : headFrom(tokens, start + (isPair ? 2 : 1) + Number(isPointer));
  if (head) return { first, head, hasDeterminer: true };
  return STANDALONE.has(lower) || lower === 'her' ? alone : undefined;
}

function isOnlyVerb(token: Token): boolean {
  const { base, third } = readingsOf(token);
  const isLikely =
    !canBeNoun(token) || third !== undefined || REPORTING.has(token.lower) || SELDOM_NOUNS.has(token.lower);
  return Boolean(base ?? third) && token.pos === 'VERB' && isLikely;
}
