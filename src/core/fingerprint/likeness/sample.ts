import { addTo } from './packed-vector.js';

/** The length, in words and marks, of the pieces that the background was fitted on. */
export const USUAL_TOKENS = 250;
/** About that many tokens. */
export const PIECE_CHARACTERS = 1400;
/** Lengths within a tenth of each other are taken as one. */
const LENGTH_STEPS = 10;

/** One stretch of prose, counted. */
export interface Sample {
  /** For each feature of the background. */
  counts: Float64Array;
  tokens: number;
}

/** Equal shares of about `characters`, each cut at the next white space. */
export function piecesOf(prose: string, characters = PIECE_CHARACTERS): string[] {
  const share = Math.ceil(prose.length / Math.max(1, Math.round(prose.length / characters)));
  return prose.match(new RegExp(`[^]{1,${share || 1}}\\S{0,50}`, 'g')) ?? [];
}

/** Samples added up, in memory that does not grow with them. */
export class SampleSum {
  /** For each feature, the sum of the square roots of its rates. The root keeps a burst from counting in full. */
  readonly roots: Float64Array;
  /** How many samples there are of each length. */
  readonly lengths = new Map<number, number>();
  samples = 0;
  tokens = 0;

  constructor(size: number) {
    this.roots = new Float64Array(size);
  }

  add({ counts, tokens }: Sample): this {
    const { roots } = this;
    for (let at = 0; at < roots.length; at++) {
      const count = counts[at];
      if (count) roots[at] = (roots[at] ?? 0) + Math.sqrt(count / tokens);
    }
    this.addLength(Math.exp(Math.round(LENGTH_STEPS * Math.log(tokens)) / LENGTH_STEPS), 1);
    this.tokens += tokens;
    return this;
  }

  addAll({ roots, lengths, tokens }: SampleSum): void {
    addTo(this.roots, roots);
    for (const [length, samples] of lengths) this.addLength(length, samples);
    this.tokens += tokens;
  }

  private addLength(length: number, samples: number): void {
    this.lengths.set(length, (this.lengths.get(length) ?? 0) + samples);
    this.samples += samples;
  }
}
