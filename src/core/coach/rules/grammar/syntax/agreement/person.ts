// The person and number of a subject, and the form of a verb that goes with them.
import { at } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { conjugate } from '../../../../../english/inflect.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import type { RuleContext } from '../../../../rule.js';
import {
  canBeAdjective,
  numberOf,
  readingsOf,
  type GrammaticalNumber,
} from '../../../../../english/readings.js';
import { COLLECTIVES, UNITS } from '../../../../../english/noun-classes.js';
import { isName, nounPhraseAt, type NounPhrase } from '../../../../../english/noun-phrase.js';
import { inStyleOf } from '../token-check.js';
import { AUXILIARIES, INDEFINITES, isFunctionWord, isNumber } from '../../../../../english/word-classes.js';

/** "You" counts as plural. */
export type Person = GrammaticalNumber | 'first';

const SINGULAR_PRONOUNS = new Set([...INDEFINITES, ...wordSet('he she it this each')]);
const PLURAL_PRONOUNS = wordSet('we you they these those both several many');
const SINGULAR_DETERMINERS = wordSet('a an this each every another');
const PLURAL_DETERMINERS = wordSet('these those several various');
/** "None" and kinds of fish take either verb, and "maybe" is a noun only in the dictionary. */
const EITHER_NUMBER = /^(?:none|maybe|.+fish)$/;
const TRANSPARENT = wordSet('lot lots some most all plenty');
const FORMS: Record<Person, string>[] = [
  { first: 'am', singular: 'is', plural: 'are' },
  { first: 'was', singular: 'was', plural: 'were' },
  { first: 'have', singular: 'has', plural: 'have' },
  { first: 'do', singular: 'does', plural: 'do' },
];

/** "Risk-reduction" has the number of its last part. "Runners-up", "well-off" and "all-comers" do not. */
function numberOfCompound(token: Token): GrammaticalNumber | undefined {
  const [, lower] = /^(?!(?:all|no)-)[a-z]+[^s-]-([a-z]{4,})$/.exec(token.lower) ?? [];
  return lower && token.pos === 'NOUN' && !COLLECTIVES.has(lower) ? numberOf({ ...token, lower }) : undefined;
}

/** Undefined wherever good writers would allow either number. */
export function personOf(tokens: Token[], { first, head, hasDeterminer }: NounPhrase): Person | undefined {
  const word = head.lower;
  const isPartitive = at(tokens, head.index + 1).lower === 'of';
  if (word === 'i') return 'first';
  if (SINGULAR_PRONOUNS.has(word) || (word === 'one' && isPartitive)) return 'singular';
  if (PLURAL_PRONOUNS.has(word)) return 'plural';
  if (isPartitive && TRANSPARENT.has(word)) {
    const whole = nounPhraseAt(tokens, head.index + 2);
    return whole && !isName(whole.head) && numberOf(whole.head) === 'plural' ? 'plural' : undefined;
  }
  if (head.kind !== 'word' || head.isShielded || isFunctionWord(head) || isNumber(head)) return undefined;
  // "The most basic" may stand for one thing or for several.
  if (
    /^(?:most|least)$/.test(at(tokens, head.index - 1).lower) &&
    first.lower === 'the' &&
    canBeAdjective(head)
  )
    return undefined;
  if (EITHER_NUMBER.test(word)) return undefined;
  if (word === 'number' && first.lower === 'the' && first.index + 1 === head.index) return 'singular';
  if (COLLECTIVES.has(word)) return /^(?:each|every)$/.test(first.lower) ? 'singular' : undefined;
  if (isName(head)) {
    // "Patients who" opens with a capital, and is no name.
    const isRestricted = head.index === 0 && /^(?:who|that)$/.test(at(tokens, 1).lower);
    if (isRestricted && numberOf(head) === 'plural') return 'plural';
    return hasDeterminer || !/^\p{Lu}\p{Ll}*(?:[^s]|[us]s)$/u.test(head.text) ? undefined : 'singular';
  }
  const isCounted = tokens.slice(first.index, head.index).some(isNumber);
  if (isCounted && (UNITS.has(head.lemma) || numberOf(head) === 'singular')) return undefined;
  const number = numberOf(head) ?? numberOfCompound(head);
  // In "a users is" and "these entry were" the slip is in the noun.
  const disagreeing = number === 'plural' ? SINGULAR_DETERMINERS : PLURAL_DETERMINERS;
  const isDetermined = first.index + 1 === head.index || /^(?:each|every)$/.test(first.lower);
  return isDetermined && disagreeing.has(first.lower) ? undefined : number;
}

/** The form that the verb should have, or undefined if it is right as it is. */
export function agreeingForm(verb: Token, person: Person): string | undefined {
  if (AUXILIARIES.has(verb.lower)) {
    const stem = stemOf(verb);
    const form = FORMS.find((forms) => Object.values(forms).includes(stem))?.[person];
    if (!form || form === stem) return undefined;
    return form === 'am' && verb.clitic ? 'am not' : form + verb.clitic;
  }
  const { base, third, past } = readingsOf(verb);
  if (person !== 'singular') return base ? undefined : third;
  return base && !past ? conjugate(base, 'third') : undefined;
}

export function checkAgreement(
  subject: string,
  verb: Token,
  person: Person,
  report: RuleContext['report'],
): void {
  const form = agreeingForm(verb, person);
  if (!form) return;
  const message = `The subject “${subject}” takes “${form}”, not “${verb.text}”.`;
  report(verb, { message, fixes: [inStyleOf(verb, form)] });
}
