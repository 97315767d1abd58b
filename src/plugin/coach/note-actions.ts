// What the commands and the panel can do with a whole note.
import { Notice } from 'obsidian';
import { WORDS_OF_A_LONG_NOTE } from '../../core/coach/limits.js';
import type { ReportMode } from '../../core/coach/report/markdown-report.js';
import { changesOf } from '../../core/coach/rewrite.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { localDate } from '../../workflows/calendar.js';
import { exportReport } from '../../workflows/coach/export-report.js';
import { recordReview } from './coach.js';
import { applyChanges } from './editor/actions.js';
import type { LiveReview, Result, ReviewRequest } from './editor/live-review.js';
import { RewriteDialog } from './rewrite-dialog.js';
import { textOf } from './editor/document-text.js';

const CHARACTERS_PER_WORD = 6;

/** `task` completes "… once the whole note has been read", and `failure` "The note was closed, so …". */
async function wholeResult(live: LiveReview, task: string, failure: string): Promise<Result> {
  const isWaiting = live.percentDone !== undefined || live.screen.isFollowing;
  const waiting = isWaiting ? new Notice(`${task} once the whole note has been read.`, 0) : undefined;
  const result = await live.current().finally(() => waiting?.hide());
  if (!result) throw new UserError(live.problem ?? `The note was closed, so ${failure}.`);
  return result;
}

/** A request for the selection if there is one, and otherwise for the note. */
export function requestFor(live: LiveReview, mode?: ReportMode): ReviewRequest {
  const { from, to, empty } = live.view.state.selection.main;
  return { mode, selection: empty ? undefined : { start: from, end: to } };
}

/** The mode that is shown, whether it was chosen or followed from the length of the text. */
export function modeOf({ request, result }: LiveReview): ReportMode {
  return request?.mode ?? (result?.review.mode === 'quick' ? 'quick' : 'full');
}

export async function startReview(live: LiveReview, request: ReviewRequest): Promise<void> {
  if (!live.result && live.view.state.doc.length > WORDS_OF_A_LONG_NOTE * CHARACTERS_PER_WORD) {
    new Notice('This is a long note, so its review takes a moment.');
  }
  const result = await live.ask(request);
  if (result && live.request === request)
    request.id = await recordReview(
      live.coach.context,
      result.review,
      request.mode ?? result.review.mode,
      live.path,
    );
}

const awaitingRewrite = new WeakSet<LiveReview>();

/** Asking again while a long note is still being reviewed opens no second dialog. */
export async function rewrite(live: LiveReview, request: ReviewRequest): Promise<void> {
  if (awaitingRewrite.has(live)) return;
  awaitingRewrite.add(live);
  await openRewrite(live, request).finally(() => awaitingRewrite.delete(live));
}

async function openRewrite(live: LiveReview, { selection }: ReviewRequest): Promise<void> {
  const note = textOf(live.view.state.doc);
  const review = await live.coach.review(live.path ?? '', note, { key: live.key, mode: 'full', selection });
  if (live.isDestroyed) throw new UserError('The note was closed.');
  const reviewId = await recordReview(live.coach.context, review, 'rewrite', live.path);
  new RewriteDialog({ live, note, review, reviewId, selection }).open();
}

export async function fixAll(live: LiveReview): Promise<void> {
  const { review } = await wholeResult(live, 'The safe fixes will be applied', 'nothing was fixed');
  const safe = changesOf(review.findings).filter(({ fix }) => fix !== undefined);
  if (safe.length > 0) applyChanges(live, safe);
  const left = review.findings.length - safe.length;
  const rest = left > 0 ? ` ${counted(left, 'finding needs', 'findings need')} your judgment.` : '';
  new Notice(`Applied ${counted(safe.length, 'safe fix', 'safe fixes')}.${rest}`);
}

export async function exportReview(live: LiveReview): Promise<void> {
  const { context } = live.coach;
  const result = await wholeResult(live, 'The review will be exported', 'nothing was exported');
  const today = localDate(context.network.clock.now());
  const request = { ...result, path: live.path ?? '', mode: modeOf(live) };
  const path = await exportReport(context.files, context.settings(), today, request);
  const file = context.app.vault.getFileByPath(path);
  if (file) await context.app.workspace.getLeaf('tab').openFile(file);
  new Notice(`Saved ${path}.`);
}
