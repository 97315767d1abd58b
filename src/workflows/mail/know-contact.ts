import { blockedBy } from '../../core/mail/contacts/blacklist.js';
import { describeContact, type ContactProfile } from '../../core/mail/contacts/profile.js';
import { findContact } from './contacts.js';
import { noProfileBecause, type ContactFinding, type ContactQuery } from './learn-contact.js';
import type { ProfileStore } from '../ports.js';

/** What a draft to one contact can go by. */
export interface Acquaintance {
  profile?: ContactProfile;
  /** For the user: what the profile says, or why there is none. */
  lines: string[];
  mayHaveProfile: boolean;
  /** Whether a look at the mail could tell more. */
  isStale: boolean;
}

export function acquaintanceOf(profile: ContactProfile): Acquaintance {
  return { profile, lines: describeContact(profile), mayHaveProfile: true, isStale: false };
}

/** From the vault alone. */
export async function recallContact(
  store: ProfileStore,
  { contact, blacklist, ownAddresses }: ContactQuery,
): Promise<Acquaintance> {
  const reason = contact.address
    ? blockedBy(blacklist, contact.address, ownAddresses)
    : 'their note has no email address';
  if (reason) return { lines: [noProfileBecause(reason)], mayHaveProfile: false, isStale: false };
  const stored = await findContact(store, contact.address);
  if (stored) return { ...acquaintanceOf(stored.profile), isStale: !stored.isFresh };
  return {
    lines: ['Nothing is known about this contact, so the draft is neutral.'],
    mayHaveProfile: true,
    isStale: true,
  };
}

/** Finding nothing new does not take an earlier profile away. */
export function afterFindingNothing(
  known: Acquaintance,
  { noProfile }: Extract<ContactFinding, { noProfile: string }>,
): Acquaintance {
  return { ...known, lines: known.profile ? known.lines : [noProfile], isStale: false };
}
