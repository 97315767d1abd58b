import { counted } from '../../text/words.js';
import type { Category, ContactStyle, MailRegister } from '../style.js';
import type { Language } from '../../messages/language.js';

export const LEVELS = ['low', 'medium', 'high'] as const;
export const BREVITIES = ['short', 'medium', 'long'] as const;
export const CATEGORY_SOURCES = [
  'user statement',
  'email text',
  'address book',
  'signature',
  'inference',
] as const;
export const EVIDENCE_LEVELS = ['user-confirmed', 'strong', 'medium', 'weak'] as const;
export type Level = (typeof LEVELS)[number];

export const MAILS_READ = 10;

/** How the user writes to one person. It holds no sentence of any mail. What is not known is missing. */
export interface ContactProfile {
  address: string;
  name: string;
  /** Dates are YYYY-MM-DD. */
  analyzed?: string;
  firstMailAt?: string;
  lastContactAt?: string;
  mailsSent?: number;
  mailsReceived?: number;
  /** The user's address in those mails. */
  account?: string;
  /** `none` if the user writes none. */
  greeting?: string;
  closing?: string;
  signedAs?: string;
  language?: Language;
  pronoun?: 'du' | 'sie';
  register?: MailRegister;
  sentenceLength?: number;
  typicalWords?: number;
  brevity?: (typeof BREVITIES)[number];
  /** Ids from `courtesies.ts`. */
  courtesies?: string[];
  warmth?: Level;
  directness?: Level;
  commitment?: Level;
  relationship?: string;
  /** From 0 to 1. */
  relationshipConfidence?: number;
  category?: Category;
  categorySource?: (typeof CATEGORY_SOURCES)[number];
  categoryEvidence?: (typeof EVIDENCE_LEVELS)[number];
  evidence?: string[];
}

export const NONE = 'none';

export function styleOf(profile: ContactProfile | undefined): ContactStyle {
  if (!profile) return {};
  const { language, pronoun, register, category, greeting, closing, signedAs, courtesies, typicalWords } =
    profile;
  const written = (line: string | undefined): string | undefined => (line === NONE ? '' : line);
  return {
    language,
    pronoun,
    register,
    category,
    signedAs,
    greeting: written(greeting),
    closing: written(closing),
    courtesies,
    typicalWords,
  };
}

/** One or two lines for the user. */
export function describeContact(profile: ContactProfile): string[] {
  const {
    mailsSent = 0,
    mailsReceived = 0,
    language,
    pronoun,
    register,
    category,
    categoryEvidence,
  } = profile;
  const traits = [
    language && { en: 'English', de: 'German' }[language],
    language === 'de' && pronoun && { du: 'Du', sie: 'Sie' }[pronoun],
    register,
    category && category !== 'unknown' && `${category} (${categoryEvidence ?? 'weak'})`,
  ].filter(Boolean);
  const basis =
    mailsSent + mailsReceived > 0
      ? `From ${counted(mailsSent, 'sent mail')} and ${mailsReceived} received`
      : 'As you set it';
  return [`${basis}: ${traits.join(', ') || 'nothing certain'}.`, (profile.evidence ?? []).join(' ')].filter(
    Boolean,
  );
}

/** Whoever changes Sie to Du does not want "Sehr geehrte" either, so the habits of another manner go too. */
export function withCorrected(
  inferred: ContactProfile,
  corrections: Partial<ContactProfile>,
): ContactProfile {
  const differs = (field: 'language' | 'pronoun' | 'register'): boolean =>
    inferred[field] !== undefined && (corrections[field] ?? inferred[field]) !== inferred[field];
  const hasNewManner = differs('language') || differs('pronoun') || differs('register');
  return {
    ...inferred,
    ...(hasNewManner && { greeting: undefined, closing: undefined, signedAs: undefined }),
    ...(differs('register') && { pronoun: undefined }),
    ...corrections,
  };
}
