import { diffWordsWithSpace } from 'diff';
import type { Finding } from '../../core/coach/finding.js';
import { changesOf, rewritten } from '../../core/coach/rewrite.js';
import { smallestEdit, type Edit } from '../../core/text/edits.js';

const MOST_ROUNDS = 8;
const LONGEST_WORD = 40;
/** Past this many changed words, one edit stands for all. */
const MOST_DIFFERENCES = 2000;

/**
 * Whether it is an exclamation mark after an ordinary word, or an emoji after a line's last sentence, from a writer
 * who never uses one. "Yahoo!", "5!" and an emoji that stands for a word say something.
 */
export function isOrnament({ rule, start, end, fixes: [fix] }: Finding, text: string): boolean {
  if (rule !== 'voice-unused-mark' || fix === undefined) return false;
  const before = text.slice(Math.max(0, start - LONGEST_WORD), start);
  const after = text.slice(end, end + 2);
  return fix === ''
    ? /[.!?]$/.test(before) && /^ ?(?:[\r\n]|$)/.test(after)
    : /(?:^|\s)\p{Ll}[\p{Ll}'’-]+$/u.test(before) && /^(?:\s|$)/.test(after);
}

/** In order. The findings come from more than one review, so one may lie within another, and then waits for the next round. */
function safeAndApart(findings: Finding[]): Finding[] {
  const safe = findings.filter(({ isSafe, fixes }) => isSafe && fixes.length > 0);
  const kept: Finding[] = [];
  for (const finding of safe.sort((a, b) => a.start - b.start || b.end - a.end))
    if (finding.start >= (kept.at(-1)?.end ?? 0)) kept.push(finding);
  return kept;
}

/**
 * Applies the safe fixes until none is left, since one can uncover another. Fixes that never settle are not
 * applied at all, so repairing the result changes nothing.
 */
export function repaired(draft: string, findingsIn: (text: string) => Finding[]): string {
  let text = draft;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = rewritten(text, changesOf(safeAndApart(findingsIn(text))));
    if (next === text) return text;
    text = next;
  }
  return draft;
}

/** They do not touch each other. */
export function editsBetween(before: string, after: string): Edit[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [smallestEdit(before, after)];
  const edits: Edit[] = [];
  let at = 0;
  for (const { value, added, removed } of parts) {
    const end = added ? at : at + value.length;
    const [text, last] = [added ? value : '', edits.at(-1)];
    if ((added || removed) && last?.end === at) Object.assign(last, { end, text: last.text + text });
    else if (added || removed) edits.push({ start: at, end, text });
    at = end;
  }
  return edits;
}
