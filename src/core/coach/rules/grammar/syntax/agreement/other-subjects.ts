// Agreement with subjects that are no single noun phrase: relative pronouns, and pairs joined by "and".
import { at, isLowerCase, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import { isFinite } from '../../../../../english/subjects-and-verbs.js';
import { canBeAdjective, canBeNoun, numberOf, readingsOf } from '../../../../../english/readings.js';
import { COLLECTIVES, COUNTABLE } from '../../../../../english/noun-classes.js';
import { isName, nounPhraseAt, opensTimePhrase } from '../../../../../english/noun-phrase.js';
import { atEachToken, onWords, type TokenCheck } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  FINITE_BE,
  opensObject,
  RELATIVES,
  skipAdverbs,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';
import { checkAgreement } from './person.js';

const BRING_ANOTHER_NOUN = wordSet('ADP PART CCONJ PUNCT');
const LONGEST_PHRASE = 12;

/** Whether no earlier noun could be meant by a pronoun after this one, as "list" is in "a list of books that". */
function isOnlyAntecedent(noun: Token, tokens: Token[]): boolean {
  const near = tokensBefore(tokens, noun.index, LONGEST_PHRASE);
  const opening = near.findLastIndex(({ lower }) => SUBORDINATORS.has(lower));
  const before = near.slice(opening + 1);
  if (before.some((token) => stemOf(token) === 'it')) return false;
  const verb = before.findLast(({ pos }) => pos === 'AUX' || pos === 'VERB');
  if (!verb)
    return (
      (opening >= 0 || noun.index < LONGEST_PHRASE) && !before.some(({ pos }) => BRING_ANOTHER_NOUN.has(pos))
    );
  const { participle, ing } = readingsOf(verb);
  const previous = at(tokens, verb.index - 1);
  if (previous.lower === 'to' || ing || (participle && previous.pos !== 'PRON')) return false;
  const skipsPreposition =
    at(tokens, verb.index + 1).pos === 'ADP' &&
    verb.pos === 'VERB' &&
    !readingsOf(verb).plural &&
    !(previous.pos === 'NOUN' && canBeNoun(verb));
  const phrase = tokens.slice(verb.index + (skipsPreposition ? 2 : 1), noun.index);
  return !phrase.some(({ pos }) => BRING_ANOTHER_NOUN.has(pos));
}

const hasObject = ({ index }: Token, tokens: Token[]): boolean =>
  opensObject(at(tokens, index + 1)) && !opensTimePhrase(tokens, index + 1);

const checkRelative = onWords(RELATIVES, (pronoun, { near, tokens, report }) => {
  const noun = near(-1);
  const isNoun =
    noun.pos === 'NOUN' ||
    (pronoun.lower !== 'that' && COUNTABLE.has(readingsOf(noun).plural ?? '')) ||
    noun.lower === 'people';
  const number = isNoun && !isName(noun) && !COLLECTIVES.has(noun.lower) && numberOf(noun);
  const verb = at(tokens, skipAdverbs(tokens, pronoun.index + 1));
  const isVerb =
    AUXILIARIES.has(verb.lower) ||
    (pronoun.lower === 'who'
      ? !isFinite(tokens, at(tokens, verb.index + 1))
      : (verb.pos === 'VERB' || (pronoun.lower === 'which' && !canBeAdjective(verb))) &&
        (!canBeNoun(verb) || hasObject(verb, tokens)));
  if (!number || !isVerb || !isLowerCase(verb)) return;
  // In "a tools that works" the slip is in the noun.
  if (number === 'plural' && /^(?:an?|each|every|another)$/.test(near(-2).lower)) return;
  // "Which" can stand for a whole clause: "we cut costs which helps".
  if (pronoun.lower === 'which' && number === 'plural' && !FINITE_BE.has(verb.lower)) return;
  if (isOnlyAntecedent(noun, tokens)) checkAgreement(noun.text, verb, number, report);
});

/** Two people are plural. Other pairs may be one thing: "fish and chips is", "Tom and Jerry is a cartoon". */
const checkPair: TokenCheck = (first, { near, tokens, sentence, report }) => {
  const opensClause = first.index === 0 || /^[;:]$/.test(near(-1).text) || SUBORDINATORS.has(near(-1).lower);
  const left = opensClause ? nounPhraseAt(tokens, first.index) : undefined;
  if (!left || at(tokens, left.head.index + 1).lower !== 'and') return;
  const right = nounPhraseAt(tokens, left.head.index + 2);
  if (!right || (!left.hasDeterminer && left.first !== left.head)) return;
  const verb = at(tokens, right.head.index + 1);
  const hasPronoun = [left, right].some(({ head }) => SUBJECT_PRONOUNS.has(head.lower));
  const next = at(tokens, verb.index + 1);
  const areNames =
    isName(left.head) && isName(right.head) && !ARTICLES.has(next.lower) && next.lower.endsWith('ing');
  if (!AUXILIARIES.has(verb.lower) || !(hasPronoun || areNames) || (readingsOf(first).base && !isName(first)))
    return;
  checkAgreement(sentence.block.text.slice(first.start, right.head.end), verb, 'plural', report);
};

export const checkOtherSubjects = atEachToken(checkRelative, checkPair);
