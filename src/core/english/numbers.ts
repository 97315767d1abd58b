// Numbers as words.
const countedFrom = (first: number, step: number, words: string): [string, number][] =>
  words.split(/\s+/).map((word, index) => [word, first + index * step]);

/** The numbers below a hundred that are one word, with their values. */
export const SMALL_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...countedFrom(0, 1, 'zero one two three four five six seven eight nine'),
  ...countedFrom(10, 1, 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'),
  ...countedFrom(20, 10, 'twenty thirty forty fifty sixty seventy eighty ninety'),
]);

/** These multiply the number before them. */
export const MULTIPLIERS: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);

export function numberWordsBetween(least: number, most: number): string[] {
  return [...SMALL_NUMBERS].filter(([, value]) => value >= least && value <= most).map(([word]) => word);
}

/** The words that count several things. "One" and "zero" are too often no number. */
export const NUMBER_WORDS: ReadonlySet<string> = new Set([
  ...numberWordsBetween(2, 90),
  ...MULTIPLIERS.keys(),
]);
