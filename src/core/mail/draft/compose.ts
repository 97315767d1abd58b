import { sentencesIn } from '../../english/sentence-spans.js';
import type { Mailbox } from '../../messages/mail.js';
import { capitalized } from '../../text/letter-case.js';
import { oneLine, withLineEnding } from '../../text/line-endings.js';
import { listed } from '../../text/words.js';
import { UserError } from '../../user-error.js';
import type { ContactStyle } from '../style.js';
import { languageOf, type Language } from '../../messages/language.js';
import { closingOf, neutralGreeting, type Frame } from './frame.js';
import type { GateSettings } from './gates.js';
import type { MailKit } from './kit.js';
import { mannerOf, type DraftRequest, type Manner } from './manner.js';
import { inAccusative, translatedPhrase } from './phrasebook.js';
import { detailsIn, filled, isWarmLine, type Filling } from './template.js';
import {
  FREE_MESSAGE,
  missingDetails,
  suggestUseCase,
  VARIANT_NAMES,
  type Details,
  type UseCase,
  type VariantName,
  type Wording,
} from './use-case.js';
import {
  afterGermanComma,
  asPhrase,
  asQuestion,
  asSentence,
  asSubject,
  isSentence,
  withClausesJoined,
  withoutLeadingWord,
} from './user-words.js';

export interface Draft {
  language: Language;
  subject: string;
  /** One or two, the better fit first. */
  variants: { name: VariantName; body: string }[];
  frame: Frame;
  /** For `gatesOf`. */
  gateSettings: GateSettings;
  /** What the user should know about how it was made. */
  remarks: string[];
  /** The address of the account that a rule names. */
  account?: string;
}

const LANGUAGE_NAMES = { en: 'English', de: 'German' } as const;
const SUBJECT_WORDS = 8;

/** A detail that is a whole line of the template is a sentence. Any other is a phrase inside one. */
function fitted(details: Details, wording: Wording, { language, isFamiliar }: Manner): Details {
  const entries = Object.entries(details).map(([name, value = '']) => {
    const text = withLineEnding(value.normalize('NFC'), '\n').trim();
    if (!text) return [name, ''];
    if (wording.lines.includes(`{${name}}`))
      return [name, name === 'question' ? asQuestion(text) : asSentence(text, '.')];
    const own = name === 'what' || name === 'when' ? withoutLeadingWord(text) : text;
    if (isSentence(own)) return [name, asSentence(own, '.')];
    const phrase = asPhrase(own);
    if (name === 'topic') return [name, phrase];
    return [
      name,
      translatedPhrase(phrase, language, isFamiliar) ??
        (language === 'de' && name === 'what' ? inAccusative(phrase) : phrase),
    ];
  });
  return Object.fromEntries(entries) as Details;
}

/** A sentence that was given for a phrase stands by itself, in place of the line that would have held it. */
function textOf(lines: string[], filling: Filling, useCase: UseCase): string {
  const sentences = lines.flatMap((line) => {
    const given = detailsIn(line).map((name) => filling.details[name] ?? '');
    const isInside = !/^\{[^{}]+\}$/.test(line);
    const own = isInside ? given.find(isSentence) : undefined;
    if (own === undefined) return line.trim() === '' ? '\n\n' : (filled(line, filling) ?? []);
    // "You got the job" is no congratulation yet, so the line's alternative without details goes before it.
    const lacksPoint =
      detailsIn(line).some((name) => useCase.required.includes(name)) && !suggestUseCase([useCase], own);
    return [...(lacksPoint ? [filled(line, { ...filling, details: {} }) ?? []].flat() : []), own];
  });
  const opened = sentences.map((sentence) =>
    /^\p{Ll}+[ ,!]/u.test(sentence) ? capitalized(sentence) : sentence,
  );
  return withClausesJoined(opened.join(' '))
    .replace(/ ?\n\n(?: ?\n\n)* ?/g, '\n\n')
    .trim();
}

function openingWords(text: string): string {
  const [sentence = ''] = sentencesIn(text);
  const [clause = ''] = sentence.split(/;(?:\s|$)|\n|—| [–-] /, 1);
  const words = oneLine(/\.\p{L}\.$/u.test(clause) ? clause : clause.replace(/[.!?]$/, '')).split(' ');
  return words.slice(0, SUBJECT_WORDS).join(' ') + (words.length > SUBJECT_WORDS ? ' …' : '');
}

function subjectOf({ replyTo }: DraftRequest, wording: Wording, filling: Filling, text: string): string {
  if (replyTo !== undefined) return oneLine(/^\s*(?:re|aw):/i.test(replyTo) ? replyTo : `Re: ${replyTo}`);
  const phrases = Object.entries(filling.details).map(([name, value = '']): [string, string] => {
    if (name === 'topic') return [name, value.replace(/\.$/, '')];
    return [name, isSentence(value) ? '' : asSubject(value)];
  });
  const subject = filled(wording.subject, { ...filling, details: Object.fromEntries(phrases) });
  return capitalized(oneLine(subject ?? openingWords(text)));
}

function remarksOn(details: Details, { language }: Manner, hasName: boolean): string[] {
  const isForeign = ([, text = '']: [string, string | undefined]): boolean =>
    (languageOf(text) ?? language) !== language;
  const foreign = Object.entries(details).filter(isForeign);
  const remarks = foreign.map(
    ([, text = '']) =>
      `The draft is in ${LANGUAGE_NAMES[language]}, but “${openingWords(text)}” is not. Reword it, or change the language.`,
  );
  return hasName
    ? remarks
    : [
        ...remarks,
        'Your name is not known yet, so the draft is unsigned. Set my_name in the mail preferences.',
      ];
}

/** Every reason, date and promise in the result comes from `details`. */
export function composeDraft(request: DraftRequest, kit: MailKit): Draft {
  const { useCase, recipient } = request;
  const missing = missingDetails(useCase, request.details);
  if (missing.length > 0)
    throw new UserError(`${useCase.name} needs ${listed(missing.map((name) => `“${name}”`))}.`);
  const manner = mannerOf(request, kit);
  const { language, style, effects } = manner;
  const wording = useCase.wording[language];
  if (!wording) throw new UserError(`The use case ${useCase.name} has no ${LANGUAGE_NAMES[language]} text.`);

  const details = fitted(request.details, wording, manner);
  const filling = {
    details,
    isFamiliar: manner.isFamiliar,
    block: (name: string) => kit.blocks[`${name.toLowerCase()}_${language}`],
  };
  const greeting = style.greeting ?? neutralGreeting(recipient.name, language, manner.register);
  const closing = closingOf(kit, effects.signature ?? manner.register, language, style);
  const texts: Record<VariantName, string> = {
    'very short': textOf(
      wording.lines.filter((line) => !isWarmLine(line)),
      filling,
      useCase,
    ),
    'slightly warmer': textOf(wording.lines, filling, useCase),
  };
  const bodyOf = (text: string): string => {
    const opening = language === 'de' && greeting.endsWith(',') ? afterGermanComma(text) : text;
    return [greeting, opening, closing].filter(Boolean).join('\n\n');
  };
  // A free message may bring bad news.
  const mayOpenWarmly = useCase.id !== FREE_MESSAGE;
  const first = effects.variant ?? (style.isWarm && mayOpenWarmly ? 'slightly warmer' : useCase.length);
  const others = VARIANT_NAMES.filter((name) => texts[name] !== texts[first]);
  return {
    language,
    subject: subjectOf(request, wording, filling, texts['very short']),
    variants: [first, ...others].map((name) => ({ name, body: bodyOf(texts[name]) })),
    frame: { greeting, closing },
    gateSettings: { enabled: kit.gates, effect: useCase.effect, confirmingRule: effects.confirm },
    remarks: remarksOn(details, manner, Boolean(style.signedAs ?? kit.name)),
    account: effects.account,
  };
}
