import { Corpus } from './corpus.js';
import { entryOf, type Entry } from './entry.js';
import { bestBy, gatherEvidence, type Evidence } from './evidence.js';
import { scoresOf } from './ranking.js';
import { SignalReader } from './signals.js';
import type { TermVector } from './text-search.js';

const TERMS_SHOWN = 6;

/** `path` alone is an indexed note, `text` alone a phrase, and both are a note as it is being written. */
export interface RelatedQuery {
  path?: string;
  text?: string;
  /** A part of the note to search for alone. The rest only tells which results are linked. */
  passage?: string;
}

export interface RelatedOptions {
  limit: number;
  /** Leaves out the notes that the query links to. */
  hideLinked?: boolean;
}

export interface RelatedNote {
  path: string;
  /** Comparable only among the results of one query. */
  score: number;
  /** The query links to it. */
  isLinked: boolean;
  /** It links to the query. */
  linksHere: boolean;
  /** Shared words in lower case, as the query writes them, the most telling first. */
  terms: string[];
  /** Its title or alias, if the query has those words. */
  mention?: string;
  /** Notes that link to both. */
  citedWith: string[];
  /** Shared tags, without those that much of the vault has. */
  tags: string[];
}

/** Finds related notes. After any changes it answers exactly as a fresh index of the same notes would. */
export class NoteIndex {
  private readonly corpus = new Corpus();

  /** Adds the note or replaces it. */
  set(path: string, text: string): void {
    this.corpus.set(path, text);
  }

  remove(path: string): void {
    this.corpus.remove(path);
  }

  /** The best first. Weak matches are left out, and an unknown path has none. */
  related({ path = '', text, passage }: RelatedQuery, options: RelatedOptions): RelatedNote[] {
    const { limit, hideLinked } = options;
    const { corpus } = this;
    const entry = text === undefined ? corpus.entries.get(path) : entryOf(path, text, corpus.vocabulary);
    if (!entry) return [];
    if (passage !== undefined) return this.relatedToPassage(entry, passage, options);
    // A phrase is looked for even if a template has it.
    const query = path ? { ...entry, words: corpus.boilerplate.without(entry.words) } : entry;
    const vector = corpus.text.vectorOf(query);
    const candidates = gatherEvidence(corpus, query, vector, limit);
    const scores = scoresOf(candidates, new SignalReader(corpus, query, vector, candidates));
    const scoreOf = (evidence: Evidence): number => scores.get(evidence) ?? 0;
    const wanted = candidates.filter(({ isLinkedFromQuery }) => !(hideLinked && isLinkedFromQuery));
    const spellings = this.spellingsIn(query);
    return bestBy(wanted, scoreOf, limit).map((evidence) => ({
      ...this.reasons(evidence, query, vector, spellings),
      score: scoreOf(evidence),
    }));
  }

  private relatedToPassage(
    note: Entry,
    passage: string,
    { limit, hideLinked }: RelatedOptions,
  ): RelatedNote[] {
    const linked = this.corpus.links.linkedFrom(note);
    return this.related({ text: passage }, { limit: limit + 1 + (hideLinked ? linked.size : 0) })
      .map((found) => ({ ...found, isLinked: linked.has(found.path) }))
      .filter(({ path, isLinked }) => path !== note.path && !(hideLinked && isLinked))
      .slice(0, limit);
  }

  /** By term, the form that is used first. */
  private spellingsIn({ words, names }: Entry): Map<number, string> {
    const { vocabulary } = this.corpus;
    const spellings = new Map<number, string>();
    for (const word of [...words, ...names.flatMap((name) => name.words)]) {
      const term = vocabulary.termOfWord[word] ?? 0;
      if (!spellings.has(term)) spellings.set(term, vocabulary.spelling(word));
    }
    return spellings;
  }

  private isTelling(tag: string): boolean {
    const { byTag, entries } = this.corpus;
    return byTag.get(tag).size <= Math.max(5, entries.size / 25);
  }

  private reasons(
    { entry, mention, citedWith, isLinkedFromQuery, linksToQuery }: Evidence,
    query: Entry,
    vector: TermVector,
    spellings: Map<number, string>,
  ): Omit<RelatedNote, 'score'> {
    const terms = this.corpus.text.sharedTerms(vector, entry).slice(0, TERMS_SHOWN);
    return {
      path: entry.path,
      isLinked: isLinkedFromQuery,
      linksHere: linksToQuery,
      terms: terms.map((term) => spellings.get(term) ?? ''),
      mention: mention?.isExact ? mention.name.written : undefined,
      citedWith,
      tags: entry.tags.filter((tag) => query.tags.includes(tag) && this.isTelling(tag)),
    };
  }
}

export interface IndexedNotes {
  related(path: string, limit: number): RelatedNote[];
  /** For a phrase, or any text that is not one of the notes. */
  search(text: string, limit: number): RelatedNote[];
  /** Adds the note or replaces it. */
  set(path: string, text: string): void;
  remove(path: string): void;
}

export function indexNotes(notes: Iterable<{ path: string; text: string }>): IndexedNotes {
  const index = new NoteIndex();
  for (const { path, text } of notes) index.set(path, text);
  return {
    related: (path, limit = 10) => index.related({ path }, { limit }),
    search: (text, limit = 10) => index.related({ text }, { limit }),
    set: (path, text) => index.set(path, text),
    remove: (path) => index.remove(path),
  };
}
