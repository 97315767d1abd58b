const ascending = (values: number[]): number[] => [...values].sort((a, b) => a - b);

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: number[]): number {
  const sorted = ascending(values);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** By nearest rank: the smallest value that `rank` in a hundred do not exceed. */
export function percentile(values: number[], rank: number): number {
  return ascending(values)[Math.ceil((values.length * rank) / 100) - 1] ?? 0;
}

export type CountsByKey = Record<string, number>;

export function increment(counts: CountsByKey, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function countEach(keys: string[]): CountsByKey {
  const counts: CountsByKey = {};
  for (const key of keys) increment(counts, key);
  return counts;
}

/** Changes `total`, and returns it. */
export function addInto(total: CountsByKey, counts: CountsByKey, weight = 1): CountsByKey {
  for (const [key, amount] of Object.entries(counts)) increment(total, key, amount * weight);
  return total;
}

export function pooledCounts(parts: (CountsByKey | undefined)[]): CountsByKey {
  return parts.reduce<CountsByKey>((total, counts = {}) => addInto(total, counts), {});
}

/** A whole number that is 0 only for none and 100 only for all, as those read as "never" and "always". */
export function percent(part: number, whole: number): number {
  if (part === 0) return 0;
  if (part === whole) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}

export function percentWhere<T>(items: T[], holds: (item: T) => boolean): number {
  return percent(items.filter(holds).length, items.length);
}
