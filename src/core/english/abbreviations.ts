// The full stops that end no sentence. Mail is also written in German, so its commonest ones are here too.
import { wordSet } from '../text/word-set.js';
import { at, isCapitalized } from './scan.js';
import type { Token } from './token.js';

const LEADING = wordSet(
  'Mr Mrs Ms Dr Prof Rev Gen Gov Sen Rep Sgt Capt Lt Col St Mt Fig Figs Eq Vol vs cf viz approx asst pp ca',
);
const OTHERS = wordSet('etc al Inc Ltd Co Corp Jr Sr Ave Blvd Dept Jan Feb Aug Sept Oct Nov Dec Ph.D');

/** Their full stop belongs to the word. */
export const ABBREVIATIONS = [...LEADING, ...OTHERS];

/** Whether the word, given with its full stop, is one that no sentence ends in. */
export const leadsOn = (word: string): boolean =>
  LEADING.has(word.slice(0, -1)) || /^(?:[Ee]\.g|[Ii]\.e)\.$/.test(word);

const GERMAN_LEADING = wordSet('bzw bspw evtl ggf inkl exkl zzgl bzgl vgl sog gem Hr Hrn Fr Nr Dipl Mio Mrd');
const GERMAN_PAIRS = wordSet('z.b z.t d.h u.a u.u v.a o.ä i.d d.r i.a o.g');
const GERMAN_MONTHS = wordSet('januar jänner februar märz mai juni juli oktober dezember');
const BEFORE_GERMAN_ORDINAL = wordSet(`am im vom zum zur beim den dem der des bis ab seit
  montag dienstag mittwoch donnerstag freitag samstag sonntag`);
const GERMAN_OPENERS = wordSet(
  'Ich Wir Du Sie Es Er Der Die Das Bitte Dann Danach Leider Passt Vielen Danke',
);

/** As in "am 3. Tag" and "14. Januar", and not in "I am 14." */
function isGermanOrdinal(tokens: Token[], index: number): boolean {
  const [number, next] = [at(tokens, index), at(tokens, index + 2)];
  if (!/^\d\d?(?:\.\d\d?)?$/.test(number.text)) return false;
  const lead = at(tokens, index - 1).text === ',' ? index - 2 : index - 1;
  const isAnnounced = BEFORE_GERMAN_ORDINAL.has(at(tokens, lead).lower) && at(tokens, lead - 1).lower !== 'i';
  return GERMAN_MONTHS.has(next.lower) || (isAnnounced && !GERMAN_OPENERS.has(next.text));
}

/** Whether the full stop at the index belongs to a German abbreviation or ordinal: "ggf.", "z. B.", "14. Januar". */
export function shortensGerman(tokens: Token[], stop: number): boolean {
  const [word, next] = [at(tokens, stop - 1), at(tokens, stop + 1)];
  if (GERMAN_LEADING.has(word.text) || GERMAN_PAIRS.has(`${word.lower}.${next.lower}`)) return true;
  const closesPair =
    at(tokens, stop - 2).text === '.' && GERMAN_PAIRS.has(`${at(tokens, stop - 3).lower}.${word.lower}`);
  if (word.text === 'usw') return !isCapitalized(next);
  return closesPair || isGermanOrdinal(tokens, stop - 1);
}
