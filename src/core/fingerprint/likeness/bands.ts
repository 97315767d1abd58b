/** A text is like the writer from the first score on, and unlike them under the second. */
export const BANDS = { like: 65, unlike: 25 } as const;

export type Band = 'like' | 'undecided' | 'unlike';

/** Goes by the rounded score, which is the one shown. */
export function bandOf(score: number): Band {
  if (Math.round(score) < BANDS.unlike) return 'unlike';
  return Math.round(score) < BANDS.like ? 'undecided' : 'like';
}
