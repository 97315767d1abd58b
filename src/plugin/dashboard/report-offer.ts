import { ButtonComponent, Notice } from 'obsidian';
import type { CoachEvent } from '../../core/coach/learning/events.js';
import { RECENT_REVIEWS } from '../../core/coach/progress/progress.js';
import type { PluginContext } from '../context.js';
import { ProgressDialog } from './report-dialog.js';

const OFFERED_KEY = 'idiolect-progress-offered';
const READING_TIME = 20_000;

/** Offers the progress report once for every ten reviews. It counts only the events that it has not seen. */
export class ReportOffer {
  private events?: readonly CoachEvent[];
  private seen = 0;
  private reviews = 0;
  private notice?: Notice;

  constructor(private readonly context: PluginContext) {}

  async check(): Promise<void> {
    const { app, history, unloaded } = this.context;
    const { events } = await history.read();
    if (events !== this.events) [this.events, this.seen, this.reviews] = [events, 0, 0];
    const added = events
      .slice(this.seen)
      .filter((event) => event.kind === 'review' && !event.replaces).length;
    this.seen = events.length;
    this.reviews += added;
    if (added === 0 || unloaded.aborted) return;

    const tens = Math.floor(this.reviews / RECENT_REVIEWS);
    const offered = Number(app.loadLocalStorage(OFFERED_KEY)) || 0;
    if (tens !== offered) app.saveLocalStorage(OFFERED_KEY, String(tens));
    if (tens > offered) this.offer();
  }

  withdraw(): void {
    this.notice?.hide();
  }

  private offer(): void {
    this.withdraw();
    this.notice = new Notice(
      `That makes ${this.reviews} reviews. See how your writing is going?`,
      READING_TIME,
    );
    new ButtonComponent(this.notice.messageEl.createDiv('idiolect-fixes'))
      .setButtonText('Show the progress report')
      .onClick(() => new ProgressDialog(this.context).open());
  }
}
