import { applyEdits, type Edit } from '../../text/edits.js';
import { readSlides } from '../read/slides.js';
import type { Syntax } from '../slide.js';
import { COMMON_LIMITS, type DeckRules } from '../style/rules.js';
import {
  CHANGE_KINDS,
  type ChangeKind,
  type Departure,
  type PaddingFinder,
  type Subject,
} from './departure.js';
import { longBullets, longTitle } from './length.js';
import { manyBullets } from './split.js';
import { speakerNotes } from './notes.js';
import { bulletWording, titleWording } from './wording.js';
import { canAddSlides, followingSlide, joinSlides } from './write.js';

const MOST_CHANGES = 3;

/** The checks of one kind run one after another, each on the result of the one before. */
const CHECKS: Record<ChangeKind, ((subject: Subject) => Departure[])[]> = {
  title: [longTitle, titleWording],
  'number of bullets': [manyBullets],
  'bullet length': [longBullets],
  // Twice, since a period may be due where an emoji has just gone.
  phrasing: [bulletWording, bulletWording],
  'speaker notes': [speakerNotes],
};

/** A slide without bullets, such as a cover, is left as it is. */
export function departuresOf(subject: Subject): Departure[] {
  const checks = new Set(Object.values(CHECKS).flat());
  return subject.slide.bullets.length > 0 ? [...checks].flatMap((check) => check(subject)) : [];
}

export interface Tightening {
  /** One slide or several, with lines that end in LF. */
  text: string;
  changes: { kind: ChangeKind; reasons: string[] }[];
  /** What still departs from the rules. */
  left: string[];
}

function withoutOverlaps(edits: Edit[]): Edit[] {
  let end = -1;
  return edits
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .filter((edit) => edit.start >= end && (end = edit.end) >= 0);
}

/** A slide and those that have been split from it. */
class Workbench {
  private pieces: string[];

  constructor(
    text: string,
    private readonly syntax: Syntax,
    private readonly rules: DeckRules,
    private readonly findPadding: PaddingFinder,
  ) {
    this.pieces = [text];
  }

  /** Gives the reasons for what it changed. */
  apply(check: (subject: Subject) => Departure[]): string[] {
    const reasons: string[] = [];
    this.pieces = this.pieces.flatMap((piece) => {
      const subject = this.subjectOf(piece);
      const mendable = subject?.slide.bullets.length
        ? check(subject).filter((departure) => this.canMend(departure))
        : [];
      reasons.push(...mendable.map(({ message }) => message));
      return subject && mendable.length > 0 ? this.mend(subject, mendable) : piece;
    });
    return reasons;
  }

  result(): Pick<Tightening, 'text' | 'left'> {
    const subjects = this.pieces.flatMap((piece) => this.subjectOf(piece) ?? []);
    const left = subjects
      .flatMap((subject) => departuresOf({ ...subject, findPadding: undefined }))
      .map(({ message }) => message);
    return { text: joinSlides(this.pieces, this.syntax), left: [...new Set(left)] };
  }

  private subjectOf(note: string): Subject | undefined {
    const [slide] = readSlides(note, this.syntax);
    const { syntax, rules, findPadding } = this;
    return slide && { note, slide, syntax, rules, fallback: COMMON_LIMITS, findPadding };
  }

  private canMend({ edits, toSlides }: Departure): boolean {
    return edits !== undefined && (toSlides === undefined || canAddSlides(this.syntax));
  }

  private mend({ note, slide }: Subject, departures: Departure[]): string[] {
    const edited = applyEdits(note, withoutOverlaps(departures.flatMap(({ edits = [] }) => edits))).trim();
    const parts = departures.flatMap(({ toSlides = [] }) => toSlides);
    return [edited, ...parts.map((part) => followingSlide(note, slide, part))];
  }
}

/** `text` is one slide, with lines that end in LF. */
export function tightenSlide(
  text: string,
  syntax: Syntax,
  rules: DeckRules,
  findPadding: PaddingFinder,
  mostChanges = MOST_CHANGES,
): Tightening {
  const bench = new Workbench(text, syntax, rules, findPadding);
  const changes: Tightening['changes'] = [];
  for (const kind of CHANGE_KINDS) {
    if (changes.length === mostChanges) break;
    const reasons = [...new Set(CHECKS[kind].flatMap((check) => bench.apply(check)))];
    if (reasons.length > 0) changes.push({ kind, reasons });
  }
  return { ...bench.result(), changes };
}
