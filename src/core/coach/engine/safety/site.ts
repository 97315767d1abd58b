import { smallestEdit } from '../../../text/edits.js';
import { textAt, type Span } from '../../../text/span.js';
import type { Finding } from '../../finding.js';
import type { DraftBlock } from '../../rule.js';

/** A fix in its context. All text is the note's source. */
export interface Site extends Span {
  note: string;
  /** The block that the finding starts in. There is none for a heading's marks. */
  block?: DraftBlock;
  written: string;
  fix: string;
  /** The least that the fix takes out and puts in. */
  removed: string;
  added: string;
  /** What stands on each side of the finding, within its block. */
  before: string;
  after: string;
  /** The sentence around the finding, with the finding. */
  sentence: string;
  /** The lines of its block, trimmed. */
  lines: string[];
}

/** Whether something in the context could make the fix change a meaning. */
export type Doubt = (site: Site) => boolean;

/** No doubt looks further than this, so that a huge paragraph costs no more than a long one. */
const REACH = 600;
const SENTENCE_BREAK = /[.?!]\s+/;

export function siteOf(note: string, block: DraftBlock | undefined, finding: Finding): Site {
  const { start, end, fixes } = finding;
  const [written, fix] = [textAt(note, finding), (fixes[0] ?? '').replace(/\r(?!\n)/g, '\n')];
  const edit = smallestEdit(written, fix);
  const before = note.slice(Math.max(block?.start ?? start, start - REACH), start);
  const after = note.slice(end, Math.min(block?.end ?? end, end + REACH));
  const lead = before.split(SENTENCE_BREAK).at(-1) ?? '';
  const trail = after.split(SENTENCE_BREAK)[0] ?? '';
  return {
    note,
    block,
    start,
    end,
    written,
    fix,
    removed: textAt(written, edit),
    added: edit.text,
    before,
    after,
    sentence: lead + written + trail,
    lines: (before + written + after).split('\n').map((line) => line.trim()),
  };
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu) ?? [];

/** As opposed to one that changes only marks or spaces. */
export function changesWords({ written, fix }: Site): boolean {
  return wordsIn(written).join(' ') !== wordsIn(fix).join(' ');
}

export function changesOnlyCase({ written, fix }: Site): boolean {
  return written.toLowerCase() === fix.toLowerCase();
}

/** The word right after the finding, or '' if a mark comes first. */
export function nextWord({ after }: Site): string {
  return /^\s+([\p{L}\p{N}'’]+)/u.exec(after)?.[1] ?? '';
}
