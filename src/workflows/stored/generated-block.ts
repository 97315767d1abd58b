import { applyEdits } from '../../core/text/edits.js';
import { lineEndingOf } from '../../core/text/line-endings.js';
import { addedText } from './added-text.js';
import { LINE_BREAK, markOf, possibleShortMarks, shortMarkOf } from './line-marks.js';

const START = '%% idiolect:start %%';
const OPENING = String.raw`%%\s+idiolect:start\s+%%`;
const CLOSING = String.raw`%%\s+idiolect:end((?:[\sa-z\d\\]|<br ?/?>)*)%%`;
const INSIDE = `((?:(?!${OPENING})[^])*?)`;
const BLOCK = new RegExp(`^${OPENING}${INSIDE}^${CLOSING}`, 'm');
/** A formatter joins a marker to text that the user typed on the next or previous line. */
const JOINED_BLOCK = new RegExp(`${OPENING}${INSIDE}${CLOSING}`);

const blockIn = (note: string): RegExpExecArray | null => BLOCK.exec(note) ?? JOINED_BLOCK.exec(note);
const marksIn = (listed = ''): string[] => listed.replace(LINE_BREAK, '').match(/[a-z\d]+/g) ?? [];

/**
 * Replaces the part of a note's body that Idiolect writes, or appends it. The end marker holds a mark for each
 * of our lines, so text that the user added or changed inside the block is known, and moves below it.
 */
export function withGeneratedBlock(note: string, lines: string[]): string {
  const ending = lineEndingOf(note);
  const marks = new Set(lines.filter(Boolean).map(markOf));
  const block = [START, '', ...lines, '', `%% idiolect:end ${[...marks].join(' ')} %%`];
  const match = blockIn(note);
  if (!match) return note + [...(note.endsWith('\n') ? [''] : ['', '']), ...block, ''].join(ending);

  const [whole, inside = '', oldMarks] = match;
  const theirs = addedText(inside, marksIn(oldMarks), marks);
  const text = [...block, ...(theirs.length > 0 ? ['', ...theirs] : [])].join(ending);
  return applyEdits(note, [{ start: match.index, end: match.index + whole.length, text }]);
}

/** Gives a test for whether a line of this note is as Idiolect wrote it. */
export function isGeneratedLine(note: string): (line: string) => boolean {
  const marks = new Set(marksIn(blockIn(note)?.[2]));
  return (line) => [markOf(line), ...possibleShortMarks(line)].some((mark) => marks.has(mark));
}

/** Revises each line of the note, inside the block or not. A line of ours is still known as ours afterwards. */
export function withLinesRevised(note: string, revise: (line: string) => string): string {
  const newMarks = new Map<string, string>();
  const revised = note.replace(/[^\r\n]+/g, (line) => {
    const text = revise(line);
    if (text === line) return line;
    newMarks.set(markOf(line), markOf(text));
    for (const mark of possibleShortMarks(line)) newMarks.set(mark, shortMarkOf(text));
    return text;
  });
  return revised.replace(new RegExp(CLOSING), (marker) =>
    marker.replace(/[a-z\d]+/g, (mark) => newMarks.get(mark) ?? mark),
  );
}
