// Phrases that call for a plural without being determiners.
import { NUMBER_WORDS } from '../../../../../english/numbers.js';
import { at, EDGE, isFullStop } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { pluralOf } from '../../../../../english/inflect.js';
import type { Token } from '../../../../../english/token.js';
import { canBeNoun, pluralFor, readingsOf } from '../../../../../english/readings.js';
import { COLLECTIVES, COUNTABLE, OFTEN_UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import type { NounPhrase } from '../../../../../english/noun-phrase.js';
import type { RuleContext } from '../../../../rule.js';
import { onWords } from '../token-check.js';
import {
  AUXILIARIES,
  DETERMINERS,
  POSSESSIVES,
  PREPOSITIONS,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';
import { nounAfter } from './determined-noun.js';

const LOOSE_PLURALS = wordSet('other all most more different certain fewer both');
const AMOUNTS = wordSet('lot lots number plenty variety couple hundreds thousands millions kinds');
const KINDS = wordSet('kind sort type');
const DURATIONS = wordSet('minute hour day week month year');
const BEFORE_DURATION = wordSet('for in after within');

const isPlainVerb = (token: Token): boolean => readingsOf(token).base !== undefined && !canBeNoun(token);

export function advisePlural(noun: Token, { report }: RuleContext): void {
  const plural = pluralOf(noun.lower);
  report(noun, { message: `This speaks of more than one, so use “${plural}”.`, fixes: [plural] });
}

/** In "all the question are" two words say plural, so the slip is in the noun. */
export function hasLostPlural({ first, head }: NounPhrase): boolean {
  const isPlural = /^(?:all|both|many|several|various|these|those)$/.test(first.lower);
  return isPlural && first !== head && !OFTEN_UNCOUNTABLE.has(head.lower) && pluralFor(head) !== undefined;
}

/** "Here are some example." */
const checkAnnounced = onWords(['some', 'no'], (word, place) => {
  const { near, tokens } = place;
  if (near(-1).lower !== 'are' || !/^t?here$/.test(near(-2).lower)) return;
  const noun = nounAfter(word, tokens);
  if (noun && COUNTABLE.has(noun.lower) && !/^(?:and|or|,)$/.test(at(tokens, noun.index + 1).lower))
    advisePlural(noun, place);
});

const checkOneOf = onWords(['one'], (one, place) => {
  const { near, tokens } = place;
  if (near(1).lower !== 'of' || near(-1).pos === 'NOUN') return;
  if (near(2).lower !== 'the' && !POSSESSIVES.has(near(2).lower)) return;
  const noun = nounAfter(near(3).lower === 'most' ? near(3) : near(2), tokens);
  if (noun?.pos !== 'NOUN' || !pluralFor(noun) || at(tokens, noun.index + 1).lower === 'of') return;
  if (!COLLECTIVES.has(noun.lower) && !OFTEN_UNCOUNTABLE.has(noun.lower)) advisePlural(noun, place);
});

/** "A lot of" and "other" allow a singular that is not counted, so only a noun that always is can be wrong. */
const checkAmount = onWords(['of', ...LOOSE_PLURALS], (word, place) => {
  const { near, tokens } = place;
  const previous = near(-1);
  const isAmount = word.lower === 'of' && AMOUNTS.has(previous.lower);
  if (!isAmount && !LOOSE_PLURALS.has(word.lower)) return;
  const noun = nounAfter(word, tokens);
  if (noun?.pos !== 'NOUN' || !COUNTABLE.has(noun.lower)) return;
  const opensPhrase = /^(?:VERB|AUX|ADP|PRON)$/.test(previous.pos) && !DETERMINERS.has(previous.lower);
  if ((isAmount && !COLLECTIVES.has(noun.lower)) || (!isAmount && opensPhrase && near(1) === noun))
    advisePlural(noun, place);
});

const checkKind = onWords(KINDS, (kind, place) => {
  const { near } = place;
  if (!KINDS.has(kind.text) || near(1).lower !== 'of') return;
  // "It all kind of fits" counts nothing.
  const isAll = near(-1).lower === 'all' && !/^(?:PRON|AUX|DET)$/.test(near(-2).pos);
  if (isAll || /^(?:these|those|many|several|various)$/.test(near(-1).lower)) advisePlural(kind, place);
});

/** "For 3 year." Before a noun the singular is right: "a 3 year plan". */
const checkDuration = onWords(DURATIONS, (unit, place) => {
  const { near } = place;
  if (
    !DURATIONS.has(unit.text) ||
    !(NUMBER_WORDS.has(near(-1).lower) || /^(?:[2-9]|[1-9]\d)$/.test(near(-1).text))
  )
    return;
  const endsPhrase =
    near(1) === EDGE ||
    (/^[.?!,;]$/.test(near(1).text) && near(2).kind !== 'number') ||
    SUBJECT_PRONOUNS.has(near(1).lower) ||
    PREPOSITIONS.has(near(1).lower);
  if (near(1).lower === 'ago' || (BEFORE_DURATION.has(near(-2).lower) && endsPhrase))
    advisePlural(unit, place);
});

/** "Other" needs a noun, or an -s of its own: "encourage other to join". */
const checkOther = onWords(['other'], (other, place) => {
  const { near } = place;
  const opensPhrase = near(-1).pos === 'VERB' || PREPOSITIONS.has(near(-1).lower) || near(-1).text === ',';
  const isInfinitive = near(-1).pos === 'VERB' && near(1).lower === 'to' && near(2).pos === 'VERB';
  const isVerb = AUXILIARIES.has(near(1).lower) || (near(1).pos === 'VERB' && isPlainVerb(near(1)));
  const endsPhrase = isInfinitive || isVerb || (isFullStop(near(1)) && near(-1).text !== ',');
  if (opensPhrase && endsPhrase) advisePlural(other, place);
});

export const QUANTITY_CHECKS = [
  checkAnnounced,
  checkOther,
  checkOneOf,
  checkAmount,
  checkKind,
  checkDuration,
];
