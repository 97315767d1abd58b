// A text as sentences of words, with contractions undone and each word in its base form.
import { isWord } from '../../english/lexicon/dictionary.js';
import { readingsOf } from '../../english/readings.js';
import { splitSentences, unwrapped } from '../../english/sentences.js';
import { tag } from '../../english/tagger.js';
import { isNoun, stemOf, type Token } from '../../english/token.js';
import { tokenize } from '../../english/tokenize.js';
import { FINITE_DO, FINITE_HAVE, FORMS_OF_BE, isFunctionWord } from '../../english/word-classes.js';
import type { Language } from '../../messages/language.js';
import { OPAQUE } from '../../note/mask.js';
import { plainTextOf } from '../../note/plain-text.js';
import { anyOf, HEADING_MARK, LIST_MARK, TAG, TASK_BOX } from '../../note/syntax.js';
import { wordSet } from '../../text/word-set.js';
import { numberKeyOf, withDatesSpelledOut } from '../facts.js';

export interface Word extends Token {
  /** The same for all its inflections. */
  base: string;
}

/** A placeholder is read as a name that starts with this. */
export const PLACEHOLDER_NAME = 'Placeholderno';
const LINE_MARK = anyOf(String.raw`^[ \t>]*(?:${HEADING_MARK}|${LIST_MARK} +(?:${TASK_BOX} +)?)`);
const TAGS = anyOf(String.raw`\B${TAG}`);
const SPELLED_OUT: [RegExp, string][] = [
  [/’/g, "'"],
  [/\b(c)an(?:'t|not)\b/gi, '$1an not'],
  [/\b(w)on't\b/gi, '$1ill not'],
  [/n't\b/gi, ' not'],
  [/'ll\b/gi, ' will'],
  [/'re\b/gi, ' are'],
  [/'ve\b/gi, ' have'],
  [/\bI'm\b/gi, 'I am'],
  [/'d(?= (?:been|already|\w+[^e]ed)\b)/gi, ' had'],
  [/'d\b/gi, ' would'],
  [/'s(?= (?:been|got)\b)/gi, ' has'],
  [/\b(it|he|she|that|there|here|what|who)'s\b/gi, '$1 is'],
  [/'s(?= (?:still|not|already|also|now|an?|the|too|in|on|at)\b)/g, ' is'],
  [/\b(let) (me|us|you|him|her|them) know\b/gi, 'tell $2'],
  [/(\d) ?([ap])\.?m\b\.?(?! [A-Z])/g, '$1 $2.m.'],
  [/(\p{L})-(?=\p{L})|(\d)-?(?!(?:st|nd|rd|th|s|k|K|M)\b)(?=\p{L})/gu, '$1$2 '],
];
const NO_MERE_ADVERBS = wordSet(
  'hardly lately nearly shortly barely largely highly likely fairly mostly early',
);
const ACTION_ENDING = /(?:ment|ation|ion|al)$/;
const GERMAN_PREFIX = /^(zurück|ab|an|auf|aus|mit|vor|zu)(?:zu)?(\p{Ll}{3,}en)$/u;

export const isVerb = ({ pos }: Token): boolean => pos === 'VERB' || pos === 'AUX';

function verbBehind(token: Token, noun: string): string | undefined {
  const stem = noun.replace(ACTION_ENDING, '');
  if (stem === noun || stem.length < 5) return undefined;
  const verbs = [stem, `${stem}e`, `${stem}ate`];
  return verbs.find((lower) => readingsOf({ ...token, lower, clitic: '' }).base);
}

/** "Replace" for "replacement", and "quick" for "quickly". */
export function rootOf(word: Word): string {
  const adjective = word.base.replace(/ily$/, 'y').replace(/(.{4})ly$/, '$1');
  const isAdverb = adjective !== word.base && word.pos === 'ADV' && !NO_MERE_ADVERBS.has(word.base);
  return isAdverb && isWord(adjective) ? adjective : (verbBehind(word, word.base) ?? word.base);
}

function englishBase(token: Token): string {
  const lower = stemOf(token);
  if (FORMS_OF_BE.has(lower)) return 'be';
  if (FINITE_HAVE.has(lower)) return 'have';
  if (FINITE_DO.has(lower)) return 'do';
  if (isFunctionWord(token) || lower.length < 3) return lower;
  const { base, third, past, participle, ing, plural } = readingsOf({ ...token, lower, clitic: '' });
  const lemma = plural ?? third ?? past ?? (base ? lower : (participle ?? ing));
  // British spelling doubles the L of "cancelled".
  return lemma ?? lower.replace(/(...[^l]l)l(?:ed|ing)$/, '$1');
}

function germanBase({ text, lower }: Token): string {
  const stem = lower.length > 4 && lower !== 'unser' ? lower.replace(/(?:e[mnrst]?|s?t)$/, '') : lower;
  // "Sie" is the reader, and "sie" someone else.
  return /^(?:sie|ihnen|ihr(?:e[mnrs]?)?)$/.test(text) ? `${stem} (third person)` : stem;
}

function baseOf(token: Token, previous: Token | undefined, language: Language): string {
  const number = numberKeyOf(token.text);
  if (number !== undefined) return number;
  if (token.kind !== 'word') return token.text;
  // A megawatt is no milliwatt, and May is no modal.
  const isUnit = previous?.kind === 'number' && /^(?:[mM][A-Z]\w?|[kKMGT][bB]\w*)$/.test(token.text);
  if (isUnit || (token.index > 0 && /^(?:May|US|IT|Will)$/.test(token.text))) return token.text;
  return language === 'de' ? germanBase(token) : englishBase(token);
}

function spelledOut(line: string, language: Language): string {
  const text = SPELLED_OUT.reduce((done, [pattern, words]) => done.replace(pattern, words), line);
  // "Ich sage ab" and "absagen" get the same two words.
  return language === 'de' ? text.replace(/\p{L}+/gu, (word) => word.replace(GERMAN_PREFIX, '$2 $1')) : text;
}

function withBases(tokens: Token[], language: Language): Word[] {
  return tokens.map((token, index) => ({ ...token, base: baseOf(token, tokens[index - 1], language) }));
}

const tokensOf = (text: string): Token[] => tokenize({ ...plainTextOf(''), text });

export const basesOf = (phrase: string, language: Language): string[] =>
  withBases(tokensOf(spelledOut(phrase, language)), language).map(({ base }) => base);

/** An address, a file name or "km/h" is one token with its own text. */
function tokensOfLine(line: string, language: Language): Token[] {
  const { text, offsets } = plainTextOf(line);
  const sources = [...text.matchAll(new RegExp(OPAQUE, 'g'))].map(({ index }) =>
    line.slice(offsets[index], offsets[index + 1] ?? line.length),
  );
  return tokensOf(spelledOut(text, language)).map((token) => {
    const source = token.kind === 'opaque' ? sources.shift() : undefined;
    return source ? { ...token, text: source, lower: source.toLowerCase() } : token;
  });
}

export function sentencesOf(markdown: string, language: Language): Word[][] {
  const lines = unwrapped(withDatesSpelledOut(markdown.normalize('NFC')))
    .replace(LINE_MARK, '')
    .replace(TAGS, '')
    .replace(/⟦(\d+)⟧/g, `${PLACEHOLDER_NAME}$1`)
    .split('\n');
  return lines
    .flatMap((line) => splitSentences(tokensOfLine(line, language)))
    .map((tokens) => {
      if (language === 'en') tag(tokens);
      else for (const token of tokens) if (token.text !== token.lower) token.pos = 'NOUN';
      // The tagger often takes the verb of a short clause for an adjective.
      for (const [index, token] of language === 'en' ? tokens.entries() : []) {
        const { past, base } = readingsOf(token);
        if (past && !base && token.pos !== 'AUX' && isNoun(tokens[index - 1])) token.pos = 'VERB';
      }
      return withBases(tokens, language);
    });
}
