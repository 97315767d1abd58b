import { NO_POINTS } from '../../core/mail/reply/choices.js';
import type { ReceivedMail } from '../../core/mail/reply/received-mail.js';

/** What the mail asks, and where the choices of its reply came from. */
export function renderPoints(parent: HTMLElement, { points }: ReceivedMail, choices: string[] = []): void {
  const asideEl = parent.createEl('aside', 'idiolect-points');
  asideEl.createDiv({ cls: 'idiolect-heading', text: 'Points to answer' });
  if (points.length === 0) asideEl.createEl('p', { text: NO_POINTS });
  else {
    const listEl = asideEl.createEl('ol');
    for (const text of points) listEl.createEl('li', { text, attr: { dir: 'auto' } });
  }
  for (const text of choices) asideEl.createDiv({ cls: 'idiolect-muted', text });
}
