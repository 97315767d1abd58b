// What a review found, and what it did not look at. "Found no issues" stands alone only if it looked at everything.
import { counted, listed } from '../../text/words.js';
import { PASSES } from '../finding.js';
import { LEAST_WORDS_FOR_STYLE, MOST_WORDS_WITHOUT_CONSISTENCY } from '../limits.js';
import type { Review } from '../review.js';
import { inPass, isTooShortForStyle } from './summary.js';

const REASONS = [
  ['otherLanguage', 'not in English'],
  ['quotation', 'quoted'],
  ['code', 'code'],
] as const;

/** Of the text that was asked for, from 0 to 1. */
export function uncheckedShare({ coverage: { checked, unchecked } }: Review): number {
  const words = unchecked.otherLanguage + unchecked.quotation + unchecked.code;
  return words && words / (words + checked);
}

/** Why words went unchecked, such as "not in English". */
export function uncheckedReasons({ coverage }: Review): [reason: string, words: number][] {
  return REASONS.flatMap(([kind, reason]) =>
    coverage.unchecked[kind] > 0 ? [[reason, coverage.unchecked[kind]]] : [],
  );
}

function wordsLine(review: Review): string {
  const { checked } = review.coverage;
  const reasons = uncheckedReasons(review);
  if (reasons.length === 0) return checked > 0 ? '' : 'There is no prose to check.';
  const words = reasons.reduce((sum, [, count]) => sum + count, 0);
  const why = reasons.map(([reason, count]) =>
    reasons.length > 1 ? `${count.toLocaleString('en-US')} ${reason}` : reason,
  );
  return `Not checked: ${words.toLocaleString('en-US')} of ${counted(words + checked, 'word')} (${listed(why)}).`;
}

function shortnessLine(review: Review): string {
  if (review.coverage.checked === 0 || review.mode === 'consistency') return '';
  if (isTooShortForStyle(review))
    return `Under ${LEAST_WORDS_FOR_STYLE} words of English, only grammar${review.aims.voice ? ', your voice' : ''} and your own rules are checked.`;
  return review.mode === 'full' && review.blockWords <= MOST_WORDS_WITHOUT_CONSISTENCY
    ? `Consistency is checked only above ${MOST_WORDS_WITHOUT_CONSISTENCY} words of English.`
    : '';
}

export function failureLines({ failures }: Review): string[] {
  return failures.map(
    ({ rule, cause }) => `The rule ${rule} failed, so some of its findings may be missing: ${cause}`,
  );
}

/** How much was not checked, and why. */
export function unreadLines(review: Review): string[] {
  const outside = review.coverage.unchecked.outsideSelection;
  return [
    wordsLine(review),
    shortnessLine(review),
    outside > 0 ? `Not in this review: ${counted(outside, 'word')} outside the selection.` : '',
  ].filter(Boolean);
}

export const gapLines = (review: Review): string[] => [...unreadLines(review), ...failureLines(review)];

/** "Found 7 issues (4 grammar, 3 style)". */
export function countLine(review: Review): string {
  const { findings, coverage, aims, mode, failures } = review;
  const scope = coverage.unchecked.outsideSelection > 0 ? ' in the selection' : '';
  if (findings.length > 0) {
    const counts = PASSES.map((pass) => [inPass(findings, pass).length, pass]).filter(([count]) => count);
    return `Found ${counted(findings.length, 'issue')} (${counts.map((count) => count.join(' ')).join(', ')})${scope}`;
  }
  if (coverage.checked === 0) {
    // Habits of layout and punctuation hold in any language.
    const hasLayout = aims.voice && mode !== 'consistency' && coverage.unchecked.otherLanguage > 0;
    return hasLayout ? `The wording${scope} was not checked` : `Nothing${scope} was checked`;
  }
  if (uncheckedShare(review) > 0.5) return `Most of the text${scope} was not checked`;
  if (wordsLine(review) || shortnessLine(review) || failures.length > 0)
    return `Found no issues in what was checked${scope}`;
  return `Found no issues${scope || (mode === 'quick' ? ' in a quick review' : '')}`;
}
