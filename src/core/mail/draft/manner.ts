import type { Category, ContactStyle, MailRegister } from '../style.js';
import { languageOf, type Language } from '../../messages/language.js';
import type { Mailbox } from '../../messages/mail.js';
import type { MailKit } from './kit.js';
import { effectsIn, type Effects } from './rules.js';
import type { Details, UseCase } from './use-case.js';

export interface DraftRequest {
  recipient: Mailbox;
  /** Empty for a contact with no profile. */
  style: ContactStyle;
  useCase: UseCase;
  details: Details;
  /** The user's choice for this one draft. It outranks the profile and the rules. */
  language?: Language;
  /** The subject of the mail that this one answers. */
  replyTo?: string;
}

export interface Manner {
  language: Language;
  register: MailRegister;
  /** Du in German, and the relaxed wording in English. */
  isFamiliar: boolean;
  /** Without the habits that the language or a rule has made unfitting. */
  style: ContactStyle;
  effects: Effects;
}

const REGISTER_OF: Partial<Record<Category, MailRegister>> = {
  family: 'private',
  'inner-circle': 'private',
  friends: 'private',
  medical: 'formal',
  official: 'formal',
};

/** The user's choice outranks their rules, the rules the profile, and the profile the defaults. */
export function mannerOf(request: DraftRequest, kit: MailKit): Manner {
  const { recipient, useCase, style, details } = request;
  const likely =
    request.language ?? style.language ?? languageOf(Object.values(details).join(' ')) ?? kit.language;
  const domain = recipient.address.split('@').at(-1) ?? '';
  const effects = effectsIn(
    {
      category: [style.category ?? 'unknown'],
      language: [likely],
      address: [recipient.address],
      domain: domain.split('.').map((_, at, labels) => labels.slice(at).join('.')),
      'use case': [useCase.id, useCase.name],
    },
    kit.rules,
  );
  const language = request.language ?? effects.language ?? likely;
  const usual = style.register ?? REGISTER_OF[style.category ?? 'unknown'] ?? 'semi-formal';
  const chosen = effects.register ?? usual;
  const pronoun = effects.pronoun ?? (effects.register ? undefined : style.pronoun);
  const isFamiliar = language === 'de' && pronoun ? pronoun === 'du' : chosen === 'private';
  const withSie = chosen === 'private' ? 'semi-formal' : chosen;

  const isAsUsual =
    language === (style.language ?? language) && chosen === usual && pronoun === style.pronoun;
  const habits = isAsUsual ? style : { isWarm: style.isWarm, signedAs: style.signedAs };
  const kept = effects.signature ? { ...habits, closing: undefined } : habits;
  return { language, register: isFamiliar ? 'private' : withSie, isFamiliar, style: kept, effects };
}
