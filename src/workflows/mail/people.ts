import type { Contact } from '../../core/mail/contacts/infer.js';
import { isAddress } from '../../core/mail/outgoing.js';
import { oneLine } from '../../core/text/line-endings.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { ProfileStore } from '../ports.js';
import { propertiesOf } from '../../core/note/properties.js';

export const PEOPLE_FOLDER = '+ Atlas/People';

/** One address of one person. A person with no address has an empty one. */
export interface Recipient extends Contact {
  aliases?: string[];
  path?: string;
}

const folded = (text: string): string => oneLine(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export async function readPeople({ files, notesIn }: ProfileStore): Promise<Recipient[]> {
  const people: Recipient[] = [];
  for (const path of (await notesIn(PEOPLE_FOLDER)).sort()) {
    const note = (await files.read(path, 'look').catch(() => undefined)) ?? '';
    const values = propertiesOf(note);
    const [name = path.slice(path.lastIndexOf('/') + 1, -'.md'.length)] = values('title');
    const addresses = values('emails')
      .map((address) => address.toLowerCase())
      .filter(isAddress);
    for (const address of addresses.length > 0 ? addresses : [''])
      people.push({
        name: name.normalize('NFC'),
        address,
        path,
        aliases: values('aliases'),
        relationships: values('relationship'),
      });
  }
  return people;
}

/** Those whose name, alias or address has a word that starts with each typed word. */
export function suggestPeople(people: Recipient[], typed: string): Recipient[] {
  const wanted = folded(typed).split(' ');
  return people.filter(({ name, address, aliases = [] }) => {
    const words = folded([name, address, ...aliases].join(' ')).split(' ');
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  });
}

/** Takes a name, an address, or `Name <address>`. With several results, the user must be asked. */
export function matchPeople(people: Recipient[], typed: string): Recipient[] {
  const [, name = '', bracketed] = /^"?(.*?)"?\s*<(.+)>$/.exec(oneLine(typed)) ?? [];
  const address = (bracketed ?? typed.trim()).toLowerCase();
  if (isAddress(address)) {
    const known = people.filter((person) => person.address === address);
    return known.length > 0 ? known : [{ name, address }];
  }
  if (!typed.trim()) return [];
  const byFullName = people.filter((person) => folded(person.name) === folded(typed));
  return byFullName.length > 0 ? byFullName : suggestPeople(people, typed);
}

export function recipientLabel({ name, address }: Recipient): string {
  return name && address ? `${name} <${address}>` : name || address;
}

/**
 * For a caller that cannot ask which of the matches is meant.
 * @throws UserError unless there is exactly one.
 */
export function onlyRecipient(matches: Recipient[], typed: string): Recipient {
  const [first] = matches;
  if (!first) throw new UserError(`Nobody in ${PEOPLE_FOLDER} matches “${typed}”. Give an email address.`);
  if (matches.length > 1)
    throw new UserError(
      `“${typed}” could be ${listed(matches.map(recipientLabel), 'or')}. Give the address.`,
    );
  return first;
}
