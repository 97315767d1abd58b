import { marksOf, MODEL_PROPERTY, modelMarksIn } from '../../core/model/marks.js';
import { withProperties } from '../../core/note/properties.js';
import { inFile } from '../stored/stored-note.js';

/** Lists these sentences as a model's. Marks whose sentence has gone are dropped. */
export function withModelMarks(note: string, marks: Iterable<string>, path: string): string {
  const present = new Set(marksOf(note));
  const known = modelMarksIn(note);
  const all = [...new Set([...known, ...marks])].filter((mark) => present.has(mark));
  return all.every((mark) => known.has(mark))
    ? note
    : inFile(path, () => withProperties(note, { [MODEL_PROPERTY]: all.join(' ') }));
}
