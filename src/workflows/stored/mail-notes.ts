// The notes that hold the mail preferences, the signatures, the text blocks and the blacklist.
import * as v from 'valibot';
import { GATE_KINDS } from '../../core/mail/draft/gates.js';
import { SHIPPED_KIT, type MailKit } from '../../core/mail/draft/kit.js';
import { parseMailRule } from '../../core/mail/draft/rules.js';
import { LANGUAGES } from '../../core/messages/language.js';
import { flag, list, oneOf, propertyReader, word } from './property-reader.js';
import { StoredNote } from './stored-note.js';

const propertyName = (key: string): string => key.replace('-', '_');

export const MAIL_PREFERENCES = new StoredNote({
  kind: 'mail-preferences',
  title: 'Mail preferences',
  fields: {
    myName: v.optional(word, ''),
    language: v.optional(oneOf(LANGUAGES), SHIPPED_KIT.language),
    rules: v.optional(list, []),
    ...Object.fromEntries(GATE_KINDS.map((kind) => [`gate_${kind}`, v.optional(flag, true)])),
    lastAgeCheck: word,
  },
  body: `
- \`my_name\` signs your drafts.
- \`language\` (en or de) is used when neither the contact nor your words show one.
- \`rules\` are lines such as "if category is official or medical then signature formal and confirm". A rule can test category, domain, address, language and use case. It can set signature, register, language, pronoun (du or sie), variant and account, or ask you to confirm.
- The gates point out a cancellation or a commitment, and ask you to confirm legal, medical and financial wording.
`,
  read: ({ myName, language, rules, lastAgeCheck }, properties): Partial<MailKit> => ({
    name: myName,
    language,
    rules: rules.map(parseMailRule),
    gates: GATE_KINDS.filter((kind) => propertyReader(properties)(`gate_${kind}`, flag) ?? true),
    lastAgeCheck,
  }),
});

const SIGNATURES = new StoredNote({
  kind: 'mail-signatures',
  title: 'Mail signatures',
  fields: Object.fromEntries(
    Object.entries(SHIPPED_KIT.signatures).map(([key, lines]) => [
      propertyName(key),
      v.optional(list, lines),
    ]),
  ),
  body: `
Each signature is a list of lines, which may hold \`{name}\` and \`{first_name}\`. The first line is the closing. The one that you really write to a contact takes its place.
`,
  read(fields): Partial<MailKit> {
    const signatures = { ...SHIPPED_KIT.signatures };
    for (const key of Object.keys(signatures) as (keyof typeof signatures)[])
      signatures[key] = fields[propertyName(key)] ?? signatures[key];
    return { signatures };
  },
});

const BLOCKS = new StoredNote({
  kind: 'mail-text-blocks',
  title: 'Mail text blocks',
  fields: Object.fromEntries(
    Object.entries(SHIPPED_KIT.blocks).map(([key, text]) => [key, v.optional(word, text)]),
  ),
  body: `
A use case takes the block \`thanks_en\` or \`thanks_de\` where it says \`{@thanks}\`. Add blocks of your own in the same way. In \`[one|other]\`, the first wording is formal and the second familiar.
`,
  // The user may add blocks, and one that they have emptied stays empty.
  read(_fields, properties): Partial<MailKit> {
    const read = propertyReader(properties);
    const blocks = { ...SHIPPED_KIT.blocks };
    for (const key of Object.keys(properties).filter((name) => /_(?:en|de)$/.test(name)))
      blocks[key.toLowerCase()] = read(key, word) ?? '';
    return { blocks };
  },
});

const BLACKLIST = new StoredNote({
  kind: 'mail-blacklist',
  title: 'Mail blacklist',
  fields: {
    enabled: v.optional(flag, true),
    addresses: v.optional(list, []),
    domains: v.optional(list, []),
    systemSenders: v.optional(list, SHIPPED_KIT.blacklist.systemSenders),
  },
  body: `
These get no contact profile, and neither do your own accounts or senders of newsletters. You can still write them a draft.
`,
  read: ({ enabled, ...lists }): Partial<MailKit> => ({ blacklist: { isEnabled: enabled, ...lists } }),
});

export const MAIL_NOTES = [MAIL_PREFERENCES, SIGNATURES, BLOCKS, BLACKLIST];
