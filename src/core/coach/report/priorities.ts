import { counted } from '../../text/words.js';
import type { Finding, Pass } from '../finding.js';
import type { Review } from '../review.js';
import { scoresOf } from './scores.js';
import { byRule, hasScores, isLong } from './summary.js';
import { gapLines } from './verdict.js';

export interface Priority {
  text: string;
  /** The first place to look, unless it is about a score. */
  finding?: Finding;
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
const REINFORCEMENT = 2;
const WEIGHT_OF_A_SCORE = 1.8;
/** Long notes drift more. */
const WEIGHT_OF_DRIFT = 4;

export function prioritiesOf(review: Review): Priority[] {
  const weights = isLong(review) ? { ...WEIGHTS, consistency: WEIGHT_OF_DRIFT } : WEIGHTS;
  const ofRules = [...byRule(review.findings)].map(([rule, findings]) => ({
    text: `${review.lessons[rule]?.title ?? rule} (${counted(findings.length, 'place')})`,
    finding: findings[0],
    weight:
      weights[findings[0]?.pass ?? 'style'] *
      Math.sqrt(findings.length) *
      (review.reinforced?.includes(rule) ? REINFORCEMENT : 1),
  }));
  const ofScores = (hasScores(review) ? scoresOf(review) : []).flatMap(({ advice, value, target }) =>
    advice ? [{ text: `${advice} (now ${value}; target ${target})`, weight: WEIGHT_OF_A_SCORE }] : [],
  );
  return [...ofRules, ...ofScores].sort((a, b) => b.weight - a.weight).slice(0, 3);
}

export function noPrioritiesLine(review: Review): string {
  return gapLines(review).length > 0 ? 'None in what was checked.' : 'Nothing needs your attention.';
}
