import { NUMBER_WORDS, numberWordsBetween } from '../../../../../english/numbers.js';
import { at, isCapitalized, spanOf } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { canBeNoun, numberOf, pluralFor, readingsOf } from '../../../../../english/readings.js';
import { opensTimePhrase } from '../../../../../english/noun-phrase.js';
import { UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import { atEachToken, onWords, withChange, type Place } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  DETERMINERS,
  opensObject,
  PREPOSITIONS,
  REPORTING,
} from '../../../../../english/word-classes.js';
import { isObject, nounAfter } from './determined-noun.js';
import { QUANTITY_CHECKS } from './quantities.js';

const SINGULAR = wordSet('a an this that each every another');
const PLURAL = new Set([
  ...wordSet('these those many several few various numerous'),
  ...numberWordsBetween(2, 10),
]);
const OTHER_NUMBER: Record<string, string> = {
  this: 'these',
  that: 'those',
  these: 'this',
  those: 'that',
  another: 'other',
};
/** These turn "a" into part of a quantity: "a further few days". */
const QUANTIFYING = wordSet('couple further mere little lot bit half');

/** Nouns that are also said of a pronoun: "those present", "keep these safe". */
const AFTER_PRONOUN = wordSet('present home safe secret clean dry cold warm open free back right separate');

function advise(determiner: Token, noun: Token, otherNoun: string, { sentence, report }: Place): void {
  const span = spanOf(determiner, noun);
  const fixes = [withChange(sentence, span, noun, otherNoun)];
  const otherDeterminer = OTHER_NUMBER[determiner.lower];
  if (otherDeterminer) fixes.push(withChange(sentence, span, determiner, otherDeterminer));
  const needed = SINGULAR.has(determiner.lower) ? 'singular' : 'plural';
  report(span, {
    message: `“${determiner.text}” goes with a ${needed} noun, and “${noun.text}” is not one.`,
    fixes,
  });
}

/** Whether a word of the phrase could be a verb, as in "this changes", "a user logs" or "this allowed users". */
function canHoldVerb(determiner: Token, noun: Token, tokens: Token[]): boolean {
  // A capital "A" may be a name in a proof.
  const isArticle = ARTICLES.has(determiner.lower) && determiner.text !== 'A';
  return tokens.slice(determiner.index + 1, noun.index + 1).some((word) => {
    const previous = at(tokens, word.index - 1);
    const isModifier = previous.pos === 'ADJ' || (isArticle && previous.lower.endsWith('ed'));
    const canBeSubject = previous === determiner ? !isArticle : !isModifier || canBeNoun(previous);
    const { third, past, ing } = readingsOf(word);
    const isVerbal = word.pos === 'VERB' || (word !== noun && word.lower.endsWith('es'));
    return canBeSubject && (isVerbal || Boolean(third ?? (isArticle ? undefined : (past ?? ing))));
  });
}

const checkSingular = onWords(SINGULAR, (determiner, place) => {
  if (determiner.index > 0 && isCapitalized(determiner)) return;
  const { near, tokens } = place;
  const noun = QUANTIFYING.has(near(1).lower) ? undefined : nounAfter(determiner, tokens);
  const singular = noun && numberOf(noun) === 'plural' && readingsOf(noun).plural;
  if (!singular) return;
  if (opensObject(at(tokens, noun.index + 1)) && !opensTimePhrase(tokens, noun.index + 1)) return;
  const isNation = noun.lower === 'people' && near(1) !== noun;
  const isLetter = determiner.lower === 'a' && determiner.index > 0 && /^(?:NOUN|PUNCT)$/.test(near(-1).pos);
  const canBePronoun =
    determiner.lower === 'that' || (determiner.lower === 'this' && AUXILIARIES.has(near(-1).lower));
  // The sentence's verb is still to come in "each replicas has".
  const isSubject = determiner.index === 0 && noun.index === 1 && AUXILIARIES.has(near(2).lower);
  const isDoubtful = canBePronoun || (!isSubject && canHoldVerb(determiner, noun, tokens));
  if (isNation || isLetter || (isDoubtful && !isObject(determiner, noun, place.sentence))) return;
  advise(determiner, noun, singular, place);
});

/** Whether the determiner could be a subject with its verb, as in "these work" and "many agree". */
function canStandAlone(determiner: Token, noun: Token, { near, tokens }: Place): boolean {
  const previous = near(-1);
  const isAfterPreposition = PREPOSITIONS.has(previous.lower) && previous.lower !== 'of';
  const isAfterVerb = previous.pos === 'VERB' ? !REPORTING.has(previous.lemma) : near(-2).lower === 'there';
  if (isAfterPreposition || isAfterVerb || AUXILIARIES.has(at(tokens, noun.index + 1).lower)) return false;
  const words = tokens.slice(determiner.index + 1, noun.index + 1).map(readingsOf);
  return words.some(({ base, past, ing }) => base ?? past ?? ing);
}

const checkPlural = onWords(PLURAL, (determiner, place) => {
  const { near, tokens, sentence } = place;
  const noun = nounAfter(determiner, tokens);
  const plural = noun && !UNCOUNTABLE.has(noun.lower) && pluralFor(noun);
  if (!plural || noun.pos === 'ADJ' || noun.pos === 'ADV') return;
  if (noun === near(1) && AFTER_PRONOUN.has(noun.lower)) return;
  if (noun === near(1) && /^(?:make|let)$/.test(near(-1).lemma) && readingsOf(noun).base) return;
  // "The top ten list" and "a chapter two summary" count nothing.
  const isCounting =
    !DETERMINERS.has(near(-1).lower) && /^(?:VERB|AUX|ADP)$/.test(near(-1).pos) && near(2).lower !== 'old';
  if (NUMBER_WORDS.has(determiner.lower) && !isCounting) return;
  const isDoubtful =
    noun.pos !== 'NOUN' || readingsOf(noun).ing !== undefined || canStandAlone(determiner, noun, place);
  if (!isDoubtful || isObject(determiner, noun, sentence)) advise(determiner, noun, plural, place);
});

export const determinerNounAgreement: SentenceRule = {
  id: 'determiner-noun-agreement',
  pass: 'grammar',
  title: 'Singular with plural',
  explanation:
    'Words such as “a”, “this” and “every” go with a singular noun. “These”, “many”, “one of the” and numbers go with a plural.',
  limit: 'It stays quiet where the noun could be a verb, as in “this changes”.',
  flags: [
    { text: 'We tried ⟦several new recipe⟧ at the weekend.', fix: 'several new recipes' },
    { text: 'She signed ⟦this documents⟧.', fix: 'this document' },
    { text: 'She signed ⟦this documents⟧ on Monday.', fix: 'this document' },
    { text: 'It is one of the oldest ⟦bridge⟧ in town.', fix: 'bridges' },
    { text: 'We had a lot of ⟦problem⟧ with the roof.', fix: 'problems' },
    { text: 'The lease runs for 3 ⟦year⟧.', fix: 'years' },
    { text: 'I like these ⟦kind⟧ of puzzles.', fix: 'kinds' },
    { text: 'He told me ⟦a funny stories⟧ about his dog.', fix: 'a funny story' },
  ],
  leaves: [
    'I hope this helps.',
    'How you phrase this matters.',
    'These work well, and many agree.',
    'I know that cats sleep a lot.',
    'We waited a few days, then another two weeks.',
    'These user and group settings are new.',
    'Run it when a user logs in.',
    'If it rains there’s a good chance guests were not told why.',
  ],
  checkSentence: atEachToken(checkSingular, checkPlural, ...QUANTITY_CHECKS),
};
