// What kind of thing the user typed. Only what is surely a noun phrase goes inside a sentence; the rest can follow a colon.
import { startsWithCapital } from '../../text/letter-case.js';
import { irregularVerbs } from '../../english/inflect.js';
import { AUXILIARIES, PREPOSITIONS } from '../../english/word-classes.js';
import { languageOf, type Language } from '../../messages/language.js';
import { wordSet } from '../../text/word-set.js';
import { genderOf } from './phrasebook.js';

export const TIME_WORDS =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight
  yesterday morning afternoon evening noon week weekend month january february march april may june july august september
  october november december montag dienstag mittwoch donnerstag freitag samstag sonntag heute morgen gestern übermorgen`);
const TIME_JOINTS = wordSet('next this the of at on in or am pm st nd rd th');

const STARTS_A_SENTENCE =
  /^(?:i|we|you(?! (?:\w+ing|and)\b)|it|he|she|they|there|let['’]s|(?:that|this)['’]s|(?:need|have|want|happy|unable) to|sorry|unfortunately|please|yes|no(?=,| thank| excuse| reason|\.?$)|thanks|thank you|congrat\w+|ich|wir|du|er|sie|es|leider|bitte|ja|nein|danke|vielen dank|herzlichen|tut mir|entschuldig\w+)(?=[ ,'’!.]|$)/i;
const GERMAN_FINITE =
  wordSet(`bin bist ist sind seid war waren habe hab hast hat haben hatte hatten kann kannst können
  konnte könnte muss musst müssen musste wird werden werde wurde wurden soll sollte möchte würde geht passt fällt kommt
  gibt klappt bleibt fehlt steht liegt`);
const OPENS_A_CLAUSE = wordSet('that which who what when where how why i we you he she they');
const PRONOUN = String.raw`i|we|you|he|she|it|they|there|this|that|any\w*|some\w*|every\w*`;
const AUXILIARY = String.raw`(?:can|could|would|will|shall|should|may|does|did|is|are|was|were|has)(?:n?['’]t)?`;
const GERMAN_VERB = String.raw`(?:k[aö]nn\w*|ha(?:st|t|ben|bt)|hätte\w*|würde\w*|wäre\w*|bist|ist|sind|gibt|passt|darf|soll\w*|komm\w+|geht|möchte\w*|willst|wollen)`;
const ASKS = [
  new RegExp(
    String.raw`^(?!should[^,]*,|may (?:you|it))${AUXILIARY} (?:i|we|you|he|she|they|there|any(?:one|body))\b`,
    'i',
  ),
  /^(?:(?:does|is|would|will) (?:it|that|this)|(?:do|have|am)(?:n['’]t)? (?:i|we|you|they))\b/i,
  /^(?:wh(?:at|en|ere|o|y)|how)(?:['’]s| about| (?:(?:much|many|long|often|time) )?(?:can|could|would|will|shall|should|do|does|did|is|are|was|were))\b[^,]*$/i,
  /^what (?:happens|happened|now|next)(?: (?:now|next|then|if .*|to \S+(?: \S+)?))?$/i,
  /^(?:is|are|does|did|has|can|could|would|will) (?:the|my|y?our) (?!best\b|same\b|case\b)\S+ \S/i,
  /^any (?:news|updates?|chance|ideas?|thoughts)\b(?!.* (?:is|are|would|welcome)\b)/i,
  new RegExp(
    String.raw`^(?:(?:k[aö]nn|würde|hätte|möchte)\w* (?:du|Sie)|(?:hast|bist|kommst|willst) du|passt (?:es )?(?:dir|Ihnen)|gibt es)\b`,
    'i',
  ),
  new RegExp(
    String.raw`^(?:wann|wie|wo|wer|warum|wieso)(?: (?:viele?|lange|oft|spät))? ${GERMAN_VERB} [^,]+$`,
    'i',
  ),
];
/** "Is fine by me" and "Kann ich machen" open in the same way. */
const MAY_ASK = [
  new RegExp(String.raw`^${AUXILIARY} (?:${PRONOUN}|the|an?|my|y?our|\w+day|tomorrow|next)\b`, 'i'),
  /^(?:can|could|would|should|does|did|is|are|has) (?!(?:not|be|do|have|been|fine|ok|okay|good|great|done|love|like)\b)\p{L}+ \p{L}/iu,
  new RegExp(
    String.raw`^(?:wh(?:at|ich)|how) (?:(?!${PRONOUN}|the|an? )\w+ ){1,2}(?:${AUXILIARY}|do|have|works?|suits?)\b`,
    'i',
  ),
  new RegExp(String.raw`^${GERMAN_VERB} \p{L}+ \p{L}`, 'iu'),
  /^(?:wann|wie|wo|wer|warum|wieso|welche\w?) (?!(?:ich|du|er|es|wir|ihr|sie|der|die|das|man|gesagt|besprochen|vereinbart|immer|schön)\b)\p{L}+ [^,]+$/iu,
];

const ENGLISH_OPENING =
  /^(?:the|an?|our|my|your|his|her|their|this|these|those|all|both|next|last|everything|breakfast|lunch|dinner|\p{L}+['’]s)$/u;
const NUMBERED_THING =
  /^(?:booking|order|invoice|ticket|reservation|contract|case|claim|flight) (?:no\. |#)?[A-Z-]*\d/i;
const GERUND =
  /^(?:not )?(?:being|having|[a-z]+ing(?= (?:me|us|you|it|the|an?|my|y?our|so|after|out|up|back|over|along)\b|$))/i;
const NOUNS_IN_ING =
  /^(?:meeting|wedding|booking|training|building|heating|parking|\w*thing|\w+ning)(?: |$)/i;
/** After a noun, these are more likely the verb of a sentence. */
const LIKELY_VERB =
  /^(?:(?:work|suit|sound|look|seem|fit|need|start|end|stay|stand|come|make|clash|get|take|mean|arrive|remain)(?:e?s)?|goes|(?:rise|fall|drop|increase|change|move|open|close|expire|cost|run|begin)s|\w{2,}[^e]ed|not|but|because|if|so|too|instead|please)$/;
/** These are no nouns, or not with what follows them. */
const SURE_VERB =
  / (?:goes|seems|begins|expires|(?:suits|fits) (?:me|us)|works for (?:me|us)|(?:sounds|looks) (?:good|fine|great))\b/;
/** A condition or an exception that can follow the object, as in "the offer, but only from May". */
const PROVISO = /(?:,? (?:but|as long as|provided)|, (?:not|if)) .+/;
const PAST_FORMS = new Set(
  [...irregularVerbs.values()].flatMap(({ base, past }) => past.filter((form) => form !== base)),
);

const GERMAN_POSSESSIVE = '(?:ein|mein|dein|sein|ihr|unser|eue?r)';
const GERMAN_JOINTS =
  wordSet(`am im um an in auf von vom zu zum zur mit bei beim für über nach vor aus und der die das
  den dem des heute morgen gestern`);

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}']+/gu) ?? [];

/** The words before a relative clause. */
function headOf(words: string[]): string[] {
  const clause = words.findIndex((word, index) => index > 0 && OPENS_A_CLAUSE.has(word));
  return clause === -1 ? words : words.slice(0, clause);
}

/** Whether it is a direct question, even without its mark. */
export function asks(sentence: string): boolean {
  const clause = sentence.replace(/^.*, (?=(?:can|could|would|kannst|könn\w+) (?:you|we|du|Sie)\b)/, '');
  // In "What is done is done" the question word opens the subject.
  if (/^what (?:is|was) .+ (?:is|was) /i.test(clause)) return false;
  return ASKS.some((pattern) => pattern.test(clause));
}

export const mayAsk = (sentence: string): boolean =>
  !/\b(?:leider|nicht)$|\bleider\b/i.test(sentence) && MAY_ASK.some((pattern) => pattern.test(sentence));

function hasGermanVerb(clause: string): boolean {
  const head = headOf(wordsOf(clause));
  const isEnglishToo = (word: string): boolean =>
    /^(?:hat|war|bin)$/.test(word) && languageOf(clause) !== 'de';
  // At the end it is an infinitive, or closes a subordinate clause.
  return head.slice(0, -1).some((word) => GERMAN_FINITE.has(word) && !isEnglishToo(word));
}

function hasEnglishVerb(clause: string): boolean {
  const isAuxiliary = (word: string, index: number, head: string[]): boolean =>
    AUXILIARIES.has(word) &&
    !/^(?:am|may|will|do|have)$/.test(word) &&
    !/^(?:the|a|my|y?our)$/.test(head[index - 1] ?? '');
  const head = headOf(wordsOf(clause));
  return head.some(isAuxiliary) || SURE_VERB.test(head.join(' ')) || / will (?:be|not)\b/.test(clause);
}

/** Whether it can stand by itself. */
export function isSentence(text: string): boolean {
  if (/\n|\?|\p{L}{4}[.!] \p{Lu}/u.test(text) || asks(text) || mayAsk(text)) return true;
  if (STARTS_A_SENTENCE.test(text) && !/^IT\b/.test(text) && !/^(?:you|it)$/i.test(text)) return true;
  const [main = ''] = text.split(',', 1);
  if (/^(?:because|since|as|if|when|da|weil|wenn) [^,]+, \S+ \S/i.test(text)) return true;
  if (/^(?:wh\w+|how|if|ob|wann|wie|was|wenn|any\w*) /i.test(text)) return false;
  return hasEnglishVerb(main) || hasGermanVerb(main);
}

function isEnglishPhrase(text: string, followsPreposition: boolean): boolean {
  const head = headOf(wordsOf(text));
  const [first = ''] = head;
  if (
    /[,;:]| [-–—] /.test(text.replace(/\d[:,]\d/g, '')) ||
    head.some((word) => GERMAN_JOINTS.has(word) && !/^(?:am|an|in)$/.test(word))
  )
    return false;
  if (followsPreposition && GERUND.test(text) && !NOUNS_IN_ING.test(text)) return true;
  const mayBeVerb = (word: string, index: number): boolean => {
    const before = head[index - 1] ?? '';
    if (index === 0 || (ENGLISH_OPENING.test(before) && /^(?:the|an?|my|y?our|his|her|their)$/.test(before)))
      return false;
    const opensObject =
      /^(?:the|an?|my|y?our|me|us|it)$/.test(word) &&
      !PREPOSITIONS.has(before) &&
      !/^(?:and|or|all)$/.test(before);
    const isNounToo = word === 'work' && !before.endsWith('s');
    return opensObject || PAST_FORMS.has(word) || (LIKELY_VERB.test(word) && !isNounToo);
  };
  return (
    /^\p{L}/u.test(text) &&
    (ENGLISH_OPENING.test(first) || /day$|^to(?:morrow|night)$/.test(first) || NUMBERED_THING.test(text)) &&
    !head.some(mayBeVerb)
  );
}

/** An article, adjectives, a noun, and then only further nouns with their prepositions. */
function isGermanAccusative(text: string): boolean {
  const [, article = '', adjectives = '', noun = '', rest = ''] =
    /^(\p{L}+) ((?:\p{Ll}+e[ns]? )*)(\p{Lu}[\p{L}-]+)((?: [\p{L}\d.:-]+)*)$/u.exec(text) ?? [];
  const is = (forms: string): boolean => new RegExp(`^(?:${forms})$`, 'i').test(article);
  // "den Unterlagen" is a dative.
  const isMasculine =
    is(`den|${GERMAN_POSSESSIVE}en`) && (genderOf(noun) === 'm' || !/(?:e[lr]?n|s)$/.test(noun));
  const isNeuter = is(GERMAN_POSSESSIVE) && (genderOf(noun) === 'n' || adjectives.endsWith('es '));
  const words = rest.split(' ').slice(1);
  const belongs = (word: string, index: number): boolean =>
    /^[\p{Lu}\d]/u.test(word) ||
    GERMAN_JOINTS.has(word) ||
    (/e[mnr]?$/i.test(word) &&
      GERMAN_JOINTS.has(words[index - 1] ?? '') &&
      startsWithCapital(words[index + 1] ?? ''));
  return (is(`die|das|${GERMAN_POSSESSIVE}e`) || isMasculine || isNeuter) && words.every(belongs);
}

/** Whether it can be the object of `wordBefore`, the template's word in front of it. */
export function fitsAfter(wordBefore: string, text: string, language: Language): boolean {
  if (language === 'en') {
    if (wordBefore === 'decline' && /^to \p{Ll}/u.test(text)) return true;
    const object = text.replace(PROVISO, '').replace(/^(?:only|just) /, '');
    return isEnglishPhrase(object, PREPOSITIONS.has(wordBefore));
  }
  return wordBefore === 'glückwunsch' ? /^zu[mr]? [^,]+$/.test(text) : isGermanAccusative(text);
}

export const namesATime = (text: string): boolean =>
  /\d|woche|monat/i.test(text) || wordsOf(text).some((word) => TIME_WORDS.has(word.replace(/s$/, '')));

/** Such as "next Thursday at 3 pm". */
export function isEnglishTime(text: string): boolean {
  const words = wordsOf(text);
  return (
    !/^(?:at|on|in|of|or)\b/i.test(text) &&
    /^[\w :.,]+$/.test(text) &&
    words.every(
      (word) => TIME_JOINTS.has(word) || (TIME_WORDS.has(word) && !/tag$|woch$|^heute|morgen$/.test(word)),
    )
  );
}
