// The notes that hold the mail preferences, the signatures, the text blocks and the blacklist.
import { GATE_KINDS } from '../../core/mail/draft/gates.js';
import { SHIPPED_KIT, type MailKit } from '../../core/mail/draft/kit.js';
import { parseMailRule } from '../../core/mail/draft/rules.js';
import { LANGUAGES } from '../../core/mail/style.js';
import type { Properties } from '../../core/note/properties.js';
import { flag, list, oneOf, propertyReader, word } from './property-reader.js';

export interface MailNote {
  title: string;
  kind: string;
  /** What a new note starts with. */
  properties: Properties;
  body: string;
  read(properties: Properties): Partial<MailKit>;
}

const propertyName = (key: string): string => key.replace('-', '_');

export const MAIL_PREFERENCES: MailNote = {
  title: 'Mail preferences',
  kind: 'mail-preferences',
  properties: {
    my_name: '',
    language: SHIPPED_KIT.language,
    rules: [],
    ...Object.fromEntries(GATE_KINDS.map((kind) => [`gate_${kind}`, true])),
  },
  body: `
- \`my_name\` signs your drafts.
- \`language\` (en or de) is used when neither the contact nor your words show one.
- \`rules\` are lines such as "if category is official or medical then signature formal and confirm". A rule can test category, domain, address, language and use case. It can set signature, register, language, pronoun (du or sie), variant and account, or ask you to confirm.
- The gates point out a cancellation or a commitment, and ask you to confirm legal, medical and financial wording.
`,
  read(properties) {
    const read = propertyReader(properties);
    return {
      lastAgeCheck: read('last_age_check', word),
      name: read('my_name', word) ?? '',
      language: read('language', oneOf(LANGUAGES)) ?? SHIPPED_KIT.language,
      rules: read('rules', list)?.map(parseMailRule) ?? [],
      gates: GATE_KINDS.filter((kind) => read(`gate_${kind}`, flag) ?? true),
    };
  },
};

const SIGNATURES: MailNote = {
  title: 'Mail signatures',
  kind: 'mail-signatures',
  properties: Object.fromEntries(
    Object.entries(SHIPPED_KIT.signatures).map(([key, lines]) => [propertyName(key), lines]),
  ),
  body: `
Each signature is a list of lines, which may hold \`{name}\` and \`{first_name}\`. The first line is the closing. The one that you really write to a contact takes its place.
`,
  read(properties) {
    const read = propertyReader(properties);
    const signatures = { ...SHIPPED_KIT.signatures };
    for (const key of Object.keys(signatures) as (keyof typeof signatures)[])
      signatures[key] = read(propertyName(key), list) ?? signatures[key];
    return { signatures };
  },
};

const BLOCKS: MailNote = {
  title: 'Mail text blocks',
  kind: 'mail-text-blocks',
  properties: SHIPPED_KIT.blocks,
  body: `
A use case takes the block \`thanks_en\` or \`thanks_de\` where it says \`{@thanks}\`. Add blocks of your own in the same way. In \`[one|other]\`, the first wording is formal and the second familiar.
`,
  read(properties) {
    const read = propertyReader(properties);
    const blocks = { ...SHIPPED_KIT.blocks };
    for (const key of Object.keys(properties).filter((name) => /_(?:en|de)$/.test(name)))
      blocks[key.toLowerCase()] = read(key, word) ?? '';
    return { blocks };
  },
};

const BLACKLIST: MailNote = {
  title: 'Mail blacklist',
  kind: 'mail-blacklist',
  properties: {
    enabled: true,
    addresses: [],
    domains: [],
    system_senders: SHIPPED_KIT.blacklist.systemSenders,
  },
  body: `
These get no contact profile, and neither do your own accounts or senders of newsletters. You can still write them a neutral draft.
`,
  read(properties) {
    const read = propertyReader(properties);
    const blacklist = {
      isEnabled: read('enabled', flag) ?? true,
      addresses: read('addresses', list) ?? [],
      domains: read('domains', list) ?? [],
      systemSenders: read('system_senders', list) ?? SHIPPED_KIT.blacklist.systemSenders,
    };
    return { blacklist };
  },
};

export const MAIL_NOTES = [MAIL_PREFERENCES, SIGNATURES, BLOCKS, BLACKLIST];
