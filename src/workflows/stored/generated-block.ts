import { checksum } from '../../core/text/checksum.js';
import { applyEdits } from '../../core/text/edits.js';
import { lineEndingOf, linesOf } from '../../core/text/line-endings.js';

const START = '%% idiolect:start %%';
const BLOCK = /^%% idiolect:start %%((?:(?!%% idiolect:start %%)[^])*?)^%% idiolect:end([ a-z\d]*)%%/m;
const END = /^%% idiolect:end[ a-z\d]*%%/m;
const MARK_LENGTH = 4;

/** Blind to spaces, dashes and colons, which Obsidian changes when it aligns a table. */
function markOf(line: string): string {
  return checksum(line.replace(/[\s:-]+/g, '')).slice(-MARK_LENGTH);
}

/**
 * Replaces the part of a note's body that Idiolect writes, or appends it. The end marker holds a mark for each
 * of our lines, so a line that the user added or changed inside the block is known, and moves below it.
 */
export function withGeneratedBlock(note: string, lines: string[]): string {
  const ending = lineEndingOf(note);
  const marks = new Set(lines.filter(Boolean).map(markOf));
  const block = [START, '', ...lines, '', `%% idiolect:end ${[...marks].join(' ')} %%`];
  const match = BLOCK.exec(note);
  if (!match) return note + [...(note.endsWith('\n') ? [''] : ['', '']), ...block, ''].join(ending);

  const [whole, inside = '', oldMarks = ''] = match;
  const ours = new Set(oldMarks.split(' '));
  const theirs = linesOf(inside).filter((line) => line.trim() && !ours.has(markOf(line)));
  const text = [...block, ...(theirs.length > 0 ? ['', ...theirs] : [])].join(ending);
  return applyEdits(note, [{ start: match.index, end: match.index + whole.length, text }]);
}

/** Gives a test for whether a line of this note is as Idiolect wrote it. */
export function isGeneratedLine(note: string): (line: string) => boolean {
  const marks = new Set(BLOCK.exec(note)?.[2]?.split(' '));
  return (line) => marks.has(markOf(line));
}

/** Revises each line of the note, inside the block or not. A line of ours is still known as ours afterwards. */
export function withLinesRevised(note: string, revise: (line: string) => string): string {
  const newMarks = new Map<string, string>();
  const revised = note.replace(/[^\r\n]+/g, (line) => {
    const text = revise(line);
    if (text !== line) newMarks.set(markOf(line), markOf(text));
    return text;
  });
  return revised.replace(END, (marker) =>
    marker.replace(/\b[a-z\d]{4}\b/g, (mark) => newMarks.get(mark) ?? mark),
  );
}
