import { ButtonComponent, Keymap, type App } from 'obsidian';
import { contextLabel } from '../../core/coach/progress/metrics.js';
import type { ProfileChange } from '../../core/coach/progress/profile-history.js';
import type { Session } from '../../core/coach/progress/progress.js';
import { isScored, shownGrade } from '../../core/coach/progress/series.js';
import type { TitleOf } from '../../core/coach/progress/style-summary.js';
import { capitalized } from '../../core/text/letter-case.js';
import { localDate } from '../../workflows/calendar.js';
import { titlesOf } from '../../workflows/coach/note-profile.js';
import { noticeOnFailure } from '../ui/notice.js';
import { longDate } from './chart-specs.js';

const ROWS_AT_A_TIME = 10;

type Cell = string | ((cellEl: HTMLElement) => void);

/** Shows the last items first, and earlier ones on request. */
function renderTable<Item>(
  parent: HTMLElement,
  headings: string[],
  items: readonly Item[],
  cellsOf: (item: Item) => Cell[],
): void {
  const table = parent.createDiv('idiolect-table').createEl('table');
  const head = table.createEl('thead').createEl('tr');
  for (const text of headings) head.createEl('th', { text, attr: { scope: 'col' } });
  const body = table.createEl('tbody');
  const more = new ButtonComponent(parent).setButtonText('Show earlier');
  let left = items.length;
  const showMore = (): void => {
    const from = Math.max(0, left - ROWS_AT_A_TIME);
    for (const item of items.slice(from, left).reverse()) {
      const row = body.createEl('tr');
      for (const cell of cellsOf(item)) {
        if (typeof cell === 'string') row.createEl('td', { text: cell });
        else cell(row.createEl('td'));
      }
    }
    left = from;
    if (left === 0) more.buttonEl.remove();
  };
  more.onClick(showMore);
  showMore();
}

/** `current` is where the note is now. Another note of the same name is never taken for it. */
function renderNoteLink(cellEl: HTMLElement, app: App, path?: string, current?: string): void {
  if (!path) return cellEl.setText('–');
  const text = titlesOf(current ?? path).join('');
  const file = current && app.vault.getFileByPath(current);
  if (!file) return void cellEl.createSpan({ cls: 'idiolect-muted', text: `${text} (renamed or deleted)` });
  cellEl.createEl('a', { text, href: '#' }).addEventListener('click', (event) => {
    event.preventDefault();
    noticeOnFailure(app.workspace.getLeaf(Keymap.isModEvent(event) || 'tab').openFile(file));
  });
}

export function renderReviews(
  parent: HTMLElement,
  app: App,
  sessions: readonly Session[],
  paths: ReadonlyMap<string, string>,
): void {
  const headings = ['Date', 'Note', 'Mode', 'Words', 'Grade', 'Issues', 'Accepted'];
  renderTable(parent, headings, sessions, (session) => [
    longDate(session.date),
    (cellEl) => renderNoteLink(cellEl, app, session.path, paths.get(session.id)),
    capitalized(session.mode),
    session.words.toLocaleString('en-US'),
    isScored(session) ? shownGrade(session).toFixed(1) : '–',
    String(session.found),
    String(session.accepted),
  ]);
}

/** "styleGuide" and "style_guide" are both "Style guide". */
function fieldName(field: string): string {
  return capitalized(field.replace(/[_.]|(?=[A-Z])/g, ' ').toLowerCase());
}

export function renderChanges(
  parent: HTMLElement,
  changes: readonly ProfileChange[],
  titleOf: TitleOf,
): void {
  renderTable(parent, ['Date', 'What changed', 'From', 'To', 'Source'], changes, (change) => [
    longDate(localDate(change.time)),
    (change.isRule ? titleOf : fieldName)(change.field) +
      (change.context ? ` (${contextLabel(change.context)})` : ''),
    change.from || '–',
    change.to || '–',
    change.source === 'learned' ? 'Learned' : 'You',
  ]);
}
