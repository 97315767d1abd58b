import { at, isFullStop, isLowerCase } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { Sentence } from '../../../../../english/nodes.js';
import type { Token } from '../../../../../english/token.js';
import { clausesOf } from '../../../../../english/subjects-and-verbs.js';
import { canBeNoun, numberOf, readingsOf } from '../../../../../english/readings.js';
import { headFrom } from '../../../../../english/noun-phrase.js';
import {
  AUXILIARIES,
  COORDINATORS,
  isContentWord,
  isFunctionWord,
  isMidAdverb,
  isNumber,
  PREPOSITIONS,
  SUBORDINATORS,
  TIME_LINKS,
} from '../../../../../english/word-classes.js';

const LONGEST_VERB_GROUP = 4;
/** What follows these is more often a clause than an object: "I hope this helps". */
const BEFORE_CLAUSE = wordSet('be think hope know guess believe say suppose bet mean');

/** The noun that a determiner goes with, if nothing after it could be the rest of the phrase. */
export function nounAfter({ index }: Token, tokens: Token[]): Token | undefined {
  const head = headFrom(tokens, index + 1);
  if (!head) return undefined;
  const words = tokens.slice(index + 1, head.index + 1);
  if (!words.every((word) => isLowerCase(word) && !isNumber(word) && !word.clitic && !word.isShielded))
    return undefined;
  if (words.slice(0, -1).some((word) => numberOf(word) === 'plural')) return undefined;
  const next = at(tokens, head.index + 1);
  // "These user and group settings" goes on after the "and".
  const isListed =
    (next.text === ',' || COORDINATORS.has(next.lower)) && !isFunctionWord(at(tokens, next.index + 1));
  if (isListed || (next.kind !== 'word' && !/^[.?!;,]$/.test(next.text))) return undefined;
  if (!isContentWord(next) || isMidAdverb(next)) return head;
  const { participle, ing } = readingsOf(next);
  return next.pos === 'VERB' && !canBeNoun(next) && !participle && !ing ? head : undefined;
}

/** Whether the phrase is the main verb's object and ends the sentence, so that none of its words can be a verb. */
export function isFinalObject(determiner: Token, noun: Token, sentence: Sentence): boolean {
  const { tokens } = sentence;
  const [clause] = clausesOf(sentence);
  if (clause?.subject.first.index !== 0 || !isFullStop(at(tokens, noun.index + 1))) return false;
  const distance = determiner.index - clause.verb.index;
  if (
    distance < 1 ||
    distance > LONGEST_VERB_GROUP ||
    BEFORE_CLAUSE.has(at(tokens, determiner.index - 1).lemma)
  )
    return false;
  return tokens.slice(clause.verb.index + 1, determiner.index).every((token) => {
    const { base, participle, ing } = readingsOf(token);
    if (AUXILIARIES.has(at(tokens, token.index - 1).lower) && (base ?? participle ?? ing)) return true;
    if (SUBORDINATORS.has(token.lower) || TIME_LINKS.has(token.lower) || token.lower === 'that') return false;
    return token.pos === 'ADP' || PREPOSITIONS.has(token.lower) || isMidAdverb(token);
  });
}
