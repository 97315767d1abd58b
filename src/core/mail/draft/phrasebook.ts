// Short noun phrases and times in both languages. This is no translator: a phrase with one unknown word stays as it is.
import { startsWithCapital } from '../../text/letter-case.js';
import type { Language } from '../../messages/language.js';

/** English, then the German accusative for a masculine, a feminine and a neuter noun. */
const DETERMINERS = [
  'the den die das',
  'our unseren unsere unser',
  'my meinen meine mein',
  'a einen eine ein',
  'an einen eine ein',
];
const YOUR = { formal: 'your Ihren Ihre Ihr', familiar: 'your deinen deine dein' };
const GENDERS = 'mfn';

/** A German noun follows its gender, and a plural has the feminine's articles. A noun with two common senses, such as "application", has no place here. */
const NOUNS = `appointment=m Termin, meeting=n Treffen, call=n Telefonat, phone call=n Telefonat, lunch=n Mittagessen,
  dinner=n Abendessen, breakfast=n Frühstück, visit=m Besuch, workshop=m Workshop,
  booking=f Buchung, reservation=f Reservierung, invitation=f Einladung, offer=n Angebot,
  proposal=m Vorschlag, request=f Anfrage, question=f Frage, email=f E-Mail, message=f Nachricht,
  reply=f Antwort, late reply=f späte Antwort, quick reply=f schnelle Antwort, feedback=f Rückmeldung, help=f Hilfe,
  support=f Unterstützung, gift=n Geschenk, invoice=f Rechnung, delay=f Verspätung,
  mistake=m Fehler, misunderstanding=n Missverständnis, promotion=f Beförderung, wedding=f Hochzeit,
  success=m Erfolg, new job=f neue Stelle, card=f Karte, letter=m Brief, parcel=n Paket, contract=m Vertrag,
  documents=f Unterlagen, flowers=f Blumen, photos=f Fotos`;
const WEEKDAYS =
  'Monday=Montag, Tuesday=Dienstag, Wednesday=Mittwoch, Thursday=Donnerstag, Friday=Freitag, Saturday=Samstag, Sunday=Sonntag';
const MONTHS = `January=Januar, February=Februar, March=März, April=April, May=Mai, June=Juni, July=Juli, August=August,
  September=September, October=Oktober, November=November, December=Dezember`;
const TIMES =
  'today=heute, tomorrow=morgen, yesterday=gestern, tonight=heute Abend, next week=nächste Woche, this week=diese Woche, last week=letzte Woche, on=am, and=und';

type Pair = Record<Language, string>;

function pairsOf(table: string): Pair[] {
  return table.split(/,\s+/).map((row) => {
    const [en = '', de = ''] = row.split('=');
    return { en, de };
  });
}

function nounPhrases(isFamiliar: boolean): Pair[] {
  const yours = isFamiliar ? [YOUR.familiar, YOUR.formal] : [YOUR.formal, YOUR.familiar];
  return pairsOf(NOUNS).flatMap(({ en, de }) => {
    const [noun, place] = [de.slice(2), GENDERS.indexOf(de.charAt(0)) + 1];
    const determined = [...DETERMINERS, ...yours]
      .map((forms) => forms.split(' '))
      .filter(([article]) => article !== (/^[aeiou]/.test(en) ? 'a' : 'an'))
      .map((forms) => ({ en: `${forms[0]} ${en}`, de: `${forms[place]} ${noun}` }));
    return [...determined, { en, de: determined[0]?.de ?? noun }];
  });
}

function datesAndHours(): Pair[] {
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  const dates = pairsOf(MONTHS).flatMap(({ en, de }) =>
    upTo(31).flatMap((day) =>
      [`${day + 1} ${en}`, `${en} ${day + 1}`].map((date) => ({ en: date, de: `${day + 1}. ${de}` })),
    ),
  );
  const hours = upTo(24).flatMap((hour) =>
    ['', ':00', ':15', ':30', ':45'].flatMap((minutes) => {
      const [clock, half] = [`${hour % 12 || 12}${minutes}`, hour < 12 ? 'am' : 'pm'];
      const forms = [`${clock} ${half}`, clock + half, ...(minutes && hour > 7 ? [hour + minutes] : [])];
      return forms.map((form) => ({ en: `at ${form}`, de: `um ${hour}${minutes} Uhr` }));
    }),
  );
  return [...dates, ...hours];
}

/** The phrase in the language, or undefined unless every word of it is known. */
export function translatedPhrase(phrase: string, to: Language, isFamiliar: boolean): string | undefined {
  const from = to === 'de' ? 'en' : 'de';
  const pairs = [...nounPhrases(isFamiliar), ...pairsOf(WEEKDAYS), ...pairsOf(TIMES), ...datesAndHours()];
  pairs.sort((a, b) => b[from].length - a[from].length);
  // In "Montag Morgen" it is the morning.
  if (/(?:tag|woch|heute|gestern|am|morgen) morgen/i.test(phrase)) return undefined;
  const pieces: string[] = [];
  let rest = `${phrase.toLowerCase().replace(/\s+/g, ' ')} `;
  while (rest) {
    const pair = pairs.find((candidate) => rest.startsWith(`${candidate[from].toLowerCase()} `));
    if (!pair) return undefined;
    pieces.push(pair[to]);
    rest = rest.slice(pair[from].length + 1);
  }
  return pieces.join(' ');
}

/** m, f or n, of a German noun that is known, ends in a known one, or has a feminine suffix. */
export function genderOf(noun: string): string | undefined {
  if (!startsWithCapital(noun)) return undefined;
  if (/\p{L}{3}(?:ung|tion|heit|keit)$/u.test(noun) && !/(?:spr|schw)ung$/i.test(noun)) return 'f';
  return pairsOf(NOUNS)
    .find(({ de }) => noun.toLowerCase().endsWith(de.slice(2).toLowerCase()))
    ?.de.charAt(0);
}

/** A German phrase that opens with a known noun, with the article that the templates need. */
export function inAccusative(phrase: string): string {
  const [opening = '', article = '', noun = ''] =
    /^(?:(der|ein|mein|dein|unser|Ihr) )?(\p{L}+)(?= |$)/u.exec(phrase) ?? [];
  const gender = genderOf(noun);
  const mayBePlural = gender !== 'f' && /e[nr]$/.test(noun);
  if (!gender || (article ? gender !== 'm' : mayBePlural)) return phrase;
  const definite = DETERMINERS[0]?.split(' ')[GENDERS.indexOf(gender) + 1];
  return `${article && article !== 'der' ? `${article}en` : definite} ${noun}${phrase.slice(opening.length)}`;
}
