import { addInto, sum, type CountsByKey } from '../../statistics.js';
// From what each deck showed to the rules.
import type { Evidence } from './evidence.js';
import type { DeckRules, Rulebook, RuleName } from './rules.js';
import { prevailing, quantile, valuesOf } from './feature-counts.js';

export const LEAST_SAMPLES = 5;
const LEAST_DECKS = 2;
/** A long deck speaks no louder than one of this many slides. */
const LOUDEST = 10;
const HABIT = 0.75;
const AGREEMENT = 0.65;

export interface DeckEvidence extends Evidence {
  intent?: string;
}

type Value = string | number;
interface Derivation {
  feature: string;
  valueIn: (counts: CountsByKey, feature: string) => Value | undefined;
}

const usual = (feature: string): Derivation => ({
  feature,
  valueIn: (counts, name) => quantile(counts, name, 0.5),
});
const most = (feature: string): Derivation => ({
  feature,
  valueIn: (counts, name) => quantile(counts, name, 0.9),
});
const habit = (feature: string): Derivation => ({
  feature,
  valueIn: (counts, name) => prevailing(counts, name, HABIT),
});
const shareWith = (counts: CountsByKey, feature: string): number =>
  (counts[`${feature}:yes`] ?? 0) / sum(valuesOf(counts, feature).map(([, amount]) => amount));
const use = (feature: string): Derivation => ({
  feature,
  valueIn(counts, name) {
    const share = shareWith(counts, name);
    return share < 0.05 ? 'never' : share < 0.3 ? 'sparingly' : 'often';
  },
});
const droppedUnder = (share: number, feature: string): Derivation => ({
  feature,
  valueIn: (counts, name) => (shareWith(counts, name) < share ? 'dropped' : 'kept'),
});

const DERIVATIONS: Record<RuleName, Derivation> = {
  usualBullets: usual('bullets'),
  mostBullets: most('bullets'),
  usualBulletWords: usual('bulletWords'),
  mostBulletWords: most('bulletWords'),
  phrasing: habit('phrasing'),
  bulletPeriod: habit('bulletPeriod'),
  titleStyle: habit('titleStyle'),
  usualTitleWords: usual('titleWords'),
  mostTitleWords: most('titleWords'),
  titlePeriod: habit('titlePeriod'),
  speakerNotes: habit('speakerNotes'),
  notesRatio: usual('notesRatio'),
  exclamations: use('exclamations'),
  emoji: use('emoji'),
  emDashes: use('emDashes'),
  articles: droppedUnder(0.25, 'articles'),
  openers: droppedUnder(0.05, 'openers'),
};
const RULE_NAMES = Object.keys(DERIVATIONS) as RuleName[];

function agree(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a !== 'number' || typeof b !== 'number') return a !== undefined && a === b;
  return Math.abs(a - b) <= Math.max(1, 0.35 * Math.max(a, b));
}

/** The value that most decks agree on, worked out from those decks alone. */
function agreedValue(
  decks: Evidence[],
  { feature, valueIn }: Derivation,
  leastDecks: number,
): Value | undefined {
  const voters = decks.flatMap(({ samples: { [feature]: samples = 0 }, counts }) =>
    samples > 0
      ? { samples, counts, voice: Math.min(samples, LOUDEST), value: valueIn(counts, feature) }
      : [],
  );
  const voiceOf = (some: typeof voters): number => sum(some.map(({ voice }) => voice));
  const values = [...new Set(voters.map(({ value }) => value))];
  const camps = values.map((value) => voters.filter((voter) => agree(value, voter.value)));
  const [camp = []] = camps.sort((a, b) => voiceOf(b) - voiceOf(a));
  const isEnough = camp.length >= leastDecks && sum(camp.map(({ samples }) => samples)) >= LEAST_SAMPLES;
  if (!isEnough || voiceOf(camp) < AGREEMENT * voiceOf(voters)) return undefined;
  const pooled: CountsByKey = {};
  for (const { counts, samples, voice } of camp) addInto(pooled, counts, voice / samples);
  return valueIn(pooled, feature);
}

/** What the user keeps doing to proposals outranks what their slides look like. */
function rulesFrom(decks: Evidence[], leastDecks: number): DeckRules {
  const entries = RULE_NAMES.map((name) => {
    const edited = (name === 'mostBulletWords' ? usual : habit)(`edit.${name}`);
    return [
      name,
      agreedValue(decks, edited, leastDecks) ?? agreedValue(decks, DERIVATIONS[name], leastDecks),
    ];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as DeckRules;
}

/** The intents are in the order of their evidence, the best first. */
export function deriveRulebook(decks: DeckEvidence[]): Rulebook {
  // A pitch that differs must not cost the ordinary decks their rule.
  const general = {
    ...rulesFrom(decks, LEAST_DECKS),
    ...rulesFrom(
      decks.filter(({ intent }) => !intent),
      LEAST_DECKS,
    ),
  };
  const decksFor = (intent: string): DeckEvidence[] => decks.filter((deck) => deck.intent === intent);
  const slidesFor = (intent: string): number =>
    sum(decksFor(intent).map(({ samples }) => samples['slides'] ?? 0));
  const intents = [...new Set(decks.flatMap(({ intent }) => intent ?? []))].sort(
    (a, b) => slidesFor(b) - slidesFor(a),
  );
  const overrides = intents.flatMap((intent): [string, DeckRules][] => {
    const own = rulesFrom(decksFor(intent), 1);
    // Only what tightening and the coach apply is worth an override.
    const differing = RULE_NAMES.filter(
      (name) => !/^usual|Ratio$/.test(name) && own[name] !== undefined && !agree(own[name], general[name]),
    );
    return differing.length > 0
      ? [[intent, Object.fromEntries(differing.map((name) => [name, own[name]]))]]
      : [];
  });
  return { general, intents: Object.fromEntries(overrides) };
}
