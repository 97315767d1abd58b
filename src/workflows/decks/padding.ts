// The coach's wording rules, as far as their first fix can be applied to a bullet unseen.
import type { Finding } from '../../core/coach/finding.js';
import { DEFAULT_PROFILE, standardsOf } from '../../core/coach/profile.js';
import { Checker } from '../../core/coach/engine/checker.js';
import { withoutOverlaps } from '../../core/coach/engine/overlaps.js';
import { weakAdverb } from '../../core/coach/rules/style/wording/adverbs.js';
import { emptyOpener, nominalization, weakVerb } from '../../core/coach/rules/style/wording/weak-verbs.js';
import { paddedPhrase, redundancy, wordiness } from '../../core/coach/rules/style/wording/wordiness.js';
import type { PaddingFinder } from '../../core/decks/tighten/departure.js';
import { withoutFixed } from '../../core/decks/tighten/fixed.js';
import { textAt } from '../../core/text/span.js';
import { countWords } from '../../core/text/words.js';

/** Hedges, conditions, terms of art, and phrases whose short form has a second sense. */
const TAKES_JUDGMENT =
  /opinion|concerned|speaking|considered|worth$|it is worth,|can be said|condition|proviso|and when|and if|and until|from the fact|vicinity|connection|accordance|regard|reference|subject of|matter of(?! fact)|duration|conclusion of|possession|receipt|one occasion|timely|lieu|as of yet|same time|foremost|an (?:effort|attempt|endeavor) to|amount of|aid of|assistance of|account of|convenience|position to|attached|enclosed|solution|application|purchase|selection|provision|recovery|^offer|productive|agreement|commitment/i;
const SAYS_IT_TWICE =
  /^(?:absolutely|currently|clearly|actual|basic|general) | (?:together|different|of opinion)$/i;
/** Here even "very" draws a line, as in "not very safe" and "only if it is very cold". */
const LIMITED = /\b(?:not|no|never|nobody|only|if|unless|when|until|who|which|than|but|rated)\b|n['’]t\b/i;
const FILLER =
  /^(?:(?:actually|literally|obviously) |(?:actually|basically|honestly|obviously),|really (?:need|want|like|love|help|matter))/i;
const GRADE = /\b(?:high|low|likely|unlikely|good|poor|satisfied|dissatisfied|severe|rare|common)\b/i;
const COUNTED = /^(?:many|several|some|few|a few|a lot|a number|two|three|four|five|six|\d)/i;

const APPLIES: Record<string, (found: string, after: string, source: string) => boolean> = {
  [paddedPhrase.id]: (found) => !/^(?:regardless|irrespective)/i.test(found),
  [wordiness.id]: (found) => !TAKES_JUDGMENT.test(found),
  [redundancy.id]: (found) => SAYS_IT_TWICE.test(found),
  // In "conduct a review of prices and a survey of users" the verb has a second object.
  [nominalization.id]: (found, after) => !TAKES_JUDGMENT.test(found) && !/(?:,|\band|\bor) an? /.test(after),
  [weakVerb.id]: (found) => !TAKES_JUDGMENT.test(found),
  // "There are customers who want it" does not say that customers want it.
  [emptyOpener.id]: (found) => COUNTED.test(found.replace(/^\S+ \S+ /, '')),
  [weakAdverb.id]: (found, after, source) =>
    !LIMITED.test(source) &&
    !GRADE.test(found) &&
    (FILLER.test(found) || (/^(?:very|really) /.test(found) && /^[.,;]|^$/.test(after))),
};
const RULES = [paddedPhrase, wordiness, redundancy, nominalization, weakVerb, emptyOpener, weakAdverb];

function applies(source: string, finding: Finding): boolean {
  const found = textAt(source, finding);
  const [fix] = finding.fixes;
  if (fix === undefined || countWords(fix) >= countWords(found)) return false;
  const isOpen = textAt(withoutFixed(source), finding) === found;
  return (
    isOpen && APPLIES[finding.rule]?.(found.replace(/\s+/g, ' '), source.slice(finding.end), source) === true
  );
}

/** A bullet is too short for the coach's review of style, so its rules run on it directly. */
const checker = new Checker(RULES, standardsOf({ ...DEFAULT_PROFILE, context: 'report' }));

export const findPadding: PaddingFinder = (source) =>
  withoutOverlaps(
    checker.check(source).findings.filter((finding) => applies(source, finding)),
    source,
  ).map(({ start, end, fixes: [text = ''] }) => ({ start, end, text }));
