import { habitualCourtesies } from '../courtesies.js';
import { pronounOf, type Pronoun } from '../pronoun.js';
import type { ReceivedMail } from '../reply/received-mail.js';
import type { Category, ContactStyle, MailRegister } from '../style.js';
import { languageOf, type Language } from '../../messages/language.js';
import { closingOf, neutralGreeting, shortOwnName, type Frame } from './frame.js';
import { SHIPPED_KIT, type MailKit } from './kit.js';
import { personNameOf, type Addressee } from './person-name.js';
import { effectsIn, type Effects } from './rules.js';
import type { Details, UseCase } from './use-case.js';
import { usualClosing, usualGreeting, usualName } from './usual-frame.js';

export interface MannerRequest {
  recipient: Addressee;
  /** For a contact with no profile, at most the category that their note gives. */
  style: ContactStyle;
  useCase?: UseCase;
  details?: Details;
  /** The user's choice for this one draft. It outranks the profile and the rules. */
  language?: Language;
  /** The mail that the draft answers. */
  answered?: ReceivedMail;
}

export interface DraftRequest extends MannerRequest {
  useCase: UseCase;
  details: Details;
  /** The subject of the mail that this one answers. */
  replyTo?: string;
}

/** `preferences` are the mail preferences and signatures, as shipped or as edited. */
export type FrameSource = 'contact' | 'voice' | 'preferences';

/** What decided a language or a pronoun. */
export type Origin = 'choice' | 'rule' | 'contact' | 'typed' | 'mail' | 'default';

/** How to write to one recipient. The greeting and the closing are as they are typed, the closing with its name. */
export interface Manner extends Frame {
  sources: Record<keyof Frame, FrameSource>;
  origins: Record<'language' | 'pronoun', Origin>;
  /** The user's own, or empty if it is not known. */
  name: string;
  language: Language;
  register: MailRegister;
  /** Du in German, and the relaxed wording in English. */
  isFamiliar: boolean;
  /** Only in German. */
  pronoun?: 'du' | 'sie';
  /** The usual length of a mail to them, or else to anyone. */
  typicalWords?: number;
  /** The ids of those that the user writes, first to this contact and then to anyone. */
  courtesies: string[];
  effects: Effects;
}

type Tone = Pick<Manner, 'language' | 'register' | 'isFamiliar' | 'effects'>;

const REGISTER_OF: Partial<Record<Category, MailRegister>> = {
  family: 'private',
  'inner-circle': 'private',
  friends: 'private',
  medical: 'formal',
  official: 'formal',
};

function frameOf(
  recipient: Addressee,
  style: ContactStyle,
  { language, register, isFamiliar, effects }: Tone,
  kit: MailKit,
): Pick<Manner, 'greeting' | 'closing' | 'sources' | 'name'> {
  const person = personNameOf(recipient);
  const name = kit.name || (usualName(kit.voice) ?? '');
  // The usual way may be too easy for a formal reader, and is not what a rule asked for.
  const voice = register === 'formal' || effects.register ? undefined : kit.voice;
  const kind = effects.signature ?? register;
  const key = `${kind}_${language}` as const;
  const isSignatureChosen =
    effects.signature !== undefined || kit.signatures[key].join() !== SHIPPED_KIT.signatures[key].join();
  const greeting = voice && usualGreeting(voice, language, isFamiliar, person);
  const closing =
    voice && !isSignatureChosen && style.closing === undefined && style.signedAs === undefined
      ? usualClosing(voice, language, isFamiliar, shortOwnName(name))
      : undefined;
  const sourceOf = (own?: string, usual?: string): FrameSource => {
    if (own !== undefined) return 'contact';
    return usual === undefined ? 'preferences' : 'voice';
  };
  return {
    greeting: style.greeting ?? greeting ?? neutralGreeting(person, language, register),
    closing: closing ?? closingOf({ ...kit, name }, kind, language, style),
    sources: { greeting: sourceOf(style.greeting, greeting), closing: sourceOf(style.closing, closing) },
    name: style.signedAs ?? name,
  };
}

function firstKnown<Value>(ranked: [Origin, Value | undefined][], otherwise: Value): [Origin, Value] {
  const [origin = 'default', value = otherwise] = ranked.find(([, known]) => known !== undefined) ?? [];
  return [origin, value];
}

/** In order of rank: the user's choice, their rules, the contact's style, the voice profile and the defaults. */
export function mannerOf(request: MannerRequest, kit: MailKit): Manner {
  const { recipient, useCase, style, answered, details = {} } = request;
  const typed = Object.values(details).join(' ');
  const [likelyOrigin, likely] = firstKnown(
    [
      ['choice', request.language],
      ['mail', answered?.language],
      ['contact', style.language],
      ['typed', languageOf(typed)],
    ],
    kit.language,
  );
  const domain = recipient.address.split('@').at(-1) ?? '';
  const effects = effectsIn(
    {
      category: [style.category ?? 'unknown'],
      language: [likely],
      address: [recipient.address],
      domain: domain.split('.').map((_, at, labels) => labels.slice(at).join('.')),
      'use case': useCase ? [useCase.id, useCase.name] : [],
    },
    kit.rules,
  );
  const language = request.language ?? effects.language ?? likely;
  const usual = style.register ?? REGISTER_OF[style.category ?? 'unknown'] ?? 'semi-formal';
  const chosen = effects.register ?? usual;
  const pronoun = effects.pronoun ?? (effects.register ? undefined : style.pronoun);
  // A German profile's register, or a note that makes them a friend, settles it too.
  const isSettled = usual === 'private' || (style.language === 'de' && style.register !== undefined);
  const ofRegister = chosen === 'private' ? 'du' : 'sie';
  const [pronounOrigin, spoken] = firstKnown<Pronoun>(
    [
      ['rule', effects.pronoun ?? (effects.register && ofRegister)],
      ['contact', style.pronoun],
      ['typed', pronounOf(typed)],
      ['contact', isSettled ? ofRegister : undefined],
      ['mail', answered?.pronoun],
    ],
    ofRegister,
  );
  const isFamiliar = language === 'de' ? spoken === 'du' : chosen === 'private';
  const withSie = chosen === 'private' ? 'semi-formal' : chosen;

  const isAsUsual =
    language === (style.language ?? language) && chosen === usual && pronoun === style.pronoun;
  const habits = isAsUsual ? style : { signedAs: style.signedAs };
  const kept = effects.signature ? { ...habits, closing: undefined } : habits;
  const tone: Tone = { language, register: isFamiliar ? 'private' : withSie, isFamiliar, effects };
  return {
    ...tone,
    ...frameOf(recipient, kept, tone, kit),
    ...(language === 'de' && { pronoun: isFamiliar ? 'du' : 'sie' }),
    origins: {
      language: !request.language && effects.language ? 'rule' : likelyOrigin,
      pronoun: pronounOrigin,
    },
    typicalWords: style.typicalWords ?? kit.voice?.typicalWords,
    courtesies: [...(style.courtesies ?? []), ...habitualCourtesies((id) => kit.voice?.formulas[id] ?? 0)],
  };
}
