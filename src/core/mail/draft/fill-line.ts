// One line of a use case, with the user's answers in the alternative that can take them.
import type { Language } from '../../messages/language.js';
import { asInvitation } from './occasion.js';
import { fitsAfter, isEnglishTime, isSentence, namesATime } from './phrase-shape.js';
import { inAccusative, translatedPhrase } from './phrasebook.js';
import { alternativesOf, detailsIn, withDetails, type Filling } from './template.js';
import { suggestUseCase, type UseCase } from './use-case.js';
import {
  asContinuation,
  asPhrase,
  asSentence,
  asTime,
  withIndirectQuestionLed,
  withoutEcho,
} from './user-words.js';

export interface LineFilling extends Filling {
  language: Language;
  useCase: UseCase;
}

/** A sentence of the draft. */
export interface Piece {
  text: string;
  /** How it reads when joined to a sentence of the template before it. */
  continuation?: string;
  isTyped?: boolean;
}

const AS_FOR_THE_TIME = { en: 'As for the new time:', de: 'Zum neuen Termin:' };

function around(alternative: string, name: string): { before: string; after: string } {
  const [before = '', after = ''] = alternative.split(`{${name}}`);
  return { before, after };
}

/** The answer as a phrase in the draft's language, if the phrasebook has it. `alternative` is the line's first. */
export function phraseFor(
  name: string,
  alternative: string,
  { details, language, isFamiliar }: LineFilling,
): string {
  const { before, after } = around(alternative, name);
  const typed = asPhrase(details[name] ?? '');
  if (name !== 'what' && name !== 'when') return typed;
  const own = name === 'when' ? asTime(typed) : withoutEcho(typed, before, after);
  const phrase = translatedPhrase(own, language, isFamiliar) ?? own;
  if (name === 'when') return phrase;
  const object = asInvitation(phrase, alternative, language);
  const declined = language === 'de' ? inAccusative(object) : object;
  return takes(alternative, name, declined, language) ? declined : phrase;
}

function takes(alternative: string, name: string, phrase: string, language: Language): boolean {
  const before = around(alternative, name).before.trimEnd().toLowerCase();
  if (before.endsWith(':')) return true;
  if (name === 'when') return language === 'en' && isEnglishTime(phrase);
  return fitsAfter(before.slice(before.lastIndexOf(' ') + 1), phrase, language);
}

/** Undefined if the answer is no sentence. */
function sentenceOf(name: string, typed: string): Piece | undefined {
  const text =
    name === 'question' ? withIndirectQuestionLed(typed) : typed.replace(/^that (?=(?:I|we|you) )/i, '');
  const continuation = name === 'message' || name === 'question' ? undefined : asContinuation(text);
  return continuation || isSentence(text)
    ? { text: asSentence(text, name === 'question'), continuation, isTyped: true }
    : undefined;
}

export const standsAlone = (name: string, typed: string): boolean => sentenceOf(name, typed) !== undefined;

/** A template's period is left out after an abbreviation, and where it would become part of an address. */
function withPhrases(alternative: string, phrases: Record<string, string>): string {
  const trimmed = Object.entries(phrases).reduce((text, [name, phrase]) => {
    if (/[.!…\p{Extended_Pictographic}]$/u.test(phrase)) return text.replace(`{${name}}.`, `{${name}}`);
    return /(?:\/\/|www\.)\S+$/.test(phrase) ? text.replace(`{${name}}.`, `{${name}}`) : text;
  }, alternative);
  return withDetails(trimmed, phrases);
}

export function piecesOf(line: string, filling: LineFilling): Piece[] {
  const { details, useCase, language } = filling;
  const complete = alternativesOf(line, filling);
  const [first] = complete;
  if (first === undefined) return [];
  const names = detailsIn(first);
  const sentences = names.flatMap((name) => sentenceOf(name, details[name] ?? '') ?? []);
  const isAnswerAlone = /^\{[^{}]+\}$/.test(first);
  if (isAnswerAlone)
    return sentences.length > 0
      ? sentences
      : [{ text: asSentence(withDetails(first, details)), isTyped: true }];

  const bare = complete.find((alternative) => detailsIn(alternative).length === 0);
  const [sentence] = sentences;
  // With a second detail in the line, leaving the line out would lose that.
  if (sentence && new Set(names).size === 1) {
    // Alone, "I don't know yet" would seem to be about the sentence before it.
    if (names[0] === 'when' && !namesATime(sentence.text) && !sentence.text.endsWith('?'))
      return [{ text: `${AS_FOR_THE_TIME[language]} ${sentence.text}`, isTyped: true }];
    if (bare !== undefined && /^(?:yes|no|ja|nein)[.!]?$/i.test(sentence.text))
      return [{ text: `${sentence.text.replace(/[.!]$/, '')}, ${withDetails(bare, {})}` }];
    // "You got the job" is no congratulation yet, so the line's alternative without details goes before it.
    const isRequired = names.some((name) => useCase.required.includes(name));
    const lacksPoint = isRequired && (sentence.continuation || !suggestUseCase([useCase], sentence.text));
    return bare !== undefined && lacksPoint ? [{ text: withDetails(bare, {}) }, sentence] : [sentence];
  }
  const phrases = Object.fromEntries(
    Object.keys(details).map((name) => [name, phraseFor(name, first, filling)]),
  );
  const fitting = complete.find(
    (alternative) =>
      detailsIn(alternative).length >= names.length &&
      detailsIn(alternative).every((name) => takes(alternative, name, phrases[name] ?? '', language)),
  );
  return [{ text: withPhrases(fitting ?? first, phrases) }];
}
