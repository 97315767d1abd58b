import { source } from './source.mjs';

const QUOTAS = { common: 600, word: 700, pair: 2200, opener: 200, letters: 5000 };
/** A feature that fewer writers use could be a name or a subject. */
const LEAST_WRITERS = 8;
/** Of the words between these ranks, only those that are mostly no nouns count. Rarer ones tell of the subject. */
const WORD_RANKS = { common: 400, most: 5000 };
const NAMING_TAGS = ['NOUN', 'PROPN', 'NUM'];
const TEXTS_TAGGED = 6;
const CONTRACTION = /n't$|'(?:m|re|ve|ll|d)$|^(?:it|that|there|here|let|what|he|she)'s$/;

const isCommon = (word) => CONTRACTION.test(word) || source.rankOf(word) < WORD_RANKS.common;

/** For each word, how many more times it was tagged as something else than as a noun, name or number. */
function leadsOverNouns(writers) {
  const leads = new Map();
  for (const text of writers.flatMap(({ pieces }) =>
    pieces.filter((_, at) => at % 3 === 0 || at < TEXTS_TAGGED),
  )) {
    for (const { sentences } of source.paragraphsOf(source.outlineOf(text).blocks)) {
      const tokens = sentences.flat();
      source.tag(tokens);
      for (const { lower, pos } of tokens)
        leads.set(lower, (leads.get(lower) ?? 0) + (NAMING_TAGS.includes(pos) ? -1 : 1));
    }
  }
  return leads;
}

/** For each kind, the keys that stand in the most pieces. Each genre counts alike. */
export function chooseFeatures(writers) {
  const usage = Object.fromEntries(source.FEATURE_KINDS.map((kind) => [kind, new Map()]));
  for (const writer of writers) {
    const genre = writers.filter(({ corpus }) => corpus === writer.corpus);
    const weight = 1 / source.sum(genre.map(({ pieces }) => pieces.length));
    for (const piece of writer.pieces) {
      source.forEachFeature(piece, isCommon, (kind, key) => {
        const use = usage[kind].get(key) ?? { weight: 0, writers: new Set(), corpora: new Set() };
        if (use.lastPiece === piece) return;
        use.lastPiece = piece;
        use.weight += weight;
        use.writers.add(writer);
        use.corpora.add(writer.corpus);
        usage[kind].set(key, use);
      });
    }
  }
  const leads = leadsOverNouns(writers);
  const isTopicFree = (word, { corpora }) =>
    corpora.size > 2 && leads.get(word) > 0 && source.rankOf(word) < WORD_RANKS.most;
  const keysOf = (kind) =>
    [...usage[kind]]
      .filter(([key, use]) => use.writers.size >= LEAST_WRITERS && (kind !== 'word' || isTopicFree(key, use)))
      .sort(([, a], [, b]) => b.weight - a.weight)
      .slice(0, QUOTAS[kind])
      .map(([key]) => key)
      .sort();
  return Object.fromEntries(source.FEATURE_KINDS.map((kind) => [kind, keysOf(kind).join('\t')]));
}
