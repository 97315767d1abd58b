import { wordsOf } from '../../ui/press-guard.js';

export const FOCUSABLE = 'button, summary, select';

/**
 * Gives a function that puts the keyboard back after a redraw. If its row has gone, it rests on the words of the
 * next one, where one Enter too many changes nothing.
 */
export function rememberPlace(panelEl: HTMLElement): () => void {
  const focused = panelEl.doc.activeElement;
  const place = panelEl.findAll(FOCUSABLE).findIndex((control) => control === focused);
  if (place === -1) return () => {};
  const row = panelEl.findAll('.idiolect-row').findIndex((rowEl) => rowEl.contains(focused));
  const words = wordsOf(focused);
  return () => {
    const controls = panelEl.findAll(FOCUSABLE);
    const rows = row === -1 ? [] : panelEl.findAll('.idiolect-row .idiolect-jump');
    const atPlace = controls[place] ?? controls.at(-1);
    const same = [atPlace, ...controls].find((control) => wordsOf(control) === words);
    (same ?? rows[row] ?? rows.at(-1) ?? atPlace)?.focus({ preventScroll: true });
  };
}
