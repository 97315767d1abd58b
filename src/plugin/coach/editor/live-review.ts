import type { EditorView, PluginValue, ViewUpdate } from '@codemirror/view';
import { editorInfoField } from 'obsidian';
import type { Finding } from '../../../core/coach/finding.js';
import type { Occasion } from '../../../core/coach/learning/new-events.js';
import type { Lesson } from '../../../core/coach/lesson.js';
import type { ReportMode } from '../../../core/coach/report/markdown-report.js';
import type { Span } from '../../../core/text/span.js';
import { messageOf } from '../../../core/user-error.js';
import type { CoachedReview } from '../../../workflows/coach/review.js';
import type { Coach } from '../coach.js';
import { cardField, keepingCard, setCard } from './card-field.js';
import { textOf } from './document-text.js';
import { setFindings } from './findings-field.js';
import { isCellEditor } from './rendered.js';
import { ScreenReview } from './screen-review.js';

/** A review that the user asked for. It is kept up to date until they end it or leave the note. */
export interface ReviewRequest {
  /** Missing if the length of the text is to decide. */
  mode?: ReportMode;
  selection?: Span;
  /** Of its event in the history, once that is written. */
  id?: string;
}

export interface Result {
  /** The text that was reviewed. */
  note: string;
  review: CoachedReview;
}

const PAUSE_IN_TYPING = 400;
/** In characters. A shorter note is reviewed whole in about the time that a screen of it would take. */
const LONG_NOTE = 6000;
let editorsSeen = 0;

/** Keeps the findings of one editor up to date. */
export class LiveReview implements PluginValue {
  request?: ReviewRequest;
  result?: Result;
  /** While a selection is reviewed: the findings in the rest of the note, unless quiet mode hides them. */
  elsewhere?: Finding[];
  /** Why there is no result. */
  problem?: string;
  /** In whole percent, while a long review is under way. */
  percentDone?: number;
  /** Underlines what is on screen until that review ends. */
  readonly screen: ScreenReview;

  /** Its note is gone from the editor. `view` and `path` may by now be those of the tab's next note. */
  isDestroyed = false;

  readonly key = `editor ${++editorsSeen}`;
  private readonly stopListening: () => void;
  private timer?: number;
  /** Counts what makes a review out of date, so that a late reply can be told. */
  private version = 0;
  private reviewedVersion = -1;
  private running?: { version: number; stopper: AbortController; ended: Promise<void> };
  private typedAt?: number;
  private isHoldingBack = false;

  constructor(
    readonly view: EditorView,
    readonly coach: Coach,
  ) {
    this.screen = new ScreenReview(view, {
      review: (note, spans) =>
        coach.reviewEarly(this.path ?? '', note, { key: this.key, mode: this.depth(), spans }),
      isWanted: () => this.isShowing && !this.request?.selection,
      hasResult: () => this.result !== undefined,
      finished: (findings) => this.finished(findings),
      onChange: () => coach.findingsChanged.notify(),
    });
    this.stopListening = coach.standardsChanged.add(() => this.invalidate(0));
    this.schedule(0);
  }

  get path(): string | undefined {
    return this.view.state.field(editorInfoField, false)?.file?.path;
  }

  get occasion(): Occasion {
    const context = this.screen.context ?? this.result?.review.aims.context;
    return { path: this.path, context, review: this.request?.id };
  }

  /** Whether findings are shown. In quiet mode they wait for a request. */
  get isShowing(): boolean {
    return this.request !== undefined || this.coach.context.settings().underline !== 'quiet';
  }

  update({
    docChanged,
    selectionSet,
    changes,
    state,
    transactions,
    focusChanged,
    geometryChanged,
    viewportChanged,
  }: ViewUpdate): void {
    if (viewportChanged && !docChanged) this.screen.followScroll();
    if (docChanged) {
      const selection = this.request?.selection;
      if (this.request && selection) {
        this.request.selection = {
          start: changes.mapPos(selection.start, -1),
          end: changes.mapPos(selection.end, 1),
        };
      }
      const isTyping = transactions.some((transaction) => transaction.isUserEvent('input.type'));
      this.typedAt = isTyping ? state.selection.main.head : undefined;
      this.invalidate(PAUSE_IN_TYPING);
    } else if (selectionSet && this.isHoldingBack) {
      this.typedAt = undefined;
      this.isHoldingBack = false;
      this.invalidate(0);
    } else if ((focusChanged || geometryChanged) && this.timer === undefined) {
      this.schedule(0);
    }
  }

  destroy(): void {
    this.isDestroyed = true;
    this.result = undefined;
    this.running?.stopper.abort();
    this.screen.stop();
    window.clearTimeout(this.timer);
    this.stopListening();
  }

  /** Starts, changes or ends the requested review. Gives its result, or undefined if `problem` says why not. */
  async ask(request: ReviewRequest | undefined): Promise<Result | undefined> {
    this.view.dispatch({ effects: setCard.of(undefined) });
    this.request = request;
    this.typedAt = undefined;
    this.version++;
    return this.current();
  }

  /** A result for the text as it is now. */
  async current(): Promise<Result | undefined> {
    while (this.reviewedVersion !== this.version && !this.isDestroyed) await this.refresh();
    return this.result;
  }

  lessonOf({ rule }: Finding): Lesson | undefined {
    return this.screen.lessons[rule] ?? this.result?.review.lessons[rule];
  }

  /** Takes a finding out of the result at once, without waiting for the next review. */
  drop(finding: Finding): void {
    const { review } = this.result ?? {};
    if (review) review.findings = review.findings.filter((other) => other !== finding);
    this.elsewhere = this.elsewhere?.filter((other) => other !== finding);
    this.screen.drop(finding);
    this.coach.findingsChanged.notify();
  }

  private invalidate(delay: number): void {
    this.version++;
    this.schedule(delay);
  }

  private schedule(delay: number): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    if (this.reviewedVersion === this.version || this.isDestroyed) return;
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      // Redrawing underlines would break off a composition. A hidden tab is reviewed when it is next shown.
      if (this.view.composing) this.schedule(PAUSE_IN_TYPING);
      else if (this.view.dom.offsetParent && !isCellEditor(this.view)) void this.refresh();
    }, delay);
  }

  /** A review that is out of date is stopped. What it has read is not read again. */
  private refresh(): Promise<void> {
    if (this.running && this.running.version !== this.version) this.running.stopper.abort();
    if (this.running) return this.running.ended;
    const { version } = this;
    const stopper = new AbortController();
    const ended = this.reviewOnce(version, stopper.signal).finally(() => {
      this.running = undefined;
      if (this.timer === undefined) this.schedule(0);
    });
    this.running = { version, stopper, ended };
    return ended;
  }

  /** A review that has only an edit to read shows no progress, and the last result stands until it ends. */
  private showProgress(share: number): void {
    if (share === 1 && !this.screen.isFollowing) return;
    const percent = Math.min(99, Math.floor(100 * share));
    if (percent === this.percentDone) return;
    this.percentDone = percent;
    if (!this.screen.isFollowing) void this.screen.follow();
    this.coach.findingsChanged.notify();
  }

  private async reviewOnce(version: number, signal: AbortSignal): Promise<void> {
    const isLong = this.view.state.doc.length > LONG_NOTE;
    if (isLong && (!this.result || this.screen.isFollowing)) await this.screen.follow();
    if (version !== this.version || this.isDestroyed) return;

    const { path } = this;
    const note = textOf(this.view.state.doc);
    const onProgress = isLong ? (share: number): void => this.showProgress(share) : undefined;
    const options = {
      key: this.key,
      mode: this.depth(),
      selection: this.request?.selection,
      onProgress,
      signal,
    };
    const outcome = await this.coach.review(path ?? '', note, options).then(
      (review) => ({ result: { note, review }, problem: undefined }),
      (error: unknown) => ({ result: undefined, problem: messageOf(error) }),
    );
    const elsewhere = outcome.result && (await this.findElsewhere(note, options.selection));
    if (version !== this.version || this.isDestroyed) return;
    this.percentDone = undefined;
    this.screen.stop();
    this.reviewedVersion = version;
    [this.result, this.problem] = [outcome.result, outcome.problem];
    this.elsewhere = elsewhere;
    this.show();
  }

  /** The blocks were read for the selection's review, so this costs little. */
  private async findElsewhere(note: string, selection?: Span): Promise<Finding[] | undefined> {
    const mode = this.coach.context.settings().underline;
    if (!selection || mode === 'quiet') return undefined;
    const review = await this.coach
      .review(this.path ?? '', note, { key: this.key, mode })
      .catch(() => undefined);
    return review?.findings.filter(({ start, end }) => start < selection.start || selection.end < end);
  }

  private depth(): 'quick' | 'full' | undefined {
    if (!this.request) return this.coach.context.settings().underline === 'quick' ? 'quick' : 'full';
    return this.request.mode === 'coach' ? 'full' : this.request.mode;
  }

  /** A word that is still being typed is not yet wrong. */
  private finished(found: Finding[]): Finding[] {
    const kept = found.filter((finding) => finding.end !== this.typedAt);
    this.isHoldingBack ||= kept.length < found.length;
    return kept;
  }

  private show(): void {
    const { review } = this.result ?? {};
    const card = this.view.state.field(cardField);
    this.isHoldingBack = false;
    if (review) review.findings = this.finished(keepingCard(review.findings, card));
    this.elsewhere &&= this.finished(keepingCard(this.elsewhere, card));
    const underlined = [...(review?.findings ?? []), ...(this.elsewhere ?? [])];
    this.view.dispatch({ effects: setFindings.of(this.isShowing ? underlined : []) });
    this.coach.findingsChanged.notify();
  }
}
