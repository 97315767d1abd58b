// The user's own bullets that a run or an undo replaced. They lie outside the generated block, and nothing removes them.
import * as v from 'valibot';
import { applyEdits } from '../../core/text/edits.js';
import { lineEndingOf, oneLine } from '../../core/text/line-endings.js';
import { BULLET_IDS, LABELS } from '../../core/voice/section/format.js';

const HEADING = '## Your earlier wording';
const INTRODUCTION = 'These bullets were not written by Idiolect. They stay here until you delete them.';
const ENTRY = /^[-*+] +[*_]{2}[^*_]+[*_]{2}\s+\(replaced\s+on\s+\d{4}-/m;

export const ReplacedWording = v.object({
  id: v.picklist(BULLET_IDS),
  text: v.string(),
  date: v.string(),
  targetFile: v.string(),
});
export type ReplacedWording = v.InferOutput<typeof ReplacedWording>;

export function hasReplacedWording(note: string): boolean {
  return ENTRY.test(note);
}

function withEntry(note: string, { id, text, date, targetFile }: ReplacedWording): string {
  const entry = `- **${LABELS[id]}** (replaced on ${date} in ${targetFile}): ${text}`;
  if (`${oneLine(note)} `.includes(`${oneLine(entry)} `)) return note;
  const ending = lineEndingOf(note);
  const newest = ENTRY.exec(note)?.index;
  if (newest !== undefined) return applyEdits(note, [{ start: newest, end: newest, text: entry + ending }]);
  const gap = ending + ending;
  return note + (note.endsWith('\n') ? ending : gap) + [HEADING, INTRODUCTION, entry].join(gap) + ending;
}

/** The newest come first. */
export function withReplacedWording(note: string, replaced: readonly ReplacedWording[]): string {
  return replaced.reduceRight(withEntry, note);
}
