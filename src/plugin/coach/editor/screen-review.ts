import type { EditorView } from '@codemirror/view';
import type { Finding } from '../../../core/coach/finding.js';
import type { WritingContext } from '../../../core/coach/profile.js';
import type { Review } from '../../../core/coach/review.js';
import { touches, type Span } from '../../../core/text/span.js';
import type { CoachedEarlyReview } from '../../../workflows/coach/review.js';
import { textOf } from './document-text.js';
import { addFindings, findingsIn, removeFinding, setFindings } from './findings-field.js';

/** What it needs of the review that it stands in for. */
interface WholeReview {
  review: (note: string, spans: Span[]) => Promise<CoachedEarlyReview | undefined>;
  isWanted: () => boolean;
  /** The underlines of an earlier result stay until the next. */
  hasResult: () => boolean;
  /** Without a word that is still being typed. */
  finished: (findings: Finding[]) => Finding[];
  onChange: () => void;
}

const keyOf = (rule: string, { start, end }: Span): string => `${rule} ${start} ${end}`;

/** The editor draws some way above and below the screen. Folded text is left out. */
function drawnSpans({ visibleRanges }: EditorView): Span[] {
  return visibleRanges.map(({ from, to }) => ({ start: from, end: to }));
}

function spansOnScreen(view: EditorView): Span[] {
  const { top, bottom } = view.scrollDOM.getBoundingClientRect();
  const { from } = view.lineBlockAtHeight(top - view.documentTop);
  const { to } = view.lineBlockAtHeight(bottom - view.documentTop);
  return drawnSpans(view)
    .map(({ start, end }) => ({ start: Math.max(start, from), end: Math.min(end, to) }))
    .filter(({ start, end }) => start < end);
}

/** Underlines what is on screen, wherever that goes, while the review of a long note is under way. */
export class ScreenReview {
  isFollowing = false;
  /** All that is underlined, until the note has its first result. It is a new object after each change. */
  soFar?: { note: string; findings: Finding[] };
  lessons: Review['lessons'] = {};
  context?: WritingContext;
  private looking?: Promise<void>;
  /** Counts what calls for another look. */
  private moves = 0;
  private timer?: number;

  constructor(
    private readonly view: EditorView,
    private readonly whole: WholeReview,
  ) {}

  /** Resolves once the screen has been looked at. */
  follow(): Promise<void> {
    this.isFollowing = true;
    const move = ++this.moves;
    if (!this.whole.isWanted()) this.withdraw();
    return (this.looking ??= this.look(move).finally(() => {
      this.looking = undefined;
      if (this.isFollowing && move !== this.moves) void this.follow();
    }));
  }

  /** It may be called during an update of the editor, when the layout cannot be read. */
  followScroll(): void {
    if (!this.isFollowing) return;
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      void this.follow();
    });
  }

  /** It leaves the underlines for the whole review to replace. */
  stop(): void {
    window.clearTimeout(this.timer);
    this.isFollowing = false;
    this.timer = this.soFar = this.context = undefined;
    this.lessons = {};
  }

  drop(finding: Finding): void {
    this.soFar &&= { ...this.soFar, findings: this.soFar.findings.filter((other) => other !== finding) };
  }

  private withdraw(): void {
    if (!this.soFar) return;
    this.soFar = undefined;
    this.view.dispatch({ effects: setFindings.of([]) });
    this.whole.onChange();
  }

  private async look(move: number): Promise<void> {
    const { view, whole } = this;
    const isWanted = (): boolean => this.isFollowing && whole.isWanted() && !view.composing;
    for (const spansOf of [spansOnScreen, drawnSpans]) {
      if (!isWanted() || move !== this.moves) return;
      const spans = spansOf(view);
      const { doc } = view.state;
      // The whole review meets the same failure, and tells of it.
      const review = await whole.review(textOf(doc), spans).catch(() => undefined);
      if (!review || !isWanted() || doc !== view.state.doc) return;
      this.show(review, spans);
    }
  }

  private show({ findings, unsettled, lessons, context }: CoachedEarlyReview, spans: Span[]): void {
    const { view, whole } = this;
    const shown = findingsIn(view.state);
    const shownKeys = new Set(shown.map((placed) => keyOf(placed.finding.rule, placed)));
    const foundKeys = new Set([...findings, ...unsettled].map((finding) => keyOf(finding.rule, finding)));
    const added = whole.finished(findings.filter((finding) => !shownKeys.has(keyOf(finding.rule, finding))));
    const mended = (whole.hasResult() ? [] : shown).filter(
      (placed) =>
        spans.some((span) => touches(span, placed)) && !foundKeys.has(keyOf(placed.finding.rule, placed)),
    );
    this.lessons = { ...lessons, ...this.lessons };
    this.context = context;
    const hasChanged = added.length + mended.length > 0;
    if (hasChanged) {
      view.dispatch({
        effects: [...mended.map(({ finding }) => removeFinding.of(finding)), addFindings.of(added)],
      });
    }
    const note = textOf(view.state.doc);
    if (whole.hasResult() || (!hasChanged && note === this.soFar?.note)) return;
    // A finding is known by its object, so each is moved to where its words are in this text.
    const all = findingsIn(view.state).map(({ finding, ...span }) => Object.assign(finding, span));
    this.soFar = { note, findings: all };
    whole.onChange();
  }
}
