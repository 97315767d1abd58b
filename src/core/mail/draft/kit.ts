import { SHIPPED_BLACKLIST, type Blacklist } from '../contacts/blacklist.js';
import type { Language } from '../../messages/language.js';
import type { MailVoice } from '../style.js';
import { GATE_KINDS, type GateKind } from './gates.js';
import type { MailRule, SignatureKind } from './rules.js';
import { SHIPPED_BLOCKS, SHIPPED_USE_CASES } from './shipped-use-cases.js';
import type { UseCase } from './use-case.js';

/** Everything besides the contact profile that shapes a draft. The user edits it in notes. */
export interface MailKit {
  /** The user's full name, or empty. */
  name: string;
  /** For a contact with no history, if the request does not show a language. */
  language: Language;
  rules: MailRule[];
  gates: readonly GateKind[];
  /** Lines, of which the first is the closing. They may hold `{name}` and `{first_name}`. */
  signatures: Record<`${SignatureKind}_${Language}`, string[]>;
  /** By name and language, such as `thanks_de`. */
  blocks: Record<string, string>;
  useCases: UseCase[];
  blacklist: Blacklist;
  /** From the voice profile, if mail was learned. */
  voice?: MailVoice;
  /** YYYY-MM-DD. */
  lastAgeCheck?: string;
}

export const SHIPPED_KIT: MailKit = {
  name: '',
  language: 'en',
  rules: [],
  gates: GATE_KINDS,
  signatures: {
    formal_en: ['Kind regards,', '{name}'],
    formal_de: ['Mit freundlichen Grüßen', '{name}'],
    'semi-formal_en': ['Best regards,', '{name}'],
    'semi-formal_de': ['Viele Grüße', '{name}'],
    private_en: ['Best,', '{first_name}'],
    private_de: ['Viele Grüße', '{first_name}'],
    short_en: ['{first_name}'],
    short_de: ['{first_name}'],
  },
  blocks: SHIPPED_BLOCKS,
  useCases: SHIPPED_USE_CASES,
  blacklist: SHIPPED_BLACKLIST,
};
