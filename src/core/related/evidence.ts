import type { Corpus } from './corpus.js';
import type { Entry } from './entry.js';
import type { Mention } from './mentions.js';
import type { Likeness, TermVector } from './text-search.js';

const TEXT_CANDIDATES = 30;
/** The most similar notes vote for the notes that they link to. */
const VOTERS = 30;
const LINK_CANDIDATES = 25;
const BACKLINKS_READ = 200;
const NO_LINKS: ReadonlySet<string> = new Set();

/** What ties a note to the query. */
export interface Evidence extends Likeness {
  entry: Entry;
  mention?: Mention;
  mentionsQuery: boolean;
  /** The similarity of the similar notes that link to it, summed. */
  votes: number;
  /** The notes that it links to. */
  linked: ReadonlySet<string>;
  /** The notes that link to both. One with few links says more, and so adds more to `coCitation`. */
  citedWith: string[];
  coCitation: number;
  isLinkedFromQuery: boolean;
  linksToQuery: boolean;
}

class Gatherer {
  readonly found = new Map<Entry, Evidence>();
  private readonly measured = new Set<Evidence>();

  constructor(
    private readonly corpus: Corpus,
    private readonly query: Entry,
    private readonly vector: TermVector,
  ) {}

  /** Undefined for the query's own note. */
  on(path: string): Evidence | undefined {
    const entry = this.corpus.entries.get(path);
    if (!entry || path === this.query.path) return undefined;
    const evidence = this.found.get(entry) ?? {
      entry,
      similarity: 0,
      coverage: 0,
      mentionsQuery: false,
      votes: 0,
      linked: NO_LINKS,
      citedWith: [],
      coCitation: 0,
      isLinkedFromQuery: false,
      linksToQuery: false,
    };
    this.found.set(entry, evidence);
    return evidence;
  }

  note(path: string, change: (evidence: Evidence) => void): void {
    const evidence = this.on(path);
    if (evidence) change(evidence);
  }

  measure(candidates: Evidence[]): void {
    const fresh = candidates.filter((evidence) => !this.measured.has(evidence));
    const entries = fresh.map(({ entry }) => entry);
    const similarities = this.corpus.text.similarities(this.vector, entries);
    fresh.forEach((evidence, index) => {
      Object.assign(evidence, similarities[index]);
      evidence.linked = this.corpus.links.linkedFrom(evidence.entry);
      this.measured.add(evidence);
    });
  }

  followLinks(voters: Evidence[]): void {
    const { links } = this.corpus;
    for (const { linked, similarity } of voters) {
      for (const path of linked)
        this.note(path, (other) => (other.votes += similarity / Math.sqrt(linked.size)));
    }
    for (const path of links.linkedFrom(this.query))
      this.note(path, (other) => (other.isLinkedFromQuery = true));
    for (const citing of links.linkingTo(this.query.path, BACKLINKS_READ)) {
      this.note(citing.path, (other) => (other.linksToQuery = true));
      const linked = links.linkedFrom(citing);
      for (const path of linked) {
        this.note(path, (other) => {
          other.citedWith.push(citing.path);
          other.coCitation += 1 / Math.sqrt(linked.size);
        });
      }
    }
  }
}

export function bestBy(
  candidates: Iterable<Evidence>,
  score: (evidence: Evidence) => number,
  limit: number,
): Evidence[] {
  const scored = Array.from(candidates, (evidence) => ({ evidence, value: score(evidence) }));
  return scored
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value || (a.evidence.entry.path < b.evidence.entry.path ? -1 : 1))
    .slice(0, limit)
    .map(({ evidence }) => evidence);
}

/** The notes worth ranking: similar ones, mentioned ones, and those that links lead to. */
export function gatherEvidence(corpus: Corpus, query: Entry, vector: TermVector, limit: number): Evidence[] {
  const gatherer = new Gatherer(corpus, query, vector);
  const similar = corpus.text
    .candidates(vector, query.path, Math.max(TEXT_CANDIDATES, limit))
    .flatMap(({ path }) => gatherer.on(path) ?? []);
  gatherer.measure(similar);
  const voters = bestBy(similar, ({ similarity }) => similarity, VOTERS);
  gatherer.followLinks(voters);
  for (const [{ path }, mention] of corpus.mentions.in(query.words))
    gatherer.note(path, (evidence) => (evidence.mention = mention));

  const all = [...gatherer.found.values()];
  const candidates = [
    ...new Set([
      ...similar,
      ...bestBy(
        all,
        ({ mention }) => (mention ? mention.count * mention.name.words.length : 0),
        TEXT_CANDIDATES,
      ),
      ...bestBy(all, ({ votes, coCitation }) => votes + coCitation / 2, LINK_CANDIDATES),
      ...bestBy(
        all,
        (evidence) => Number(evidence.isLinkedFromQuery) + Number(evidence.linksToQuery),
        LINK_CANDIDATES,
      ),
    ]),
  ];
  gatherer.measure(candidates);
  for (const evidence of candidates)
    evidence.mentionsQuery = corpus.mentions.has(evidence.entry.words, query.names);
  return candidates;
}
