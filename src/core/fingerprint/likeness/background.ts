import { sum } from '../../statistics.js';
import { Baseline } from './baseline.js';
import { FEATURE_KINDS, forEachFeature, type FeatureKind } from './features.js';
import { addTo, dot, unpackAmounts, unpackDirection } from './packed-vector.js';
import type { Sample } from './sample.js';

/** Aggregates over many writers. Each string but the keys has one character for each feature. */
export interface BackgroundData {
  /** For each kind, its keys joined by tabs. */
  features: Record<FeatureKind, string>;
  /** For each genre, the rates per token. */
  genres: string[];
  burstiness: string;
  /** The ways in which one writer's texts differ most from each other, and how much of each is taken out. */
  moods: { direction: string; damping: number }[];
  /** Points from people's prose to assistants'. */
  stockDirection: string;
}

export interface Feature {
  kind: FeatureKind;
  key: string;
}

/** The largest values that can be packed. */
export const LARGEST = { rate: 0.5, burstiness: 30 } as const;
const BLEND_ROUNDS = 40;
/** An even-handed blend would explain away some of the writer's own manner, so the nearest genre is favoured. */
const GENRE_SHARPNESS = 3;

export function asShares(weights: number[]): number[] {
  const total = sum(weights) || 1;
  return weights.map((weight) => weight / total);
}

export class Background {
  readonly features: Feature[] = [];
  readonly stockDirection: Float64Array;
  readonly genreCount: number;
  private readonly places = {} as Record<FeatureKind, Map<string, number>>;
  private readonly genres: Float64Array[];
  private readonly burstiness: Float64Array;
  private readonly moods: { direction: Float64Array; damping: number }[];

  constructor({ features, genres, burstiness, moods, stockDirection }: BackgroundData) {
    for (const kind of FEATURE_KINDS) {
      const keys = features[kind].split('\t');
      this.places[kind] = new Map(keys.map((key) => [key, this.features.push({ kind, key }) - 1]));
    }
    this.genres = genres.map((rates) => unpackAmounts(rates, LARGEST.rate));
    this.genreCount = genres.length;
    this.burstiness = unpackAmounts(burstiness, LARGEST.burstiness);
    this.moods = moods.map(({ direction, damping }) => ({ direction: unpackDirection(direction), damping }));
    this.stockDirection = unpackDirection(stockDirection);
  }

  get size(): number {
    return this.features.length;
  }

  count(prose: string): Sample {
    const { places } = this;
    const counts = new Float64Array(this.size);
    const tokens = forEachFeature(
      prose,
      (word) => places.common.has(word),
      (kind, key) => {
        const place = places[kind].get(key);
        if (place !== undefined) counts[place] = (counts[place] ?? 0) + 1;
      },
    );
    return { counts, tokens };
  }

  /** The share of each genre in the mixture that explains these counts best. */
  blendFor(counts: Float64Array): number[] {
    const totals = this.genres.map((rates) => rates.reduce((total, rate) => total + rate));
    let blend = asShares(totals.map(() => 1));
    for (let round = 0; round < BLEND_ROUNDS; round++) {
      const surprise = this.ratesOf(blend);
      for (let at = 0; at < surprise.length; at++) surprise[at] = (counts[at] ?? 0) / (surprise[at] ?? 1);
      const weights = this.genres.map(
        (rates, genre) => ((blend[genre] ?? 0) * dot(rates, surprise)) / (totals[genre] ?? 1),
      );
      blend = asShares(weights);
    }
    return blend;
  }

  baselineOf(blend: number[]): Baseline {
    const sharpened = asShares(blend.map((share) => share ** GENRE_SHARPNESS));
    return new Baseline(this.ratesOf(sharpened), this.burstiness);
  }

  /** A deviation with less of what changes with a writer's subject and mood. */
  steadied(deviation: Float64Array): Float64Array {
    const steady = deviation.slice();
    for (const { direction, damping } of this.moods)
      addTo(steady, direction, -damping * dot(deviation, direction));
    return steady;
  }

  /** Higher for wording that is more like assistants' than like people's. Only differences of it mean anything. */
  stockness({ counts }: Sample): number {
    let [along, total] = [0, 0];
    for (let at = 0; at < counts.length; at++) {
      const count = counts[at] ?? 0;
      if (count === 0 || this.features[at]?.kind === 'letters') continue;
      along += (this.stockDirection[at] ?? 0) * Math.sqrt(count);
      total += count;
    }
    return along / Math.sqrt(total || 1);
  }

  private ratesOf(blend: number[]): Float64Array {
    const rates = new Float64Array(this.size);
    this.genres.forEach((genre, index) => addTo(rates, genre, blend[index] ?? 0));
    return rates;
  }
}
