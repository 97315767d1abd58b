import { mailText } from '../../messages/mail-sample.js';
import type { Mail, Mailbox } from '../../messages/mail.js';
import { ownText } from '../../messages/own-text.js';
import { habitualCourtesies } from '../courtesies.js';
import { assessCategory } from './category.js';
import { observe, type Observation } from './observe.js';
import { MAILS_READ, NONE, type ContactProfile, type Level } from './profile.js';

export interface Contact extends Mailbox {
  /** From the person's note. */
  relationships?: string[];
}

/** A mail that the user sent counts as this many received. */
const SENT_WEIGHT = 3;
const RELATIONSHIPS = { formal: 'formal', 'semi-formal': 'polite', private: 'familiar' } as const;

const nameWordsOf = ({ name }: Mailbox): string[] =>
  name
    .normalize('NFC')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** Of values that are equally common, the first wins. */
function commonest<Value>(values: (Value | undefined)[]): { value?: Value; count: number } {
  const counts = new Map<Value, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [[value, count] = [undefined, 0]] = [...counts].sort((a, b) => b[1] - a[1]);
  return { value, count };
}

function habitsOf(sent: Observation[]): Partial<ContactProfile> {
  if (sent.length === 0) return {};
  const level = (has: (one: Observation) => boolean): Level => {
    const share = sent.filter(has).length / sent.length;
    return share > 0.6 ? 'high' : share > 0.25 ? 'medium' : 'low';
  };
  const total = (key: 'words' | 'sentences'): number => sent.reduce((sum, one) => sum + one[key], 0);
  const typicalWords = sent.map(({ words }) => words).sort((a, b) => a - b)[sent.length >> 1] ?? 0;
  const [greeting, closing] = [
    commonest(sent.map((one) => one.greeting)),
    commonest(sent.map((one) => one.closing)),
  ];
  const seen = (verb: string, noun: string, { value, count }: typeof greeting): string[] =>
    value
      ? [
          `${count} of ${sent.length} sent mails ${value === NONE ? `have no ${noun}` : `${verb} with “${value}”`}.`,
        ]
      : [];
  const signedAs = commonest(sent.map((one) => one.signedAs)).value;
  const nameAlone = commonest(sent.map((one) => (one.closing === NONE ? one.signedAs : undefined)));
  const endsInName = closing.value === NONE && nameAlone.count > closing.count / 2;
  const courtesies = habitualCourtesies((id) => sent.filter((one) => one.courtesies.includes(id)).length);
  return {
    greeting: greeting.value,
    closing: closing.value,
    signedAs,
    sentenceLength: Math.round(total('words') / total('sentences')),
    typicalWords,
    brevity: typicalWords <= 50 ? 'short' : typicalWords <= 150 ? 'medium' : 'long',
    ...(courtesies.length > 0 && { courtesies }),
    warmth: level(({ isWarm }) => isWarm),
    directness: level(({ isHedged }) => !isHedged),
    commitment: level(({ commits }) => commits),
    evidence: [
      ...seen('open', 'greeting', greeting),
      ...seen('end', 'closing', endsInName ? nameAlone : closing),
      `They run to about ${typicalWords} words.`,
    ],
  };
}

/** Newest first. Greeting, closing and length come from sent mail alone, in the language that prevails. */
function profileOf(
  contact: Contact,
  sent: Observation[],
  received: Observation[],
  known: Partial<ContactProfile>,
): ContactProfile {
  const weighted = [...sent.flatMap((one) => Array<Observation>(SENT_WEIGHT).fill(one)), ...received];
  const { value: language } = commonest(weighted.map((one) => one.language));
  // People move from Sie to Du, and hardly ever back.
  const pronoun =
    sent.find((one) => one.pronoun)?.pronoun ?? commonest(received.map((one) => one.pronoun)).value;
  const isCurrent = (one: Observation): boolean =>
    (one.language ?? language) === language && (one.pronoun ?? pronoun) === pronoun;
  const { value: register, count } = commonest(weighted.filter(isCurrent).map((one) => one.register));
  const profile: ContactProfile = {
    address: contact.address,
    name: contact.name,
    ...known,
    mailsSent: sent.length,
    mailsReceived: received.length,
    language,
    pronoun: language === 'de' ? pronoun : undefined,
    register,
    relationship: register && RELATIONSHIPS[register],
    relationshipConfidence: register && Math.round((100 * count) / (weighted.length + SENT_WEIGHT)) / 100,
    ...habitsOf(sent.filter(isCurrent)),
  };
  return { ...profile, ...assessCategory(profile, contact.relationships ?? []) };
}

/** Undefined if no mail between the two says anything. With no `ownAddresses`, whoever wrote to the contact is the user. */
export function profileFromMails(
  mails: Mail[],
  contact: Contact,
  ownAddresses: string[],
  dateOf: (time: number) => string,
): ContactProfile | undefined {
  const isSent = ({ from, recipients }: Mail): boolean =>
    from.address !== contact.address &&
    (ownAddresses.length === 0 || ownAddresses.includes(from.address)) &&
    recipients.some(({ address }) => address === contact.address);
  const usable = mails
    .filter((mail) => isSent(mail) || mail.from.address === contact.address)
    .sort((a, b) => b.sentAt - a.sentAt)
    .flatMap((mail) => {
      const text = mailText(mail);
      return text ? { mail, text: text.normalize('NFC') } : [];
    })
    .slice(0, MAILS_READ);
  const [newest, oldest] = [usable[0]?.mail, usable.at(-1)?.mail];
  if (!newest || !oldest) return undefined;

  const mailboxes = usable.flatMap(({ mail }) => [mail.from, ...mail.recipients]);
  const named = {
    ...contact,
    name:
      contact.name ||
      (mailboxes.find(({ address, name }) => address === contact.address && name)?.name ?? ''),
  };
  const sent = usable.filter(({ mail }) => isSent(mail));
  const received = usable.filter(({ mail }) => !isSent(mail));
  // A mail to a group does not show how the user addresses this one person.
  const personal = sent.filter(({ mail }) => mail.recipients.length === 1);
  return profileOf(
    named,
    observe(
      personal.map(({ mail, text }) => ({
        text,
        senderWords: nameWordsOf(mail.from),
        recipientWords: nameWordsOf(named),
      })),
    ),
    observe(received.map(({ text }) => ({ text, senderWords: [], recipientWords: [] }))),
    {
      account: sent[0]?.mail.from.address,
      firstMailAt: oldest.sentAt ? dateOf(oldest.sentAt) : undefined,
      lastContactAt: newest.sentAt ? dateOf(newest.sentAt) : undefined,
    },
  );
}

/** `pasted` holds mails that the user sent, with a line of three hyphens between them. */
export function profileFromExamples(pasted: string, contact: Contact): ContactProfile | undefined {
  const sent = pasted
    .normalize('NFC')
    .split(/^ *-{3,} *$/m)
    .map((body) => ownText({ body, format: 'text' }).text.trim())
    .filter(Boolean)
    .slice(0, MAILS_READ);
  return sent.length > 0
    ? profileOf(
        contact,
        observe(sent.map((text) => ({ text, senderWords: [], recipientWords: nameWordsOf(contact) }))),
        [],
        {},
      )
    : undefined;
}
