import * as v from 'valibot';
import {
  BREVITIES,
  CATEGORY_SOURCES,
  EVIDENCE_LEVELS,
  LEVELS,
  withCorrected,
  type ContactProfile,
} from '../../core/mail/contacts/profile.js';
import { CATEGORIES, MAIL_REGISTERS } from '../../core/mail/style.js';
import { LANGUAGES } from '../../core/messages/language.js';
import { UserError } from '../../core/user-error.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { correctionsAmong } from './corrections.js';
import { asProperties, list, oneOf, snakeCase, word } from './property-reader.js';
import { StoredNote } from './stored-note.js';

const INFERRED = 'idiolect_inferred';
const LAST_USED = 'last_used';
const BODY = `
How you write to this person, as Idiolect has seen it. No mail is stored here. Change a property to correct it, and your value is used from then on.
`;

const date = v.message(v.pipe(v.string(), v.isoDate()), 'a date such as 2026-03-31');
const amount = v.message(v.pipe(v.number(), v.minValue(0)), 'a number');
const FIELDS = {
  address: v.pipe(word, v.toLowerCase()),
  name: word,
  analyzed: date,
  firstMailAt: date,
  lastContactAt: date,
  mailsSent: amount,
  mailsReceived: amount,
  account: word,
  greeting: word,
  closing: word,
  signedAs: word,
  language: oneOf(LANGUAGES),
  pronoun: oneOf(['du', 'sie']),
  register: oneOf(MAIL_REGISTERS),
  sentenceLength: amount,
  typicalWords: amount,
  brevity: oneOf(BREVITIES),
  courtesies: list,
  warmth: oneOf(LEVELS),
  directness: oneOf(LEVELS),
  commitment: oneOf(LEVELS),
  relationship: word,
  relationshipConfidence: amount,
  category: oneOf(CATEGORIES),
  categorySource: oneOf(CATEGORY_SOURCES),
  categoryEvidence: oneOf(EVIDENCE_LEVELS),
  evidence: list,
} satisfies Record<keyof ContactProfile, unknown>;
type Field = keyof typeof FIELDS;
const FIELD_NAMES = Object.keys(FIELDS) as Field[];
/** These follow from the mails, and are not the user's to correct. */
const RECORDS: Field[] = [
  'address',
  'analyzed',
  'firstMailAt',
  'lastContactAt',
  'mailsSent',
  'mailsReceived',
  'courtesies',
  'categorySource',
  'categoryEvidence',
  'evidence',
];
const CORRECTABLE = FIELD_NAMES.filter((field) => !RECORDS.includes(field));

const Inferred = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), {});

export interface ContactNote {
  profile: ContactProfile;
  /** The values that differ from what was inferred, or once did. */
  corrections: Partial<ContactProfile>;
  created?: string;
  /** When the user last corrected it or drafted a mail with it. */
  lastUsed?: string;
}

function confirmed(corrections: Partial<ContactProfile>): Partial<ContactProfile> {
  return corrections.category
    ? { ...corrections, categorySource: 'user statement', categoryEvidence: 'user-confirmed' }
    : corrections;
}

function contactOf(values: Partial<ContactProfile>, properties: Properties): ContactNote {
  if (!values.address) throw new UserError('it needs the property address.');
  const inferred = v.parse(Inferred, properties[INFERRED]);
  const set = correctionsAmong(propertiesOf(values, CORRECTABLE), asProperties(inferred), properties);
  const corrected = CORRECTABLE.filter((field) => snakeCase(field) in set);
  const corrections: Partial<ContactProfile> = Object.fromEntries(
    corrected.map((field) => [field, values[field]]),
  );
  const dateAt = (key: string): string | undefined =>
    v.parse(v.fallback(v.optional(date), undefined), properties[key]);
  const before: Partial<ContactProfile> = Object.fromEntries(
    corrected.map((field) => [field, inferred[field]]),
  );
  const uncorrected = { ...values, ...before, address: values.address, name: values.name ?? '' };
  return {
    profile: withCorrected(uncorrected, confirmed(corrections)),
    corrections,
    created: dateAt('created'),
    lastUsed: dateAt(LAST_USED),
  };
}

function propertiesOf(profile: Partial<ContactProfile>, fields: Field[]): Properties {
  return Object.fromEntries(fields.map((field) => [snakeCase(field), profile[field]]));
}

export const CONTACT_NOTE = new StoredNote({
  kind: 'contact-profile',
  folder: 'Contacts',
  fields: FIELDS,
  body: BODY,
  read: contactOf,
});

export function withInference(note: string | undefined, inferred: ContactProfile, today: string): string {
  const corrections = note ? CONTACT_NOTE.parse(note).corrections : {};
  const profile = { ...inferred, analyzed: today, ...confirmed(corrections) };
  return withProperties(note ?? CONTACT_NOTE.create(today, inferred.name || inferred.address), {
    ...propertiesOf(profile, FIELD_NAMES),
    corrected: Object.keys(corrections).map(snakeCase),
    [INFERRED]: JSON.stringify(inferred, CORRECTABLE),
  });
}

/** A value given as undefined is no longer corrected. */
export function withCorrections(note: string, changes: Partial<ContactProfile>): string {
  const all = { ...CONTACT_NOTE.parse(note).corrections, ...changes };
  const changed = confirmed(changes);
  return withProperties(note, {
    ...asProperties(changed),
    corrected: CORRECTABLE.filter((field) => all[field] !== undefined).map(snakeCase),
  });
}

export function withUse(note: string, today: string): string {
  return withProperties(note, { [LAST_USED]: today });
}
