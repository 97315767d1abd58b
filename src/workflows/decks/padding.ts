// The wording that can be changed in a bullet unseen. A phrase is taken only if its row says that it keeps the meaning.
import type { Finding } from '../../core/coach/finding.js';
import { DEFAULT_PROFILE, standardsOf } from '../../core/coach/profile.js';
import { Checker } from '../../core/coach/engine/checker.js';
import { withoutOverlaps } from '../../core/coach/engine/overlaps.js';
import { weakAdverb } from '../../core/coach/rules/style/wording/adverbs.js';
import { surePhrase } from '../../core/coach/rules/style/wording/sure-phrases.js';
import { emptyOpener } from '../../core/coach/rules/style/wording/weak-verbs.js';
import type { PaddingFinder } from '../../core/decks/tighten/departure.js';
import { withoutFixed } from '../../core/decks/tighten/fixed.js';
import { textAt } from '../../core/text/span.js';
import { countWords } from '../../core/text/words.js';

/** Here even "very" draws a line, as in "not very safe" and "only if it is very cold". */
const LIMITED = /\b(?:not|no|never|nobody|only|if|unless|when|until|who|which|than|but|rated)\b|n['’]t\b/i;
const FILLER =
  /^(?:(?:actually|literally|obviously) |(?:actually|basically|honestly|obviously),|really (?:need|want|like|love|help|matter))/i;
const GRADE = /\b(?:high|low|likely|unlikely|good|poor|satisfied|dissatisfied|severe|rare|common)\b/i;
const COUNTED = /^(?:many|several|some|few|a few|a lot|a number|two|three|four|five|six|\d)/i;

/** "Keep the files in order to avoid fines" may be about their order. */
const ARRANGES =
  /\b(?:keep|kept|put|get|got|set|sort|arrang|list|plac|rank|fil|do|read|run|follow)(?:e|e?s|e?d|t?ing|ning)?\b[^,;:]* in order to\b/i;

/** As the verb has in "conduct a review of prices and a survey of users". */
const hasSecondObject = (found: string, after: string): boolean =>
  /^(?!in |on |at )\S+ (?:out )?(?:an?|the) /i.test(found) && /(?:,|\band|\bor) an? /.test(after);

const APPLIES: Record<string, (found: string, after: string, source: string) => boolean> = {
  [surePhrase.id]: (found, after, source) =>
    !hasSecondObject(found, after) && !(/^in order/i.test(found) && ARRANGES.test(source)),
  // "There are customers who want it" does not say that customers want it.
  [emptyOpener.id]: (found) => COUNTED.test(found.replace(/^\S+ \S+ /, '')),
  [weakAdverb.id]: (found, after, source) =>
    !LIMITED.test(source) &&
    !GRADE.test(found) &&
    (FILLER.test(found) || (/^(?:very|really) /.test(found) && /^[.,;]|^$/.test(after))),
};
const RULES = [surePhrase, emptyOpener, weakAdverb];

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
