import type { EditorView, PluginValue, ViewUpdate } from '@codemirror/view';
import { editorInfoField } from 'obsidian';
import type { Finding } from '../../../core/coach/finding.js';
import type { Occasion } from '../../../core/coach/learning/new-events.js';
import type { ReportMode } from '../../../core/coach/report/markdown-report.js';
import type { Span } from '../../../core/text/span.js';
import { messageOf } from '../../../core/user-error.js';
import type { CoachedReview } from '../../../workflows/coach/review.js';
import type { Coach } from '../coach.js';
import { cardField, keepingCard, setCard } from './card-field.js';
import { setFindings } from './findings-field.js';
import { isCellEditor } from './rendered.js';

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
let editorsSeen = 0;

/** Keeps the findings of one editor up to date. */
export class LiveReview implements PluginValue {
  request?: ReviewRequest;
  result?: Result;
  /** While a selection is reviewed: the findings in the rest of the note, unless quiet mode hides them. */
  elsewhere?: Finding[];
  /** Why there is no result. */
  problem?: string;
  /** From 0 to 1, while a long review is under way. */
  progress?: number;

  /** Its note is gone from the editor. `view` and `path` may by now be those of the tab's next note. */
  isDestroyed = false;

  readonly key = `editor ${++editorsSeen}`;
  private readonly stopListening: () => void;
  private timer?: number;
  /** Counts what makes a review out of date, so that a late reply can be told. */
  private version = 0;
  private reviewedVersion = -1;
  private running?: Promise<void>;
  private typedAt?: number;
  private isHoldingBack = false;

  constructor(
    readonly view: EditorView,
    readonly coach: Coach,
  ) {
    this.stopListening = coach.standardsChanged.add(() => this.invalidate(0));
    this.schedule(0);
  }

  get path(): string | undefined {
    return this.view.state.field(editorInfoField, false)?.file?.path;
  }

  get occasion(): Occasion {
    return { path: this.path, context: this.result?.review.aims.context, review: this.request?.id };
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
  }: ViewUpdate): void {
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

  /** Takes a finding out of the result at once, without waiting for the next review. */
  drop(finding: Finding): void {
    const { review } = this.result ?? {};
    if (review) review.findings = review.findings.filter((other) => other !== finding);
    this.elsewhere = this.elsewhere?.filter((other) => other !== finding);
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

  private refresh(): Promise<void> {
    return (this.running ??= this.reviewOnce().finally(() => {
      this.running = undefined;
      if (this.timer === undefined) this.schedule(0);
    }));
  }

  private async reviewOnce(): Promise<void> {
    const { version, path } = this;
    const note = this.view.state.doc.toString();
    const onProgress = (share: number): void => {
      this.progress = share < 1 ? share : undefined;
      if (this.progress !== undefined) this.coach.findingsChanged.notify();
    };
    const options = { key: this.key, mode: this.depth(), selection: this.request?.selection, onProgress };
    const outcome = await this.coach.review(path ?? '', note, options).then(
      (review) => ({ result: { note, review }, problem: undefined }),
      (error: unknown) => ({ result: undefined, problem: messageOf(error) }),
    );
    const elsewhere = outcome.result && (await this.findElsewhere(note, options.selection));
    this.progress = undefined;
    if (version !== this.version || this.isDestroyed) return;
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
  private show(): void {
    const { review } = this.result ?? {};
    const card = this.view.state.field(cardField);
    this.isHoldingBack = false;
    const finished = (found: Finding[]): Finding[] => {
      const kept = keepingCard(found, card).filter((finding) => finding.end !== this.typedAt);
      this.isHoldingBack ||= kept.length < found.length;
      return kept;
    };
    if (review) review.findings = finished(review.findings);
    this.elsewhere &&= finished(this.elsewhere);
    const underlined = [...(review?.findings ?? []), ...(this.elsewhere ?? [])];
    this.view.dispatch({ effects: setFindings.of(this.isShowing ? underlined : []) });
    this.coach.findingsChanged.notify();
  }
}
