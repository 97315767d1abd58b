import { at, EDGE, isLowerCase } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { Sentence } from '../../../../../english/nodes.js';
import type { Token } from '../../../../../english/token.js';
import { clausesOf } from '../../../../../english/subjects-and-verbs.js';
import { canBeNoun, numberOf, readingsOf } from '../../../../../english/readings.js';
import { canHaveVerbAfter, isFinite, isFreeStanding } from '../../../../../english/clause-bounds.js';
import { headFrom, opensTimePhrase } from '../../../../../english/noun-phrase.js';
import {
  AUXILIARIES,
  BEFORE_BARE_VERB,
  COORDINATORS,
  isContentWord,
  isFunctionWord,
  isLink,
  isMidAdverb,
  isNumber,
  PLURAL_QUANTIFIERS,
  PREPOSITIONS,
  REPORTING,
} from '../../../../../english/word-classes.js';

const LONGEST_VERB_GROUP = 4;

const BEFORE_CLAUSE = wordSet('trust fear pray');

/** A new subject often follows these: "in this case apples", "a reason dogs bark". */
const BEFORE_SUBJECT = wordSet('time case reason way chance');

const isQuantity = ({ lower }: Token): boolean => PLURAL_QUANTIFIERS.has(lower) || lower.endsWith('illion');

/** The noun that a determiner goes with, if nothing after it could be the rest of the phrase. */
export function nounAfter({ index }: Token, tokens: Token[]): Token | undefined {
  const head = headFrom(tokens, index + 1);
  if (!head) return undefined;
  const words = tokens.slice(index + 1, head.index + 1);
  if (!words.every((word) => isLowerCase(word) && !isNumber(word) && !word.clitic && !word.isShielded))
    return undefined;
  if (words.slice(0, -1).some((word) => numberOf(word) === 'plural' || isQuantity(word))) return undefined;
  if (words.slice(1, -1).some((word) => readingsOf(word).ing && at(tokens, word.index - 1).pos === 'NOUN'))
    return undefined;
  const endsEarly = words.slice(0, -1).some(({ lower }) => BEFORE_SUBJECT.has(lower));
  if (endsEarly && numberOf(head) === 'plural') return undefined;
  const next = at(tokens, head.index + 1);
  // "These user and group settings" goes on after the "and".
  const isListed =
    (next.text === ',' || COORDINATORS.has(next.lower)) && !isFunctionWord(at(tokens, next.index + 1));
  const isBreak = next === EDGE || /^[.?!;,:)]$/.test(next.text) || (next.text === '(' && next.gap !== '');
  if (isListed || (next.kind !== 'word' && !isBreak)) return undefined;
  if (!isContentWord(next) || isMidAdverb(next) || opensTimePhrase(tokens, next.index)) return head;
  const { participle, ing } = readingsOf(next);
  return next.pos === 'VERB' && !canBeNoun(next) && !participle && !ing ? head : undefined;
}

/** Whether only the rest of the verb and a preposition stand between the verb and the phrase. */
function leadsTo(verb: Token, determiner: Token, tokens: Token[]): boolean {
  const distance = determiner.index - verb.index;
  if (distance < 1 || distance > LONGEST_VERB_GROUP) return false;
  return tokens.slice(verb.index + 1, determiner.index).every((token) => {
    const { base, participle, ing } = readingsOf(token);
    const previous = at(tokens, token.index - 1);
    const followsHelper =
      AUXILIARIES.has(previous.lower) || previous.clitic !== '' || previous.lower === 'to';
    if (followsHelper && (base ?? participle ?? ing)) return true;
    if (isLink(token) && token.lower !== 'like') return false;
    return token.pos === 'ADP' || PREPOSITIONS.has(token.lower) || isMidAdverb(token);
  });
}

/** The verbs that already have their subject, or as a command need none. */
function mainVerbsOf(sentence: Sentence): Token[] {
  const { tokens } = sentence;
  const clauses = clausesOf(sentence).filter(({ subject }) => isFreeStanding(tokens, subject.first));
  const opener = at(tokens, at(tokens, 0).lower === 'please' ? 1 : 0);
  const isVerb =
    opener.pos === 'VERB' ||
    (sentence.block.kind === 'item' && /^th[ie]se?$/.test(at(tokens, opener.index + 1).lower));
  const isCommand = isVerb && readingsOf(opener).base && !AUXILIARIES.has(opener.lower);
  return [...clauses.map(({ verb }) => verb), ...(isCommand ? [opener] : [])];
}

/** Whether the phrase is the object of its clause's verb, so that none of its own words can be a verb. */
export function isObject(determiner: Token, noun: Token, sentence: Sentence): boolean {
  const { tokens } = sentence;
  const previous = at(tokens, determiner.index - 1);
  if (previous.lemma === 'be' || isFinite(tokens, at(tokens, noun.index + 1))) return false;
  const words = tokens.slice(determiner.index + 1, noun.index + 1).map(readingsOf);
  // "I hope this helps" and "we found these work" hold a clause.
  const hasVerb = words.some(({ base, third, past }) => base ?? third ?? past);
  const isLikened =
    previous.lower === 'like' && noun.lower.endsWith('s') && at(tokens, previous.index - 1).pos === 'VERB';
  const isReported = isLikened || REPORTING.has(previous.lemma) || BEFORE_CLAUSE.has(previous.lemma);
  const isCaused = BEFORE_BARE_VERB.has(previous.lemma) && words.some(({ base }) => base);
  if ((hasVerb && isReported) || isCaused) return false;
  if (determiner.lower === 'that' && canHaveVerbAfter(tokens, noun.index)) return false;
  return mainVerbsOf(sentence).some((verb) => leadsTo(verb, determiner, tokens));
}
