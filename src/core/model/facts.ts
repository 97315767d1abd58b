// The numbers, dates, names, links and quotations of a text, in forms that can be compared.
import { MULTIPLIERS, SMALL_NUMBERS } from '../english/numbers.js';
import { capitalized } from '../text/letter-case.js';
import { isWord } from '../english/lexicon/dictionary.js';
import { oneLine } from '../text/line-endings.js';
import { wordSet } from '../text/word-set.js';
import {
  anyOf,
  BRACKETED,
  DESTINATION,
  FOOTNOTE_MARKER,
  LIST_MARK,
  TAG,
  TASK_BOX,
  WIKILINK,
} from '../note/syntax.js';

export interface Fact {
  kind: 'number' | 'date' | 'name' | 'link' | 'quotation';
  /** As it is written. */
  text: string;
  /** The same for every way of writing it. */
  key: string;
}

const LINK = anyOf(
  WIKILINK,
  String.raw`\]${DESTINATION}`,
  // The name of a reference link.
  String.raw`\](?!\[[\^\d])${BRACKETED}`,
  FOOTNOTE_MARKER,
  String.raw`\b(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)"”]`,
  String.raw`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+`,
  String.raw`\b[a-z\d-]{2,63}\.(?:com|org|net|io|gov|edu|de)\b`,
  String.raw`\B(?:${TAG}|\^\p{L}[\w-]*)`,
);
const QUOTATION = /["“„«]([^"“”„«»\n]{2,})["”“»]|^> *(.+)/gm;
const NUMERAL = /\d{4}-\d\d-\d\d|(?:\B[-−](?=\d))?\d+(?:[.,:]\d+)*(?:[kKM]\b)?|[%$€£]/g;
const TASK_OR_LIST_MARK = anyOf(String.raw`^[ \t]*${LIST_MARK} +(?:${TASK_BOX} +)?`);

const GERMAN_FROM_TWO = 'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');
const NUMBER_KEYS = new Map<string, string | number>([
  ...[...SMALL_NUMBERS, ...MULTIPLIERS].filter(([word]) => word !== 'one'),
  ...GERMAN_FROM_TWO.map((word, index): [string, number] => [word, index + 2]),
  ...Object.entries({
    percent: '%',
    prozent: '%',
    dollar: '$',
    dollars: '$',
    euro: '€',
    euros: '€',
  }),
  ...'half twice hundreds thousands millions'.split(' ').map((word): [string, string] => [word, word]),
]);
const DATE_WORDS =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow yesterday noon midnight
  january february april june july august september october november december
  montag dienstag mittwoch donnerstag freitag samstag sonntag heute übermorgen gestern januar februar märz mai juni juli oktober dezember`);
/** "May" is the verb only where no word stands before it. */
const MAY_AS_VERB = /(^|[^\w -])[ -]*May(?= (?:I|we|you|the)\b)/g;
const DATE_PHRASE =
  /\b(?:March|May|[Mm]orgen|(?:[Nn]ext|[Ll]ast) (?:week|month|year|[A-Z][a-z]+day)|(?:first|second|third|fourth) quarter)\b|\b[\d:]+ ?[ap]\.?m\b/g;
const SHORT_DATE =
  /\b(?:Jan(?= \d)|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Thurs|Fri)\b/g;
const COUNT = String.raw`an?|\d+|${[...SMALL_NUMBERS.keys()].join('|')}`;
const SPAN_OF_TIME = new RegExp(String.raw`\b(?:${COUNT})[ -](minute|hour|day|week|month|year)s?\b`, 'g');
const SCALES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6 };
const NO_NAMES =
  /^(?:i|ok|fyi|asap|btw|march|may|morgen|[ap]m|sie|ihnen|ihre?[mnrs]?|du|dir|dich|deine?[mnrs]?)$/;
const OPENS_SENTENCE = /(?:^|[.!?:\n⟧—•☐☑]|^#.*)[\s"“„‘'(*_[\])]*$/;
/** In German every noun has a capital. One that follows an article or an adjective is taken for no name. */
const BEFORE_GERMAN_NOUN =
  /(?:^|\s)(?:das|ein|[kmds]ein|ihr|im|am|zum|zur|vom|(?!(?:wegen|gegen|über|unter|ohne|neben|oder|aber|lieber?) )\p{Ll}+e[mnrs]?) $/iu;

const wordsOf = (text: string): RegExpExecArray[] => [...text.matchAll(/\p{L}[\p{L}\d]*/gu)];
const spoken = (text: string): string => wordsOf(text.toLowerCase()).join(' ');

function numberKey(text: string): string {
  const plain = text.replace(/,(?=\d{3}\b)|:00$/g, '').replace('−', '-');
  const scale = SCALES[plain.slice(-1)];
  return scale ? String(Math.round(parseFloat(plain) * scale)) : plain;
}

/** The same for "1,200" and "1200", or for "two" and "2". Undefined if the word is no number. */
export function numberKeyOf(word: string): string | undefined {
  if (/^\d/.test(word)) return numberKey(word.replace(/(?:st|nd|rd|th)$/, ''));
  const key = String(SMALL_NUMBERS.get(word.toLowerCase()) ?? NUMBER_KEYS.get(word.toLowerCase()));
  return /^\d/.test(key) ? key : undefined;
}

export const isDateWord = (word: string): boolean =>
  DATE_WORDS.has(word.toLowerCase()) || /^(?:March|May|[Mm]orgen)$/.test(word);

/** "Oct" becomes "October", so that either may stand for the other. */
export function withDatesSpelledOut(text: string): string {
  const inFull = (short: string): string =>
    [...DATE_WORDS, 'march'].find((word) => word.startsWith(short.toLowerCase())) ?? short;
  return text.replace(SHORT_DATE, (short) => capitalized(inFull(short)));
}

function namesIn(text: string, isGerman: boolean): Fact[] {
  return wordsOf(text).flatMap(({ 0: word, index }): Fact[] => {
    const key = word.toLowerCase();
    const isContraction = /^['’]t/.test(text.slice(index + word.length, index + word.length + 2));
    if (word === key || isContraction || NO_NAMES.test(key) || DATE_WORDS.has(key)) return [];
    const before = text.slice(text.lastIndexOf('\n', index) + 1, index).slice(-200);
    const mayBeOrdinary = OPENS_SENTENCE.test(before) && !/\b(?:Dr|Mrs?|Ms|Prof)\. $/.test(before);
    const isOrdinary = isGerman
      ? mayBeOrdinary || BEFORE_GERMAN_NOUN.test(before)
      : mayBeOrdinary && (isWord(key) || /...ing$/.test(key)) && !/\p{Lu}{2}/u.test(word);
    return isOrdinary ? [] : [{ kind: 'name', text: word, key }];
  });
}

export class Facts {
  readonly all: Fact[];
  private readonly keys: Set<string>;
  private readonly speech: string;

  constructor(markdown: string, isGerman = false) {
    const source = markdown.normalize('NFC').replace(TASK_OR_LIST_MARK, '').replace(/⟦\d+⟧/g, '⟧');
    const prose = withDatesSpelledOut(source.replace(LINK, ' ⟧')).replace(/\btoday['’]s\b/gi, '');
    const words = wordsOf(prose).map(([word]) => ({ text: word, key: word.toLowerCase() }));
    this.all = [
      ...(source.match(LINK) ?? []).map((link): Fact => ({
        kind: 'link',
        text: link.replace(/^\]\(|\)$/g, ''),
        key: link.replace(/^\]\(|\)$/g, ''),
      })),
      ...(prose.match(NUMERAL) ?? []).map((text): Fact => ({
        kind: 'number',
        text,
        key: numberKey(text),
      })),
      ...words.flatMap(({ text, key }): Fact[] =>
        NUMBER_KEYS.has(key) ? [{ kind: 'number', text, key: String(NUMBER_KEYS.get(key)) }] : [],
      ),
      ...words.filter(({ key }) => DATE_WORDS.has(key)).map((word): Fact => ({ kind: 'date', ...word })),
      ...(prose.replace(MAY_AS_VERB, '$1').match(DATE_PHRASE) ?? []).map((text): Fact => ({
        kind: 'date',
        text,
        key: text.toLowerCase().replace(/[ .]|:00/g, ''),
      })),
      ...[...prose.matchAll(SPAN_OF_TIME)].map(([text, key = '']): Fact => ({ kind: 'date', text, key })),
      ...namesIn(prose, isGerman),
      ...[...source.matchAll(QUOTATION)].map(([, inline, block]): Fact => ({
        kind: 'quotation',
        text: oneLine(inline ?? block ?? '').replaceAll('⟧', '…'),
        key: spoken(inline ?? block ?? ''),
      })),
    ];
    this.keys = new Set(this.all.map(({ key }) => key));
    this.speech = ` ${spoken(source)} `;
    // "One" is too often no number to be a fact, but it does stand for 1.
    if (this.speech.includes(' one ')) this.keys.add('1');
  }

  /** Each once. A name or a quotation may stand anywhere in this text, with any capitals. */
  lacking(others: Facts): Fact[] {
    const has = ({ kind, key }: Fact): boolean =>
      kind === 'name' || kind === 'quotation'
        ? this.speech.includes(` ${key} `) || this.keys.has(key)
        : this.keys.has(key);
    return [...new Map(others.all.filter((fact) => !has(fact)).map((fact) => [fact.key, fact])).values()];
  }
}
