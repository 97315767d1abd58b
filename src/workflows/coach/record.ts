import {
  standingEvents,
  type CoachEvent,
  type NewEvent,
  type ProfileEvent,
} from '../../core/coach/learning/events.js';
import { DEFAULT_PROFILE } from '../../core/coach/profile.js';
import { checksum } from '../../core/text/checksum.js';
import { propertiesOf, type StoredProfile } from '../stored/coach-note.js';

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
