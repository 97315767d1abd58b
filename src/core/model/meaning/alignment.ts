import type { Claim } from './claims.js';
import type { PlacedTerm } from './phrases.js';

/** A term and the clause that it stands in. */
export interface Place {
  claim: Claim;
  term: PlacedTerm;
}

/** One term, in the original and in the reply. */
export type Pair = [given: Place, written: Place];

const keysOf = ({ terms }: Claim): Set<string> => new Set(terms.map(({ key }) => key));

/** Pairs the terms of two texts one to one, starting with the clauses that are most alike. */
export class Alignment {
  private readonly partners = new Map<PlacedTerm, Place>();

  constructor(
    readonly given: Claim[],
    readonly written: Claim[],
  ) {
    const writtenKeys = written.map(keysOf);
    const pairs = given.flatMap((one, index) => {
      const keys = [...keysOf(one)];
      return written.flatMap((other, otherIndex) => {
        const shared = keys.filter((key) => writtenKeys[otherIndex]?.has(key)).length;
        const likeness = shared / (one.terms.length + other.terms.length);
        return shared > 0 ? { one, other, likeness, distance: Math.abs(index - otherIndex) } : [];
      });
    });
    pairs.sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
    for (const { one, other } of pairs) this.pair(one, other);
  }

  partnerOf(term: PlacedTerm): Place | undefined {
    return this.partners.get(term);
  }

  /** For each of its terms that has a partner, the clause of that. */
  reachOf({ terms }: Claim): Claim[] {
    return terms.flatMap((term) => this.partnerOf(term)?.claim ?? []);
  }

  /** The clause of the other text that has most of its terms. */
  counterpartOf(claim: Claim): Claim | undefined {
    const reach = this.reachOf(claim);
    const countOf = (other: Claim): number => reach.filter((one) => one === other).length;
    return [...new Set(reach)].sort((a, b) => countOf(a) - countOf(b)).at(-1);
  }

  private pair(one: Claim, other: Claim): void {
    for (const term of one.terms) {
      if (this.partners.has(term)) continue;
      const partner = other.terms.find((free) => free.key === term.key && !this.partners.has(free));
      if (!partner) continue;
      this.partners.set(term, { claim: other, term: partner });
      this.partners.set(partner, { claim: one, term });
    }
  }
}
