// Code, commands and mathematics that were typed as plain text.
import { wordSet } from '../../../text/word-set.js';
import { changesOnlyCase, changesWords, wordsIn, type Doubt } from './site.js';

const PROGRAM =
  /(?:^|[^\w'’-])(?:git|npm|npx|yarn|pip3?|sudo|ssh|scp|curl|wget|grep|sed|awk|cd|ls|rm|mv|cp|mkdir|chmod|docker|kubectl|apt|conda|def|const|var|printf)\s+\S/;
const OPTION_OR_OPERATOR = /(?:^|\s)--?[a-z]|\S\s*(?:[=!<>:+]=|=>|&&|\|\|)\s*\S|\w = \S|\w\(\w*\)[;{]|[{}]/;
const INLINE_CODE = /`[^`]*`|\$[^$]*\$|\]\([^)]*\)/g;

export function looksLikeCode(text: string): boolean {
  const bare = text.replace(INLINE_CODE, ' ');
  return PROGRAM.test(bare) || OPTION_OR_OPERATOR.test(bare);
}

/** Marks for emphasis and dashes have doubts of their own, and a sentence about code has them like any other. */
const isInCommand: Doubt = (site) =>
  (changesWords(site) || /^[. ]$/.test(site.removed + site.added)) && looksLikeCode(site.sentence);

/** Part of a path, a branch, a key or a compound that someone chose. */
const isInIdentifier: Doubt = (site) =>
  changesWords(site) &&
  ((/^\S/.test(site.written) && /[\p{L}\p{N}][-/\\.:_+]$|[$%&@#<=/\\]$/u.test(site.before)) ||
    (/\S$/.test(site.written) && /^[-/\\.:_+][\p{L}\p{N}]|^[(=>]/u.test(site.after)));

/** A period could be copied along with a password or a reference. */
const endsInKey: Doubt = ({ written, added }) =>
  added.startsWith('.') && /\p{L}\d|\d\p{L}{3}|\p{Ll}\p{Lu}/u.test(written);

const HELPS_A_VERB =
  wordSet(`will would can could shall should must might may do did don't didn't dont didnt can't
  won't couldn't wouldn't have haven't had was wasn't be been not just also really still never always already only`);
/** What people do and are, and numbers do not. */
const SAID_OF_PEOPLE = new RegExp(
  `^(?:${`am think thought know knew hope guess want wish like love hate feel felt believe agree wonder suppose mean
    see saw hear heard say said tell told ask call send sent write wrote read meet met talk speak spoke tr[yi] need
    forg[eo]t remember understand understood help check look bring brought buy bought pay paid receive recieve work
    learn notice realize realise decide enjoy prefer promise miss went came got made found left sure glad happy sorry
    late there here back home able`
    .split(/\s+/)
    .join('|')})(?:e?d|n|ing)?$`,
);
/** A number does these too, but only where there is talk of numbers. */
const EVERYDAY_VERBS = wordSet('go come get take do make put keep start use give find leave run join let');
const TALK_OF_NUMBERS =
  /\d| [b-hj-z]\b|\b(?:zero|one|ten|values?|loops?|index|sum|range|counter|arrays?|integers?|numbers?|negative|positive|iterations?)\b/i;
const AS_VARIABLE =
  /\b(?:each|every|index|row|column|node|item|step|variable|letter|let|for) i\b(?!['’])|[[($_]i[\])$]|\bi ?[=<>≤≥+]|\bi-?th\b|\bi (?:is|and j)\b/;

/** A lone letter is a variable, unless it is "i" and does what only a person does. */
const mayBeVariable: Doubt = (site) => {
  const { written, after, note } = site;
  if (!changesOnlyCase(site) || !/^\p{L}$/u.test(written)) return false;
  const words = wordsIn(after.toLowerCase().replaceAll('’', "'"));
  if (written.toLowerCase() === 'a') return /^(?:is|and|or|has|equals|[b-z]|)$/.test(words[0] ?? '');
  const verb = words.find((word) => !HELPS_A_VERB.has(word)) ?? '';
  const isPersonal =
    SAID_OF_PEOPLE.test(verb) || (EVERYDAY_VERBS.has(verb) && !TALK_OF_NUMBERS.test(site.sentence));
  return written !== 'i' || !isPersonal || AS_VARIABLE.test(note);
};

/** "11st" is also a weight. */
const mayBeUnit: Doubt = ({ written }) => /^\d+st$/.test(written);

export const CODE_DOUBTS: Doubt[] = [isInCommand, isInIdentifier, endsInKey, mayBeVariable, mayBeUnit];
