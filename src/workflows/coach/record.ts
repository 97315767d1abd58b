// What the coach writes into its history.
import {
  standingEvents,
  type CoachEvent,
  type NewEvent,
  type ProfileEvent,
} from '../../core/coach/learning/events.js';
import { withInstructions } from '../../core/coach/learning/own-rules.js';
import { isInsistedOn } from '../../core/coach/learning/preferences-applied.js';
import { suppressedBy, type LearnedRule } from '../../core/coach/learning/preferences.js';
import { DEFAULT_PROFILE } from '../../core/coach/profile.js';
import { checksum } from '../../core/text/checksum.js';
import type { CoachHistory } from '../history/coach-history.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { coachNotePath, propertiesOf, readCoachProfile, type StoredProfile } from '../stored/coach-note.js';

export interface CoachPorts {
  files: VaultFiles;
  settings: () => Settings;
  history: CoachHistory;
}

/** @throws UserError if its note is damaged. */
export function readStoredProfile(ports: CoachPorts): Promise<StoredProfile | undefined> {
  return readCoachProfile(ports.files, coachNotePath(ports.settings().profileFolder));
}

/** A damaged profile is passed over, since every review reports it. */
const readableProfile = (ports: CoachPorts): Promise<StoredProfile | undefined> =>
  readStoredProfile(ports).catch(() => undefined);

type Logged = Pick<ProfileEvent, 'to' | 'digest'>;

/** Lists are in the user's words, so the log gets only their length and a checksum. */
function logged(value: unknown): Logged {
  if (Array.isArray(value)) return { to: String(value.length), digest: checksum(value.join('\n')) };
  return { to: typeof value === 'string' ? value : (JSON.stringify(value) ?? '') };
}

/** How the profile differs from what the log last said of it. So a change counts once, wherever it was made. */
export function profileEvents(events: readonly CoachEvent[], profile: StoredProfile): NewEvent[] {
  const known = new Map<string, Logged>();
  for (const event of standingEvents(events)) if (event.kind === 'profile') known.set(event.field, event);
  const defaults = propertiesOf(DEFAULT_PROFILE);
  return Object.entries(propertiesOf(profile)).flatMap(([field, value]): NewEvent[] => {
    if (field === 'dismissal_reasons') return [];
    const before = known.get(field) ?? logged(defaults[field]);
    const after = logged(value);
    const isSame = before.to === after.to && before.digest === after.digest;
    return isSame ? [] : [{ kind: 'profile', field, from: before.to, ...after }];
  });
}

export function recordProfile(ports: CoachPorts): Promise<CoachEvent[]> {
  return ports.history.record(async () => {
    const profile = await readableProfile(ports);
    return profile ? profileEvents((await ports.history.read()).events, profile) : [];
  });
}

/** For reviews that the user asked for, after any change to the profile that they went by. Gives their ids. */
export async function recordReviews(ports: CoachPorts, reviews: NewEvent[]): Promise<string[]> {
  const [, recorded] = await Promise.all([recordProfile(ports), ports.history.record(reviews)]);
  return recorded.map(({ id }) => id);
}

/** Gives the rules that are no longer flagged as a result, which the user must be told. */
export async function recordDecisions(ports: CoachPorts, decisions: NewEvent[]): Promise<LearnedRule[]> {
  const recorded = await ports.history.record(decisions);
  const stored = await readableProfile(ports);
  const profile = withInstructions({ ...DEFAULT_PROFILE, ...stored }, stored?.instructions);
  const { events } = await ports.history.read();
  return suppressedBy(events, recorded).filter(({ rule }) => !isInsistedOn(rule, profile));
}
