import { UserError } from '../../core/user-error.js';
import { hasProperty, readProperties, type Properties, withProperties } from '../../core/note/properties.js';

export const FORMAT = 1;

/** Whether a note is one of Idiolect's, of whatever kind. Its YAML may be damaged. */
export function isStoredNote(note: string): boolean {
  return hasProperty(note, 'idiolect_format');
}

/** The properties of a note of this kind. A note that fails here must not be written to. */
export function readStoredNote(note: string, kind: string): Properties {
  if (/^---\r[^\n]/.test(note))
    throw new UserError('its lines end in CR alone. Save it with LF or CRLF line endings.');
  const properties = readProperties(note);
  if (String(properties['idiolect']).toLowerCase() !== kind) {
    throw new UserError(
      `it lacks the property "idiolect: ${kind}", so it may be a note of your own. ` +
        'Rename it, or choose another profile folder.',
    );
  }
  const format = Number(properties['idiolect_format']);
  if (format > FORMAT)
    throw new UserError(`it has format ${format}, from a newer Idiolect. Update the plugin.`);
  if (format !== FORMAT) throw new UserError(`its property idiolect_format should be ${FORMAT}.`);
  return properties;
}

/** Obsidian makes an empty note when a link to a missing one is followed. It holds nothing to protect. */
export function unlessBlank(note: string | undefined): string | undefined {
  return note?.trim() ? note : undefined;
}

export function storedNotePath(profileFolder: string, name: string): string {
  return profileFolder ? `${profileFolder}/${name}.md` : `${name}.md`;
}

export function newStoredNote(title: string, kind: string, today: string): string {
  return withProperties('', { title, created: today, tags: [], idiolect: kind, idiolect_format: FORMAT });
}

/** Runs `work`, and names the file in what it refuses. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${path} was left as it is: ${error.message}`) : error;
  }
}
