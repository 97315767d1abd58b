import { percent } from '../statistics.js';
import type { Cluster } from './voice-profile.js';
import { NO_PATTERN } from '../messages/markers.js';

export const CLUSTERS_REPORTED = 3;

/** Ties go by key, so that the order in which accounts answered cannot change the result. */
function groupsBySize(patterns: string[], keyOf: (pattern: string) => string): string[][] {
  const groups = new Map<string, string[]>();
  for (const pattern of patterns) {
    const group = groups.get(keyOf(pattern)) ?? [];
    group.push(pattern);
    groups.set(keyOf(pattern), group);
  }
  return [...groups]
    .sort(([keyA, a], [keyB, b]) => b.length - a.length || (keyA < keyB ? -1 : 1))
    .map(([, group]) => group);
}

/** Patterns that differ only in case or punctuation are one cluster. */
export function clusterKey(pattern: string): string {
  return pattern.toLowerCase().replace(/[^\p{L}<>]+/gu, '');
}

/** The commonest clusters, each in its commonest spelling. Undefined stands for a message without one. */
export function topClusters(patterns: (string | undefined)[]): Cluster[] {
  const named = patterns.map((pattern) => pattern ?? NO_PATTERN);
  return groupsBySize(named, clusterKey)
    .slice(0, CLUSTERS_REPORTED)
    .map((group) => ({
      pattern: groupsBySize(group, String)[0]?.[0] ?? NO_PATTERN,
      percent: percent(group.length, patterns.length),
    }));
}
