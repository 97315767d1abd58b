// What the coach writes into its history.
import { dismissalsOf } from '../../core/coach/learning/dismissals.js';
import {
  standingEvents,
  type CoachEvent,
  type NewEvent,
  type ProfileEvent,
  type ReviewEvent,
} from '../../core/coach/learning/events.js';
import { currentPaths, noteId } from '../../core/coach/learning/notes.js';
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

/** Every other mode runs all the passes. */
const SHALLOW_MODES = ['quick', 'consistency'];
const shallowness = ({ mode }: { mode: string }): number => SHALLOW_MODES.indexOf(mode);

/** The reviews that count, by their note and text. */
function reviewsByText(events: readonly CoachEvent[]): Map<string, ReviewEvent> {
  const paths = currentPaths(events);
  const reviews = standingEvents(events).filter((event) => event.kind === 'review');
  return new Map(reviews.map((review) => [`${review.digest} ${paths.get(review.id)}`, review]));
}

/**
 * For reviews that the user asked for, after any change to the profile that they went by. Gives their ids.
 * An unchanged text counts once: a review takes the place of the earlier one if it goes deeper or has another
 * target, and is otherwise known by the earlier one's id.
 */
export async function recordReviews(ports: CoachPorts, reviews: NewEvent[]): Promise<string[]> {
  const earlierIds: (string | undefined)[] = [];
  const news = async (): Promise<NewEvent[]> => {
    const known = reviewsByText((await ports.history.read()).events);
    return reviews.flatMap((review, index): NewEvent[] => {
      if (review.kind !== 'review') return [review];
      const earlier = review.digest ? known.get(`${review.digest} ${review.path}`) : undefined;
      const hasSameAims = earlier?.context === review.context && earlier.targetGrade === review.targetGrade;
      if (!hasSameAims || shallowness(review) < shallowness(earlier))
        return [{ ...review, replaces: earlier?.id }];
      earlierIds[index] = earlier.id;
      return [];
    });
  };
  const [, recorded] = await Promise.all([recordProfile(ports), ports.history.record(news)]);
  const newIds = recorded.map(({ id }) => id);
  return reviews.flatMap((_, index) => earlierIds[index] ?? newIds.shift() ?? []);
}

/** Without `to`, the note was deleted. */
export interface NoteMove {
  from: string;
  to?: string;
}

/** Has reviews and dismissals follow their notes. It empties `moves` when its turn comes, so that many make one write. */
export function recordMoves({ history }: CoachPorts, moves: NoteMove[]): Promise<CoachEvent[]> {
  return history.record(async () => {
    if (moves.length === 0) return [];
    const { events } = await history.read();
    const reviewed = new Set(currentPaths(events).values());
    const withDismissals = new Set([...dismissalsOf(events).values()].map(({ note }) => note));
    return moves.splice(0).flatMap(({ from, to }): NewEvent[] => {
      const isReviewed = reviewed.delete(from);
      const hasDismissals = to !== undefined && withDismissals.delete(noteId(from));
      if (!isReviewed && !hasDismissals) return [];
      if (to && isReviewed) reviewed.add(to);
      if (hasDismissals) withDismissals.add(noteId(to));
      return [{ kind: 'move', from: noteId(from), to: to && noteId(to), path: isReviewed ? to : undefined }];
    });
  });
}

/** Gives the rules that are no longer flagged as a result, which the user must be told. */
export async function recordDecisions(ports: CoachPorts, decisions: NewEvent[]): Promise<LearnedRule[]> {
  const recorded = await ports.history.record(decisions);
  const stored = await readableProfile(ports);
  const profile = withInstructions({ ...DEFAULT_PROFILE, ...stored }, stored?.instructions);
  const { events } = await ports.history.read();
  return suppressedBy(events, recorded).filter(({ rule }) => !isInsistedOn(rule, profile));
}
