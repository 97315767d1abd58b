// What the user typed, made to fit its place. No fact is added or dropped.
import { capitalized } from '../../text/letter-case.js';
import { wordSet } from '../../text/word-set.js';
import type { Language } from '../../messages/language.js';

const DETERMINER = /^(?:the|an?|our|my|your|de[nr]|die|das|(?:unser|mein|dein|ihr|eur|ein)(?:en?)?) /i;
const STARTS_A_SENTENCE =
  /^(?:i|we|you(?! \w+ing\b)|it|he|she|they|sorry|unfortunately|please|can|could|yes|thanks|thank you|ich|wir|du|es|leider|bitte|ja|danke|dass)\b/i;
const ASKS =
  /^(?:wh\w+|how|can|could|would|will|shall|should|may|do|does|did|is|are|have|has|any|w(?:ann|ie|o|as|er|arum|elche)\w*|k[aö]nn\w+|kann|ha(?:st|t|ben)|hätte\w*|würde\w*|ist|sind|gibt|passt|darf)\b/i;
/** The template has its own. */
const LEADING_WORD = /^(?:for|about|to|on(?= (?:the|your|our|my) )|für|über|auf|that(?= (?:I|we|you) )) /i;
/** Words that are never nouns or the polite Sie, and so lose their capital after a German greeting. */
const LOWER_AFTER_GREETING =
  wordSet(`ich wir du es er leider bitte vielen herzlichen danke anbei hier wie wann wo was wer kannst
  können könnten könntest hast haben hätten würde würden würdest ist sind gibt am im der die das den ein eine mein meine unser
  unsere bin schicken senden sagen geben melden teilen lass heute gestern nur kurz gern gerne wenn da für zu auf in mit nach bei`);

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}']+/gu) ?? [];

/** A whole sentence cannot stand inside a template's own. */
export function isSentence(text: string): boolean {
  if ((STARTS_A_SENTENCE.test(text) && !/^IT\b/.test(text)) || /\n|\?$/.test(text)) return true;
  return (
    /[.!?]$/.test(text) && /\b(?:i|we|is|are|was|has|will|ich|wir|ist|sind|war|hat|wird|muss)\b/i.test(text)
  );
}

export function asSentence(text: string, mark: '.' | '?'): string {
  const isOpen = /[\p{L}\p{N}]$/u.test(text) && !/(?:\/\/|@)\S+$|\n\s*[-*\d][^\n]*$/.test(text);
  return (
    (/^\p{Ll}+(?:['’]\p{Ll}+)?(?:[\s,]|$)/u.test(text) ? capitalized(text) : text) + (isOpen ? mark : '')
  );
}

export function asQuestion(text: string): string {
  const direct = text
    .replace(/^(?:if|whether) /, 'I would like to know $&')
    .replace(/^ob /, 'Ich wüsste gern, $&');
  return asSentence(
    direct,
    ASKS.test(direct) || /, (?:can|could|do|is|are|kannst|können) /.test(direct) ? '?' : '.',
  );
}

export function withoutLeadingWord(text: string): string {
  return text.replace(LEADING_WORD, '').replace(/^zur /i, 'die ');
}

/** Joins a clause that was typed by itself to the sentence before it, and lets an abbreviation's period end a sentence. */
export function withClausesJoined(text: string): string {
  const joint = (conjunction: string): string =>
    `${conjunction === 'Because' ? '' : ','} ${conjunction.toLowerCase()}`;
  return text
    .replace(/[.!] (Because|Weil|Dass|Da(?= ich| wir))(?= [^,.!?\n]+[.!])/g, (_, conjunction: string) =>
      joint(conjunction),
    )
    .replace(/([^.]\.)\.(?!\.)/g, '$1');
}

export function asPhrase(text: string): string {
  const phrase = /\d\.\d\d?\.$/.test(text) ? text : text.replace(/(\p{L}{3}|\d)[.!]$/u, '$1');
  const isPolite = /^Ihr/.test(phrase);
  return DETERMINER.test(phrase) && !isPolite ? phrase.charAt(0).toLowerCase() + phrase.slice(1) : phrase;
}

/** A German article would stand in the wrong case there. */
export function asSubject(phrase: string): string {
  return phrase.replace(/^(?:de[nr]|die|das|(?:unser|mein|dein|ihr|eur|ein)(?:en?)?) /i, '');
}

/** German goes on in lower case after the greeting's comma. */
export function afterGermanComma(text: string): string {
  return LOWER_AFTER_GREETING.has(wordsOf(text.slice(0, 30))[0] ?? '')
    ? text.charAt(0).toLowerCase() + text.slice(1)
    : text;
}
