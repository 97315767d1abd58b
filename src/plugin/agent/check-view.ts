// What the check of a pasted draft and the check of a note both show.
import type { DropdownComponent } from 'obsidian';
import { contextName, CONTEXTS, type WritingContext } from '../../core/coach/profile.js';
import { diffLines, type DiffLine } from '../../core/text/line-diff.js';
import { findingLine } from '../../workflows/agent/check-report.js';
import type { CheckResult, DraftFinding, Verdict } from '../../workflows/agent/check.js';
import { renderDiff } from '../ui/diff-view.js';
import { addChoice } from '../ui/fields.js';

const LINES_AROUND = 2;

/** A long stretch without changes becomes one mark. */
function abridged(diff: DiffLine[]): DiffLine[] {
  const lines = diff.filter(({ text }) => text !== '');
  const isShown = (index: number): boolean =>
    lines
      .slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      .some(({ kind }) => kind !== 'same');
  return lines.flatMap((line, index): DiffLine[] => {
    if (isShown(index)) return [line];
    return index === 0 || isShown(index - 1) ? [{ kind: 'same', text: '⋯' }] : [];
  });
}

function standing({ passes, score }: Verdict): string {
  const match = score === null ? '' : `, voice match ${Math.round(score)} of 100`;
  return `${passes ? 'could be yours' : 'does not read as yours'}${match}`;
}

function verdictLines(result: CheckResult): string[] {
  if (!result.isChecked) return [result.summary];
  if (result.edits.length === 0) return [`As it is: ${standing(result)}.`];
  return [`Before: ${standing(result)}.`, `After: ${standing(result.repaired)}.`];
}

export function addContextChoice(
  parent: HTMLElement,
  label: string,
  chosen: WritingContext,
  onChange: (context: WritingContext) => void,
): DropdownComponent {
  const options = CONTEXTS.map((known) => [known, contextName(known)] as const);
  return addChoice(parent, label, options, chosen).onChange((value) =>
    onChange(CONTEXTS.find((known) => known === value) ?? chosen),
  );
}

function renderFindings(body: HTMLElement, heading: string, findings: DraftFinding[]): void {
  if (findings.length === 0) return;
  body.createEl('h4', { text: heading });
  const listEl = body.createEl('ul');
  for (const line of new Set(findings.map(findingLine)))
    listEl.createEl('li', { text: line.replace(/^- /, '') });
}

/** The verdict goes into `statusEl`, and the rest to the end of `body`. */
export function renderCheck(
  body: HTMLElement,
  statusEl: HTMLElement,
  draft: string,
  result: CheckResult,
): void {
  const { text, edits, findings, remaining, remarks, isChecked } = result;
  for (const line of verdictLines(result)) statusEl.createDiv({ text: line });
  if (edits.length > 0) renderDiff(body, abridged(diffLines(draft, text)));
  else if (isChecked && remaining.length > 0)
    body.createEl('p', { text: 'Nothing here can be repaired safely without you.' });
  if (edits.length > 0)
    renderFindings(
      body,
      'Why',
      findings.filter(({ isSafe }) => isSafe),
    );
  renderFindings(body, 'What remains', remaining);
  if (remarks.length > 0) body.createEl('p', { cls: 'idiolect-muted', text: remarks.join(' ') });
}
