import { noPrioritiesLine, prioritiesOf } from '../../../core/coach/report/priorities.js';
import { otherMeasures, scoresOf } from '../../../core/coach/report/scores.js';
import { hasScores, toneLine } from '../../../core/coach/report/summary.js';
import { countLine, gapLines } from '../../../core/coach/report/verdict.js';
import type { Review } from '../../../core/coach/review.js';
import { capitalized } from '../../../core/text/letter-case.js';
import type { PanelScene } from './finding-list.js';

const MORE_MEASURES = 'More measures';

/** The report's labels are in title case, and Obsidian's interface is not. */
function asLabel(name: string): string {
  return capitalized(name.replace(/^Avg /, '').toLowerCase());
}

export function renderVerdict(parent: HTMLElement, review: Review): void {
  parent.createEl('p', { text: `${countLine(review)}.`, attr: { role: 'status' } });
  const gaps = gapLines(review);
  if (gaps.length > 0) parent.createEl('p', { cls: 'idiolect-muted', text: gaps.join(' ') });
}

export function renderScores(parent: HTMLElement, { review, rowsShown }: PanelScene): void {
  if (!hasScores(review)) return;
  const table = parent.createEl('table', 'idiolect-scores');
  const head = table.createEl('thead').createEl('tr');
  for (const text of ['Score', 'Now', `Target (${review.aims.context})`])
    head.createEl('th', { text, attr: { scope: 'col' } });
  const body = table.createEl('tbody');
  for (const { name, value, target, status, advice } of scoresOf(review)) {
    const row = body.createEl('tr', advice ? 'is-missed' : '');
    row.createEl('th', { text: asLabel(name), attr: { scope: 'row' } });
    const arrow = { 'on target': '', above: ' ↑', below: ' ↓' }[status];
    row.createEl('td', {
      text: value.replace(/\/100.*| words/, '') + arrow,
      attr: { 'aria-label': `${value}, ${status}` },
    });
    row.createEl('td', { text: target });
  }
  parent.createDiv({ cls: 'idiolect-muted', text: toneLine(review).replace(' | ', '. ') });
  const more = parent.createEl('details', 'idiolect-muted idiolect-more-measures');
  more.open = rowsShown.has(MORE_MEASURES);
  more.addEventListener('toggle', () =>
    more.open ? rowsShown.set(MORE_MEASURES, 1) : rowsShown.delete(MORE_MEASURES),
  );
  more.createEl('summary', { text: MORE_MEASURES });
  for (const [name, value] of otherMeasures(review)) more.createDiv({ text: `${asLabel(name)}: ${value}` });
}

export function renderPriorities(parent: HTMLElement, { review, jumpTo }: PanelScene): void {
  const priorities = prioritiesOf(review);
  if (priorities.length === 0 && !hasScores(review)) return;
  parent.createDiv({
    cls: 'idiolect-heading',
    text: 'Top 3 priorities',
    attr: { role: 'heading', 'aria-level': 2 },
  });
  if (priorities.length === 0) parent.createEl('p', { text: noPrioritiesLine(review) });
  const list = parent.createEl('ol', 'idiolect-priorities');
  for (const { text, finding } of priorities) {
    const item = list.createEl('li', { text: finding ? '' : text });
    if (finding)
      item
        .createEl('button', { cls: 'idiolect-jump', text })
        .addEventListener('click', () => jumpTo(finding));
  }
}
