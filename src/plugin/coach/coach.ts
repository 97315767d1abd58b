import type { Component, TAbstractFile } from 'obsidian';
import { reviewEvents } from '../../core/coach/learning/new-events.js';
import type { Review } from '../../core/coach/review.js';
import { UserError } from '../../core/user-error.js';
import { reviewInTurns } from '../../worker/review-in-turns.js';
import { localDate } from '../../workflows/calendar.js';
import { habitSources } from '../../workflows/coach/learned-habits.js';
import { recordProfile, recordReviews } from '../../workflows/coach/record.js';
import {
  VaultReviewer,
  type CoachedEarlyReview,
  type CoachedReview,
  type EarlyReviewOptions,
  type NoteReviewOptions,
} from '../../workflows/coach/review.js';
import type { Recollection } from '../../workflows/history/coach-history.js';
import { Listeners } from '../../workflows/listeners.js';
import { coachNotePath, updateCoachProfile, type StoredProfile } from '../../workflows/stored/coach-note.js';
import type { PluginContext } from '../context.js';
import { noticeOnFailure } from '../ui/notice.js';
import { VaultTitles } from './vault-titles.js';
import { WordCounter } from './word-counter.js';

export async function changeCoachProfile(
  context: PluginContext,
  change: (profile: StoredProfile) => Partial<StoredProfile>,
): Promise<void> {
  const path = coachNotePath(context.settings().profileFolder);
  await updateCoachProfile(context.files, path, localDate(context.network.clock.now()), change);
  noticeOnFailure(recordProfile(context));
}

/** Gives the id of the review's event, unless that could not be written. */
export async function recordReview(
  context: PluginContext,
  review: Review,
  mode: string,
  path?: string,
): Promise<string | undefined> {
  const recording = recordReviews(context, reviewEvents(review, mode, path));
  noticeOnFailure(recording);
  return (await recording.catch(() => []))[0];
}

function verdictsOf({ preferences }: Recollection): string {
  return JSON.stringify(preferences.rules.map(({ rule, context, action }) => [rule, context, action]));
}

/** Keeps the editors' reviews in step with the vault. */
export class Coach {
  /** Earlier reviews no longer hold. */
  readonly standardsChanged = new Listeners();
  /** What some editor shows has changed. */
  readonly findingsChanged = new Listeners();
  readonly reviewer: VaultReviewer;
  /** The worker has been given a review, and so has the rules, the tagger and the dictionaries at hand. */
  isWarm = false;
  private readonly titles: VaultTitles;
  private readonly words: WordCounter;

  constructor(readonly context: PluginContext) {
    this.titles = new VaultTitles(context.app);
    this.words = new WordCounter(context.app.vault, () => this.standardsChanged.notify());
    this.reviewer = new VaultReviewer({
      ...context,
      titles: () => this.titles.all(),
      isGone: (id) => !this.titles.hasNote(id),
      vaultWords: (path) => this.words.current(path),
      runReview: (job, onProgress, signal) => {
        this.isWarm = true;
        return reviewInTurns(context.worker, job, onProgress, signal);
      },
    });
  }

  /** Call it once the layout is ready, since Obsidian announces every file as created while it starts. */
  watch(owner: Component): void {
    const { app, history, settingsChanged } = this.context;
    const profileFolder = (): string => this.context.settings().profileFolder;
    const reload = (): void => {
      this.reviewer.invalidate();
      this.standardsChanged.notify();
    };
    const reloadIfProfile = (file: TAbstractFile, oldPath?: string): void => {
      const sources = [coachNotePath(profileFolder()), ...habitSources(profileFolder())];
      if (sources.some((path) => path === file.path || path === oldPath)) reload();
    };
    // A change that came by sync is in the history of the device that made it.
    const recordIfEditedHere = (file: TAbstractFile): void => {
      if (file.path === coachNotePath(profileFolder()) && file === app.workspace.getActiveFile())
        noticeOnFailure(recordProfile(this.context));
    };
    this.titles.watch(owner);
    this.words.watch(owner);
    owner.register(history.changed.add(() => noticeOnFailure(this.followHistory())));
    owner.registerEvent(app.vault.on('modify', recordIfEditedHere));
    owner.register(settingsChanged.add(reload));
    owner.registerEvent(app.vault.on('create', reloadIfProfile));
    owner.registerEvent(app.vault.on('modify', reloadIfProfile));
    owner.registerEvent(app.vault.on('delete', reloadIfProfile));
    owner.registerEvent(app.vault.on('rename', reloadIfProfile));
  }

  /** @throws UserError if the note is too long or the coach is off for it. */
  async review(path: string, note: string, options: NoteReviewOptions): Promise<CoachedReview> {
    const outcome = await this.reviewer.reviewNote(path, note, options);
    if ('offBecause' in outcome) throw new UserError(`The coach is off for this note. ${outcome.offBecause}`);
    return outcome.review;
  }

  /** Undefined if the coach is off for the note. */
  reviewEarly(
    path: string,
    note: string,
    options: EarlyReviewOptions,
  ): Promise<CoachedEarlyReview | undefined> {
    return this.reviewer.reviewEarly(path, note, options, (input) => {
      this.isWarm = true;
      return this.context.worker.run({ job: 'earlyReview', input });
    });
  }

  private async followHistory(): Promise<void> {
    const before = this.context.history.latest;
    if (!before) return;
    const now = await this.context.history.recall();
    // An editor drops the finding that was dismissed in it, so that alone needs no new review.
    const isNews = now.events !== before.events || now.dismissals.size < before.dismissals.size;
    if (isNews || verdictsOf(now) !== verdictsOf(before)) this.standardsChanged.notify();
  }
}
