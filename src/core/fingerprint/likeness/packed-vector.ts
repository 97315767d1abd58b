const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MIDDLE = 31;
const AMOUNTS = { codeOfZero: 34, steps: 92 };

export const PACKED_VECTOR = /^[A-Za-z\d+/]+$/;

/**
 * One character for each value, finer near 0. Only the direction survives, not the length. With fewer `steps` on
 * each side of 0, it is coarser and compresses better.
 */
export function packDirection(vector: Float64Array, steps = MIDDLE): string {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const digitOf = (value: number): string =>
    DIGITS.charAt(MIDDLE + Math.sign(value) * Math.round(steps * Math.sqrt(Math.abs(value) / largest)));
  return Array.from(vector, digitOf).join('');
}

export function unpackDirection(packed: string): Float64Array {
  const steps = Float64Array.from(packed, (digit) => DIGITS.indexOf(digit) - MIDDLE);
  return unit(steps.map((step) => step * Math.abs(step)));
}

/** One character for each positive value up to `largest`. The steps are finer near 0. */
export function packAmounts(amounts: Float64Array, largest: number): string {
  const stepOf = (amount: number): number =>
    Math.round(AMOUNTS.steps * Math.cbrt(Math.min(1, amount / largest)));
  return Array.from(amounts, (amount) =>
    String.fromCharCode(AMOUNTS.codeOfZero + Math.max(1, stepOf(amount))),
  ).join('');
}

export function unpackAmounts(packed: string, largest: number): Float64Array {
  return Float64Array.from(
    packed,
    (code) => largest * ((code.charCodeAt(0) - AMOUNTS.codeOfZero) / AMOUNTS.steps) ** 3,
  );
}

/** Four running sums do not wait for each other, which makes them faster than one. */
export function dot(first: Float64Array, second: Float64Array): number {
  let [a, b, c, d, at] = [0, 0, 0, 0, 0];
  for (; at + 3 < first.length; at += 4) {
    a += (first[at] ?? 0) * (second[at] ?? 0);
    b += (first[at + 1] ?? 0) * (second[at + 1] ?? 0);
    c += (first[at + 2] ?? 0) * (second[at + 2] ?? 0);
    d += (first[at + 3] ?? 0) * (second[at + 3] ?? 0);
  }
  for (; at < first.length; at++) a += (first[at] ?? 0) * (second[at] ?? 0);
  return a + b + c + d;
}

export const lengthOf = (vector: Float64Array): number => Math.sqrt(dot(vector, vector));

export const scaled = (vector: Float64Array, factor: number): Float64Array =>
  addTo(new Float64Array(vector.length), vector, factor);

export const unit = (vector: Float64Array): Float64Array => scaled(vector, 1 / (lengthOf(vector) || 1));

/** Adds `factor` times `other` to `target`. */
export function addTo(target: Float64Array, other: Float64Array, factor = 1): Float64Array {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] ?? 0) + factor * (other[at] ?? 0);
  return target;
}
