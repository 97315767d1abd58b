// What a text is reviewed with: the profile, the habits, the learned preferences, the dismissals and the titles.
import type { Habits } from '../../core/coach/habits.js';
import type { Finding } from '../../core/coach/finding.js';
import { withoutDismissed, type Dismissal } from '../../core/coach/learning/dismissals.js';
import { assertReviewable } from '../../core/coach/limits.js';
import type { CoachProfile, WritingContext } from '../../core/coach/profile.js';
import { patternsOf } from '../../core/coach/progress/pattern.js';
import type { EarlyReview, Review, ReviewOptions } from '../../core/coach/review.js';
import type { Span } from '../../core/text/span.js';
import { messageOf } from '../../core/user-error.js';
import { profileProblems } from '../stored/coach-note.js';
import { readHabits } from './learned-habits.js';
import { coachingOf, profileIn, type CoachSetup } from './note-profile.js';
import { readStoredProfile, type CoachPorts } from './record.js';
import type { EarlyReviewJob, ReviewJob } from './run-review.js';
import type { VaultWords } from './vault-words.js';

export interface ReviewPorts extends CoachPorts {
  /** The vault's note titles and aliases, one on each line. */
  titles(): string;
  /** Whether the vault has no note of this `noteId`. Outside a vault that is not known, so it is false. */
  isGone(id: string): boolean;
  /** Undefined outside a vault, and until its words have been counted. */
  vaultWords(reviewedPath: string): VaultWords | undefined;
  /** `runReview`, in whichever thread suits the caller. */
  runReview(job: ReviewJob, onProgress?: (share: number) => void, signal?: AbortSignal): Promise<Review>;
}

export interface NoteReviewOptions extends ReviewOptions {
  /** Names a text that is reviewed again as it changes, so that only the changes cost time. */
  key?: string;
  /** Outranks the note's property. */
  context?: WritingContext;
  signal?: AbortSignal;
}

export interface EarlyReviewOptions extends Pick<NoteReviewOptions, 'key' | 'mode'> {
  /** In order. */
  spans: Span[];
}

export interface CoachedEarlyReview extends EarlyReview {
  context: WritingContext;
}

export interface CoachedReview extends Review {
  /** Why the user's profile could not be read, so that the default one was used. */
  profileProblem?: string;
  /** A problem with the habits, one of the user's rules or the note's properties, which did not stop the review. */
  warning?: string;
  hasNoProfile: boolean;
  /** The context that the caller or the note's property names. */
  namedContext?: WritingContext;
}

export type ReviewOutcome = { review: CoachedReview } | { offBecause: string };

export interface DraftOccasion {
  context?: WritingContext;
  /** They are no misspellings. */
  names?: string[];
  ignoredHabits?: (keyof Habits)[];
}

type StoredSetup = CoachSetup & { profileProblem?: string };

interface Prepared extends Pick<CoachedReview, 'namedContext' | 'warning'> {
  job: ReviewJob;
  setup: StoredSetup;
}

/** A damaged profile must not take the spelling check away. */
async function readSetup(ports: CoachPorts): Promise<StoredSetup> {
  const settings = ports.settings();
  const setup = { settings, learned: await readHabits(ports.files, settings.profileFolder) };
  try {
    return { ...setup, stored: await readStoredProfile(ports) };
  } catch (error) {
    return { ...setup, stored: undefined, profileProblem: messageOf(error) };
  }
}

/** The profile for a text that is no note. */
export async function draftProfile(
  ports: CoachPorts,
  { context, ignoredHabits = [] }: DraftOccasion,
  setup = readSetup(ports),
): Promise<CoachProfile> {
  const { preferences } = await ports.history.recall();
  const { profile } = profileIn(context, { ...(await setup), preferences });
  const habits = { ...profile.habits };
  for (const habit of ignoredHabits) delete habits[habit];
  return { ...profile, habits };
}

/** Writes nothing. It reads the settings, the profile and the habits once, and again after `invalidate`. */
export class VaultReviewer {
  private cached?: Promise<StoredSetup>;

  constructor(private readonly ports: ReviewPorts) {}

  invalidate(): void {
    this.cached = undefined;
  }

  /**
   * `path` is relative to the vault, and empty for a text that has none.
   * @throws UserError if the note is too long.
   */
  async reviewNote(path: string, note: string, options: NoteReviewOptions = {}): Promise<ReviewOutcome> {
    const prepared = await this.prepare(path, note, options);
    if ('offBecause' in prepared) return prepared;

    const { job, setup, namedContext, warning } = prepared;
    const found = await this.reviewInVault(path, job, options);
    // Recalled again, since a finding may have been dismissed meanwhile.
    const { events, dismissals } = await this.ports.history.recall();
    const review = {
      ...found,
      patterns: patternsOf(events, Object.keys(found.lessons), path),
      findings: this.undismissed(path, note, found.findings, dismissals),
      profileProblem: setup.profileProblem,
      hasNoProfile: !setup.stored && !setup.profileProblem,
      warning: [warning, ...profileProblems(setup.stored)].filter(Boolean).join(' ') || undefined,
      namedContext,
    };
    return { review };
  }

  /**
   * What can be said of some spans before `reviewNote` has read the rest. Undefined if the coach is off for the note.
   * `run` is `runEarlyReview`, in the thread that runs the reviews.
   */
  async reviewEarly(
    path: string,
    note: string,
    options: EarlyReviewOptions,
    run: (job: EarlyReviewJob) => Promise<EarlyReview>,
  ): Promise<CoachedEarlyReview | undefined> {
    const prepared = await this.prepare(path, note, options);
    if ('offBecause' in prepared) return undefined;
    const words = this.ports.vaultWords(path);
    const found = await run({ ...prepared.job, vault: words?.size, spans: options.spans });
    const { dismissals } = await this.ports.history.recall();
    const standing = words?.withoutOwnWords(path, found.findings) ?? found.findings;
    const findings = this.undismissed(path, note, standing, dismissals);
    return { ...found, findings, context: prepared.job.profile.context };
  }

  /** The grammar and voice passes, for a text that is no note. */
  async reviewDraft(text: string, occasion: DraftOccasion): Promise<Review> {
    const profile = await draftProfile(this.ports, occasion, this.setup());
    const titles = [this.ports.titles(), ...(occasion.names ?? [])].join('\n');
    const review = await this.reviewInVault('', { key: 'draft', note: text, profile, titles, mode: 'quick' });
    const findings = review.findings.filter(({ pass }) => pass === 'grammar' || pass === 'voice');
    return { ...review, findings };
  }

  private async prepare(
    path: string,
    note: string,
    { key, context, mode, selection }: NoteReviewOptions,
  ): Promise<Prepared | { offBecause: string }> {
    assertReviewable(note.length);
    const { preferences } = await this.ports.history.recall();
    const setup = await this.setup();
    const coaching = coachingOf(path, note, { ...setup, preferences, context });
    if ('offBecause' in coaching) return coaching;
    const { profile, namedContext, warning } = coaching;
    const job = { key: key ?? profile.context, note, profile, titles: this.ports.titles(), mode, selection };
    return { job, setup, namedContext, warning };
  }

  private undismissed(
    path: string,
    note: string,
    findings: Finding[],
    dismissals: ReadonlyMap<string, Dismissal>,
  ): Finding[] {
    return withoutDismissed(path, note, findings, dismissals, (id) => this.ports.isGone(id));
  }

  private async reviewInVault(
    path: string,
    job: ReviewJob,
    { onProgress, signal }: NoteReviewOptions = {},
  ): Promise<Review> {
    const words = this.ports.vaultWords(path);
    const review = await this.ports.runReview({ ...job, vault: words?.size }, onProgress, signal);
    if (!words) return review;
    const findings = words.withoutOwnWords(path, review.findings);
    const lessons = Object.entries(review.lessons).filter(([id]) => findings.some(({ rule }) => rule === id));
    return { ...review, findings, lessons: Object.fromEntries(lessons) };
  }

  private setup(): Promise<StoredSetup> {
    return (this.cached ??= readSetup(this.ports));
  }
}
