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

export function tallyOf(names: string[]): Record<string, number> {
  const tally: Record<string, number> = {};
  for (const name of names) tally[name] = (tally[name] ?? 0) + 1;
  return tally;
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
