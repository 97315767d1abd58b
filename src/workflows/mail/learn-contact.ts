import { MailExport } from '../../connectors/exports/mail-export.js';
import type { OpenedExports } from '../../connectors/exports/open-exports.js';
import { blockedBy, type Blacklist } from '../../core/mail/contacts/blacklist.js';
import { profileFromMails, type Contact } from '../../core/mail/contacts/infer.js';
import { MAILS_READ, type ContactProfile } from '../../core/mail/contacts/profile.js';
import type { Mail } from '../../core/messages/mail.js';
import { UserError } from '../../core/user-error.js';
import { localDate } from '../calendar.js';

export interface ContactQuery {
  contact: Contact;
  ownAddresses: string[];
  /** The user has said who they are in this mail, so that is not to be guessed. */
  isOwnerNamed?: boolean;
  blacklist: Blacklist;
}

/** A profile, or the reason that there is none. */
export type ContactFinding = { profile: ContactProfile } | { noProfile: string };

export function noProfileBecause(reason: string): string {
  return `This contact gets no profile, because ${reason}.`;
}

function contactFromMails(mails: Mail[], { contact, ownAddresses, blacklist }: ContactQuery): ContactFinding {
  const reason = blockedBy(blacklist, contact.address, ownAddresses, mails);
  if (reason) return { noProfile: noProfileBecause(reason) };
  const profile = profileFromMails(mails, contact, ownAddresses, localDate);
  return profile ? { profile } : { noProfile: 'No mail with this contact was found.' };
}

/** For mail from the user's own mailbox, where what was sent may come from any of their aliases. */
export function contactFromMailbox(mails: Mail[], query: ContactQuery): ContactFinding {
  const aliases = mails.filter(({ isSent }) => isSent).map(({ from }) => from.address);
  return contactFromMails(mails, { ...query, ownAddresses: [...query.ownAddresses, ...aliases] });
}

/** If no mail with the contact shows an own address, the mailbox's likely owner is taken for the user. */
export async function contactFromExport(
  { exports, rejected }: OpenedExports,
  query: ContactQuery,
): Promise<ContactFinding> {
  const mailboxes = exports.filter((one) => one instanceof MailExport);
  if (mailboxes.length === 0)
    throw new UserError(rejected[0]?.cause ?? 'That holds no mail. Choose an .mbox file or .eml files.');
  const { address } = query.contact;
  const mailsAs = async (own: string[]): Promise<Mail[]> =>
    (await Promise.all(mailboxes.map((mailbox) => mailbox.between(address, own, MAILS_READ)))).flat();
  const known = query.ownAddresses.length > 0 ? await mailsAs(query.ownAddresses) : [];
  const parties = known.flatMap(({ from, recipients }) => [from, ...recipients]);
  if (query.isOwnerNamed || parties.some((party) => query.ownAddresses.includes(party.address)))
    return contactFromMails(known, query);

  const ownAddresses = mailboxes
    .flatMap(({ authors }) => authors)
    .filter(({ id, isLikelyOwner }) => isLikelyOwner && id !== address)
    .map(({ id }) => id);
  return contactFromMails(await mailsAs(ownAddresses), { ...query, ownAddresses });
}
