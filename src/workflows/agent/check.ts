// The first step of a check: what the vault knows. `runCheck` is the second, and needs no vault.
import type { Finding } from '../../core/coach/finding.js';
import { assertReviewable } from '../../core/coach/limits.js';
import { CONTEXTS, type CoachProfile } from '../../core/coach/profile.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { propertiesOf } from '../../core/note/properties.js';
import type { Edit } from '../../core/text/edits.js';
import { UserError } from '../../core/user-error.js';
import { BUCKET_OF } from '../../core/voice/message-habits.js';
import type { FormFigures } from '../../core/voice/draft-signs.js';
import { profileIn } from '../coach/note-profile.js';
import { coachNotePath, profileProblems, readCoachProfile } from '../stored/coach-note.js';
import { asMessage, readKnown, type AgentPorts, type Occasion } from './occasion.js';
import { habitsToward } from './reader-habits.js';
import type { Reader } from './reader.js';

/** Plain data, so that it can go to a worker. */
export interface CheckJob {
  draft: string;
  profile: CoachProfile;
  /** Only one that can give a score. */
  fingerprint?: Fingerprint;
  /** The figures of the user's messages in this context. */
  markers?: FormFigures;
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

/**
 * Without a context, the draft's property `idiolect_context` names it.
 * @throws UserError if the draft is empty or too long, a profile is damaged, or `to` is not one person.
 */
export async function prepareCheck(ports: AgentPorts, draft: string, occasion: Occasion): Promise<CheckJob> {
  if (!draft.trim()) throw new UserError('The draft is empty.');
  assertReviewable(draft.length);
  const named = propertiesOf(draft)('idiolect_context')[0]?.toLowerCase();
  const wanted = occasion.context ?? CONTEXTS.find((context) => context === named);
  const known = await readKnown(ports, { ...occasion, context: wanted });
  const fingerprint =
    known.fingerprint && canScore(known.fingerprint.signature) ? known.fingerprint : undefined;
  const { context, voice, reader, notLearned, remarks } = known;
  const habits = reader ? habitsToward(reader, known.habits) : known.habits;
  const message = asMessage(context);
  const markers = message && voice?.corrected[BUCKET_OF[message]];
  const { files, profileFolder } = ports.store();
  const stored = await readCoachProfile(files, coachNotePath(profileFolder));
  const { profile } = profileIn(context, { stored, settings: ports.settings(), learned: () => ({ habits }) });
  return {
    draft,
    profile,
    fingerprint,
    markers,
    reader,
    notLearned,
    remarks: [...remarks, ...profileProblems(stored)],
  };
}
