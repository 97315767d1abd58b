// The judgement that most consistency rules share: one thing is written in two ways, and one way prevails.
import { isOffhand } from '../../profile.js';
import type { Advice, JudgeContext, Use } from '../../rule.js';

export interface Variant {
  /** The thing that is written. */
  group: string;
  /** The way in which it is written here. */
  form: string;
}

export interface Conflict<Fact> {
  /** The first use of the form that prevails. */
  model: Use<Fact>;
  /** The uses of all other forms. */
  strays: Use<Fact>[];
  uses: Use<Fact>[];
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A preferred form prevails if the note has one. Otherwise the commonest does, then the best, then the first. */
export function conflictsIn<Fact extends Variant>(
  all: Use<Fact>[],
  isPreferred: (fact: Fact) => boolean = () => false,
  meritOf: (fact: Fact) => number = () => 0,
): Conflict<Fact>[] {
  return [...groupBy(all, ({ fact }) => fact.group).values()].flatMap((uses) => {
    if (uses.every(({ fact }) => fact.form === uses[0]?.fact.form)) return [];
    const firsts = [...groupBy(uses, ({ fact }) => fact.form).values()]
      .flatMap((form) => (form[0] ? { first: form[0], count: form.length } : []))
      .sort((a, b) => b.count - a.count || meritOf(b.first.fact) - meritOf(a.first.fact))
      .map(({ first }) => first);
    const model = firsts.find(({ fact }) => isPreferred(fact)) ?? firsts[0];
    return model ? { model, uses, strays: uses.filter(({ fact }) => fact.form !== model.fact.form) } : [];
  });
}

/** More strays than this are a second habit, which a private note hears of once. */
const MOST_SLIPS = 2;

/** Reports the stray uses. What `advise` leaves out is a message that quotes both forms, and no fix. */
export function reportConflicts<Fact>(
  conflicts: Conflict<Fact>[],
  { report, standards }: JudgeContext<Fact>,
  advise: (stray: Use<Fact>, model: Use<Fact>) => Partial<Advice>,
): void {
  for (const { model, strays } of conflicts) {
    const isOnce = isOffhand(standards.context) && strays.length > MOST_SLIPS;
    const count = isOnce ? ` This comes up ${strays.length} times in the note.` : '';
    for (const stray of isOnce ? strays.slice(0, 1) : strays) {
      const message = `This note has both “${model.text}” and “${stray.text}”. Keep to one style.`;
      const advice = { message, ...advise(stray, model) };
      report(stray, { ...advice, message: advice.message + count, firstUse: model });
    }
  }
}
