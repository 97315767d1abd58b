// Counts under keys of the form `feature:value`, such as `bullets:4`.
// They add up, so slides can be pruned without losing what they showed.
import { sum, type CountsByKey } from '../../statistics.js';

/** The counts of one feature, by its values. */
export function valuesOf(counts: CountsByKey, feature: string): [value: string, amount: number][] {
  const prefix = `${feature}:`;
  return Object.entries(counts).flatMap(([key, amount]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), amount]] : [],
  );
}

export function quantile(counts: CountsByKey, feature: string, share: number): number | undefined {
  const values = valuesOf(counts, feature).sort(([a], [b]) => Number(a) - Number(b));
  let left = share * sum(values.map(([, amount]) => amount));
  const [value] = values.find(([, amount]) => (left -= amount) <= 1e-9) ?? [];
  return value === undefined ? undefined : Number(value);
}

/** The value that makes up at least this share of the feature. */
export function prevailing(counts: CountsByKey, feature: string, share: number): string | undefined {
  const values = valuesOf(counts, feature);
  const total = sum(values.map(([, amount]) => amount));
  return values.find(([, amount]) => amount >= share * total)?.[0];
}
