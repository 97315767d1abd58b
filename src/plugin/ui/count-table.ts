import type { CountRow } from '../../workflows/sampling/source-sample.js';

/** Gives each row's detail cell, for a caller that adds a button to it. */
export function renderCounts(parent: HTMLElement, heading: string, rows: CountRow[]): HTMLElement[] {
  const table = parent.createEl('table', 'idiolect-counts');
  const head = table.createEl('thead').createEl('tr');
  for (const text of [heading, 'Samples', 'Notes']) head.createEl('th', { text, attr: { scope: 'col' } });
  const body = table.createEl('tbody');
  return rows.map(({ name, samples, detail, isSkipped }) => {
    const row = body.createEl('tr', { cls: isSkipped ? 'is-skipped' : '' });
    row.createEl('th', { text: name, attr: { scope: 'row' } });
    row.createEl('td', { text: String(samples) });
    return row.createEl('td', { text: detail });
  });
}
