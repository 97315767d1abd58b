import { acceptanceRate, type Progress } from '../../core/coach/progress/progress.js';
import { recentReadability, targetRemark } from '../../core/coach/progress/series.js';
import { counted } from '../../core/text/words.js';
import { decisionsLine, longDate } from './chart-specs.js';

export function renderStatCards(parent: HTMLElement, progress: Progress): void {
  const { sessions, words } = progress;
  const listEl = parent.createEl('dl', 'idiolect-stats');
  const card = (name: string, value: string | undefined, detail: string): void => {
    const cardEl = listEl.createDiv();
    cardEl.createEl('dt', { cls: 'idiolect-muted', text: name });
    cardEl.createEl('dd', { cls: 'idiolect-stat', text: value ?? '–' });
    cardEl.createEl('dd', { cls: 'idiolect-muted', text: detail });
  };
  const [first] = sessions;
  const average = first && `${counted(Math.round(words / sessions.length), 'word')} a review`;
  card(
    'Reviews',
    sessions.length.toLocaleString('en-US'),
    first ? `Since ${longDate(first.date)}` : 'None yet',
  );
  card('Words reviewed', words.toLocaleString('en-US'), average ?? 'None yet');

  const recent = recentReadability(progress);
  const basis = recent && `Last ${counted(recent.sessions.length, 'review')}${targetRemark(recent)}`;
  card('Grade level', recent?.grade.toFixed(1), basis ?? 'Nothing scored yet');

  const rate = acceptanceRate(progress);
  card('Acceptance rate', rate === undefined ? undefined : `${rate}%`, decisionsLine(progress));
}
