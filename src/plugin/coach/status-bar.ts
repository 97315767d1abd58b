import type { Plugin } from 'obsidian';
import { gradeOf } from '../../core/coach/report/scores.js';
import { hasScores } from '../../core/coach/report/summary.js';
import { counted } from '../../core/text/words.js';
import { guardPresses } from '../ui/press-guard.js';
import type { ActiveNote } from './active-note.js';
import type { LiveReview } from './editor/live-review.js';

function statusOf(live: LiveReview | undefined): string {
  if (live?.progress !== undefined) return `Reviewing… ${Math.round(live.progress * 100)}%`;
  if (!live?.result) return live?.problem ? 'Coach off' : '';
  const { review } = live.result;
  const parts = [
    hasScores(review) && `Grade ${gradeOf(review)}`,
    live.isShowing && counted(review.findings.length, 'issue'),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function addStatusBar(plugin: Plugin, active: ActiveNote, openPanel: () => void): void {
  const itemEl = plugin.addStatusBarItem();
  itemEl.addClass('mod-clickable');
  itemEl.setAttrs({ role: 'button', 'aria-label': 'Open the writing coach', 'data-tooltip-position': 'top' });
  guardPresses(itemEl);
  // The keyboard stays in the text.
  plugin.registerDomEvent(itemEl, 'mousedown', (event) => event.preventDefault());
  plugin.registerDomEvent(itemEl, 'click', openPanel);
  const draw = (): void => {
    const status = statusOf(active.live);
    itemEl.setText(status);
    itemEl.toggle(status !== '');
  };
  plugin.register(active.changed.add(draw));
  draw();
}
