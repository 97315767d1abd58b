// Rules that the user writes in their own words.
import { ABBREVIATIONS } from '../../english/abbreviations.js';
import { withPlainSpaces } from '../../text/words.js';
import type { CoachProfile } from '../profile.js';
import { RULE_TITLES } from '../rule-titles.js';

type Replacement = CoachProfile['replacements'][number];
export type OwnRule =
  Replacement | { serialComma: 'always' | 'never' } | { rule: string; isFlagged: boolean };

const FRAGMENT_RULE = 'sentence-fragment';
const SERIAL_COMMA =
  /^(?:i )?(always|prefer|use|never|no|avoid|don['’]t|do not)(?: use)?(?: the| an?)? (?:serial|oxford) commas?$/i;
const STOP_FLAGGING =
  /^(?:stop flagging|(?:never|don['’]t|do not) flag|(?:switch|turn) off) (?:my |the )?(.+)$/i;
const FLAG_FRAGMENTS = /^(?:always )?flag (?:my )?(?:sentence )?fragments$/i;
const SHORT_NAMES = new Map([
  ['fragment', FRAGMENT_RULE],
  ['passive', 'passive-voice'],
  ['adverb', 'weak-adverb'],
  ['oxford comma', 'serial-comma'],
  ['hedging', 'stacked-hedging'],
]);

const USE = '(?:prefer|use|write|say)';
const PREFER = '(?<prefer>.+?)';
const OVER = '(?<over>.+?)';
/** A word that may itself be part of a wording, such as "to", is tried last. */
const REPLACEMENTS = [
  `(?:never|don['’]t|do not) ${USE} ${OVER}[,;:.] (?:always )?${USE} ${PREFER}(?: instead)?`,
  `instead of ${OVER},? ${USE} ${PREFER}`,
  `${USE} ${PREFER},? (?:instead of|rather than|in place of) ${OVER}`,
  `${USE} ${PREFER} over ${OVER}`,
  `${USE} ${PREFER}, (?:not|never) ${OVER}`,
  `prefer ${PREFER} to ${OVER}`,
  `${USE} ${PREFER}(?: and)? (?:not|never) ${OVER}`,
  `replace ${OVER} (?:with|by) ${PREFER}`,
  `change ${OVER} to ${PREFER}`,
  `${OVER} ?(?:->|=>|→) ?${PREFER}`,
].map((form) => new RegExp(`^(?:(?:i|we) )?(?:always )?${form}$`, 'i'));

/** An apostrophe inside a word closes nothing. A mark before the closing quote belongs to the sentence. */
const QUOTED = /(^|\s)["“„«'‘`](.+?)(,?)["”“»'’`](?![\p{L}\p{N}])/gu;
/** Stands for a space inside quotes, so that no word in them is taken for part of the rule's own wording. */
const QUOTED_SPACE = '\u00a0';
const ABBREVIATION = new RegExp(`(?:^|\\s)(?:(?:\\p{L}\\.)+\\p{L}|${ABBREVIATIONS.join('|')})$`, 'u');

const QUALITY =
  '(?:short|long|plain|simple|small|big|strong|weak|clear)(?:e?r)?|' +
  'active|passive|(?:in)?formal|casual|complex|fancy|concrete|abstract|vague|everyday|present|past|(?:first|third)[ -]person';
const PART_OF_WRITING =
  '(?:sentence|paragraph|word|phrase|verb|noun|adjective|adverb|heading|list|contraction)s|' +
  'voice|tense|tone|language|wording|prose|jargon';
const KIND_OF_WRITING = new RegExp(`(?:^| )(?:${QUALITY}) (?:${PART_OF_WRITING}|ones)$`, 'i');
const WRITING_TERM = new RegExp(
  `^(?:the )?(?:(?:verb|noun|adjective|adverb|sentence|paragraph|list)s|active|passive|prose)$`,
  'i',
);

/** "Short sentences" and "long ones" describe writing. They are not words to look for, unless they are in quotes. */
function isAdvice(written: string, { prefer, over }: Replacement): boolean {
  if (written.search(QUOTED) >= 0) return false;
  const sides = [prefer, over];
  return sides.some((side) => KIND_OF_WRITING.test(side)) || sides.every((side) => WRITING_TERM.test(side));
}

function plainName(name: string): string {
  const letters = name.normalize('NFD').replace(/[\p{M}"“”'‘’`]|[.!]$/gu, '');
  return letters
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/s$/, '');
}

/** The id of the rule that has this id, title or common name. */
export function ruleNamed(name: string): string | undefined {
  if (Object.hasOwn(RULE_TITLES, name)) return name;
  const wanted = plainName(name);
  const named = Object.entries(RULE_TITLES).find((names) => names.map(plainName).includes(wanted));
  return named?.[0] ?? SHORT_NAMES.get(wanted);
}

function sentenceOf(written: string): { sentence: string; hasFullStop: boolean } {
  const unquoted = written
    .trim()
    .replace(/\s+/g, ' ')
    .replace(
      QUOTED,
      (_, gap: string, words: string, comma: string) => gap + words.replaceAll(' ', QUOTED_SPACE) + comma,
    );
  return {
    sentence: unquoted.replace(/^(?:[-*•] )?(?:please,? )?| ?[.!,;]+$/gi, ''),
    hasFullStop: unquoted.endsWith('.'),
  };
}

function replacementIn(sentence: string, hasFullStop: boolean): Replacement | undefined {
  const groups = REPLACEMENTS.map((form) => form.exec(sentence)?.groups).find(Boolean);
  const { prefer, over } = groups ?? {};
  if (!prefer || !over) return undefined;
  const wording = (words: string, other: string): string => {
    const ownsFullStop = hasFullStop && sentence.endsWith(words) && ABBREVIATION.test(words);
    return withPlainSpaces(words) + (ownsFullStop && !other.endsWith(`${words}.`) ? '.' : '');
  };
  // In "prefer Dr over Dr." the full stop is the whole point.
  if (prefer === over) return hasFullStop ? { prefer, over: `${over}.` } : undefined;
  return { prefer: wording(prefer, over), over: wording(over, prefer) };
}

/** Undefined if it is not understood. */
export function parseOwnRule(written: string): OwnRule | undefined {
  const { sentence, hasFullStop } = sentenceOf(written);
  const comma = SERIAL_COMMA.exec(withPlainSpaces(sentence))?.[1];
  if (comma) return { serialComma: /always|prefer|use/i.test(comma) ? 'always' : 'never' };
  if (FLAG_FRAGMENTS.test(withPlainSpaces(sentence))) return { rule: FRAGMENT_RULE, isFlagged: true };
  const unwanted = STOP_FLAGGING.exec(sentence)?.[1];
  if (!unwanted) {
    const replacement = replacementIn(sentence, hasFullStop);
    return replacement && isAdvice(written, replacement) ? undefined : replacement;
  }
  const rule = ruleNamed(unwanted);
  return rule ? { rule, isFlagged: false } : undefined;
}

/** The line that `parseOwnRule` reads as this replacement. */
export function replacementLine({ prefer, over }: Replacement): string {
  const plain = `prefer ${prefer} over ${over}`;
  const isReadBack = JSON.stringify(parseOwnRule(plain)) === JSON.stringify({ prefer, over });
  return isReadBack ? plain : `prefer "${prefer}" over "${over}"`;
}

export function ruleNameProblem(name: string): string | undefined {
  if (ruleNamed(name)) return undefined;
  return `No rule is called "${name}", so that switches nothing off. Use the title or the id that its card shows.`;
}

export function ownRuleProblem(written: string): string | undefined {
  if (parseOwnRule(written)) return undefined;
  const { sentence, hasFullStop } = sentenceOf(written);
  const unwanted = STOP_FLAGGING.exec(sentence)?.[1];
  if (unwanted) return ruleNameProblem(withPlainSpaces(unwanted));
  if (replacementIn(sentence, hasFullStop))
    return `Your rule "${written}" describes a way of writing, so it is not used. The coach profile has settings for sentence length, passive voice, vocabulary and tone. To swap these very words, put them in quotes.`;
  return `Your rule "${written}" is not understood, so it is not used. It should read like "prefer use over utilize", "always the serial comma" or "stop flagging fragments".`;
}

/** Of two instructions that disagree, the later holds. One that is not understood does nothing. */
export function withInstructions(profile: CoachProfile, instructions: readonly string[] = []): CoachProfile {
  return instructions.map(parseOwnRule).reduce((before: CoachProfile, own): CoachProfile => {
    if (!own) return before;
    if ('prefer' in own) return { ...before, replacements: [...before.replacements, own] };
    const rulesOn = (rule: string): string[] => before.rulesOff.filter((off) => off !== rule);
    if ('serialComma' in own)
      return { ...before, houseStyle: { ...before.houseStyle, ...own }, rulesOff: rulesOn('serial-comma') };
    if (own.isFlagged) return { ...before, flagFragments: true, rulesOff: rulesOn(own.rule) };
    return { ...before, rulesOff: [...before.rulesOff, own.rule] };
  }, profile);
}
