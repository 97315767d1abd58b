// The recipient of a mail, as far as an agent may be told of them.
import type { Manner } from '../../core/mail/draft/manner.js';
import { UserError } from '../../core/user-error.js';
import { findContact } from '../mail/contacts.js';
import { mannerFor, type MailPorts } from '../mail/correspondence.js';
import { matchPeople, onlyRecipient, readPeople, type Recipient } from '../mail/people.js';
import { isPrivateAt } from '../privacy.js';

export interface Reader extends Omit<Manner, 'effects' | 'courtesies' | 'origins'> {
  /** Their name, or else their address. */
  label: string;
  /** Without one, the language and the length are only defaults. */
  hasProfile: boolean;
}

export const LANGUAGE_NAMES = { en: 'English', de: 'German' };

const KEPT_PRIVATE = 'The notes on this contact are private, so your usual way of writing mail stands in.';
const NO_PROFILE = 'This contact has no profile yet, so your usual way of writing mail stands in.';

/** The recipient in a file, which keeps a name out of the shell. @throws UserError unless it has one line. */
export function recipientIn(text: string, path: string): string {
  const written = text.trim();
  if (!written || /[\r\n]/.test(written)) throw new UserError(`Write one name or address to ${path}.`);
  return written;
}

/** @throws UserError if `typed` is not one person or an address, or their profile is damaged. */
export async function readerFor(
  ports: MailPorts,
  typed: string,
): Promise<{ reader?: Reader; remarks: string[] }> {
  const store = ports.store();
  const isPrivate = (path?: string): Promise<boolean> => isPrivateAt(store.files, path, ports.settings());
  const matches = matchPeople(await readPeople(store), typed);
  const open: Recipient[] = [];
  for (const person of matches) if (!(await isPrivate(person.path))) open.push(person);
  if (matches.length > 0 && open.length === 0) return { remarks: [KEPT_PRIVATE] };

  const recipient = onlyRecipient(open, typed);
  const stored = recipient.address ? await findContact(store, recipient.address) : undefined;
  if (await isPrivate(stored?.path)) return { remarks: [KEPT_PRIVATE] };
  const { greeting, closing, sources, name, language, register, isFamiliar, pronoun, typicalWords, remarks } =
    await mannerFor(ports, recipient);
  const label = recipient.name || stored?.profile.name || recipient.address;
  const manner = { greeting, closing, sources, name, language, register, isFamiliar, pronoun, typicalWords };
  return {
    reader: { ...manner, label, hasProfile: stored !== undefined },
    remarks: stored ? remarks : [NO_PROFILE, ...remarks],
  };
}
