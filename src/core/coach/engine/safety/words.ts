// Words that look wrong and may be meant, and slips that may stand for something else.
import { isWord, isWordIn } from '../../../english/lexicon/dictionary.js';
import { wordSet } from '../../../text/word-set.js';
import { changesOnlyCase, changesWords, nextWord, wordsIn, type Doubt, type Site } from './site.js';
import { startsWithCapital } from '../../../text/letter-case.js';

const OPENS_SENTENCE = /(?:^|[.?!:]["'”’)]?\s+|\n)[\s*_(]*$/;
const isCapitalizedWord = (word: string): boolean => startsWithCapital(word) && !/^I(?:['’]|$)/.test(word);
const isOneWord = (text: string): boolean => /^[\p{L}'’]+$/u.test(text);
const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** Other letters, and not only another case, an apostrophe or a space. */
function respells({ written, fix }: Site): boolean {
  return isOneWord(written) && lettersOf(written) !== lettersOf(fix);
}

const mayBeName: Doubt = (site) => {
  const { written, fix, before } = site;
  if (!changesWords(site)) return false;
  if (!isOneWord(written)) return isTitle(site);
  if (/.\p{Lu}/u.test(written)) return true;
  if (!isCapitalizedWord(written)) return changesOnlyCase(site) && !isWord(written) && !isWord(fix);
  return !OPENS_SENTENCE.test(before) || (isCapitalizedWord(nextWord(site)) && !/^I['’]/.test(fix));
};

/** Whether the fix takes out words of a run in title case. */
function isTitle({ removed }: Site): boolean {
  return wordsIn(removed).slice(1).filter(isCapitalizedWord).length > 1;
}

/** "Turkey" and "Apple" lose their capital at the start of a message, unless the note shows them to be names. */
const isNameElsewhere: Doubt = (site) => {
  const { written, note } = site;
  if (!changesOnlyCase(site) || !isOneWord(written) || !startsWithCapital(written)) return false;
  return new RegExp(String.raw`[\p{Ll},] ${written}(?!\p{L})`, 'u').test(note);
};

const TALK_OF_WORDS =
  /\b(?:mis-?spel\w*|spell(?:s|ed|ing|ings)?|spelt|typos?|mistyped?|misprint\w*|autocorrect\w*|apostrophes?|lower-?case|upper-?case|verbatim|grammar|ungrammatical|wordy)\b/i;
const INTRODUCES_A_WORD =
  /\b(?:words?|terms?|phrases?|expression|name[ds]?|called|titled|labell?ed|types?|typed|typing|writes?|wrote|written|says?|reads?|search(?:ed|ing)? for|replaced?|renamed?|avoid|instead of|variable|function|method|field|column|key|flag|branch|file|folder|tag|command|string|password|username|handle|login)(?: (?:is|was|as|like|it))?:?\s+$/i;

const isMentioned: Doubt = (site) => {
  const { written, fix, before, after, sentence } = site;
  if (!changesWords(site) || changesOnlyCase(site) || fix === '') return false;
  const isSetOff = /[*_'‘]$/.test(before) && /^[*_'’]/.test(after);
  const standsByItsFix = isOneWord(written) && wordsIn(sentence).includes(fix);
  const talk = sentence.replace(written, '');
  return isSetOff || standsByItsFix || TALK_OF_WORDS.test(talk) || INTRODUCES_A_WORD.test(before);
};

/** What a note says twice, or also has in code or a link, may be its own term. */
const isRepeated: Doubt = (site) => {
  const { written, note } = site;
  if (!respells(site) || isWord(written)) return false;
  const uses = note.matchAll(
    new RegExp(String.raw`(?:^|\P{L})${written.replace(/s$/, '')}s?(?!\p{L})`, 'giu'),
  );
  return !uses.next().done && !uses.next().done;
};

const SUFFIX = /(?:ers?|ors?|ees?|ists?|ness|less|able)$/;
const undoubled = (word: string): string => word.replace(/(.)\1/g, '$1');

/** "Complier" is one who complies. It is no coinage if the fix only mends how the same parts are joined. */
const mayBeCoined: Doubt = (site) => {
  const [word, fix] = [site.written.toLowerCase(), site.fix.toLowerCase()];
  if (!respells(site) || !SUFFIX.test(word) || undoubled(word) === undoubled(fix)) return false;
  const stem = word.replace(SUFFIX, '');
  const bases = [stem, `${stem}e`, stem.replace(/i$/, 'y')];
  return !fix.startsWith(stem.slice(0, -1)) && bases.some((base) => base.length > 3 && isWord(base));
};

/** "Cheque" and "storey" say which "check" and "story" is meant. */
const mergesTwoWords: Doubt = (site) =>
  respells(site) &&
  site.written !== 'of' &&
  isWord(site.written) &&
  isWordIn('us', site.fix) &&
  isWordIn('uk', site.fix);

const AFTER_PREPOSITION = /\b(?:of|to|for|with|from|at|by|into|in|on|about|under|between|through)\s+$/i;

/** Verbs whose object follows with no "to". */
const AFTER_PLAIN_VERB =
  /\b(?:saw|seen|needs?|needed|wants?|has|had|uses?|checks?|checked|bought|fix|fixed|received?|cleaned|packed)\s+$/i;
const AFTER_COMPARISON = /\b(?:equal|equivalent|similar|identical|compared|different|close) \w+\s+$/i;

/** "The the" may be a slip for "to the" or "then the", and in a comparison for "that the". */
const mayHideAnotherWord: Doubt = ({ written, before }) => {
  const [first, second, third] = wordsIn(written.toLowerCase());
  const isDoubled = first !== undefined && first === second && !third;
  const leavesNoRoom = AFTER_PREPOSITION.test(before) || AFTER_PLAIN_VERB.test(before);
  return isDoubled && (!leavesNoRoom || AFTER_COMPARISON.test(before));
};

/** "The inbetween point" wants a hyphen, and not a space. */
const mayWantHyphen: Doubt = ({ written, added, before }) =>
  isOneWord(written) && added === ' ' && /\b(?:the|an?)\s+$/i.test(before);

const BEFORE_VERB = /\b(?:i|we|they|will|would|shall|should|can|could|must|may|might|to|please)\s+$/i;

/** In "we alot the rooms" a verb is due, so the slip is not a missing space after an article. */
const mayBeVerb: Doubt = (site) =>
  isOneWord(site.written) &&
  /^an? /i.test(site.fix) &&
  BEFORE_VERB.test(site.before) &&
  nextWord(site) !== 'of';

const STARTS_NO_COMPOUND =
  wordSet(`i we you he she it they there the a an this that these those my our your his her its
  their no all some is are has have do does can will would and but or so to in on for with as if because`);
const TELLS_OF_THE_PAST = /\b(?:was|were|had|did|\w{3,}ed)\b/;
const ENDS_IN_REPORTING =
  /^[^,.;]*\b(?:mention|cite|raise|state|describe|report|quote|note|present|overlook|discover|matter)(?:e?d|s)?(?: \w+)?[,.;]/;

/** The last word of a stock phrase may belong to what follows: "at this point in time travel". */
const isNoSetPhrase: Doubt = (site) => {
  const { written, fix, after, sentence } = site;
  if (wordsIn(written).length < 3) return false;
  if (/fact that$/i.test(written))
    return ENDS_IN_REPORTING.test(after) || /^[^.]*\b(?:and|but) that\b/.test(after);
  if (!/(?:time|future)$/i.test(written)) return false;
  const next = nextWord(site).toLowerCase().split(/['’]/)[0] ?? '';
  return (
    (next !== '' && !STARTS_NO_COMPOUND.has(next)) || (/^now$/i.test(fix) && TELLS_OF_THE_PAST.test(sentence))
  );
};

export const WORD_DOUBTS: Doubt[] = [
  mayBeName,
  isNameElsewhere,
  isMentioned,
  isRepeated,
  mayBeCoined,
  mergesTwoWords,
  mayHideAnotherWord,
  mayWantHyphen,
  mayBeVerb,
  isNoSetPhrase,
];
