import type { Evidence } from './evidence.js';
import type { SignalReader, Signals } from './signals.js';

export interface Features extends Signals {
  rootSimilarity: number;
  /** How strongly the other good candidates link to it. */
  endorsement: number;
}

/**
 * Fitted to the links in two public vaults (see docs/accuracy.md), with a softmax loss that puts each linked note above the
 * unlinked candidates. Folders, popularity, the labels of links and expanding the query add nothing to these.
 */
const WEIGHTS: Features = {
  similarity: 0.6,
  phrases: 0.85,
  opening: 1.08,
  nameCovered: 0.74,
  nameWeight: 0.65,
  nameLengthLog: -0.29,
  exactMention: 0.12,
  phraseMention: 0.53,
  mentionRarity: 1.05,
  linkability: 0.89,
  mentionsQuery: 0.46,
  votes: 0.75,
  coCitation: 0.02,
  tags: 0.66,
  closeInTime: 1.72,
  lengthLog: -0.09,
  rootSimilarity: 2.32,
  endorsement: 1.31,
};
const FEATURE_NAMES = Object.keys(WEIGHTS) as (keyof Features)[];
/** For a link either way between the two notes. The fit cannot see it, since those links are its answers. */
const LINK_WEIGHT = 0.75;

const LEAST_SIMILARITY = 0.06;
const LEAST_SUPPORTED_SIMILARITY = 0.015;
/** A short query is never similar to a long note, so having this much of it is enough. */
const LEAST_COVERAGE = 0.5;

/** A date, a tag or a popular note's votes only order the notes that have a better reason to be there. */
function isWorthShowing(evidence: Evidence, { linkability, votes, exactMention }: Signals): boolean {
  const { similarity, coverage, citedWith, isLinkedFromQuery, linksToQuery } = evidence;
  if (similarity >= LEAST_SIMILARITY || coverage >= LEAST_COVERAGE || isLinkedFromQuery || linksToQuery)
    return true;
  if (exactMention * linkability >= 0.3 || citedWith.length >= 2) return true;
  return (
    similarity >= LEAST_SUPPORTED_SIMILARITY && (votes >= 0.5 || linkability > 0 || citedWith.length > 0)
  );
}

function firstImpression({ linksToQuery }: Evidence, signals: Signals): number {
  const { similarity, mentionRarity, votes } = signals;
  return 3 * similarity + mentionRarity + votes + 1.5 * Number(linksToQuery);
}

function featuresOf(candidates: Evidence[], reader: SignalReader): Map<Evidence, Features> {
  const read = candidates.map((evidence) => {
    const signals = reader.read(evidence);
    return { evidence, signals, impression: firstImpression(evidence, signals) };
  });
  const best = Math.max(...read.map(({ impression }) => impression));
  const endorsements = new Map<string, number>();
  for (const { evidence, impression } of read) {
    const share = Math.exp(impression - best) / Math.sqrt(evidence.linked.size);
    for (const path of evidence.linked) endorsements.set(path, (endorsements.get(path) ?? 0) + share);
  }
  return new Map(
    read.map(({ evidence, signals }) => [
      evidence,
      Object.assign(signals, {
        rootSimilarity: Math.sqrt(signals.similarity),
        endorsement: Math.sqrt(endorsements.get(evidence.entry.path) ?? 0),
      }),
    ]),
  );
}

/** Positive, or 0 for a weak match. */
export function scoresOf(candidates: Evidence[], reader: SignalReader): Map<Evidence, number> {
  const scores = new Map<Evidence, number>();
  for (const [evidence, features] of featuresOf(candidates, reader)) {
    const links = Number(evidence.isLinkedFromQuery) + Number(evidence.linksToQuery);
    const sum = FEATURE_NAMES.reduce((total, name) => total + WEIGHTS[name] * features[name], 0);
    scores.set(evidence, isWorthShowing(evidence, features) ? Math.exp(sum + LINK_WEIGHT * links) : 0);
  }
  return scores;
}
