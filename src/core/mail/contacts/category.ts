import type { Category } from '../style.js';
import type { ContactProfile } from './profile.js';

type Assessment = Pick<ContactProfile, 'category' | 'categorySource' | 'categoryEvidence'>;

/** The values of a person note's `relationship`. */
const FROM_PERSON_NOTE = new Map<string, Category>([
  ['family', 'family'],
  ['friend', 'friends'],
  ['work', 'colleagues'],
  ['vendor', 'services'],
  ['network', 'professional-network'],
]);
const FAMILY = /(?:^|\s)(?:mum|mom|dad|grandma|grandpa|mama|papa|oma|opa|mutti|vati|sis)[,!]?$/i;
const DOMAINS: [RegExp, Category][] = [
  [/(?:^|[.-])(?:praxis|klinik|clinic|zahnarzt|dental|hospital|nhs)/, 'medical'],
  [/\.edu$|\.ac\.\w+$|(?:^|[.-])(?:uni-|schule|school|kita)/, 'education'],
  [/\.gov(?:\.\w+)?$|\.bund\.de$|\.gv\.at$|(?:^|[.-])(?:stadt|finanzamt|amt|council)[.-]/, 'official'],
];
const PUBLIC_MAIL =
  /^(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|me|gmx|web|t-online|proton|protonmail|posteo|aol|fastmail|mailbox)\./;

const domainOf = (address: string): string => address.slice(address.lastIndexOf('@') + 1);

export function categoryNoted(relationships: string[]): Category | undefined {
  return relationships.map((name) => FROM_PERSON_NOTE.get(name.toLowerCase())).find(Boolean);
}

/** `relationships` come from the person's note. */
export function assessCategory(
  { address, account = '', greeting = '', register }: ContactProfile,
  relationships: string[],
): Assessment {
  const found = (
    category: Category,
    categorySource: Assessment['categorySource'],
    categoryEvidence: Assessment['categoryEvidence'],
  ): Assessment => ({ category, categorySource, categoryEvidence });
  const noted = categoryNoted(relationships);
  const domain = domainOf(address);
  const [, byDomain] = DOMAINS.find(([pattern]) => pattern.test(domain)) ?? [];
  if (noted) return found(noted, 'address book', 'strong');
  if (FAMILY.test(greeting)) return found('family', 'email text', 'strong');
  if (domain === domainOf(account) && !PUBLIC_MAIL.test(domain))
    return found('colleagues', 'inference', 'medium');
  if (byDomain) return found(byDomain, 'inference', 'medium');
  return found(register === 'private' ? 'friends' : 'unknown', 'inference', 'weak');
}
