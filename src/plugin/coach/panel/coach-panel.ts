import { DropdownComponent, ItemView, Platform, type WorkspaceLeaf } from 'obsidian';
import type { Finding } from '../../../core/coach/finding.js';
import type { ReportMode } from '../../../core/coach/report/markdown-report.js';
import { hasScores, isLong } from '../../../core/coach/report/summary.js';
import { locatorOf } from '../../../core/text/positions.js';
import { counted } from '../../../core/text/words.js';
import { holdsKeyboard, serveNote } from '../../ui/keyboard-home.js';
import { noticeOnFailure } from '../../ui/notice.js';
import { ProgressRow } from '../../ui/progress-row.js';
import type { ActiveNote } from '../active-note.js';
import { goTo } from '../editor/actions.js';
import { placeOf } from '../editor/findings-field.js';
import type { LiveReview, ReviewRequest } from '../editor/live-review.js';
import { LearnedDialog } from '../learning/learned-dialog.js';
import { exportReview, fixAll, modeOf, requestFor, rewrite, startReview } from '../note-actions.js';
import { ProfileDialog } from '../profile-dialog.js';
import { renderContextPicker } from './context-picker.js';
import { addButton, renderByPass, renderLessons, type ListScene, type PanelScene } from './finding-list.js';
import { FOCUSABLE, rememberPlace } from './keyboard-place.js';
import { renderPriorities, renderScores, renderVerdict } from './overview.js';

export const COACH_PANEL = 'idiolect-coach';

const MODE_NAMES: [ReportMode, string][] = [
  ['quick', 'Quick'],
  ['full', 'Full'],
  ['coach', 'Coach'],
];

export class CoachPanel extends ItemView {
  override navigation = false;
  private readonly rowsShown = new Map<string, number>();
  private drawn: unknown[] = [];
  private progressRow?: ProgressRow;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly active: ActiveNote,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return COACH_PANEL;
  }

  getDisplayText(): string {
    return 'Writing coach';
  }

  override getIcon(): string {
    return 'feather';
  }

  override async onOpen(): Promise<void> {
    this.contentEl.addClass('idiolect-panel');
    serveNote(this, () => this.active.view);
    this.register(this.active.changed.add(() => this.redrawIfChanged()));
    this.redrawIfChanged();
  }

  /** At the first finding, if there is one. */
  takeKeyboard(): void {
    const first = (selector: string): HTMLElement | null => this.contentEl.querySelector(selector);
    (first('.idiolect-row .idiolect-jump') ?? first(FOCUSABLE))?.focus();
  }

  /** A click in the panel makes it the active leaf. A redraw at that moment would swallow the click. */
  private redrawIfChanged(): void {
    const { live } = this.active;
    const shown = [
      live,
      live?.path,
      live?.request,
      live?.result?.review.findings,
      live?.problem,
      live?.screen.soFar,
      live?.percentDone === undefined,
    ];
    if (shown.some((value, index) => value !== this.drawn[index]) || this.drawn.length === 0) this.redraw();
    this.drawn = shown;
    this.progressRow?.show((live?.percentDone ?? 0) / 100);
  }

  private redraw(): void {
    const { contentEl } = this;
    const { scrollTop } = contentEl;
    const restorePlace = rememberPlace(contentEl);
    contentEl.empty();
    this.progressRow = undefined;
    this.draw(this.active.live);
    contentEl.scrollTop = scrollTop;
    restorePlace();
  }

  private draw(live: LiveReview | undefined): void {
    const { contentEl } = this;
    const say = (text: string): void => void contentEl.createEl('p', { cls: 'idiolect-muted', text });
    if (!live) return say('Open a note to review it.');
    contentEl.createDiv({ cls: 'idiolect-heading', text: this.active.view?.file?.basename });
    this.drawModes(live);
    if (live.percentDone !== undefined || live.screen.soFar) return this.drawUnfinished(live);
    if (!live.result) return say(live.problem ?? 'Reviewing…');
    if (!live.isShowing) return say('Quiet mode is on. Choose a review to see findings.');

    const { review } = live.result;
    const scene: PanelScene = { ...this.listScene(live, live.result.note), review };
    renderContextPicker(contentEl, scene);
    const damage = review.profileProblem && `${review.profileProblem} The default profile is used.`;
    for (const text of [damage, review.warning])
      if (text) contentEl.createDiv({ cls: 'idiolect-remark', text });
    this.drawSummary(scene);
    if (modeOf(live) === 'full') {
      renderScores(contentEl, scene);
      renderPriorities(contentEl, scene);
    }
    if (modeOf(live) === 'coach') renderLessons(contentEl, scene);
    else renderByPass(contentEl, review.findings, scene);
  }

  private drawUnfinished(live: LiveReview): void {
    const { contentEl } = this;
    this.progressRow = new ProgressRow(contentEl, 'Reviewing');
    this.progressRow.show((live.percentDone ?? 0) / 100);
    const { note = '', findings = [] } = live.screen.soFar ?? {};
    if (findings.length === 0) return;
    const text = `Found ${counted(findings.length, 'issue')} so far.`;
    contentEl.createEl('p', { text, attr: { role: 'status' } });
    contentEl.createEl('p', {
      cls: 'idiolect-muted',
      text: 'These are from what has been on screen. The rest, and the scores, follow when the whole note has been read.',
    });
    renderByPass(contentEl, findings, this.listScene(live, note));
  }

  private listScene(live: LiveReview, note: string): ListScene {
    return {
      live,
      note,
      jumpTo: (finding) => noticeOnFailure(this.jumpTo(live, finding)),
      locate: locatorOf(note),
      rowsShown: this.rowsShown,
      redraw: () => this.redraw(),
    };
  }

  private drawModes(live: LiveReview): void {
    const row = this.contentEl.createDiv('idiolect-modes');
    const request = (mode?: ReportMode): ReviewRequest => ({
      mode,
      selection: requestFor(live).selection ?? live.request?.selection,
    });
    for (const [mode, name] of MODE_NAMES) {
      const button = addButton(row, name, () => noticeOnFailure(startReview(live, request(mode))));
      const isCurrent = live.isShowing && modeOf(live) === mode;
      button.buttonEl.setAttr('aria-pressed', isCurrent);
      if (isCurrent) button.setCta();
    }
    addButton(row, 'Rewrite', () => noticeOnFailure(rewrite(live, request())));
  }

  private drawSummary({ live, review }: PanelScene): void {
    const { contentEl } = this;
    const { request } = live;
    renderVerdict(contentEl, review);

    const row = contentEl.createDiv('idiolect-fixes');
    const safe = review.findings.filter((finding) => finding.isSafe).length;
    if (safe > 0)
      addButton(row, `Fix all (${counted(safe, 'safe fix', 'safe fixes')})`, () =>
        noticeOnFailure(fixAll(live)),
      );
    addButton(row, 'Export', () => noticeOnFailure(exportReview(live)));
    addButton(row, 'Learned', () => new LearnedDialog(live.coach.context).open());
    if (request?.selection)
      addButton(row, 'Whole note', () => void startReview(live, { mode: request.mode }));
    if (request) addButton(row, 'End review', () => void live.ask(undefined));

    if ((isLong(review) || request?.selection) && review.sections.length > 1) {
      const picker = new DropdownComponent(contentEl).addOption('', 'Review one section…');
      picker.selectEl.setAttr('aria-label', 'Review one section');
      for (const [index, { title }] of review.sections.entries()) picker.addOption(String(index), title);
      picker.onChange(
        (index) =>
          void startReview(live, {
            mode: modeOf(live),
            selection: index ? review.sections[Number(index)] : undefined,
          }),
      );
    }
    if (request && review.hasNoProfile && hasScores(review)) this.offerDiscovery(live);
  }

  private offerDiscovery({ coach: { context } }: LiveReview): void {
    if (context.settings().hasOfferedDiscovery) return;
    const offer = this.contentEl.createDiv({
      cls: 'idiolect-remark',
      text: 'You have made no choices for the coach yet. Three questions would fit it to you.',
    });
    const row = offer.createDiv('idiolect-fixes');
    addButton(row, 'Answer them', () => new ProfileDialog(context, 'discovery').open());
    addButton(row, 'No, thanks', () => noticeOnFailure(context.saveSettings({ hasOfferedDiscovery: true })));
  }

  private async jumpTo(live: LiveReview, finding: Finding): Promise<void> {
    const isByKeyboard = holdsKeyboard(this.contentEl);
    // On a phone, the panel is a drawer over the note.
    const { leftSplit, rightSplit } = this.app.workspace;
    if (Platform.isPhone) for (const drawer of [leftSplit, rightSplit]) drawer.collapse();
    await this.active.reveal();
    const placed = placeOf(live.view.state, finding);
    if (placed) goTo(live.view, placed, isByKeyboard);
  }
}
