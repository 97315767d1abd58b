// The first step of a check: what the vault knows. `runCheck` is the second, and needs no vault.
import type { Finding } from '../../core/coach/finding.js';
import { assertReviewable } from '../../core/coach/limits.js';
import type { CoachProfile } from '../../core/coach/profile.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import type { Edit } from '../../core/text/edits.js';
import { UserError } from '../../core/user-error.js';
import { profileIn } from '../coach/note-profile.js';
import { coachNotePath, readCoachProfile } from '../stored/coach-note.js';
import { readKnown, type AgentPorts, type Occasion } from './occasion.js';
import type { Reader } from './reader.js';

/** Plain data, so that it can go to a worker. */
export interface CheckJob {
  draft: string;
  profile: CoachProfile;
  fingerprint?: Fingerprint;
  reader?: Reader;
  notLearned?: string;
  remarks: string[];
}

/** One about the draft as a whole has an empty span at 0. */
export interface DraftFinding extends Finding {
  /** The words of its span. */
  quote: string;
}

export interface Verdict {
  /** Whether the text could be the user's. */
  passes: boolean;
  /** The voice match, from 0 to 100. Null if the text is too short, or there is no fingerprint. */
  score: number | null;
}

/** The verdict and the findings are of the draft as it was given. */
export interface CheckResult extends Verdict {
  /** False if nothing could be checked, so that no revision would pass. */
  isChecked: boolean;
  /** The verdict in words. */
  summary: string;
  findings: DraftFinding[];
  /** The repaired draft. */
  text: string;
  /** What repair left for the writer. Its spans are in `text`. */
  remaining: DraftFinding[];
  /** The verdict on `text`. */
  repaired: Verdict;
  /** They turn the draft into `text`. */
  edits: Edit[];
  /** What was and was not checked, and what else the user should know. */
  remarks: string[];
}

/** @throws UserError if the draft is empty or too long, a profile is damaged, or `to` is not one person. */
export async function prepareCheck(ports: AgentPorts, draft: string, occasion: Occasion): Promise<CheckJob> {
  if (!draft.trim()) throw new UserError('The draft is empty.');
  assertReviewable(draft.length);
  const { context, habits, fingerprint, reader, notLearned, remarks } = await readKnown(ports, occasion);
  const { files, profileFolder } = ports.store();
  const stored = await readCoachProfile(files, coachNotePath(profileFolder));
  const { profile } = profileIn(context, { stored, settings: ports.settings(), learned: () => ({ habits }) });
  return { draft, profile, fingerprint, reader, notLearned, remarks };
}
