// A run's edits to the examples, and the least that undo needs to know of them.
import { checksum } from '../../core/text/checksum.js';
import { readExamples, withExampleEdit } from '../stored/example-section.js';
import type { ExampleChange } from '../stored/last-change.js';
import type { ExampleEdit } from './example.js';

/** Works on the note as it is now, so what the user has changed there since the preview stays. */
export function applyExampleEdits(
  original: string,
  edits: readonly ExampleEdit[],
): { note: string; changes: ExampleChange[] } {
  let note = original;
  const changes: ExampleChange[] = [];
  for (const edit of edits) {
    const { bucket } = edit;
    const stored = readExamples(note)[bucket];
    const before = stored.find((text) => text === edit.before);
    const after = stored.some((text) => text === edit.after) ? undefined : edit.after;
    if (before === undefined && after === undefined) continue;
    note = withExampleEdit(note, { bucket, before, after });
    const place = before === undefined ? undefined : stored.indexOf(before);
    changes.push({ bucket, before, place, checksum: after === undefined ? undefined : checksum(after) });
  }
  return { note, changes };
}

/** An example that the user has rewritten or deleted since stays that way. */
export function revertExamples(original: string, changes: readonly ExampleChange[]): string {
  let note = original;
  for (const { bucket, before, place, checksum: written } of [...changes].reverse()) {
    const stored = readExamples(note)[bucket];
    const current = stored.find((text) => checksum(text) === written);
    const isRevertible =
      written === undefined ? !stored.some((text) => text === before) : current !== undefined;
    if (isRevertible) note = withExampleEdit(note, { bucket, before: current, after: before, place });
  }
  return note;
}
