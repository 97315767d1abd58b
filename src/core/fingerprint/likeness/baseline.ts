import { addTo } from './packed-vector.js';
import { expectedRoot } from './poisson.js';
import { SampleSum, USUAL_TOKENS, type Sample } from './sample.js';

/** Keeps a feature that the background has hardly seen from deciding alone. */
const VARIANCE_FLOOR = 5e-5;

/** The variance of the root of a rate, in a piece of the usual length, if each use were a matter of chance. */
export function chanceVariance(rate: number): number {
  const mean = rate * USUAL_TOKENS;
  return (mean - expectedRoot(mean) ** 2) / USUAL_TOKENS;
}

/** What writers of one kind of text do on average. */
export class Baseline {
  private readonly spreads: Float64Array;
  private readonly expectations = new Map<number, Float64Array>();

  /** For each feature: its rate per token, and how many times more than by chance it is taken to vary within one writer. */
  constructor(
    readonly rates: Float64Array,
    burstiness: Float64Array,
  ) {
    this.spreads = rates.map((rate, at) =>
      Math.sqrt((burstiness[at] ?? 1) * chanceVariance(rate) + VARIANCE_FLOOR),
    );
  }

  /** For each feature, by how many spreads the samples differ from the baseline, summed over the samples. */
  deviationOfSum({ roots, lengths }: SampleSum): Float64Array {
    const deviation = roots.slice();
    for (const [tokens, samples] of lengths) addTo(deviation, this.expectedRoots(tokens), -samples);
    for (let at = 0; at < deviation.length; at++)
      deviation[at] = (deviation[at] ?? 0) / (this.spreads[at] ?? 1);
    return deviation;
  }

  deviationOf(sample: Sample): Float64Array {
    return this.deviationOfSum(new SampleSum(this.rates.length).add(sample));
  }

  private expectedRoots(tokens: number): Float64Array {
    const roots =
      this.expectations.get(tokens) ??
      this.rates.map((rate) => expectedRoot(rate * tokens) / Math.sqrt(tokens));
    this.expectations.set(tokens, roots);
    return roots;
  }
}
