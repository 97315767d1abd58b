import type { Component, TAbstractFile } from 'obsidian';
import type { Habits } from '../../core/coach/habits/habits.js';
import { withoutDismissed } from '../../core/coach/learning/dismissals.js';
import { reviewEvent } from '../../core/coach/learning/new-events.js';
import { withInstructions } from '../../core/coach/learning/own-rules.js';
import { assertReviewable } from '../../core/coach/limits.js';
import { DEFAULT_PROFILE, type CoachProfile, type WritingContext } from '../../core/coach/profile.js';
import { patternsOf } from '../../core/coach/progress/pattern.js';
import type { Review, ReviewOptions } from '../../core/coach/review.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { localDate } from '../../workflows/calendar.js';
import { habitSources, readHabits, type LearnedHabits } from '../../workflows/coach/learned-habits.js';
import { coachingOf, profileIn, type CoachSetup } from '../../workflows/coach/note-profile.js';
import {
  coachNotePath,
  readCoachProfile,
  updateCoachProfile,
  type StoredProfile,
} from '../../workflows/stored/coach-note.js';
import type { PluginContext } from '../context.js';
import { Listeners } from '../../workflows/listeners.js';
import { noticeOnFailure } from '../ui/notice.js';
import { memoryOf, type Memory } from './learning/memory.js';
import { VaultTitles } from './vault-titles.js';

export interface CoachedReview extends Review {
  /** Problems with the profile or the note's properties, which did not stop the review. */
  warnings: string[];
  usedDefaults: boolean;
  /** The context that the note's property names. */
  namedContext?: WritingContext;
}

export interface DraftOccasion {
  context?: WritingContext;
  /** They are no misspellings. */
  names?: string[];
  ignoredHabits?: (keyof Habits)[];
}

export async function changeCoachProfile(
  context: PluginContext,
  change: (profile: StoredProfile) => Partial<StoredProfile>,
): Promise<void> {
  const path = coachNotePath(context.settings().profileFolder);
  await updateCoachProfile(context.files, path, localDate(context.network.clock.now()), change);
  noticeOnFailure(memoryOf(context).recordProfile());
}

/** Reviews text with the user's profile, the vault's titles and their dismissals. */
export class Coach {
  /** Earlier reviews no longer hold. */
  readonly standardsChanged = new Listeners();
  /** What some editor shows has changed. */
  readonly findingsChanged = new Listeners();
  readonly memory: Memory;
  private readonly titles: VaultTitles;
  private stored?: Promise<{ profile?: StoredProfile; problem?: string }>;
  private learned?: Promise<LearnedHabits>;

  constructor(readonly context: PluginContext) {
    this.memory = memoryOf(context);
    this.titles = new VaultTitles(context.app);
  }

  /** Call it once the layout is ready, since Obsidian announces every file as created while it starts. */
  watch(owner: Component): void {
    const { app, settingsChanged } = this.context;
    const reload = (): void => {
      this.stored = undefined;
      this.learned = undefined;
      this.standardsChanged.notify();
    };
    const reloadIfProfile = (file: TAbstractFile, oldPath?: string): void => {
      const sources = [this.profilePath, ...habitSources(this.context.settings().profileFolder)];
      if (sources.some((path) => path === file.path || path === oldPath)) reload();
    };
    // A change that came by sync is in the history of the device that made it.
    const recordIfEditedHere = (file: TAbstractFile): void => {
      if (file.path === this.profilePath && file === app.workspace.getActiveFile())
        noticeOnFailure(this.memory.recordProfile());
    };
    this.titles.watch(owner);
    this.memory.watch(owner);
    owner.register(this.memory.changed.add(() => this.standardsChanged.notify()));
    owner.registerEvent(app.vault.on('modify', recordIfEditedHere));
    owner.register(settingsChanged.add(reload));
    owner.registerEvent(app.vault.on('create', reloadIfProfile));
    owner.registerEvent(app.vault.on('modify', reloadIfProfile));
    owner.registerEvent(app.vault.on('delete', reloadIfProfile));
    owner.registerEvent(app.vault.on('rename', reloadIfProfile));
  }

  get profilePath(): string {
    return coachNotePath(this.context.settings().profileFolder);
  }

  /**
   * `key` names the editor, so that the worker can reuse its last review.
   * @throws UserError if the note is too long or the coach is off for it.
   */
  async review(
    key: string,
    path: string,
    note: string,
    { onProgress, ...options }: ReviewOptions,
  ): Promise<CoachedReview> {
    assertReviewable(note.length);
    const { profile: stored, problem } = await this.storedProfile();
    const coaching = coachingOf(path, note, await this.setup());
    if ('offBecause' in coaching)
      throw new UserError(`The coach is off for this note. ${coaching.offBecause}`);

    const input = { key, note, profile: coaching.profile, titles: this.titles.all(), ...options };
    const review = await this.context.worker.run({ job: 'review', input }, onProgress);
    const { dismissals } = await this.memory.recall();
    const { events } = await this.context.history.read();
    return {
      ...review,
      patterns: patternsOf(events, Object.keys(review.lessons), path),
      findings: withoutDismissed(note, review.findings, dismissals),
      warnings: [problem, coaching.warning].filter((warning) => warning !== undefined),
      usedDefaults: !stored && !problem,
      namedContext: coaching.namedContext,
    };
  }

  /** The grammar and voice passes, for a text that is no note. */
  async reviewDraft(text: string, occasion: DraftOccasion): Promise<Review> {
    const titles = [this.titles.all(), ...(occasion.names ?? [])].join('\n');
    const input = {
      key: 'draft',
      note: text,
      profile: await this.draftProfile(occasion),
      titles,
      mode: 'quick',
    } as const;
    const review = await this.context.worker.run({ job: 'review', input });
    return {
      ...review,
      findings: review.findings.filter(({ pass }) => pass === 'grammar' || pass === 'voice'),
    };
  }

  async draftProfile({ context, ignoredHabits = [] }: DraftOccasion): Promise<CoachProfile> {
    const { profile } = profileIn(context, await this.setup());
    const habits = { ...profile.habits };
    for (const habit of ignoredHabits) delete habits[habit];
    return { ...profile, habits };
  }

  private async setup(): Promise<CoachSetup> {
    const { profile: stored } = await this.storedProfile();
    const { preferences } = await this.memory.recall();
    const settings = this.context.settings();
    const learned = await (this.learned ??= readHabits(this.context.files, settings.profileFolder));
    return { stored, settings, learned, preferences };
  }

  /** For a review that the user asked for. Gives the id of its event, unless that could not be written. */
  async recordReview(review: Review, mode: string, path?: string): Promise<string | undefined> {
    noticeOnFailure(this.memory.recordProfile());
    const recording = this.memory.record([reviewEvent(review, mode, path)]);
    noticeOnFailure(recording);
    return (await recording.catch(() => []))[0]?.id;
  }

  /** With the user's own rules applied. */
  async profile(): Promise<CoachProfile> {
    const { profile } = await this.storedProfile();
    return withInstructions({ ...DEFAULT_PROFILE, ...profile }, profile?.instructions);
  }

  /** A damaged profile must not take the spelling check away. */
  private storedProfile(): Promise<{ profile?: StoredProfile; problem?: string }> {
    return (this.stored ??= readCoachProfile(this.context.files, this.profilePath).then(
      (profile) => ({ profile }),
      (error: unknown) => ({ problem: `${messageOf(error)} The default profile is used.` }),
    ));
  }

  addToDictionary(word: string): Promise<void> {
    return changeCoachProfile(this.context, ({ dictionary }) => ({
      dictionary: [...new Set([...dictionary, word])],
    }));
  }
}
