import * as v from 'valibot';
import { PACKED_VECTOR } from './packed-vector.js';

/** Below this, two writers can no longer be told apart with any confidence. */
export const LEAST_WORDS_TO_JUDGE = 50;
/** Names the bundled background. A signature means nothing against another one. */
export const EDITION = 2;

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const direction = v.pipe(v.string(), v.regex(PACKED_VECTOR));

const Signature = v.object({
  edition: v.literal(EDITION),
  /** Of the sum of the samples' deviations, with one character for each feature of the background. */
  direction,
  length: positive,
  samples: positive,
  tokens: positive,
  /** The share of each genre of the background. */
  blend: v.array(v.pipe(finite, v.minValue(0))),
  /** The median closeness of the writer's own samples, each to a signature made without it. */
  ownCloseness: positive,
  /** The squared length of the writer's deviation, without what is due to chance. */
  distinctness: positive,
  ownStockness: finite,
  /** Checksums of the paragraphs that it was made from. Empty for messages. */
  paragraphs: v.string(),
});

/** How a writer's small words, marks and letters differ from other people's. No text can be read from it. */
export type Signature = v.InferOutput<typeof Signature>;

/** Made against another background. Its fingerprint's figures hold, but it cannot score a text. */
const OtherSignature = v.looseObject({
  edition: v.optional(v.pipe(v.number(), v.notValue(EDITION))),
  direction,
});

export type StoredSignature = Signature | v.InferOutput<typeof OtherSignature>;

export const canScore = (value: unknown): value is Signature => v.is(Signature, value);

export const isSignature = (value: unknown): value is StoredSignature =>
  canScore(value) || v.is(OtherSignature, value);
