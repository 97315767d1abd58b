// The evidence that a draft is someone else's.
// A sign's weight is roughly the log of how much likelier an assistant is to write so than the user.
import type { Finding } from '../../core/coach/finding.js';
import type { Habits } from '../../core/coach/habits.js';
import { weightOf } from '../../core/english/formulas/evidence.js';
import type { Formula, FormulaUse } from '../../core/english/formulas/formula.js';
import { findFormulas, FORMULAS, hasGap } from '../../core/english/formulas/formulas.js';
import { neverSays } from '../../core/english/formulas/never-says.js';
import { roomOf, type Usage } from '../../core/english/formulas/usage.js';
import type { VoiceMatch } from '../../core/fingerprint/match.js';
import type { Paragraph } from '../../core/fingerprint/own-prose.js';
import { sum } from '../../core/statistics.js';
import { oneLine } from '../../core/text/line-endings.js';
import { textAt } from '../../core/text/span.js';
import { listed } from '../../core/text/words.js';
import type { Sign } from '../../core/voice/draft-signs.js';

/** A draft with this much evidence against it fails. */
export const FAILING_WEIGHT = 1.3;

/** A rule counts once, however often it is broken. Capitals, final periods and marks are weighed by `formSigns`. */
const RULE_WEIGHTS: Record<string, number> = {
  'voice-em-dash': 3,
  'voice-greeting': 2,
  'voice-sign-off': 2,
  'voice-formatting': 2,
  'voice-length': 1,
  'voice-unused-mark': 0.5,
};

const MOST_PHRASES_NAMED = 3;
const PHRASES = { plainShare: 0.5, plainLimit: 1.5, stockPerWordOfAssistants: 0.04, usualWords: 100 };
/** The match's log odds count in part, since it reads the same words as the phrases do. */
const MATCH = {
  stranger: 0.6,
  assistant: 0.5,
  neutralAssistant: 3,
  mostFor: 3,
  mostAgainst: 5,
  mostPerWord: 0.2,
};

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function ruleSigns(findings: Finding[]): Sign[] {
  const byRule = new Map(findings.map(({ rule, message }) => [rule, message]));
  return [...byRule].map(([rule, message]) => ({ rule, message, weight: RULE_WEIGHTS[rule] ?? 0 }));
}

/** How often in a word the writer uses a stock formula for the first time, judged by those that they used once. */
function noveltyOf(usage: Usage): number {
  const usedOnce = FORMULAS.filter(({ id, isStock }) => isStock && usage.counts[id] === 1);
  return (usedOnce.length + 1) / roomOf(usage);
}

/** Each formula once, with its words. One that lies within a longer one is left out. */
function formulasIn(paragraphs: Paragraph[]): Map<Formula, string> {
  const holds = (outer: FormulaUse, inner: FormulaUse): boolean =>
    !hasGap(outer.formula) &&
    outer.start <= inner.start &&
    inner.end <= outer.end &&
    outer.end - outer.start > inner.end - inner.start &&
    (outer.formula.isStock === true || !inner.formula.isStock);
  const found = new Map<Formula, string>();
  for (const { text, sentences } of paragraphs) {
    for (const uses of sentences.map(findFormulas)) {
      for (const use of uses.filter((inner) => !uses.some((outer) => holds(outer, inner))))
        found.set(use.formula, oneLine(textAt(text, use)).replace(/,$/, ''));
    }
  }
  return found;
}

export interface QuotingSign extends Sign {
  /** Its words, if it is about one stock formula. */
  quote?: string;
  formula?: Formula;
}

export function phraseSigns(
  paragraphs: Paragraph[],
  words: number,
  usage: Habits['formulas'],
): QuotingSign[] {
  if (!usage) return [];
  const rule = 'voice-formula';
  const found = [...formulasIn(paragraphs)];
  const neverSaid = new Set(neverSays(usage).map(({ formula }) => formula));
  // A writer who keeps finding new stock phrases is no stranger for one more.
  const most = Math.max(0, Math.log(PHRASES.stockPerWordOfAssistants / noveltyOf(usage)));
  // A long text has more room for chance.
  const share = Math.min(1, PHRASES.usualWords / words);
  const stock = found
    .filter(([{ isStock }]) => isStock)
    .map(([formula, quote]) => {
      const weight = share * Math.min(most, weightOf(formula, usage));
      const says = neverSaid.has(formula)
        ? `never say “${quote}” (${usage.evidence})`
        : `seldom say “${quote}”`;
      return { rule, quote, formula, weight, message: `You ${says}.` };
    });
  const plain = found
    .filter(([{ isStock }]) => !isStock)
    .map(([formula, quote]) => ({ quote, weight: weightOf(formula, usage) }))
    .sort((a, b) => b.weight - a.weight);
  const total = PHRASES.plainShare * share * sum(plain.map(({ weight }) => weight));
  const named = plain.filter(({ weight }) => weight > 0).slice(0, MOST_PHRASES_NAMED);
  const message = `Other writers say this more often than you do: ${listed(named.map(({ quote }) => `“${quote}”`))}.`;
  return [...stock, { rule, weight: within(total, -PHRASES.plainLimit, PHRASES.plainLimit), message }];
}

export function matchSign({ odds, words, reasons, differences }: VoiceMatch): Sign {
  const against =
    MATCH.assistant * (MATCH.neutralAssistant - odds.assistant) - MATCH.stranger * odds.stranger;
  const advice = 'Its wording is unlike yours. Say it more plainly.';
  return {
    rule: 'voice-match',
    weight: within(against, -MATCH.mostFor, Math.min(MATCH.mostAgainst, MATCH.mostPerWord * words)),
    message: [advice, ...reasons, ...differences.slice(0, 2)].join(' '),
  };
}
