// Greetings, sign-offs and padding that say something after all.
import { isWord } from '../../../english/lexicon/dictionary.js';
import { openerOf } from '../../../messages/greeting.js';
import { wordSet } from '../../../text/word-set.js';
import { wordsIn, type Doubt } from './site.js';
import { startsWithCapital } from '../../../text/letter-case.js';

const ENGLISH_OPENER = /^(?:hi|hiya|hello|hey|heya|howdy|dear|greetings|good \w+)$/i;
const EVERYDAY_GROUP = /^(?:all|everyone|everybody|team|folks|there|both)$/i;
/** Whoever writes "Dr. Okafor" has chosen a distance, which their usual greeting may not keep. */
const TITLES = wordSet('mr mrs ms mx miss dr prof professor dame rev senator herr frau');
const ROLES =
  wordSet(`sir madam customer client colleague friend member manager editor reader user applicant candidate
  recruiter team support committee board council department office service staff director president guest resident
  tenant landlord neighbor neighbour parent student doctor judge owner partner subscriber world diary name recipient
  museum library school university company bank hotel group club society family ltd inc`);

function isUntitledPerson(addressee: string): boolean {
  if (/^\[\[[^\]]+\]\]$/.test(addressee)) return true;
  const names = wordsIn(addressee).filter((word) => word.toLowerCase() !== 'and');
  const lower = names.map((name) => name.toLowerCase());
  if (names.length === 0 || !names.every(startsWithCapital) || /[,\d]/.test(addressee)) return false;
  if (lower.some((word) => TITLES.has(word) || ROLES.has(word.replace(/s$/, '')))) return false;
  const arePlainWords = lower.every((word) => isWord(word)) && !/ and /.test(addressee);
  return !arePlainWords || (names.length <= 2 && !/[^s]s$/.test(addressee));
}

/** Only an everyday greeting of a person or a group can be swapped for another in its language, or dropped. */
export const greetingSaysMore: Doubt = ({ written, fix }) => {
  const [opener, newOpener] = [openerOf(written), openerOf(fix)];
  const isEnglish = ENGLISH_OPENER.test(opener);
  if (newOpener ? isEnglish !== ENGLISH_OPENER.test(newOpener) : !isEnglish) return true;
  const addressee = written.slice(opener.length).replace(/^[,\s]+|[\s,:;!.–—-]+$/g, '');
  if (EVERYDAY_GROUP.test(addressee)) return fix !== '' && !newOpener;
  return addressee !== '' && !isUntitledPerson(addressee);
};

const EMPTY_CLOSER_WORDS =
  `all the very my with best kind kindest warm warmest warmly regards rgds br wishes sincerely
  yours faithfully truly respectfully cordially cheers and`.split(/\s+/);
const EMPTY_CLOSER = new RegExp(
  String.raw`^(?:(?:${EMPTY_CLOSER_WORDS.join('|')})\b[ ,.!]*|(?:many thanks|thanks(?: again)?|thank you)(?:,| (?=and\b)))*`,
  'i',
);
const SEVERAL_NAMES = /^\p{Lu}\p{L}+(?:(?:,| and| &) \p{Lu}\p{L}+)+$/u;
const ONE_NAME = /^(?:[-–—]+ ?)?(?:\p{Lu}[\p{L}\p{M}'’.-]*(?:\s|$)){0,3}$|^\[(?:your )?name\]$/iu;

/** "Thanks for the flowers," and "Mara & Tom" would be lost, and so would a mail whose one sentence is its closer. */
export const closingSaysMore: Doubt = ({ written, fix, added, lines }) => {
  const isAddition = /\n\s*\n/.test(fix);
  if (isAddition) {
    const name = wordsIn(added).at(-1) ?? '';
    const last = lines.at(-1) ?? '';
    return wordsIn(last).slice(-3).includes(name) || SEVERAL_NAMES.test(last);
  }
  const name = written.trim().replace(EMPTY_CLOSER, '').trim();
  return (
    name.includes('\n') ||
    !ONE_NAME.test(name) ||
    !wordsIn(name.replace(/^\[.*/, '')).every(startsWithCapital)
  );
};

/** An apology, a yes and an agreement are answers, however worn their words. */
const ANSWER = /\b(?:apolog\w+|sorry|right|correct|certainly|absolutely|sure|patience|understanding)\b/i;

/** A bullet would be left empty. */
export const paddingSaysMore: Doubt = ({ block, fix, removed, before }) =>
  ANSWER.test(removed.replace(/dive right in/i, '')) ||
  (fix === '' && before === '' && block?.kind === 'item');

const LEAST_WORDS_OF_BODY = 4;

/** Whether a text has more than a greeting and a name. */
export function hasBody(text: string): boolean {
  return text
    .split('\n')
    .some((line) => wordsIn(line).length >= LEAST_WORDS_OF_BODY || /\S [^]*[.?!]\s*$/.test(line));
}
