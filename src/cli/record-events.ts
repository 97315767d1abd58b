import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { NewEvent } from '../core/coach/learning/events.js';
import { isInsistedOn } from '../core/coach/learning/preferences-applied.js';
import { withInstructions } from '../core/coach/learning/own-rules.js';
import { suppressedBy } from '../core/coach/learning/preferences.js';
import { scopeOf, titleOf } from '../core/coach/learning/wording.js';
import { DEFAULT_PROFILE } from '../core/coach/profile.js';
import { messageOf } from '../core/user-error.js';
import { profileEvents } from '../workflows/coach/record.js';
import { unlessMissing } from '../workflows/ports.js';
import { coachNotePath, readCoachProfile } from '../workflows/stored/coach-note.js';
import type { DiskVault } from './disk-vault.js';
import { warn } from './terminal.js';
import { vaultHistory } from './vault-history.js';

/** A review, and the decisions that were made in it. */
export interface Sitting {
  review: NewEvent;
  decisions?: (reviewId: string) => NewEvent[];
}

async function record(vault: DiskVault, sittings: Sitting[]): Promise<void> {
  const { profileFolder } = await vault.settings();
  const marks = [vault.configDir, profileFolder].filter(Boolean);
  const found = await Promise.all(marks.map((folder) => unlessMissing(stat(join(vault.root, folder)))));
  if (sittings.length === 0 || !found.some(Boolean)) return;

  const log = await vaultHistory(vault);
  const { events: earlier } = await log.read();
  const stored = await readCoachProfile(vault, coachNotePath(profileFolder));
  const events = (stored ? profileEvents(earlier, stored) : []).map((event) => log.stamp(event));
  for (const { review, decisions } of sittings) {
    const stamped = log.stamp(review);
    events.push(stamped, ...(decisions?.(stamped.id) ?? []).map((event) => log.stamp(event)));
  }
  await log.append(events);
  const profile = withInstructions({ ...DEFAULT_PROFILE, ...stored }, stored?.instructions);
  for (const { rule, context } of suppressedBy(earlier, events))
    if (!isInsistedOn(rule, profile))
      warn(
        `“${titleOf(rule)}” is no longer flagged ${scopeOf(context)}. To undo that, run “Show what the coach has learned” in Obsidian.`,
      );
}

/** A folder that is no vault gets no history. The command has done its work by now, so a failure is only a warning. */
export async function recordSittings(vault: DiskVault, sittings: Sitting[]): Promise<void> {
  await record(vault, sittings).catch((error: unknown) =>
    warn(`Nothing was added to the history: ${messageOf(error)}`),
  );
}
