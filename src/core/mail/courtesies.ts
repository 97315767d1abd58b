// The courtesies that a warmer draft may add. Each is added only for a writer who was seen to use it.
import type { Language } from '../messages/language.js';

export interface Courtesy {
  /** For English, the id of its formula. It is stored in contact profiles, so it never changes. */
  id: string;
  /** The text block that it stands in for. */
  block: string;
  language: Language;
  /** In the syntax of `draft/template.ts`. */
  says: string;
  pattern: RegExp;
}

type Row = [id: string, block: string, says: string, pattern: RegExp];

const ENGLISH: Row[] = [
  [
    'hope-youre-well',
    'wishes',
    '[I hope you are well.|Hope you’re well.]',
    /hope you(?:.re| are) (?:doing )?well/i,
  ],
  ['i-hope-this-email-finds-you-well', 'wishes', 'I hope this email finds you well.', /finds you well/i],
  ['thanks-in-advance', 'thanks', 'Thanks in advance.', /thank(?:s| you) in advance/i],
  ['thanks-a-lot', 'thanks', 'Thanks a lot.', /thanks a lot/i],
  ['thanks', 'thanks', 'Thanks.', /\bthanks\b/i],
  ['thank-you', 'thanks', 'Thank you.', /\bthank you\b/i],
  ['much-appreciated', 'appreciation', 'Much appreciated.', /much appreciated/i],
  ['i-appreciate', 'appreciation', 'I appreciate it.', /\bI (?:really )?appreciate/i],
  [
    'thank-you-for-your-understanding',
    'understanding',
    'Thank you for your understanding.',
    /for your understanding/i,
  ],
  ['sorry', 'understanding', 'Sorry.', /\bsorry\b/i],
];
const GERMAN: Row[] = [
  [
    'ich-hoffe-es-geht-gut',
    'wishes',
    'ich hoffe, es geht [Ihnen|dir] gut.',
    /hoffe,? (?:es geht \S+|\S+ geht(?: es|.?s)) gut/i,
  ],
  ['danke-im-voraus', 'thanks', 'Vielen Dank im Voraus.', /vielen dank im voraus/i],
  ['vielen-dank', 'thanks', 'Vielen Dank.', /vielen dank/i],
  ['danke', 'thanks', 'Danke.', /\bdanke\b/i],
  ['zu-schaetzen', 'appreciation', 'Ich weiß das zu schätzen.', /weiß (?:\S+ ){1,3}zu schätzen/i],
  [
    'danke-fuer-verstaendnis',
    'understanding',
    'Danke für [Ihr|dein] Verständnis.',
    /danke? für \S+ verständnis/i,
  ],
  ['tut-mir-leid', 'understanding', 'Tut mir leid.', /tut mir (?:\S+ )?leid/i],
];

const inLanguage = (rows: Row[], language: Language): Courtesy[] =>
  rows.map(([id, block, says, pattern]) => ({ id, block, language, says, pattern }));

export const COURTESIES: Courtesy[] = [...inLanguage(ENGLISH, 'en'), ...inLanguage(GERMAN, 'de')];

/** Once may be chance. */
const LEAST_USES = 2;

export function courtesiesIn(text: string): string[] {
  return COURTESIES.filter(({ pattern }) => pattern.test(text)).map(({ id }) => id);
}

/** The ids of those that are a habit, the commonest first. `uses` says in how many mails one stands. */
export function habitualCourtesies(uses: (id: string) => number): string[] {
  return COURTESIES.map(({ id }) => id)
    .filter((id) => uses(id) >= LEAST_USES)
    .sort((a, b) => uses(b) - uses(a));
}
