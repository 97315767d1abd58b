// What a fix does to links, whether or not it is applied unasked.
import { BRACKETED } from '../../../note/syntax.js';
import { smallestEdit } from '../../../text/edits.js';
import { textAt, type Span } from '../../../text/span.js';
import type { Finding } from '../../finding.js';
import type { Doubt } from './site.js';

const DEFINITION = new RegExp(String.raw`^[ \t>]*(${BRACKETED}):`, 'gm');
/** A label may be wrapped. One before an address or another name is only text. */
const LABEL = /\[[^[\]]{1,500}\](?!\(|\[[^\]])/g;

const nameOf = (label: string): string => label.slice(1, -1).trim().replace(/\s+/g, ' ').toLowerCase();

/** The labels that are also the name of an address, as in `[guide][]` and `[guide]`. */
export function referenceLabelsIn(note: string): Span[] {
  if (!note.includes(']:')) return [];
  const defined = new Set([...note.matchAll(DEFINITION)].map(([, label = '']) => nameOf(label)));
  return [...note.matchAll(LABEL)]
    .filter(([label]) => defined.has(nameOf(label)))
    .map(({ 0: label, index }) => ({ start: index, end: index + label.length }));
}

/** Links find a heading or an address whatever its capitals. */
function renames(note: string, finding: Finding, fix: string): boolean {
  return textAt(note, finding).toLowerCase() !== fix.toLowerCase();
}

/** Without the fixes that would cut a label off from its address. */
export function keepingReferences(note: string, labels: Span[], finding: Finding): Finding {
  const breaksLink = (fix: string): boolean => {
    const edit = smallestEdit(textAt(note, finding), fix);
    const [start, end] = [finding.start + edit.start, finding.start + edit.end];
    return labels.some((label) => label.start < end && start < label.end) && renames(note, finding, fix);
  };
  const fixes = labels.length > 0 ? finding.fixes.filter((fix) => !breaksLink(fix)) : finding.fixes;
  if (fixes.length === finding.fixes.length) return finding;
  const caution = 'This label also names the link’s address. Change it here and where it is defined.';
  return { ...finding, fixes, isSafe: false, caution };
}

export function withHeadingCaution(note: string, finding: Finding): Finding {
  if (!finding.fixes.some((fix) => renames(note, finding, fix))) return finding;
  return {
    ...finding,
    caution: 'Links to this heading, here or in other notes, will not follow the change.',
  };
}

/** A link's label is often the title of what it leads to. */
export const isInLabel: Doubt = ({ before, after, written }) =>
  /\p{L}/u.test(written) && /\[[^\]]*$/.test(before) && /^[^[]*\]/.test(after);
