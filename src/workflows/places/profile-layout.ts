// The names that Idiolect takes in the profile folder.
import { foldedPath } from '../ports.js';
import { tidyPath } from './path-shape.js';

const NOTES = [
  'Voice profile',
  'Coach profile',
  'Deck rulebook',
  'Mail preferences',
  'Mail signatures',
  'Mail text blocks',
  'Mail blacklist',
] as const;
export type NoteTitle = (typeof NOTES)[number];

/** Every note in these is read as one of Idiolect's. */
export const DATA_FOLDERS = ['Fingerprints', 'History', 'Contacts', 'Decks', 'Use cases'] as const;
export type NoteFolder = (typeof DATA_FOLDERS)[number] | 'Reviews';

export const inFolder = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** At the top of the vault, a folder such as Contacts may well be the user's own. */
export function isReservedPath(path: string, profileFolder: string): boolean {
  const folder = tidyPath(profileFolder);
  const wanted = foldedPath(tidyPath(path));
  const placeOf = (name: string): string => foldedPath(inFolder(folder, name));
  return (
    NOTES.some((name) => wanted === placeOf(`${name}.md`)) ||
    (folder !== '' && DATA_FOLDERS.some((name) => wanted.startsWith(placeOf(`${name}/`))))
  );
}
