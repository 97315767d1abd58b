import type { Plugin } from 'obsidian';
import { gradeOf } from '../../core/coach/report/scores.js';
import { hasScores, isTooShortForStyle } from '../../core/coach/report/summary.js';
import { gapLines, uncheckedReasons, uncheckedShare } from '../../core/coach/report/verdict.js';
import type { Review } from '../../core/coach/review.js';
import { counted, listed } from '../../core/text/words.js';
import { guardPresses } from '../ui/press-guard.js';
import type { ActiveNote } from './active-note.js';
import type { LiveReview } from './editor/live-review.js';

/** Quotations and code are mentioned only if they are most of the text. The tooltip has all of it. */
function gapOf(review: Review): string {
  const share = uncheckedShare(review);
  const why = listed(uncheckedReasons(review).map(([reason]) => reason));
  if (share === 1) return `Not checked (${why})`;
  if (share > 0.5 || review.coverage.unchecked.otherLanguage > 0)
    return `${Math.min(99, Math.max(1, Math.round(100 * share)))}% not checked (${why})`;
  if (review.failures.length > 0) return `${counted(review.failures.length, 'rule')} failed`;
  return review.coverage.checked > 0 && isTooShortForStyle(review) ? 'Too short for style' : '';
}

function countOf(review: Review, { elsewhere }: LiveReview): string {
  const { findings, coverage } = review;
  const isSelection = coverage.unchecked.outsideSelection > 0;
  const isMostlyUnread = coverage.checked === 0 || uncheckedShare(review) > 0.5;
  const here =
    (findings.length > 0 || !isMostlyUnread) &&
    counted(findings.length, 'issue') + (isSelection ? ' in the selection' : '');
  const rest = elsewhere && elsewhere.length > 0 && `${counted(elsewhere.length, 'issue')} elsewhere`;
  return [here, rest].filter(Boolean).join(', ');
}

/** Empty unless a long review is under way. */
function unfinishedStatusOf({ percentDone, screen }: LiveReview): string {
  const count = screen.soFar?.findings.length ?? 0;
  if (count === 0 && percentDone === undefined) return '';
  const progress = `Reviewing… ${percentDone ?? 0}%`;
  return count > 0 ? `${counted(count, 'issue')} so far · ${progress}` : progress;
}

function statusOf(live: LiveReview | undefined): string {
  if (!live?.result) return live?.problem ? 'Coach off' : '';
  const { review } = live.result;
  const grade = hasScores(review) && `Grade ${gradeOf(review)}`;
  const parts = live.isShowing ? [grade, countOf(review, live), gapOf(review)] : [grade];
  return parts.filter(Boolean).join(' · ');
}

export function addStatusBar(plugin: Plugin, active: ActiveNote, openPanel: () => void): void {
  const itemEl = plugin.addStatusBarItem();
  itemEl.addClass('mod-clickable');
  itemEl.setAttrs({ role: 'button', 'data-tooltip-position': 'top' });
  guardPresses(itemEl);
  // The keyboard stays in the text.
  plugin.registerDomEvent(itemEl, 'mousedown', (event) => event.preventDefault());
  plugin.registerDomEvent(itemEl, 'click', openPanel);
  const draw = (): void => {
    const { live } = active;
    const unfinished = live ? unfinishedStatusOf(live) : '';
    const status = unfinished || statusOf(live);
    const gaps = !unfinished && live?.result && live.isShowing ? gapLines(live.result.review) : [];
    itemEl.setAttr('aria-label', ['Open the writing coach', ...gaps].join('\n'));
    itemEl.setText(status);
    itemEl.toggle(status !== '');
  };
  plugin.register(active.changed.add(draw));
  draw();
}
