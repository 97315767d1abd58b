import { textAt } from '../text/span.js';
import { listed } from '../text/words.js';
import type { LinkResolver } from '../note/link-resolver.js';
import type { RelatedNote } from '../related/note-index.js';
import type { Passage } from '../note/passages.js';
import { arrange } from './arrange.js';
import { leansOnContext } from './excerpt.js';
import type { Expansion, Stub, VaultNote } from './expansion.js';
import { MentionFinder } from './mentions.js';
import { nameFinder } from './names.js';
import { ownLinksOf, Source, type Candidate, type ResolvedLink } from './source.js';
import { countShownWords } from './stub.js';

/** How many shared words get a related passage offered, and suggested with and without links that bear it out. */
const TERMS = { least: 2, besideLinks: 4, alone: 5 } as const;
/** A shorter related passage is seldom a thought. */
const LEAST_WORDS = 15;

/** A note's passages, those that say most about the words first. */
export type PassageRanker = (note: string, words: string[]) => Passage[];

const comparable = (heading = ''): string =>
  heading
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The block or section that the link points to, or else the note's opening. */
function linkedPassage(source: Source, { part }: ResolvedLink, rank: number): Candidate[] {
  const passages = source.passages.filter((passage) => {
    if (!part) return true;
    if (part.startsWith('^')) return textAt(source.ownText, passage).trimEnd().endsWith(part);
    return comparable(passage.heading) === comparable(part.split('#').at(-1));
  });
  return source.opening(passages, {
    role: 'linked',
    reason: 'Linked from this note',
    isSuggested: true,
    weight: -rank,
  });
}

function relatedPassage(
  source: Source,
  { terms, citedWith, isLinked, linksHere }: RelatedNote,
  rank: number,
  rankPassages: PassageRanker,
): Candidate[] {
  const enough = isLinked || linksHere || citedWith.length > 0 ? TERMS.besideLinks : TERMS.alone;
  const finders = terms.map((term) => ({ term, find: nameFinder([term]) }));
  const candidates = rankPassages(source.ownText, terms)
    .slice(0, 3)
    .flatMap((passage) => {
      const focus =
        finders.map(({ find }) => find(textAt(source.ownText, passage))).find(Boolean)?.start ?? 0;
      return source.candidates(
        passage,
        { role: 'related', reason: '', isSuggested: false, weight: -rank },
        passage.start + focus,
      );
    });
  const explained = candidates.flatMap((candidate) => {
    const shared = finders.filter(({ find }) => find(candidate.text)).map(({ term }) => term);
    if (shared.length < TERMS.least) return [];
    const isSuggested =
      shared.length >= enough &&
      countShownWords(candidate.text.replace(/\$[^$]*\$/g, '')) >= LEAST_WORDS &&
      !leansOnContext(candidate.text);
    return { ...candidate, isSuggested, reason: `Shares ${listed(shared.slice(0, 4))}` };
  });
  return [explained.find(({ isSuggested }) => isSuggested) ?? explained[0] ?? []].flat();
}

/** Is shown the notes of a vault one by one, and keeps what they say about the stub. Every passage is a span of one of them. */
export class Gatherer {
  private readonly finder: MentionFinder;
  private readonly outgoing: ResolvedLink[];
  private readonly candidates: Candidate[] = [];

  constructor(
    private readonly stub: Stub,
    private readonly related: readonly RelatedNote[],
    private readonly resolver: LinkResolver,
    private readonly rankPassages: PassageRanker,
  ) {
    this.finder = new MentionFinder(stub);
    this.outgoing = ownLinksOf(stub, resolver);
  }

  read(note: VaultNote, isNotePrivate: (note: VaultNote) => boolean): void {
    const { stub, finder, outgoing, related } = this;
    if (note.path === stub.path) return;
    const backlinks = ownLinksOf(note, this.resolver).filter(({ path }) => path === stub.path);
    const links = outgoing.filter(({ path }) => path === note.path);
    const rank = related.findIndex(({ path }) => path === note.path);
    const tie = backlinks.length + links.length > 0 ? 'linked' : rank === -1 ? 'none' : 'related';
    if (tie === 'none' && !finder.isNamedInFull(note.text)) return;

    const source = new Source(note);
    const isPrivate = isNotePrivate(note);
    // Shared words show nothing about a person.
    const match = stub.isPerson ? undefined : related[rank];
    const others = [
      ...links.flatMap((link) => linkedPassage(source, link, outgoing.indexOf(link))),
      ...(match ? relatedPassage(source, match, rank, this.rankPassages) : []).filter(
        ({ text }) => !finder.hasFirstNameAlone(text),
      ),
    ];
    for (const candidate of [...finder.mentionsIn(source, backlinks, tie), ...others])
      this.candidates.push(isPrivate ? { ...candidate, isPrivate, isSuggested: false } : candidate);
  }

  expansion(): Expansion {
    return arrange(this.stub, this.candidates);
  }
}
