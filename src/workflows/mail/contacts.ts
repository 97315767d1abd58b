import type { ContactProfile } from '../../core/mail/contacts/profile.js';
import type { Mailbox } from '../../core/messages/mail.js';
import { safeFileName } from '../../core/text/file-name.js';
import { UserError } from '../../core/user-error.js';
import {
  CONTACT_NOTE,
  withCorrections,
  withInference,
  withUse,
  type ContactNote,
} from '../stored/contact-note.js';
import { freeName } from '../stored/new-note.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { propertiesOf } from '../../core/note/properties.js';
import { setMailPreferences } from './mail-kit.js';
import type { ProfileStore } from '../ports.js';
import { withPrivateMark } from '../privacy.js';

const FRESH_DAYS = 30;
const DAY = 86_400_000;

export interface StoredContact extends ContactNote {
  path: string;
  /** A fresh profile needs no new look at the mail. */
  isFresh: boolean;
}

async function* contactNotes(store: ProfileStore): AsyncGenerator<{ path: string; note: string }> {
  for (const path of (await store.notesIn(CONTACT_NOTE.folder(store.profileFolder))).sort()) {
    const note = await store.files.read(path, 'look').catch(() => undefined);
    if (note?.toLowerCase().includes(CONTACT_NOTE.kind)) yield { path, note };
  }
}

/** @throws UserError if the contact's note is damaged. */
export async function findContact(store: ProfileStore, address: string): Promise<StoredContact | undefined> {
  for await (const { path, note } of contactNotes(store)) {
    // Read leniently first, so that another contact's damaged note does not matter.
    if (propertiesOf(note)('address')[0]?.toLowerCase() !== address) continue;
    const found = inFile(path, () => CONTACT_NOTE.parse(note));
    const age = (Date.parse(store.today) - Date.parse(found.profile.analyzed ?? '')) / DAY;
    return { ...found, path, isFresh: age < FRESH_DAYS };
  }
  return undefined;
}

export async function hasContactNotes(store: ProfileStore): Promise<boolean> {
  return !(await contactNotes(store).next()).done;
}

/** The address is part of the name, so that a link to the person never leads here. */
async function freePath(store: ProfileStore, { name, address }: Mailbox): Promise<string> {
  const title = safeFileName(name ? `${name} (${address})` : address, 'Contact');
  const pathOf = (name: string): string => CONTACT_NOTE.path(store.profileFolder, name);
  const isFree = async (name: string): Promise<boolean> =>
    !unlessBlank(await store.files.read(pathOf(name), 'look'));
  return pathOf(await freeName(title, isFree));
}

async function changeContact(
  store: ProfileStore,
  contact: Mailbox,
  isPrivate: boolean,
  change: (note: string | undefined) => string,
): Promise<ContactProfile> {
  if (!contact.address) throw new UserError('A contact profile needs an email address.');
  const path = (await findContact(store, contact.address))?.path ?? (await freePath(store, contact));
  const written = await CONTACT_NOTE.update(store.files, path, (note) =>
    isPrivate ? withPrivateMark(change(note)) : change(note),
  );
  return CONTACT_NOTE.parse(written).profile;
}

/** The profile that `saveContact` would give. */
export async function previewContact(store: ProfileStore, inferred: ContactProfile): Promise<ContactProfile> {
  const stored = await findContact(store, inferred.address);
  const note = stored && (await store.files.read(stored.path, 'look'));
  return CONTACT_NOTE.parse(withInference(note, inferred, store.today)).profile;
}

/** Gives the profile with the user's corrections, which stay. `isPrivate` says that the person's own note is. */
export function saveContact(
  store: ProfileStore,
  inferred: ContactProfile,
  isPrivate = false,
): Promise<ContactProfile> {
  return changeContact(store, inferred, isPrivate, (note) => withInference(note, inferred, store.today));
}

export function correctContact(
  store: ProfileStore,
  { name, address }: Mailbox,
  changes: Partial<ContactProfile>,
  isPrivate = false,
): Promise<ContactProfile> {
  return changeContact(store, { name, address }, isPrivate, (note) =>
    withUse(
      withCorrections(note ?? withInference(undefined, { name, address }, store.today), changes),
      store.today,
    ),
  );
}

/** Notes that the contact was written to, if they have a profile. */
export async function recordUse(store: ProfileStore, address: string): Promise<void> {
  const stored = await findContact(store, address);
  if (!stored || stored.lastUsed === store.today) return;
  await CONTACT_NOTE.update(store.files, stored.path, (note) => {
    if (note === undefined) throw new UserError('it has been moved or deleted.');
    return withUse(note, store.today);
  });
}

/** A mail, being taught, a correction and a draft all count as use. */
function isUnusedForAYear(note: string, today: string, addressee?: string): boolean {
  try {
    const { profile, created, lastUsed } = CONTACT_NOTE.parse(note);
    const aYearAgo = `${Number(today.slice(0, 4)) - 1}${today.slice(4)}`;
    const uses = [profile.lastContactAt, profile.analyzed, lastUsed, created].flatMap((date) => date ?? []);
    return profile.address !== addressee && uses.length > 0 && uses.every((date) => date < aYearAgo);
  } catch {
    return false;
  }
}

/**
 * The paths of the profiles that were not used for over a year, unless this month's check is done.
 * That of the `addressee`, who is being written to, is never among them.
 */
export async function unusedContacts(
  store: ProfileStore,
  lastCheck?: string,
  addressee?: string,
): Promise<string[]> {
  if (lastCheck?.slice(0, 7) === store.today.slice(0, 7)) return [];
  const paths: string[] = [];
  for await (const { path, note } of contactNotes(store))
    if (isUnusedForAYear(note, store.today, addressee)) paths.push(path);
  return paths;
}

/** Ends this month's check. Of the profiles that the user agreed to, it trashes and gives those still unused. */
export async function settleAgeCheck(store: ProfileStore, agreed: string[]): Promise<string[]> {
  // Written first: if the preferences are damaged, nothing is moved.
  await setMailPreferences(store, { last_age_check: store.today });
  const paths = (await unusedContacts(store)).filter((path) => agreed.includes(path));
  for (const path of paths) await store.files.trash(path);
  return paths;
}

export async function countContacts(store: ProfileStore): Promise<number> {
  const paths: string[] = [];
  for await (const { path } of contactNotes(store)) paths.push(path);
  return paths.length;
}
