import { UserError } from '../../user-error.js';
import { sum } from '../../statistics.js';
import type { Background } from './background.js';
import type { Baseline } from './baseline.js';
import { addTo, dot, lengthOf, scaled, unit, unpackDirection } from './packed-vector.js';
import { PIECE_CHARACTERS, piecesOf, SampleSum, USUAL_TOKENS, type Sample } from './sample.js';
import { sampledPartOf, unpackMarks } from './sampled-paragraphs.js';
import type { Signature } from './signature.js';

const LENGTH_EXPONENT = 0.25;
/** A longer text is measured in parts, since the score is calibrated only up to this length. */
const PART_CHARACTERS = 6000;
const LEAST_TOKENS_LEFT = 400;

/** What a text's score is worked out from. */
export interface Evidence {
  closeness: number;
  stockness: number;
  /** Of the text, or of each part of a long one. */
  tokens: number;
  /** Of the writing that it was held against. */
  knownTokens: number;
}

export interface Reading extends Evidence {
  parts: number;
  /** The whole text. */
  sample: Sample;
  /** The mean over the text's parts. */
  deviation: Float64Array;
}

/** The cosine, which grows with length, as it would be for a text of the usual length. `direction` has length 1. */
export function closeness(direction: Float64Array, deviation: Float64Array, tokens: number): number {
  const cosine = dot(direction, deviation) / (lengthOf(deviation) || 1);
  return cosine / (tokens / USUAL_TOKENS) ** LENGTH_EXPONENT;
}

interface Writing {
  /** Summed over the samples. */
  deviation: Float64Array;
  samples: number;
  tokens: number;
}

/** Holds texts against one writer. */
export class Likeness {
  /** Steadied, at length 1. */
  readonly direction: Float64Array;

  private constructor(
    readonly background: Background,
    readonly baseline: Baseline,
    private readonly writing: Writing,
    private readonly marks: ReadonlySet<string>,
  ) {
    this.direction = unit(background.steadied(writing.deviation));
  }

  static of(signature: Signature, background: Background): Likeness {
    const { direction, length, samples, tokens, blend, paragraphs } = signature;
    if (direction.length !== background.size || blend.length !== background.genreCount)
      throw new UserError('The fingerprint’s signature has been cut or changed. Make the fingerprint again.');
    const writing = { deviation: scaled(unpackDirection(direction), length), samples, tokens };
    return new Likeness(background, background.baselineOf(blend), writing, unpackMarks(paragraphs));
  }

  /** The deviation of the writer's average sample. */
  get usualDeviation(): Float64Array {
    return scaled(this.writing.deviation, 1 / this.writing.samples);
  }

  /** As it would be if no paragraph of `prose` had gone into the signature. */
  without(prose: string): Likeness {
    const sampled = sampledPartOf(prose, this.marks);
    if (!sampled) return this;
    const { background, baseline, writing } = this;
    const part = new SampleSum(background.size);
    for (const piece of piecesOf(sampled)) part.add(background.count(piece));
    if (writing.tokens - part.tokens < LEAST_TOKENS_LEFT) return this;
    // A short text was pooled with others, and made only its share of one sample.
    const share = Math.min(1, sampled.length / PIECE_CHARACTERS);
    const rest = {
      deviation: addTo(writing.deviation.slice(), baseline.deviationOfSum(part), -Math.sqrt(share)),
      samples: Math.max(1, writing.samples - share * part.samples),
      tokens: writing.tokens - part.tokens,
    };
    return new Likeness(background, baseline, rest, new Set());
  }

  read(prose: string): Reading {
    const { background } = this;
    const parts = piecesOf(prose || ' ', PART_CHARACTERS);
    if (parts.length === 1) return this.readWhole(background.count(parts[0] ?? ''));
    const sample = { counts: new Float64Array(background.size), tokens: 0 };
    const deviation = new Float64Array(background.size);
    const measured = parts.map((text) => {
      const part = background.count(text);
      const partDeviation = this.baseline.deviationOf(part);
      addTo(sample.counts, part.counts);
      sample.tokens += part.tokens;
      addTo(deviation, partDeviation, 1 / parts.length);
      return this.evidenceOf(part, partDeviation);
    });
    const meanOf = (key: keyof Evidence): number => sum(measured.map((part) => part[key])) / parts.length;
    return {
      closeness: meanOf('closeness'),
      stockness: meanOf('stockness'),
      tokens: meanOf('tokens'),
      knownTokens: this.writing.tokens,
      parts: parts.length,
      sample,
      deviation,
    };
  }

  private readWhole(sample: Sample): Reading {
    const deviation = this.baseline.deviationOf(sample);
    return { ...this.evidenceOf(sample, deviation), parts: 1, sample, deviation };
  }

  evidenceOf(sample: Sample, deviation = this.baseline.deviationOf(sample)): Evidence {
    return {
      closeness: closeness(this.direction, this.background.steadied(deviation), sample.tokens),
      stockness: this.background.stockness(sample),
      tokens: sample.tokens,
      knownTokens: this.writing.tokens,
    };
  }
}
