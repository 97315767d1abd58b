import { conventionLines } from '../../../core/coach/conventions.js';
import { noPrioritiesLine, prioritiesOf } from '../../../core/coach/report/priorities.js';
import { otherMeasures, scoresOf, standingOf } from '../../../core/coach/report/scores.js';
import {
  HABITS_TITLE,
  hasScores,
  isTooShortForStyle,
  noScoresLine,
  toneLine,
} from '../../../core/coach/report/summary.js';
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
  if (isTooShortForStyle(review)) return;
  if (!hasScores(review)) {
    parent.createEl('p', { cls: 'idiolect-muted', text: noScoresLine(review) });
    return;
  }
  const table = parent.createEl('table', 'idiolect-scores');
  const head = table.createEl('thead').createEl('tr');
  const { targets, usual, context } = review.aims;
  const isChosen = targets.gradeLevel && !usual.difficulty;
  for (const text of ['Score', 'Now', `${isChosen ? 'Target' : 'Guide'} (${context})`])
    head.createEl('th', { text, attr: { scope: 'col' } });
  const body = table.createEl('tbody');
  for (const { name, value, aim, mendedBy } of scoresOf(review)) {
    const row = body.createEl('tr', mendedBy ? 'is-missed' : '');
    row.createEl('th', { text: asLabel(name), attr: { scope: 'row' } });
    const arrow = { within: '', above: ' ↑', below: ' ↓' }[aim?.status ?? 'within'];
    row.createEl('td', {
      text: value.replace(/\/100.*| words/, '') + arrow,
      attr: { 'aria-label': aim ? `${value}, ${standingOf(aim)}` : value },
    });
    row.createEl('td', {
      text: aim?.isUsual ? `usually ${aim.text.replace('about ', '')}` : (aim?.text ?? 'none'),
    });
  }
  parent.createDiv({ cls: 'idiolect-muted', text: toneLine(review).replace(' | ', '. ') });
  const fold = (title: string, lines: string[]): void => {
    if (lines.length === 0) return;
    const details = parent.createEl('details', 'idiolect-muted idiolect-more-measures');
    details.open = rowsShown.has(title);
    details.addEventListener('toggle', () =>
      details.open ? rowsShown.set(title, 1) : rowsShown.delete(title),
    );
    details.createEl('summary', { text: title });
    for (const text of lines) details.createDiv({ text });
  };
  fold(HABITS_TITLE, conventionLines(review.aims.usual));
  fold(
    MORE_MEASURES,
    otherMeasures(review).map(([name, value]) => `${asLabel(name)}: ${value}`),
  );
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
    const button = list.createEl('li').createEl('button', { cls: 'idiolect-jump', text });
    button.addEventListener('click', () => jumpTo(finding));
  }
}
