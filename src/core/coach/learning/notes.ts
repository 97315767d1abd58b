// Following notes through the log as they are renamed and deleted.
import { checksum } from '../../text/checksum.js';
import { standingEvents, type CoachEvent } from './events.js';

/** Stands for a path, which may itself be private. */
export const noteId = (path: string): string => checksum(path.normalize('NFC'));

/** Where the note of each review is now, by the review's id. That of a deleted note is missing. */
export function currentPaths(events: readonly CoachEvent[]): Map<string, string> {
  const notes = new Map<string, { path: string; reviews: string[] }>();
  const add = (path: string, reviews: string[]): void => {
    const note = notes.get(noteId(path)) ?? { path, reviews: [] };
    notes.set(noteId(path), note);
    for (const review of reviews) note.reviews.push(review);
  };
  for (const event of standingEvents(events)) {
    if (event.kind === 'review' && event.path) add(event.path, [event.id]);
    if (event.kind !== 'move') continue;
    const moved = notes.get(event.from);
    notes.delete(event.from);
    if (moved && event.path) add(event.path, moved.reviews);
  }
  return new Map([...notes.values()].flatMap(({ path, reviews }) => reviews.map((id) => [id, path])));
}
