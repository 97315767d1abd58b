import { applyEdits, smallestEdit, type Edit } from '../text/edits.js';
import { textAt } from '../text/span.js';
import type { Finding } from './finding.js';

/** A finding that has a fix, and the fix that is chosen, if any. */
export interface Change {
  finding: Finding;
  fix?: string;
  /** The user turned it down, as opposed to leaving it unanswered. */
  isDeclined?: boolean;
}

/** Only the safe fixes start out chosen, and `withStyle` the confident ones. Others could change the meaning. */
export function changesOf(findings: Finding[], { withStyle = false } = {}): Change[] {
  const fixable = findings.filter((finding) => finding.fixes.length > 0);
  const isTaken = ({ isSafe, isConfident = false }: Finding): boolean => isSafe || (withStyle && isConfident);
  return fixable.map((finding) => ({ finding, fix: isTaken(finding) ? finding.fixes[0] : undefined }));
}

/** Cuts that touch become one, so that it shows what they leave of their line. */
function withCutsJoined(edits: Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last?.text === '' && edit.text === '' && last.end === edit.start) last.end = edit.end;
    else joined.push({ ...edit });
  }
  return joined;
}

/** A cut to the end of a line takes the space before it along, and a cut of a whole paragraph its blank line. */
function tidied(note: string, edit: Edit, earliest: number, latest: number): Edit {
  if (edit.text !== '' || !/^[\r\n]?$/.test(note.charAt(edit.end))) return edit;
  const start = earliest + note.slice(earliest, edit.start).trimEnd().length;
  const breaksIn = (gap: string): number => gap.match(/\r\n?|\n/g)?.length ?? 0;
  const gapAfter = /^[\r\n]*/.exec(note.slice(edit.end))?.[0] ?? '';
  const end = edit.end + gapAfter.length;
  // Of the two gaps around a line that goes, the wider one stays.
  const isWiderBefore = edit.start === 0 || breaksIn(note.slice(start, edit.start)) > breaksIn(gapAfter);
  const isFollowed = end <= latest && end < note.length;
  return isWiderBefore && isFollowed ? { ...edit, end } : { ...edit, start };
}

/** Each edit is as small as it can be, so that a cursor in the same words keeps its place. */
export function editsOf(note: string, changes: Change[]): Edit[] {
  const edits = changes.flatMap(({ finding, fix }) => {
    if (fix === undefined) return [];
    const { start, end, text } = smallestEdit(textAt(note, finding), fix);
    return [{ start: finding.start + start, end: finding.start + end, text }];
  });
  const result: Edit[] = [];
  const joined = withCutsJoined(edits);
  for (const [index, edit] of joined.entries())
    result.push(tidied(note, edit, result.at(-1)?.end ?? 0, joined[index + 1]?.start ?? note.length));
  return result;
}

export function rewritten(note: string, changes: Change[]): string {
  return applyEdits(note, editsOf(note, changes));
}
