// Whether a mailbox's name is surely a person's. A greeting without a name is never wrong, so doubt gives none.
import type { Mailbox } from '../../messages/mail.js';
import { capitalized } from '../../text/letter-case.js';
import { oneLine } from '../../text/line-endings.js';
import { wordSet } from '../../text/word-set.js';
import { GIVEN_NAMES } from './given-names.js';

export interface Addressee extends Mailbox {
  /** Whether the user has a note on them as a person. */
  isPerson?: boolean;
}

export interface PersonName {
  full: string;
  /** The given name, or the full one if it has a title. */
  short: string;
}

const TITLES =
  /^(?:(?:dr\.?[ -](?:med|dent|phil|jur|ing)|dr|prof|professor|mrs?|ms|mx|miss|herr|frau|aunt|uncle|tante|onkel)\.? )+/i;
/** A department, an employer or a mailing list. */
const AFFILIATION = / ?[([|].*| (?:[-–—@]|via|from|at) .*/;
const DEGREES = /(?:,? (?:ph\.?d|m\.?d|mba|[bm]\.?sc|esq|jr|sr|iii?)\.?)+$/i;
const NAME_WORD = /^\p{L}[\p{L}\p{M}'’-]*\.?$/u;
const PARTICLES = wordSet('van von de der den di da du del della la le zu ten ter bin al el dos');
const NO_PERSON =
  wordSet(`the a an of for and und die das your our my team customer customers service services support
  sales info admin office desk help helpdesk billing accounts hr it department dept staff manager committee board family
  familie group company co corp inc ltd llc llp plc gmbh ag kg ev sons partners associates foundation trust institute
  university college school academy library museum gallery centre center hall house church council club society bank
  insurance hotel cafe restaurant bakery shop store studio salon garage motors clinic dental hospital practice pharmacy
  plumbing consulting design media solutions systems travel airlines estates properties lettings law news newsletter
  reception bookings unknown landlord plumber dentist doctor boss praxis kanzlei firma stadt verein apotheke vermieter`);
const GERMAN_INSTITUTION =
  /..(?:amt|dienst|service|verwaltung|schule|büro|kasse|werke|stiftung|zentrum|verlag|haus)$/;
const ROLE_ADDRESS =
  /^(?:info|hello|contact|kontakt|office|mail|support|service|sales|orders?|news\w*|team|.*no-?reply)@/;

const folded = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/\p{M}|\./gu, '')
    .toLowerCase();

/** "Weber, Anna" is how address books write "Anna Weber". */
function inSpokenOrder(name: string): string {
  const bare = oneLine(name)
    .replace(/^["']|["']$/g, '')
    .replace(AFFILIATION, '')
    .replace(DEGREES, '');
  const [before = '', after, ...more] = bare.split(/ ?, ?/).filter(Boolean);
  if (after === undefined) return before;
  const isGivenNameFirst = before.includes(' ') && GIVEN_NAMES.has(folded(before.split(' ')[0] ?? ''));
  if (isGivenNameFirst) return before;
  return more.length > 0 ? '' : `${after} ${before}`;
}

function inNameCase(word: string): string {
  const lower = word.toLowerCase();
  const isInOneCase = word === lower || (word === word.toUpperCase() && word.length > 2);
  return isInOneCase && !PARTICLES.has(lower) ? lower.split('-').map(capitalized).join('-') : word;
}

const cannotBeInAName = (word: string): boolean =>
  !NAME_WORD.test(word) ||
  /['’]s$/.test(word) ||
  NO_PERSON.has(word.toLowerCase()) ||
  GERMAN_INSTITUTION.test(word.toLowerCase());

export function personNameOf({ name, address, isPerson }: Addressee): PersonName | undefined {
  const spoken = inSpokenOrder(name);
  const [title = ''] = TITLES.exec(spoken) ?? [];
  const words = spoken.slice(title.length).split(' ').map(inNameCase);
  const [first = ''] = words;
  if (words.length > 5 || words.some(cannotBeInAName)) return undefined;
  const full = capitalized(title) + words.join(' ');
  if (title) return { full, short: full };
  if (PARTICLES.has(first) || /^\p{L}$|\./u.test(first) || (first === 'Van' && words.length > 1))
    return undefined;
  // Firms are named after people too.
  const isKnownName = GIVEN_NAMES.has(folded(first).split('-')[0] ?? '') && !ROLE_ADDRESS.test(address);
  return isPerson || isKnownName ? { full, short: first } : undefined;
}
