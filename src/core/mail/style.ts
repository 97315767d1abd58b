import type { FormulaCounts } from '../english/formulas/formula.js';
import type { Language } from '../messages/language.js';

export const CATEGORIES = [
  'family',
  'inner-circle',
  'friends',
  'colleagues',
  'professional-network',
  'services',
  'medical',
  'education',
  'official',
  'unknown',
] as const;
export type Category = (typeof CATEGORIES)[number];

/** In German, `formal` and `semi-formal` say Sie unless `pronoun` says otherwise. */
export const MAIL_REGISTERS = ['formal', 'semi-formal', 'private'] as const;
export type MailRegister = (typeof MAIL_REGISTERS)[number];

/** What a draft takes from a contact profile. Whatever is not known is left out. */
export interface ContactStyle {
  language?: Language;
  pronoun?: 'du' | 'sie';
  register?: MailRegister;
  category?: Category;
  /** The whole line, such as "Liebe Frau Dr. Weber,". Empty if the user writes none to this contact. */
  greeting?: string;
  /** Such as "Viele Grüße" or "Cheers,". Empty if the user writes none. */
  closing?: string;
  /** The name under it. */
  signedAs?: string;
  /** The ids of those that the user writes to this contact, the commonest first. */
  courtesies?: string[];
  typicalWords?: number;
}

/** What a draft takes from the voice profile: how the user writes mail to anyone. */
export interface MailVoice {
  /** Patterns such as `Hi <name>,`, `Best, Mara` or `none`, the commonest first. */
  greetings: string[];
  signOffs: string[];
  isNameOnOwnLine: boolean;
  /** In how many mails each stands. */
  formulas: FormulaCounts;
  typicalWords: number;
  startsInLowerCase: boolean;
  omitsFinalPeriod: boolean;
}
