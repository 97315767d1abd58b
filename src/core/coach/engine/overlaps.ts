import { smallestEdit } from '../../text/edits.js';
import { textAt } from '../../text/span.js';
import type { Finding } from '../finding.js';

/** Advice this long is about a whole sentence, and leaves room for findings on its words. */
const LONGEST_PHRASE = 60;
/** Its fixes reach past the phrase into marks and words that other rules mend, which must not hide the phrase. */
const KEPT_WITHOUT_FIX = 'voice-formula';

export const isAboutSentence = ({ start, end, fixes }: Pick<Finding, 'start' | 'end' | 'fixes'>): boolean =>
  fixes.length === 0 && end - start > LONGEST_PHRASE;

/** The finding cut down to what its first fix changes. An insertion keeps one character to hold on to. */
function narrowed(note: string, finding: Finding): Finding {
  const [written, fix = ''] = [textAt(note, finding), finding.fixes[0]];
  const edit = smallestEdit(written, fix);
  const start = edit.start === edit.end ? Math.max(0, edit.start - 1) : edit.start;
  const end = Math.max(edit.end, start + 1);
  const text = written.slice(start, edit.start) + edit.text + written.slice(edit.end, end);
  return { ...finding, start: finding.start + start, end: finding.start + end, fixes: [text] };
}

/**
 * Of two findings on the same words, the one that comes first in `ranked` stays. A voice finding often only
 * borrows a word to be seen on, so it shares that word if it has no fix, and gives it up if it has one.
 */
export function withoutOverlaps(ranked: Finding[], note: string): Finding[] {
  const taken = { phrases: new Uint8Array(note.length), sentences: new Uint8Array(note.length) };
  const takes = ({ start, end, fixes }: Finding): boolean => {
    const layer = isAboutSentence({ start, end, fixes }) ? taken.sentences : taken.phrases;
    if (layer.subarray(start, end).includes(1)) return false;
    layer.fill(1, start, end);
    return true;
  };
  return ranked.flatMap((finding) => {
    const isVoice = finding.pass === 'voice';
    if ((isVoice && finding.fixes.length === 0) || takes(finding)) return [finding];
    if (!isVoice) return [];
    const narrow = narrowed(note, finding);
    if (takes(narrow)) return [narrow];
    return finding.rule === KEPT_WITHOUT_FIX ? [{ ...finding, fixes: [], isSafe: false }] : [];
  });
}
