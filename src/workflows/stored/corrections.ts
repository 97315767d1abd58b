// A value that the user has set outranks what is learned, until they delete its property.
import type { Properties } from '../../core/note/properties.js';

/**
 * The user's values among those that a note shows. A value is theirs if it differs from the one last learned, or if
 * the note lists it as corrected, so that it stays theirs after learning has happened to agree with it.
 * `shown` and `learned` go by the names of the properties.
 */
export function correctionsAmong<Value>(
  shown: Record<string, Value | undefined>,
  learned: Properties,
  properties: Properties,
): Record<string, Value> {
  const listed = [properties['corrected']].flat();
  const corrections: Record<string, Value> = {};
  for (const [key, value] of Object.entries(shown)) {
    if (value !== undefined && (value !== learned[key] || listed.includes(key))) corrections[key] = value;
  }
  return corrections;
}

/** The property that lists the corrections. Without any, it is removed. */
export function correctedProperty(corrections: Properties): Properties {
  const keys = Object.keys(corrections);
  return { corrected: keys.length > 0 ? keys : undefined };
}
