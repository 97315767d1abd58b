import { RARE, rankOf } from '../english/lexicon/commonness.js';
import { Block } from '../english/nodes.js';
import { sentenceSpans } from '../english/sentence-spans.js';
import { findFrontmatter } from '../note/frontmatter.js';
import { textAt, type Span } from '../text/span.js';
import { isHeadingLine } from '../note/syntax.js';
import { leansOnContext, lineStartOf } from './excerpt.js';
import type { Stub } from './expansion.js';
import { couldBeFirstName, firstNamesOf, fullNamesOf, nameFinder } from './names.js';
import type { Candidate, Source } from './source.js';
import { countShownWords } from './stub.js';

/** By how sure it is that the passage is about the stub. At 0 it is not suggested. */
const WEIGHTS = { link: 4, fullName: 3, context: 2, word: 1.5, doubtful: 0 } as const;
const DEFINES = /^[*_]*(?: \([^)]*\))?(?::| (?:is|are|was|were|means|refers)\b)/;
const BEFORE_SUBJECT = /^[\s*_]*(?:(?:the|an?)\s[*_]*)?$/i;
/** In characters. It is enough to see whether a sentence has just ended. */
const LOOK_BACK = 120;

/** 2 if the passage says what the name is, 1 if a sentence begins with it or it is bold, and 0 if it comes up in passing. */
function prominence({ ownText }: Source, passage: Span, name: Span): number {
  const upToName = { start: Math.max(passage.start, name.start - LOOK_BACK), end: name.end };
  const before = ownText.slice(sentenceSpans(ownText, upToName).at(-1)?.start, name.start);
  if (!BEFORE_SUBJECT.test(before)) return Number(before.endsWith('**'));
  return 1 + Number(DEFINES.test(ownText.slice(name.end, passage.end)));
}

/** An everyday adjective, as "big" is in "big ships", turns up in passages on any subject. */
function isOnlyAdjective(name: string, passage: string): boolean {
  const word = name.toLowerCase();
  if (rankOf(word) === RARE) return false;
  // With its capital, the tagger would take the first word of a sentence for a name.
  const { children } = new Block({ kind: 'paragraph', level: 0, source: passage.toLowerCase() });
  const uses = children.flatMap(({ tokens }) => tokens.filter(({ lower }) => lower === word));
  return uses.length > 0 && uses.every(({ pos }) => pos === 'ADJ');
}

/** A whole sentence that stands on its own says more than a fragment. */
function merit(text: string): number {
  return Math.min(1, countShownWords(text) / 20) - Number(leansOnContext(text));
}

/** Whether one of two notes links to the other, or the search finds them related. */
export type Tie = 'linked' | 'related' | 'none';

/** Finds what other notes say about one stub. */
export class MentionFinder {
  private readonly findFullName;
  private readonly findAnyName;
  private readonly findFirstName;

  constructor(private readonly stub: Stub) {
    this.findFullName = nameFinder(fullNamesOf(stub));
    this.findAnyName = nameFinder(stub.names);
    this.findFirstName = nameFinder(firstNamesOf(stub));
  }

  isNamedInFull(text: string): boolean {
    return this.findFullName(text) !== undefined;
  }

  /** Whether the text has what may be the stub's first name, and nothing to show who is meant. */
  hasFirstNameAlone(text: string): boolean {
    const found = this.findFirstName(text);
    return found !== undefined && /^\P{Ll}/u.test(textAt(text, found)) && !this.isNamedInFull(text);
  }

  /** `links` lead from the source to the stub. A name of one word counts only where the notes have some tie. */
  mentionsIn(source: Source, links: Span[], tie: Tie): Candidate[] {
    const direct = source.passages.flatMap((passage) => {
      const link = links.find(({ start }) => passage.start <= start && start < passage.end);
      const found = link
        ? { name: link, weight: WEIGHTS.link, reason: 'Links here' }
        : this.nameIn(source, passage, tie);
      if (!found) return [];
      const { name, weight, reason } = found;
      const bonus = prominence(source, passage, name) + merit(textAt(source.ownText, passage));
      const isSuggested = weight > WEIGHTS.doubtful;
      return source.candidates(
        passage,
        { role: 'mention', reason, isSuggested, weight: weight + bonus },
        name.start,
      );
    });
    return [...direct, ...links.flatMap((link) => this.introducedBy(source, link))];
  }

  private nameIn(
    source: Source,
    passage: Span,
    tie: Tie,
  ): { name: Span; weight: number; reason: string } | undefined {
    const text = textAt(source.ownText, passage);
    const fullName = this.findFullName(text);
    const found = fullName ?? (this.stub.isPerson || tie === 'none' ? undefined : this.findAnyName(text));
    if (!found || this.hasFirstNameAlone(text)) return undefined;
    const name = { start: passage.start + found.start, end: passage.start + found.end };
    if (fullName) return { name, weight: WEIGHTS.fullName, reason: 'Names this note' };

    if (tie !== 'linked' && couldBeFirstName(textAt(text, found)) && this.stub.names.some(couldBeFirstName))
      return { name, weight: WEIGHTS.doubtful, reason: 'Has the name, but could mean a namesake' };
    const isRepeated = this.findAnyName(text.slice(found.end)) !== undefined;
    const isInTitle = this.findAnyName(source.title) !== undefined;
    const standing = prominence(source, passage, name);
    const isTopic = isOnlyAdjective(textAt(text, found), text)
      ? standing > 1
      : isRepeated || isInTitle || standing > 0;
    return isTopic && !leansOnContext(text)
      ? { name, weight: WEIGHTS.word, reason: 'Names this note' }
      : { name, weight: WEIGHTS.doubtful, reason: 'Names this note in passing' };
  }

  /** A link in a heading or a property says that what follows concerns the stub. */
  private introducedBy(source: Source, link: Span): Candidate[] {
    const { ownText, passages } = source;
    const isProperty = link.start < (findFrontmatter(ownText)?.end ?? 0);
    const isHeading =
      !isProperty && isHeadingLine(ownText.slice(lineStartOf(ownText, link.start), link.start));
    if (!isProperty && !isHeading) return [];
    const nextHeading = isHeading ? ownText.indexOf('\n#', link.end) : -1;
    const following = passages.filter(
      ({ start }) => start > link.end && (nextHeading === -1 || start < nextHeading),
    );
    const reason = isHeading ? 'Under a heading that links here' : 'Opens a note whose properties link here';
    return source.opening(following, { role: 'mention', reason, isSuggested: true, weight: WEIGHTS.context });
  }
}
