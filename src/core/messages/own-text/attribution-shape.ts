import { wordsOf } from './lines.js';
import { anyOf, MAIL_ADDRESS, NUMERIC_DATE, wholeWords } from './patterns.js';
import { DATE_OPENERS, TYPED_WORDS, UNSPACED_WRITING_VERBS, WRITING_VERBS } from './quote-words.js';
import { NAME_PARTICLES } from './signature-words.js';
import { findStamp, opensText, type Stamp } from './stamp.js';

const MOST_NAME_WORDS = 7;
/** "het volgende geschreven". */
const MOST_VERB_WORDS = 3;

const SPACED_VERB = wholeWords(WRITING_VERBS);
const UNSPACED_VERB = new RegExp(anyOf(UNSPACED_WRITING_VERBS));
const FINAL_VERB = new RegExp(`(?:^|\\s)${anyOf(WRITING_VERBS)}$`, 'iu');
const TYPED_WORD = new RegExp(`(?:^|\\s)${anyOf(TYPED_WORDS)}[,:]?(?:\\s|$)`, 'u');
const ADDRESS = /(?:[<([] ?)?[\w.+=:'-]{1,64}@[\w.-]{1,80}(?: ?[>)\]])?|<[\w.+-]{1,64} at [\w.-]{1,80}>/g;
const RULED = /^[-_=—]{2,40}([^-_=—](?:.*[^-_=—])?)[-_=—]{2,40}$/;
const QUOTED_NAME = /"[^"]{1,80}"(?= ?<)/;
/** Nothing, "On" or a weekday. */
const DATE_LEAD = new RegExp(`^(?:$|${anyOf(DATE_OPENERS)}(?: |$)|\\p{L}{2,3}\\.?,?$|\\p{L}+,$)`, 'iu');
const OPENS_WITH_WEEKDAY = new RegExp(`^${anyOf(DATE_OPENERS)} \\p{L}+\\.?, `, 'iu');
const FINAL_COLON = / ?[:：]$/;
const ZONE_OFFSET = /\d:\d\d (?:[AP]M )?(?:GMT|UTC)?[+-]\d\d:?\d\d/;
const LOWER_CASE_WORD = /^\p{Ll}[\p{L}\p{M}]+,?$/u;

/** What marks the line as an introduction to the text below it. */
interface Cues {
  hasVerb: boolean;
  /** It ends with a colon or stands between dashes. */
  isSetOff: boolean;
}

export function hasWritingVerb(text: string): boolean {
  return SPACED_VERB.test(text) || UNSPACED_VERB.test(text);
}

/** The words of a line such as `---- Some words ----`. */
export function ruledWords(line: string): string | undefined {
  return RULED.exec(line.trim())?.[1]?.trim();
}

/** Whether a line holds a date and a sender, and no more words than it takes to join them. The language may be any. */
export function hasAttributionShape(line: string): boolean {
  const ruled = ruledWords(line);
  const text = (ruled ?? line).replace(FINAL_COLON, '');
  if (TYPED_WORD.test(text.replace(QUOTED_NAME, '')) || /[?!]$/.test(text)) return false;
  const cues = { hasVerb: hasWritingVerb(text), isSetOff: text !== line };

  if (!MAIL_ADDRESS.test(text))
    return (ruled !== undefined && isNameAndVerb(text)) || namesSender(text, cues);

  const [left = '', ...others] = text.replace(QUOTED_NAME, 'Name').split(ADDRESS);
  const right = others.pop() ?? '';
  // An address can stand twice, as the name or as a link. Words between two make them two people.
  if (others.some((between) => /\p{L}/u.test(between))) return false;

  const stamp = findStamp(left);
  if (stamp) return isDateThenSender(stamp, right, cues);
  return isName(wordsOf(left)) && ((left !== '' && isNameAndVerb(right)) || isDateAfterSender(right, cues));
}

/** "2 March 2026, 17:05 by Ada <ada@example.org>", and `rest` after the address. */
function isDateThenSender(stamp: Stamp, rest: string, { hasVerb, isSetOff }: Cues): boolean {
  const closing = wordsOf(rest).filter((word) => /\p{L}/u.test(word));
  if (!opensText(stamp) || stamp.after.length > MOST_NAME_WORDS || closing.length > MOST_VERB_WORDS)
    return false;
  const joining = plainWords(stamp.after).length;
  if (hasVerb) return closing.length === 0 || FINAL_VERB.test(rest) || UNSPACED_VERB.test(rest) || isSetOff;
  if (isSetOff && stamp.hasTime && joining <= 1) return true;
  if (closing.length > 0 || !DATE_LEAD.test(stamp.before.join(' '))) return false;
  // Some people write their name in lower case.
  return isSetOff ? joining <= 2 : joining === 0 && /^[>) ]*$/.test(rest);
}

/** What follows the address in "Ada <ada@example.org> [2026-03-02 17:05]:". */
function isDateAfterSender(rest: string, { hasVerb, isSetOff }: Cues): boolean {
  const stamp = findStamp(rest);
  if (!stamp || stamp.after.length > MOST_VERB_WORDS || stamp.before.length > MOST_VERB_WORDS + 1)
    return false;
  return stamp.hasTime && (hasVerb || isSetOff);
}

/** With no address, a meeting has the same parts, so the line needs a verb or a time zone's offset too. */
function namesSender(text: string, { hasVerb, isSetOff }: Cues): boolean {
  const stamp = findStamp(text);
  if (!stamp || Math.max(stamp.before.length, stamp.after.length) > MOST_NAME_WORDS) return false;
  if (!stamp.hasTime)
    return isSetOff && OPENS_WITH_WEEKDAY.test(text) && isNameAndVerb(stamp.after.join(' '));
  const joining = plainWords(stamp.after);
  if (hasVerb && isSetOff) return plainWords([...stamp.before, ...stamp.after]).length <= MOST_VERB_WORDS;
  if (!opensText(stamp)) return false;
  const namesSomeone = stamp.after.some((word) => /^"?\p{Lu}\p{Ll}/u.test(word));
  if (hasVerb) return namesSomeone && (joining.length === 1 || FINAL_VERB.test(text)) && !text.endsWith('.');
  if (!isSetOff || !namesSomeone) return false;
  // Thunderbird's form, with a verb that no table here holds.
  const hasVerbsPlace = joining.length === 1 && stamp.before.length === 1 && NUMERIC_DATE.test(text);
  return (
    (hasVerbsPlace && /\d[:.]\d\d, /.test(text)) ||
    (joining.length === 0 && stamp.before.length > 0 && ZONE_OFFSET.test(text))
  );
}

function isNameAndVerb(text: string): boolean {
  return FINAL_VERB.test(text) && isName(wordsOf(text.replace(FINAL_VERB, '')));
}

function isName(words: readonly string[]): boolean {
  return words.length <= MOST_NAME_WORDS && plainWords(words).length === 0;
}

/** The words that belong to neither a name nor a time. */
function plainWords(words: readonly string[]): string[] {
  return words.filter(
    (word) => LOWER_CASE_WORD.test(word) && !NAME_PARTICLES.includes(word) && !/^[ap]m,?$/.test(word),
  );
}
