import type { Fingerprint, StyleProfile } from './fingerprint.js';

/** The fingerprint without the keys that only Idiolect reads. */
export function specJson(fingerprint: Fingerprint): StyleProfile {
  const { version, createdAt, sampleCount, totalWords, vocabulary, sentenceStructure, tone, formatting } =
    fingerprint;
  return { version, createdAt, sampleCount, totalWords, vocabulary, sentenceStructure, tone, formatting };
}
