import { MULTIPLIERS, numberWordsBetween } from '../numbers.js';
import { wordSet } from '../../text/word-set.js';
import type { Span } from '../../text/span.js';
import type { Sentence } from '../nodes.js';
import type { Token } from '../token.js';
import { isOwn } from './prose.js';

const SMALL = numberWordsBetween(0, 19);
const TENS = numberWordsBetween(20, 90);
/** The words for 0 to 99, each at its own index. */
export const SPELLED_NUMBERS = [
  ...SMALL,
  ...TENS.flatMap((ten) => [ten, ...SMALL.slice(1, 10).map((unit) => `${ten}-${unit}`)]),
];
const VALUES = new Map(SPELLED_NUMBERS.map((word, value) => [word, value]));

/** Pattern sources. */
export const NUMBER_WORD = `(?:(?:${TENS.join('|')})(?:-[a-z]+)?|${SMALL.join('|')})`;
export const NUMERAL = String.raw`\d+(?:[.,]\d+)*`;

/** A number from zero to ninety-nine in digits. Anything else is returned as it is. */
export function inDigits(number: string): string {
  return String(VALUES.get(number.toLowerCase()) ?? number);
}

const DURATIONS = wordSet('seconds minutes hours days weeks months years decades centuries');
const UNITS =
  wordSet(`inches feet yards miles meters metres kilometers kilometres centimeters centimetres millimeters
  millimetres acres hectares ounces pounds lbs tons tonnes grams kilograms kilos milligrams liters litres gallons
  pints quarts cups teaspoons tablespoons degrees radians volts watts amps joules calories knots bits bytes
  kilobytes megabytes gigabytes terabytes pixels points dollars cents euros pence bucks mins secs hrs yrs
  milliseconds microseconds nanoseconds stars credits units reps sets cores hundreds thousands millions billions dozens dimensions decimals digits`);
/** What may stand before a count. After anything else, such as a noun, a number may be a label: "step 3". */
const BEFORE_COUNT = wordSet('ADP ADJ ADV AUX CCONJ DET PART PRON SCONJ VERB');
const LABELS = wordSet('top level step type page figure version number note aged windows');

/** A whole number from 2 to 99 that counts something: "three new rooms". */
export interface Count extends Span {
  value: number;
  isSpelled: boolean;
  isDuration: boolean;
  opensSentence: boolean;
}

function isNumber({ kind, lower }: Token): boolean {
  return kind === 'number' || MULTIPLIERS.has(lower) || VALUES.has(lower);
}

function countedNoun(tokens: Token[], index: number): Token | undefined {
  const noun = tokens.slice(index + 1, index + 4).find(({ pos, lower }) => pos !== 'ADJ' || UNITS.has(lower));
  if (noun?.pos !== 'NOUN' || noun.text !== noun.lower || UNITS.has(noun.lower)) return undefined;
  const isPlural = /^(?:[a-z]{2,}[^su']s|people|children|men|women)$/.test(noun.lower);
  const isAge = /^(?:old|of age)\b/.test(`${tokens[noun.index + 1]?.lower} ${tokens[noun.index + 2]?.lower}`);
  return isPlural && !isAge ? noun : undefined;
}

function standsAlone(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1];
  if (!before) return true;
  const isInRange = tokens.slice(Math.max(0, index - 3), index).some(isNumber);
  const mayPrecede = before.text === ',' || (BEFORE_COUNT.has(before.pos) && before.kind === 'word');
  const isLabel =
    LABELS.has(before.lower) || (index > 1 && before.text !== before.lower && before.text !== 'I');
  return mayPrecede && !isInRange && !isLabel;
}

/** Every guide allows numerals among other figures, so a sentence with figures or formulas has no counts. */
export function countsIn({ tokens }: Sentence): Count[] {
  const counts: Count[] = [];
  let figures = 0;
  for (const token of tokens) {
    const { kind, lower, index, start, end } = token;
    const isYear = kind === 'number' && /^(?:19|20)\d\d$/.test(lower);
    if (kind === 'opaque' || (kind === 'number' && !isYear)) figures++;
    const value = kind === 'number' && /^[1-9]\d?$/.test(lower) ? Number(lower) : VALUES.get(lower);
    if (value === undefined || value < 2 || !isOwn(token) || !standsAlone(tokens, index)) continue;
    const noun = countedNoun(tokens, index);
    if (!noun || (index > 0 && token.text !== lower)) continue;
    const isDuration = DURATIONS.has(noun.lower);
    counts.push({ start, end, value, isSpelled: kind === 'word', isDuration, opensSentence: index === 0 });
  }
  return counts.filter(({ isSpelled }) => figures === (isSpelled ? 0 : 1));
}

/** Undefined for a count that follows a rule of its own, whatever the writer does with others of its size. */
export function sizeOf({ value, isDuration, opensSentence }: Count): 'small' | 'large' | undefined {
  if (isDuration || opensSentence) return undefined;
  return value < 10 ? 'small' : 'large';
}
