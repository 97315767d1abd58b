// Phrases that call for a plural without being determiners.
import { NUMBER_WORDS } from '../../../../../english/numbers.js';
import { at, isFullStop } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { pluralOf } from '../../../../../english/inflect.js';
import type { Token } from '../../../../../english/token.js';
import { pluralFor } from '../../../../../english/readings.js';
import { COLLECTIVES, COUNTABLE, OFTEN_UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import type { Place, TokenCheck } from '../token-check.js';
import { DETERMINERS, POSSESSIVES, SUBJECT_PRONOUNS } from '../../../../../english/word-classes.js';
import { nounAfter } from './determined-noun.js';

const LOOSE_PLURALS = wordSet('other all most more different certain fewer both');
const AMOUNTS = wordSet('lot lots number plenty variety couple hundreds thousands millions kinds');
const KINDS = wordSet('kind sort type');
const DURATIONS = wordSet('minute hour day week month year');
const BEFORE_DURATION = wordSet('for in after within');

function advisePlural(noun: Token, { report }: Place): void {
  const plural = pluralOf(noun.lower);
  report(noun, { message: `This speaks of more than one, so use “${plural}”.`, fixes: [plural] });
}

const checkOneOf: TokenCheck = (one, place) => {
  const { near, tokens } = place;
  if (one.lower !== 'one' || near(1).lower !== 'of' || near(-1).pos === 'NOUN') return;
  if (near(2).lower !== 'the' && !POSSESSIVES.has(near(2).lower)) return;
  const noun = nounAfter(near(3).lower === 'most' ? near(3) : near(2), tokens);
  if (noun?.pos !== 'NOUN' || !pluralFor(noun) || at(tokens, noun.index + 1).lower === 'of') return;
  if (!COLLECTIVES.has(noun.lower) && !OFTEN_UNCOUNTABLE.has(noun.lower)) advisePlural(noun, place);
};

/** "A lot of" and "other" allow a singular that is not counted, so only a noun that always is can be wrong. */
const checkAmount: TokenCheck = (word, place) => {
  const { near, tokens } = place;
  const previous = near(-1);
  const isAmount = word.lower === 'of' && AMOUNTS.has(previous.lower);
  if (!isAmount && !LOOSE_PLURALS.has(word.lower)) return;
  const noun = nounAfter(word, tokens);
  if (noun?.pos !== 'NOUN' || !COUNTABLE.has(noun.lower)) return;
  const opensPhrase = /^(?:VERB|AUX|ADP|PRON)$/.test(previous.pos) && !DETERMINERS.has(previous.lower);
  if (isAmount || (opensPhrase && near(1) === noun)) advisePlural(noun, place);
};

const checkKind: TokenCheck = (kind, place) => {
  const { near } = place;
  if (KINDS.has(kind.text) && /^(?:these|those)$/.test(near(-1).lower) && near(1).lower === 'of')
    advisePlural(kind, place);
};

/** "For 3 year." Before a noun the singular is right: "a 3 year plan". */
const checkDuration: TokenCheck = (unit, place) => {
  const { near } = place;
  if (
    !DURATIONS.has(unit.text) ||
    !(NUMBER_WORDS.has(near(-1).lower) || /^(?:[2-9]|[1-9]\d)$/.test(near(-1).text))
  )
    return;
  const endsPhrase = isFullStop(near(1)) || SUBJECT_PRONOUNS.has(near(1).lower);
  if (near(1).lower === 'ago' || (BEFORE_DURATION.has(near(-2).lower) && endsPhrase))
    advisePlural(unit, place);
};

export const QUANTITY_CHECKS = [checkOneOf, checkAmount, checkKind, checkDuration];
