import type { Finding } from '../../core/coach/finding.js';
import { excerpt, surroundings } from '../../core/coach/report/summary.js';

/** A finding's words, underlined, among the words around them. */
export function renderMarkedWords(wordsEl: HTMLElement, note: string, finding: Finding): void {
  const { before, after } = surroundings(note, finding);
  wordsEl.appendText(/\s/.test(note.charAt(finding.start)) ? `${before} ` : before);
  wordsEl.createSpan({ cls: `idiolect-finding mod-${finding.pass}`, text: excerpt(note, finding) || '␣' });
  wordsEl.appendText(/\s/.test(note.charAt(finding.end - 1)) ? ` ${after}` : after);
}
