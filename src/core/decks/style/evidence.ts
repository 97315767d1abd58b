import { addInto, type CountsByKey } from '../../statistics.js';

/** What some slides showed. */
export interface Evidence {
  /** By feature, the slides that had anything to show. `slides` counts them all. */
  samples: CountsByKey;
  /** Weighted, so an edited slide counts for more here, and for one sample still. */
  counts: CountsByKey;
}

/** Before a feature of a kept slide, it marks what the user's own edit brought about. */
export const CHANGED = 'new.';

export const noEvidence = (): Evidence => ({ samples: {}, counts: {} });

export function combined(all: Evidence[]): Evidence {
  const total = noEvidence();
  for (const { samples, counts } of all) {
    addInto(total.samples, samples);
    addInto(total.counts, counts);
  }
  return total;
}
