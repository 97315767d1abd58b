import { sentencesIn } from '../../english/sentence-spans.js';
import { capitalized } from '../../text/letter-case.js';
import { oneLine, withLineEnding } from '../../text/line-endings.js';
import { listed } from '../../text/words.js';
import { UserError } from '../../user-error.js';
import { LANGUAGE_NAMES, languageOf, type Language } from '../../messages/language.js';
import { replySubject } from '../outgoing.js';
import { choicesOf } from '../reply/choices.js';
import type { MailVoice } from '../style.js';
import { phraseFor, piecesOf, standsAlone, type LineFilling, type Piece } from './fill-line.js';
import type { Frame } from './frame.js';
import type { GateSettings } from './gates.js';
import type { MailKit } from './kit.js';
import { mannerOf, type DraftRequest, type Manner } from './manner.js';
import { mayAsk } from './phrase-shape.js';
import { alternativesOf, detailsIn, filled, isWarmLine } from './template.js';
import { nameWordsOf, withoutTypedFrame } from './typed-frame.js';
import { missingDetails, type Details, type VariantName, type Wording } from './use-case.js';
import { afterGermanComma, asSubject, withCapital } from './user-words.js';
import { warmSentence } from './warmth.js';

export interface Variant {
  name: VariantName;
  body: string;
  /** The sentences that the plain variant lacks, as they stand in the body. */
  added: string[];
}

export interface Draft {
  language: Language;
  subject: string;
  /** The plain one first, unless the user has set otherwise. A warmer one only if it has words of theirs to add. */
  variants: Variant[];
  frame: Frame;
  /** The parts of the frame that are meant to differ from the user's usual ones. */
  unusualParts: (keyof Frame)[];
  /** For `gatesOf`. */
  gateSettings: GateSettings;
  /** What the user should know about how it was made. */
  remarks: string[];
  /** For a reply: where its recipient, subject, language and pronoun came from. */
  choices?: string[];
  /** The address of the account that a rule names. */
  account?: string;
}

const SUBJECT_WORDS = 8;

const NEW_PARAGRAPH = '\n\n';

/** The answers, without the greeting and the closing that the user typed in them. */
function answersIn(
  { details, recipient }: DraftRequest,
  { name }: Manner,
): { details: Details; frame: Partial<Frame> } {
  const parties = { reader: nameWordsOf(recipient.name), writer: nameWordsOf(name) };
  const frame: Partial<Frame> = {};
  const entries = Object.entries(details).map(([detail, value = '']): [string, string] => {
    const typed = withLineEnding(value.normalize('NFC'), '\n').trim();
    if (detail === 'topic') return [detail, typed];
    const { text, ...own } = withoutTypedFrame(typed, parties);
    if (!text || (own.greeting && frame.greeting) || (own.closing && frame.closing)) return [detail, typed];
    Object.assign(frame, own);
    return [detail, text];
  });
  return { details: Object.fromEntries(entries), frame };
}

/** That of an abbreviation, a date or an ellipsis stays. */
function withoutFinalPeriod(text: string): string {
  return /(?:\.\p{L}|\.\d\d?|\betc|\.)\.$/u.test(text) ? text : text.replace(/\.$/, '');
}

/** An answer that ends in no mark, such as a list, must not run into the next sentence. */
function gapAfter(text: string, last: Piece | undefined): string {
  if (text.endsWith('\n')) return '';
  return last?.isTyped && /[\p{L}\d]$/u.test(text) ? '\n' : ' ';
}

function textOf(pieces: Piece[]): string {
  let text = '';
  for (const [index, { text: sentence, continuation }] of pieces.entries()) {
    const before = pieces[index - 1];
    const goesOn = continuation !== undefined && before && !before.isTyped && text.endsWith('.');
    if (sentence === NEW_PARAGRAPH) text = text.trimEnd() + NEW_PARAGRAPH;
    else if (goesOn) text = withoutFinalPeriod(text) + continuation;
    else if (sentence) text += gapAfter(text, before) + withCapital(sentence);
  }
  return text.trim();
}

/** The first letter and the last period, as the language and the writer have them. */
function inHabit(text: string, greeting: string, language: Language, voice: MailVoice | undefined): string {
  const ended = voice?.omitsFinalPeriod ? withoutFinalPeriod(text) : text;
  if (language === 'de') return greeting.endsWith(',') ? afterGermanComma(ended) : ended;
  if (greeting || !voice?.startsInLowerCase) return ended;
  return ended.replace(/^(?:Thanks?|Congratulations|Hope|The|Can|Could|We|It|Please)\b/, (word) =>
    word.toLowerCase(),
  );
}

function openingWords(text: string): string {
  const [sentence = ''] = sentencesIn(text);
  const [clause = ''] = sentence.split(/;(?:\s|$)|\n|—| [–-] /, 1);
  const words = oneLine(/\.\p{L}\.$/u.test(clause) ? clause : clause.replace(/[.!]$/, '')).split(' ');
  const link = words.findIndex((word, at) => at > 0 && /:\/\/|^www\./.test(word));
  const count = Math.min(SUBJECT_WORDS, link === -1 ? words.length : link);
  if (count === words.length) return words.join(' ');
  return `${words.slice(0, count).join(' ')} …${clause.endsWith('?') ? '?' : ''}`;
}

function subjectOf({ replyTo }: DraftRequest, wording: Wording, filling: LineFilling, text: string): string {
  if (replyTo !== undefined) return replySubject(replyTo);
  const phrases = Object.entries(filling.details).map(([name, value = '']): [string, string] => {
    if (name === 'topic') return [name, value.replace(/\.$/, '')];
    if (standsAlone(name, value)) return [name, ''];
    const line = wording.lines.find((one) => detailsIn(one).includes(name)) ?? '';
    return [name, asSubject(phraseFor(name, alternativesOf(line, filling)[0] ?? '', filling))];
  });
  const { question, topic } = filling.details;
  // "Please stop calling" is no question, and the shipped subject would call it one.
  const isDemand =
    wording.subject.includes('{topic} // ') && /^(?:please|bitte) [^?]+$/i.test(question ?? '');
  const subject = isDemand
    ? topic || undefined
    : filled(wording.subject, { ...filling, details: Object.fromEntries(phrases) });
  return capitalized(oneLine(subject ?? openingWords(text)));
}

function lacksItsMark(typed: string, text: string): boolean {
  const last = sentencesIn(typed).at(-1) ?? '';
  return mayAsk(last) && /[\p{L}\d]$/u.test(last) && `${text}\n`.includes(`${last.slice(1)}\n`);
}

function remarksOn(filling: LineFilling, plainText: string, isUnsigned: boolean): string[] {
  const { language } = filling;
  const foreign = Object.keys(filling.details)
    .map((name) => phraseFor(name, '', filling))
    .filter((text) => (languageOf(text) ?? language) !== language);
  const remarks = foreign.map(
    (text) =>
      `The draft is in ${LANGUAGE_NAMES[language]}, but “${openingWords(text)}” is not. Reword it, or change the language.`,
  );
  for (const text of Object.values(filling.details).filter((typed = '') => lacksItsMark(typed, plainText)))
    remarks.push(
      `“${openingWords(text ?? '')}” may be a question or not. End it with the mark that you mean.`,
    );
  if (isUnsigned)
    remarks.push(
      'Your name is not known yet, so the draft is unsigned. Set my_name in the mail preferences.',
    );
  return remarks;
}

/** Every reason, date, promise and feeling in the plain variant comes from `details`. */
export function composeDraft(request: DraftRequest, kit: MailKit): Draft {
  const { useCase } = request;
  const missing = missingDetails(useCase, request.details);
  if (missing.length > 0)
    throw new UserError(`${useCase.name} needs ${listed(missing.map((name) => `“${name}”`))}.`);
  const manner = mannerOf(request, kit);
  const { language, effects } = manner;
  const wording = useCase.wording[language];
  if (!wording) throw new UserError(`The use case ${useCase.name} has no ${LANGUAGE_NAMES[language]} text.`);

  const { details, frame: typed } = answersIn(request, manner);
  const { greeting, closing } = { ...manner, ...typed };
  const block = (name: string): string | undefined => kit.blocks[`${name.toLowerCase()}_${language}`];
  const filling = { details, language, useCase, isFamiliar: manner.isFamiliar, block };
  const plainPiecesOf = (line: string): Piece[] => {
    if (line.trim() === '') return [{ text: NEW_PARAGRAPH }];
    return isWarmLine(line) ? [] : piecesOf(line, filling);
  };
  const plainText = textOf(wording.lines.flatMap(plainPiecesOf));
  const warmth = wording.lines.map(
    (line) => (isWarmLine(line) && warmSentence(line, filling, manner, plainText)) || '',
  );
  const warmText = textOf(
    wording.lines.flatMap((line, at) => (warmth[at] ? [{ text: warmth[at] }] : plainPiecesOf(line))),
  );

  const variantOf = (name: VariantName, text: string, added: string[]): Variant => {
    const shown = inHabit(text, greeting, language, kit.voice);
    const asShown = (sentence: string): string =>
      [withCapital(sentence), sentence].find((form) => shown.includes(form)) ??
      inHabit(withCapital(sentence), greeting, language, kit.voice);
    return {
      name,
      body: [greeting, shown, closing].filter(Boolean).join(NEW_PARAGRAPH),
      added: added.map(asShown),
    };
  };
  const variants = [variantOf('very short', plainText, [])];
  if (warmText !== plainText) variants.push(variantOf('slightly warmer', warmText, warmth.filter(Boolean)));
  if ((effects.variant ?? useCase.length) === 'slightly warmer') variants.reverse();
  return {
    language,
    subject: subjectOf(request, wording, filling, plainText),
    variants,
    frame: { greeting, closing },
    unusualParts: (['greeting', 'closing'] as const).filter((part) => manner.sources[part] !== 'voice'),
    gateSettings: { enabled: kit.gates, effect: useCase.effect, confirmingRule: effects.confirm },
    remarks: remarksOn(
      filling,
      plainText,
      !manner.name && typed.closing === undefined && manner.sources.closing !== 'voice',
    ),
    choices: request.answered && choicesOf(request.answered, request.recipient.address, manner),
    account: effects.account,
  };
}
