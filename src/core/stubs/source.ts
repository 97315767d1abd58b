import { textAt, type Span } from '../text/span.js';
import type { LinkResolver } from '../note/link-resolver.js';
import { linksIn } from '../note/links.js';
import { passagesOf, type Passage } from '../note/passages.js';
import { LIST_MARK } from '../note/syntax.js';
import { titleOf } from './describe.js';
import { withoutExpansions } from './earlier-expansions.js';
import { excerptOf, lineStartOf } from './excerpt.js';
import type { GatheredPassage, VaultNote } from './expansion.js';

export interface ResolvedLink extends Span {
  path: string;
  /** What follows the `#`: a heading, or a block id with its `^`. */
  part?: string;
}

/** A passage that might be chosen. Within a role, a greater weight comes first. */
export interface Candidate extends GatheredPassage {
  weight: number;
}

const TASK = new RegExp(String.raw`^[\s>]*${LIST_MARK} \[(.)\]\s+$`, 'u');

type Verdict = Pick<Candidate, 'role' | 'reason' | 'isSuggested' | 'weight'>;

/** The links that the writer made to other notes. */
export function ownLinksOf({ path: from, text }: VaultNote, resolver: LinkResolver): ResolvedLink[] {
  return linksIn(withoutExpansions(text)).flatMap(({ start, end, target, part }) => {
    const path = resolver.resolve(target, from);
    return path && path !== from ? { start, end, path, part } : [];
  });
}

/** A note to quote from. */
export class Source {
  /** Has the offsets of the note. */
  readonly ownText: string;
  readonly passages: Passage[];
  readonly title: string;

  constructor(private readonly note: VaultNote) {
    this.ownText = withoutExpansions(note.text);
    this.title = titleOf(note);
    this.passages = passagesOf(this.ownText);
  }

  /** No candidate comes of a passage that cannot be read on its own. */
  candidates(passage: Passage, verdict: Verdict, focus?: number): Candidate[] {
    const span = excerptOf(this.ownText, passage, focus);
    if (!span) return [];
    const { path, text } = this.note;
    const taskMark = TASK.exec(text.slice(lineStartOf(text, passage.start), passage.start))?.[1];
    return [
      {
        path,
        title: this.title,
        heading: passage.heading,
        taskMark,
        ...span,
        text: textAt(text, span),
        ...verdict,
      },
    ];
  }

  /** The first thing that the given passages say, if they say it near their start. */
  opening(passages: Passage[], verdict: Verdict): Candidate[] {
    return passages
      .slice(0, 3)
      .flatMap((passage) => this.candidates(passage, verdict))
      .slice(0, 1);
  }
}
