import { ButtonComponent, debounce, ItemView, type WorkspaceLeaf } from 'obsidian';
import type UPlot from 'uplot';
import { currentPaths } from '../../core/coach/learning/notes.js';
import { titleOf } from '../../core/coach/learning/wording.js';
import { profileHistory } from '../../core/coach/progress/profile-history.js';
import { progressOf, RECENT_REVIEWS, type Progress } from '../../core/coach/progress/progress.js';
import { styleSummary } from '../../core/coach/progress/style-summary.js';
import { TABLE_FORMATS } from '../../core/coach/progress/tables.js';
import { counted } from '../../core/text/words.js';
import { localDate } from '../../workflows/calendar.js';
import type { History } from '../../workflows/history/history-file.js';
import type { PluginContext } from '../context.js';
import { noticeOnFailure } from '../ui/notice.js';
import { guardPresses } from '../ui/press-guard.js';
import { exportTables } from './actions.js';
import type { ChartSpec } from './chart-options.js';
import { acceptanceChart, issuesChart, readabilityChart } from './chart-specs.js';
import { chartLibrary } from './chart-library.js';
import { Chart } from './chart.js';
import { renderDamage } from './damage.js';
import { renderChanges, renderReviews } from './history-tables.js';
import { ProgressDialog } from './report-dialog.js';
import { renderStatCards } from './stat-cards.js';

export const DASHBOARD = 'idiolect-dashboard';

const REDRAW_DELAY = 300;
const WELCOME = [
  'Open a note and run the command “Review the note or selection”. Each review you ask for is counted here, once for the same text; live underlining is not.',
  'You will see your grade level over time, the issues that come up most, and how many suggestions you take. After ten reviews there is a summary of your style.',
  'The history stays in your vault, and holds none of your text.',
];

function addSection(parent: HTMLElement, title: string, caption?: string): HTMLElement {
  const section = parent.createEl('section');
  section.createEl('h3', { text: title });
  if (caption) section.createEl('p', { cls: 'idiolect-muted', text: caption });
  return section;
}

export class DashboardView extends ItemView {
  private charts: Chart[] = [];
  private isStale = true;
  private isClosed = false;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: PluginContext,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return DASHBOARD;
  }

  getDisplayText(): string {
    return 'Writing dashboard';
  }

  override getIcon(): string {
    return 'line-chart';
  }

  override async onOpen(): Promise<void> {
    const { app, history } = this.context;
    this.contentEl.addClass('idiolect-dashboard');
    guardPresses(this.contentEl);
    const refresh = (): void => noticeOnFailure(this.refresh());
    const refreshSoon = debounce(refresh, REDRAW_DELAY, true);
    const markStale = (): void => {
      this.isStale = true;
      refreshSoon();
    };
    // It fires when the tab comes to the front.
    const sizeWatcher = new ResizeObserver(refresh);
    sizeWatcher.observe(this.contentEl);
    this.register(history.changed.add(markStale));
    this.registerEvent(app.vault.on('rename', markStale));
    this.registerEvent(app.vault.on('delete', markStale));
    this.registerEvent(
      app.workspace.on('css-change', () => this.charts.forEach((chart) => chart.recolour())),
    );
    this.register(() => {
      this.isClosed = true;
      refreshSoon.cancel();
      sizeWatcher.disconnect();
      this.clear();
    });
  }

  /** A dashboard in a background tab costs nothing while the user writes. */
  private async refresh(): Promise<void> {
    if (!this.isStale || this.contentEl.clientWidth === 0) return;
    this.isStale = false;
    const [history, library] = await Promise.all([
      this.context.history.read(),
      chartLibrary(this.context.unloaded),
    ]);
    if (this.isClosed) return;
    const { scrollTop } = this.contentEl;
    this.clear();
    this.draw(history, library);
    this.contentEl.scrollTop = scrollTop;
  }

  private clear(): void {
    for (const chart of this.charts.splice(0)) chart.destroy();
    this.contentEl.empty();
  }

  private draw({ events, damaged }: History, library: typeof UPlot): void {
    const { contentEl } = this;
    const progress = progressOf(events, localDate);
    const { sessions, byDay } = progress;
    const changes = profileHistory(events);
    const hasFigures = sessions.length + byDay.length > 0;
    if (hasFigures || changes.length > 0) this.drawHeader();
    renderDamage(contentEl, damaged);
    if (hasFigures) this.drawFigures(progress, library);
    else this.drawWelcome();

    if (sessions.length > 0)
      renderReviews(addSection(contentEl, 'Recent reviews'), this.app, sessions, currentPaths(events));
    if (changes.length > 0) renderChanges(addSection(contentEl, 'Profile history'), changes, titleOf);
    else if (hasFigures) addSection(contentEl, 'Profile history', 'Your coach profile has not changed yet.');
  }

  private drawHeader(): void {
    const header = this.contentEl.createEl('header');
    header.createEl('h2', { text: 'Your writing' });
    const add = (text: string, action: () => void): void =>
      void new ButtonComponent(header).setButtonText(text).onClick(action);
    add('Progress report', () => new ProgressDialog(this.context).open());
    for (const format of TABLE_FORMATS)
      add(`Export ${format.toUpperCase()}`, () => noticeOnFailure(exportTables(this.context, format)));
  }

  private drawWelcome(): void {
    const welcome = this.contentEl.createEl('section', 'idiolect-welcome');
    welcome.createEl('h2', { text: 'No reviews yet' });
    for (const text of WELCOME) welcome.createEl('p', { text });
  }

  private drawFigures(progress: Progress, library: typeof UPlot): void {
    const { contentEl } = this;
    renderStatCards(contentEl, progress);
    const summary = styleSummary(progress.sessions, titleOf);
    const missing = RECENT_REVIEWS - progress.sessions.length;
    if (summary) addSection(contentEl, 'Your style').createEl('p', { text: summary });
    else if (missing > 0)
      addSection(contentEl, 'Your style', `A summary appears after ${counted(missing, 'more review')}.`);

    const addChart = (parent: HTMLElement, spec: ChartSpec): void => {
      const isEmpty = spec.values.length === 0;
      const section = addSection(parent, spec.title, isEmpty ? spec.whenEmpty : spec.caption);
      if (!isEmpty) this.charts.push(new Chart(library, section, spec));
    };
    addChart(contentEl, readabilityChart(progress));
    const pair = contentEl.createDiv('idiolect-chart-pair');
    addChart(pair, issuesChart(progress));
    addChart(pair, acceptanceChart(progress));
  }
}
