import { locatorOf } from '../../text/positions.js';
import { counted } from '../../text/words.js';
import type { Finding, Pass } from '../finding.js';
import type { Review } from '../review.js';
import { scoresOf } from './scores.js';
import { byRule, isLong } from './summary.js';
import { gapLines } from './verdict.js';

export interface Priority {
  text: string;
  /** The first place to look. */
  finding: Finding;
}

/** An error outweighs a matter of taste, and repeats count for less and less. */
const WEIGHTS: Record<Pass, number> = {
  grammar: 4,
  voice: 3,
  tone: 2,
  consistency: 2,
  readability: 1.5,
  style: 1,
};
const URGENCY = 2;
/** Long notes drift more. */
const WEIGHT_OF_DRIFT = 4;

function missedScores(review: Review): string[] {
  return scoresOf(review).flatMap(({ mendedBy = [] }) => mendedBy);
}

/** A score is never one, since it shows nothing to change. Its miss gives weight to the findings that do. */
export function prioritiesOf(review: Review): Priority[] {
  const weights = isLong(review) ? { ...WEIGHTS, consistency: WEIGHT_OF_DRIFT } : WEIGHTS;
  const urgent = [...(review.reinforced ?? []), ...missedScores(review)];
  const ofRules = [...byRule(review.findings)].flatMap(([rule, findings]) =>
    findings.slice(0, 1).map((finding) => ({
      text: `${review.lessons[rule]?.title ?? rule} (${counted(findings.length, 'place')})`,
      finding,
      weight: weights[finding.pass] * Math.sqrt(findings.length) * (urgent.includes(rule) ? URGENCY : 1),
    })),
  );
  return ofRules.sort((a, b) => b.weight - a.weight).slice(0, 3);
}

/** Numbered, each with the line to start at. */
export function priorityLines(note: string, review: Review): string[] {
  const locate = locatorOf(note);
  return prioritiesOf(review).map(
    ({ text, finding }, index) => `${index + 1}. ${text}: see line ${locate(finding.start).line}`,
  );
}

export function noPrioritiesLine(review: Review): string {
  if (gapLines(review).length > 0) return 'None in what was checked.';
  return missedScores(review).length > 0 ? 'No sentence stands out.' : 'Nothing needs your attention.';
}
