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

/** Only the safe fixes start out chosen, since the others could change the meaning. */
export function changesOf(findings: Finding[]): Change[] {
  const fixable = findings.filter((finding) => finding.fixes.length > 0);
  return fixable.map((finding) => ({ finding, fix: finding.isSafe ? finding.fixes[0] : undefined }));
}

/** Each edit is as small as it can be, so that a cursor in the same words keeps its place. */
export function editsOf(note: string, changes: Change[]): Edit[] {
  return changes.flatMap(({ finding, fix }) => {
    if (fix === undefined) return [];
    const { start, end, text } = smallestEdit(textAt(note, finding), fix);
    return [{ start: finding.start + start, end: finding.start + end, text }];
  });
}

export function rewritten(note: string, changes: Change[]): string {
  return applyEdits(note, editsOf(note, changes));
}
