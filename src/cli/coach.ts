import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { NewEvent } from '../core/coach/learning/events.js';
import { noteId } from '../core/coach/learning/notes.js';
import { scopeOf, titleOf } from '../core/coach/learning/wording.js';
import { messageOf } from '../core/user-error.js';
import {
  readStoredProfile,
  recordDecisions,
  recordReviews,
  type CoachPorts,
} from '../workflows/coach/record.js';
import { VaultReviewer, type NoteReviewOptions, type ReviewOutcome } from '../workflows/coach/review.js';
import { describeDamage } from '../workflows/history/history-file.js';
import { unlessMissing } from '../workflows/ports.js';
import type { DiskVault } from './disk-vault.js';
import { STANDARD_INPUT, vaultPath, vocabularyOf } from './notes.js';
import { warn } from './terminal.js';
import { coachPorts } from './vault-history.js';

/** The coach's workflows over a vault on disk. */
export class DiskCoach {
  private constructor(
    private readonly vault: DiskVault,
    private readonly ports: CoachPorts,
    private readonly reviewer: VaultReviewer,
  ) {}

  /** @throws UserError if the profile is damaged, since a script would not see that the defaults were used. */
  static async open(vault: DiskVault): Promise<DiskCoach> {
    const ports = await coachPorts(vault);
    await readStoredProfile(ports);
    const [damage, ...more] = (await ports.history.read()).damaged;
    if (damage) warn(describeDamage(damage) + (more.length > 0 ? ` So were ${more.length} more.` : ''));
    const { titles, words, paths } = await vocabularyOf(vault);
    const ids = paths && new Set(paths.map(noteId));
    const titleLines = titles.join('\n');
    const reviewer = new VaultReviewer({
      ...ports,
      titles: () => titleLines,
      isGone: (id) => ids?.has(id) === false,
      vaultWords: () => words,
      runReview: async (job) => (await import('../workflows/coach/run-review.js')).runReview(job),
    });
    return new DiskCoach(vault, ports, reviewer);
  }

  review(path: string, note: string, options: NoteReviewOptions): Promise<ReviewOutcome> {
    return this.reviewer.reviewNote(
      path === STANDARD_INPUT ? '' : vaultPath(path, this.vault),
      note,
      options,
    );
  }

  /** `decisions` were made in the first review. The command has done its work, so a failure is only a warning. */
  async record(reviews: NewEvent[], decisions?: (reviewId?: string) => NewEvent[]): Promise<void> {
    try {
      if (reviews.length === 0 || !(await this.isVault())) return;
      const [id] = await recordReviews(this.ports, reviews);
      for (const { rule, context } of await recordDecisions(this.ports, decisions?.(id) ?? []))
        warn(
          `“${titleOf(rule)}” is no longer flagged ${scopeOf(context)}. To undo that, run “Show what the coach has learned” in Obsidian.`,
        );
    } catch (error) {
      warn(`The history could not be written: ${messageOf(error)}`);
    }
  }

  /** Any folder can be the current one, and only a vault gets a history. */
  private async isVault(): Promise<boolean> {
    const { root, configDir } = this.vault;
    const marks = [configDir, this.ports.settings().profileFolder].filter(Boolean);
    const found = await Promise.all(marks.map((folder) => unlessMissing(stat(join(root, folder)))));
    return found.some(Boolean);
  }
}
