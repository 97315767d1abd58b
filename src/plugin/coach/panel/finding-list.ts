import { ButtonComponent } from 'obsidian';
import { PASSES, type Finding } from '../../../core/coach/finding.js';
import { teachingsOf } from '../../../core/coach/report/coaching.js';
import { excerpt, choiceLabel, inPass, PASS_NAMES } from '../../../core/coach/report/summary.js';
import type { Locate } from '../../../core/text/positions.js';
import { accept, dismiss } from '../editor/actions.js';
import type { LiveReview, Result } from '../editor/live-review.js';
import { renderMarkedWords } from '../marked-words.js';

/** What a list of findings draws from. */
export interface ListScene {
  live: LiveReview;
  note: string;
  locate: Locate;
  jumpTo: (finding: Finding) => void;
  /** For each group, how many rows the user has unfolded. It outlives a redraw. */
  rowsShown: Map<string, number>;
  redraw: () => void;
}

/** What the parts of the panel draw from. */
export type PanelScene = ListScene & Result;

const ROWS_AT_A_TIME = 25;

export function addButton(parent: HTMLElement, text: string, action: () => void): ButtonComponent {
  return new ButtonComponent(parent).setButtonText(text).onClick(action);
}

function renderRow(parent: HTMLElement, finding: Finding, { live, note, jumpTo, locate }: ListScene): void {
  const rowEl = parent.createDiv('idiolect-row');
  const jump = rowEl.createEl('button', 'idiolect-jump');
  renderMarkedWords(jump.createSpan(), note, finding);
  jump.createSpan({ cls: 'idiolect-muted', text: finding.message });
  if (finding.caution) jump.createSpan({ cls: 'idiolect-caution', text: finding.caution });
  if (finding.firstUse)
    jump.createSpan({
      cls: 'idiolect-muted',
      text: `Compare “${excerpt(note, finding.firstUse)}” in line ${locate(finding.firstUse.start).line}`,
    });
  jump.addEventListener('click', () => jumpTo(finding));

  const actionsEl = rowEl.createDiv('idiolect-actions');
  for (const fix of finding.fixes.slice(0, 2))
    addButton(actionsEl, choiceLabel(finding, fix), () => accept(live, finding, fix)).setClass('mod-fix');
  addButton(actionsEl, 'Dismiss', () => dismiss(live, finding));
}

/** A long group shows its first rows, and more on request. */
function renderGroup(
  parent: HTMLElement,
  title: string,
  findings: Finding[],
  scene: ListScene,
  intro?: (groupEl: HTMLElement) => void,
): void {
  const shown = scene.rowsShown.get(title) ?? ROWS_AT_A_TIME;
  const groupEl = parent.createEl('details', 'idiolect-group');
  groupEl.open = shown > 0;
  const summary = groupEl.createEl('summary', { text: title });
  summary.createSpan({ cls: 'idiolect-count', text: String(findings.length) });
  const show = (rows: number): void => {
    scene.rowsShown.set(title, rows);
    scene.redraw();
  };
  summary.addEventListener('click', (event) => {
    event.preventDefault();
    show(shown > 0 ? 0 : ROWS_AT_A_TIME);
  });
  if (shown === 0) return;
  intro?.(groupEl);
  for (const finding of findings.slice(0, shown)) renderRow(groupEl, finding, scene);
  if (findings.length > shown)
    addButton(groupEl, `Show more (${findings.length - shown} left)`, () => show(shown + ROWS_AT_A_TIME));
}

export function renderByPass(parent: HTMLElement, all: Finding[], scene: ListScene): void {
  for (const pass of PASSES) {
    const findings = inPass(all, pass);
    if (findings.length > 0) renderGroup(parent, PASS_NAMES[pass], findings, scene);
  }
}

export function renderLessons(parent: HTMLElement, scene: PanelScene): void {
  for (const { title, findings, parts } of teachingsOf(scene.note, scene.review)) {
    renderGroup(parent, title, findings, scene, (groupEl) => {
      for (const [label, text] of parts) {
        const partEl = groupEl.createEl('p');
        partEl.createEl('strong', { text: `${label}: ` });
        partEl.appendText(text);
      }
    });
  }
}
