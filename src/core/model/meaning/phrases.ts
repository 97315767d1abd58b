// The phrases of one clause, and the role that a preposition gives each.
import { isNoun } from '../../english/token.js';
import { ARTICLES } from '../../english/word-classes.js';
import type { Language } from '../../messages/language.js';
import { wordSet } from '../../text/word-set.js';
import { isDateWord } from '../facts.js';
import { isMeaningful, type Term } from './terms.js';
import { isVerb } from './words.js';

export interface PlacedTerm extends Term {
  /** That of the preposition before it, or ''. A possessive has "of". */
  role: string;
  /** Terms of one noun phrase share this number. */
  phrase: number;
  /** It can stand elsewhere in its clause and mean the same, as a date can. */
  isMovable: boolean;
}

const TIME_NOUN =
  /^(?:next|last|this|day|week|month|year|morning|afternoon|evening|night|[ap]\.m\.|(?:19|20)\d\d)$/;
const OPENS_TIME = wordSet('next last this each today tonight tomorrow yesterday');
const ADVERBS = wordSet('always sometimes immediately soon again unfortunately maybe asap regularly finally');
const POSSESSIVE = wordSet('my our your his their');
const GERMAN_CASE = wordSet('nominative dative accusative of');

export const isDate = ({ word, key }: Term): boolean => isDateWord(word.text) || TIME_NOUN.test(key);
export const isFigure = ({ key }: Term): boolean => /^[\d$€£%]/.test(key);

export function placed(clause: Term[], language: Language): PlacedTerm[] {
  const terms: PlacedTerm[] = [];
  let [role, phrase, hasNoun, isOpening] = ['', 0, false, true];
  for (const [index, term] of clause.entries()) {
    const { kind, key, word } = term;
    // The article of "mit dem Boot" adds nothing to the preposition.
    if (language === 'de' && GERMAN_CASE.has(key) && role !== '' && !hasNoun) continue;
    const isPredicate = term.words.some(isVerb) && (hasNoun || role === '');
    const isDeterminer = ARTICLES.has(word.lower) || word.lower === 'that' || OPENS_TIME.has(key);
    const startsAnother = hasNoun && (isDeterminer || kind === 'person');
    const isPreposition = kind === 'preposition' || (language === 'de' && kind === 'condition' && !isOpening);
    if (isPreposition || kind === 'joiner' || kind === 'modal' || isPredicate || startsAnother) {
      if (key !== 'of') phrase++;
      role = isPreposition ? key : '';
      hasNoun = false;
    }
    if (!isMeaningful(term)) continue;
    const isTime = isDate(term) || (key === 'each' && clause.slice(index + 1, index + 2).some(isDate));
    const isAdverb = ADVERBS.has(key) || (word.pos === 'ADV' && kind === 'content');
    const isPossessive = word.clitic === "'s" || POSSESSIVE.has(word.lower);
    const isLink = kind === 'optional' || kind === 'condition';
    isOpening &&= (role !== '' && !GERMAN_CASE.has(role)) || isLink || isTime || isAdverb;
    const isMovable = isOpening || isAdverb || isTime || isLink;
    terms.push({ ...term, role: isPossessive ? 'of' : role, phrase, isMovable });
    hasNoun ||= !isPossessive && (isNoun(word) || kind === 'person' || key === '%');
    if (isPredicate) phrase++;
  }
  return terms;
}
