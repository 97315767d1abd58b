import { isBlatant, weightOf } from '../../../../english/formulas/evidence.js';
import type { Formula, FormulaUse } from '../../../../english/formulas/formula.js';
import { findFormulas, hasGap } from '../../../../english/formulas/formulas.js';
import { neverSays } from '../../../../english/formulas/never-says.js';
import type { Usage } from '../../../../english/formulas/usage.js';
import type { Span } from '../../../../text/span.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Habit } from '../../../habits.js';
import type { Advice } from '../../../rule.js';
import { mendingOf, type Mending } from './mending.js';
import type { Clue } from './telling.js';

/** Only what the writer never says has advice. Their own formulas are evidence too, for or against. */
export interface Fact extends Omit<Clue, 'position'> {
  advice?: Advice;
}

const NEVER_SAID = new WeakMap<Usage, Set<Formula>>();

function neverSaidIn(usage: Usage): Set<Formula> {
  const formulas = NEVER_SAID.get(usage) ?? new Set(neverSays(usage).map(({ formula }) => formula));
  NEVER_SAID.set(usage, formulas);
  return formulas;
}

/** Of formulas that share words, the longest stands for all. A construction leaves room for those in its gap. */
export function withoutOverlaps(uses: FormulaUse[]): FormulaUse[] {
  const hides = (longer: FormulaUse, use: FormulaUse): boolean =>
    longer.start < use.end &&
    use.start < longer.end &&
    (!hasGap(longer.formula) || hasGap(use.formula) || longer.start === use.start);
  const kept = new Set<FormulaUse>();
  for (const use of [...uses].sort((a, b) => b.end - b.start - (a.end - a.start))) {
    if (![...kept].some((longer) => hides(longer, use))) kept.add(use);
  }
  return uses.filter((use) => kept.has(use));
}

function messageOf({ place }: Formula, { written, own }: Mending, evidence: string): string {
  const never = place && place !== 'end' ? `You never open with “${written}”` : `You never say “${written}”`;
  return `${never} (${evidence}).${own ? ` You say “${own}”.` : ''}`;
}

/** Whether the first fix of `other` takes these words along, as it does the "please" of a padding sentence. */
function goesWith(mending: Mending, other: Mending): boolean {
  const isWithin = other !== mending && other.start <= mending.start && mending.end <= other.end;
  const isKept = other.fixes[0]?.toLowerCase().includes(mending.written.toLowerCase()) ?? true;
  return isWithin && !isKept && mending.fixes.length === 0;
}

export function factsIn(sentence: Sentence, habit: Habit & Usage): { span: Span; fact: Fact }[] {
  const uses = withoutOverlaps(findFormulas(sentence.tokens));
  const neverSaid = uses.filter(({ formula }) => neverSaidIn(habit).has(formula));
  const mendings = new Map(neverSaid.map((use) => [use, mendingOf(use, sentence, habit.counts)]));
  return uses.map((use) => {
    const { formula } = use;
    const clue = { id: formula.id, weight: weightOf(formula, habit), isBlatant: false };
    const mending = mendings.get(use);
    if (!mending || [...mendings.values()].some((other) => goesWith(mending, other)))
      return { span: use, fact: clue };
    const advice = {
      message: messageOf(formula, mending, habit.evidence),
      fixes: mending.fixes,
      isSafe: mending.isPadding,
    };
    return { span: mending, fact: { ...clue, isBlatant: isBlatant(formula), advice } };
  });
}
