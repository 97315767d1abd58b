// The words of a sentence that carry its meaning, each under a key that its synonyms share.
import { readingsOf } from '../../english/readings.js';
import { isNoun } from '../../english/token.js';
import type { Language } from '../../messages/language.js';
import { wordSet } from '../../text/word-set.js';
import { ENGLISH } from './english.js';
import { GERMAN } from './german.js';
import type { Wordings } from './wordings.js';
import { basesOf, rootOf, type Word } from './words.js';

const MARKERS = {
  negation: wordSet('not without neither nor none'),
  modal: wordSet('can could may will would should must'),
  condition: wordSet('if unless until when before after because since while except despite'),
  limit: wordSet('only minimum maximum roughly almost each all some most many several few both'),
  person: wordSet('i we you he she they me us thee my our your'),
  /** These may come and go. */
  optional: wordSet('please then'),
};

export type Kind = keyof typeof MARKERS | 'content' | 'padding' | 'joiner' | 'preposition';

export interface Term {
  /** For a preposition, its role. */
  key: string;
  kind: Kind;
  /** As it is written. */
  text: string;
  /** Its first word that is no auxiliary. */
  word: Word;
  words: Word[];
}

interface Lexicon {
  /** From the bases of a phrase, with spaces between, to its keys. */
  phrases: Map<string, string[]>;
  joiners: ReadonlySet<string>;
  roles: Map<string, string>;
}

const LONGEST_PHRASE = 10;
const CLAUSE_MARK = /^(?:[,;:()—–-]|--+)$/;
const SILENT_MARK = /^(?:[.!?…"“”„«»'‘*_[\]•]|\.+)$/;
/** In "make a decision" the noun says it all. */
const LIGHT_VERBS = wordSet('make perform');
const lexicons = new Map<Language, Lexicon>();

export const isMeaningful = ({ kind }: Term): boolean => !/padding|joiner|preposition/.test(kind);

function compiled({ same, padding, joiners, roles }: Wordings, language: Language): Lexicon {
  const phrases = new Map<string, string[]>();
  const add = (phrase: string, keys: string[]): void =>
    void phrases.set(basesOf(phrase, language).join(' '), keys);
  for (const phrase of padding.split(/[,\n]/)) add(phrase, []);
  for (const group of same.split(/[;\n]/)) {
    const [first = '', ...others] = group.trim().split(', ');
    // "Fill in" is one thing, and "not ever" two.
    const keys = /\b(?:not|must|each)\b/.test(first) ? first.split(' ') : [first];
    for (const phrase of keys.length > 1 ? others : [first, ...others]) add(phrase, keys);
  }
  const pairs = [...wordSet(roles)].map((pair) => pair.split(':') as [string, string]);
  return { phrases, joiners: wordSet(joiners), roles: new Map(pairs) };
}

function lexiconOf(language: Language): Lexicon {
  const lexicon = lexicons.get(language) ?? compiled(language === 'de' ? GERMAN : ENGLISH, language);
  lexicons.set(language, lexicon);
  return lexicon;
}

function kindOf(key: string, { joiners, roles }: Lexicon): Kind {
  if (joiners.has(key) || CLAUSE_MARK.test(key)) return 'joiner';
  if (roles.has(key)) return 'preposition';
  const kinds = Object.keys(MARKERS) as (keyof typeof MARKERS)[];
  return kinds.find((kind) => MARKERS[kind].has(key)) ?? 'content';
}

/** The keys of a word whose sense depends on what follows. */
function keysInContext({ base, index }: Word, sentence: Word[], language: Language): string[] | undefined {
  const [next, ...rest] = sentence.slice(index + 1, index + 4);
  if (!next) return undefined;
  // "Zu zahlen", but "zu teuer".
  if (language === 'de') return base === 'zu' && next.lower.endsWith('n') ? [] : undefined;
  if (base === 'any') return sentence.some(({ lower }) => /^(?:not|never|if|\?)$/.test(lower)) ? [] : ['any'];
  if (base === 'this' && /^(?:week|month|year|morning|afternoon|evening|\w+day)$/.test(next.lower))
    return ['this'];
  if (base === 'yet' && /^,?$/.test(sentence[index - 1]?.text ?? '')) return ['but'];
  const isBeforeNumber = /^[\d$€£]/.test(next.base);
  if ((base === 'about' || base === 'around') && isBeforeNumber) return ['roughly'];
  if ((base === 'as' || base === 'since') && /^(?:i|we|he|she|they|it)$/.test(next.lower)) return ['because'];
  // "Stopped to smoke" is not "stopped smoking", nor "not currently open" "not open".
  const previous = sentence[index - 1]?.base ?? '';
  if (base === 'to' && /^(?:stop|remember|forget|regret)$/.test(previous)) return ['in order to'];
  if (previous === 'not' && /^(?:very|quite|currently|presently|now)$/.test(base)) return [base];
  if (base === 'to' && readingsOf(next).base && !isNoun(next)) return [];
  if (base === 'so' && next.lower === 'that') return ['so that'];
  if (base === 'have' && next.lower !== 'to' && next.base !== 'get') {
    const verb = [next, ...rest].find(({ pos }) => !/ADV|PART|PRON/.test(pos));
    if (verb && (verb.lower === 'been' || (readingsOf(verb).participle && !isNoun(verb)))) return [];
  }
  if (base === 'get' && next.lower.endsWith('ed') && readingsOf(next).participle) return [];
  return undefined;
}

function phraseAt(sentence: Word[], start: number, { phrases }: Lexicon): [number, string[]] | undefined {
  const bases = sentence.slice(start, start + LONGEST_PHRASE).map(({ base }) => base);
  for (let length = bases.length; length > 0; length--) {
    const keys = phrases.get(bases.slice(0, length).join(' '));
    if (keys) return [length, keys];
  }
  return undefined;
}

function keysOfRoot(word: Word, language: Language): string[] {
  const root = language === 'en' && word.kind === 'word' ? rootOf(word) : word.base;
  const listed = lexiconOf(language).phrases.get(root);
  return listed?.length ? listed : [root];
}

function isLightVerb(term: Term, [article, noun]: Term[]): boolean {
  const isAction = noun && isNoun(noun.word) && /(?:ment|ion|sis|al|view|check|test)s?$/.test(noun.text);
  return LIGHT_VERBS.has(term.key) && article?.kind === 'padding' && Boolean(isAction);
}

export function termsOf(sentence: Word[], language: Language): Term[] {
  const lexicon = lexiconOf(language);
  const terms: Term[] = [];
  let end = 0;
  for (const [start, first] of sentence.entries()) {
    if (start < end || SILENT_MARK.test(first.text)) continue;
    const [length, listed] = phraseAt(sentence, start, lexicon) ?? [1];
    const isSmallWord = lexicon.roles.has(first.lower) || lexicon.joiners.has(first.lower);
    const inContext = length === 1 ? keysInContext(first, sentence, language) : undefined;
    const keys =
      inContext ?? (length === 1 && isSmallWord ? [first.lower] : listed) ?? keysOfRoot(first, language);
    end = start + length;
    const words = sentence.slice(start, end);
    const word = words.find(({ base }) => base !== 'be') ?? first;
    const written = { word, words, text: words.map(({ text }) => text).join(' ') };
    if (keys.length === 0) terms.push({ ...written, key: first.base, kind: 'padding' });
    for (const key of keys) {
      const kind = kindOf(key, lexicon);
      // With nothing after it, a preposition is part of its verb, as in "give in" or "ich rufe an".
      const isParticle = kind === 'preposition' && /^[.,;:!?]?$/.test(sentence[end]?.text ?? '');
      if (isParticle) terms.push({ ...written, key, kind: 'content' });
      else terms.push({ ...written, key: lexicon.roles.get(key) ?? key, kind });
    }
  }
  return terms.map((term, index) =>
    isLightVerb(term, terms.slice(index + 1, index + 3)) ? { ...term, kind: 'padding' } : term,
  );
}
