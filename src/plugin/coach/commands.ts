import { TEXT_EXTENSIONS } from '../../core/text/file-name.js';
import { Notice, TFile, type Plugin } from 'obsidian';
import type { ReportMode } from '../../core/coach/report/markdown-report.js';
import { countLine, gapLines } from '../../core/coach/report/verdict.js';
import { counted } from '../../core/text/words.js';
import { coachNotePath } from '../../workflows/stored/coach-note.js';
import type { PluginContext } from '../context.js';
import { hasHistory } from '../history.js';
import { hasText } from '../last-note.js';
import { addOfferedCommand } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import type { ActiveNote } from './active-note.js';
import { changeCoachProfile, type Coach } from './coach.js';
import { ConsistencyDialog } from './consistency-dialog.js';
import { accept, currentFinding, dismiss, step } from './editor/actions.js';
import type { LiveReview } from './editor/live-review.js';
import { LearnedDialog } from './learning/learned-dialog.js';
import { ReasonDialog } from './learning/reason-dialog.js';
import { exportReview, fixAll, requestFor, rewrite, startReview } from './note-actions.js';
import { ProfileDialog, type ProfileForm } from './profile-dialog.js';
import { textOf } from './editor/document-text.js';

/** Gives what the command would do now, or undefined if it does not apply. */
type NoteCommand = (live: LiveReview) => (() => void | Promise<void>) | undefined;

async function stepToFinding(live: LiveReview, active: ActiveNote, direction: 1 | -1): Promise<void> {
  await active.reveal();
  await (live.isShowing ? live.current() : live.ask({}));
  if (step(live.view, direction)) return;
  const { review } = live.result ?? {};
  new Notice(review ? [`${countLine(review)}.`, ...gapLines(review)].join(' ') : (live.problem ?? ''));
}

function noteCommands(
  active: ActiveNote,
  openPanel: () => Promise<void>,
): [id: string, name: string, command: NoteCommand][] {
  const review =
    (mode?: ReportMode): NoteCommand =>
    (live) =>
    async () => {
      await Promise.all([startReview(live, requestFor(live, mode)), openPanel()]);
    };
  const acceptFix: NoteCommand = (live) => {
    const { finding } = currentFinding(live.view) ?? {};
    const [fix] = finding?.fixes ?? [];
    if (!finding || fix === undefined) return undefined;
    return () => {
      accept(live, finding, fix);
      if (finding.caution) new Notice(finding.caution);
      live.view.focus();
    };
  };
  const dismissFinding: NoteCommand = (live) => {
    const { finding } = currentFinding(live.view) ?? {};
    if (!finding) return undefined;
    return () => {
      dismiss(live, finding);
      live.view.focus();
    };
  };
  const dismissWithReason: NoteCommand = (live) => {
    const { finding } = currentFinding(live.view) ?? {};
    return finding && (() => new ReasonDialog(live, finding).open());
  };
  const checkConsistency: NoteCommand = ({ coach, view }) => {
    const file = active.view?.file;
    return file ? () => new ConsistencyDialog(coach, file, textOf(view.state.doc)).open() : undefined;
  };
  return [
    ['review', 'Review the note or selection', review()],
    ['review-quick', 'Quick review', review('quick')],
    ['review-full', 'Full review', review('full')],
    ['review-coach', 'Coach me', review('coach')],
    ['rewrite', 'Rewrite the note or selection', (live) => () => rewrite(live, requestFor(live))],
    ['next-finding', 'Go to the next finding', (live) => () => stepToFinding(live, active, 1)],
    ['previous-finding', 'Go to the previous finding', (live) => () => stepToFinding(live, active, -1)],
    ['accept-fix', 'Accept the fix', acceptFix],
    ['dismiss-finding', 'Dismiss the finding', dismissFinding],
    ['dismiss-with-reason', 'Dismiss the finding with a reason', dismissWithReason],
    ['fix-all', 'Fix all that is safe to fix', (live) => () => fixAll(live)],
    ['export-review', 'Export the review as a note', (live) => () => exportReview(live)],
    ['check-consistency', 'Check consistency', checkConsistency],
  ];
}

const PROFILE_COMMANDS: [id: string, name: string, form: ProfileForm][] = [
  ['edit-coach-profile', 'Edit the coach profile', 'all'],
  ['set-style-guide', 'Set the style guide', 'styleGuide'],
  ['set-tone', 'Set the tone', 'tone'],
  ['set-readability', 'Set the readability target', 'readability'],
];

async function showProfile(context: PluginContext): Promise<void> {
  const profilePath = coachNotePath(context.settings().profileFolder);
  const { vault, workspace } = context.app;
  if (!vault.getFileByPath(profilePath)) await changeCoachProfile(context, () => ({}));
  const file = vault.getFileByPath(profilePath);
  if (file) await workspace.getLeaf('tab').openFile(file);
}

async function restoreDismissed({ history }: PluginContext): Promise<void> {
  const { size } = (await history.recall()).dismissals;
  if (size > 0) await history.record([{ kind: 'restore' }]);
  new Notice(`Restored ${counted(size, 'finding')}.`);
}

export function registerCoachCommands(
  plugin: Plugin,
  coach: Pick<Coach, 'context' | 'review'>,
  active: ActiveNote,
  openPanel: () => Promise<void>,
): void {
  const { context } = coach;
  for (const [id, name, command] of noteCommands(active, openPanel)) {
    const checkCallback = (isChecking: boolean): boolean => {
      const { live } = active;
      // An empty note is left out of the palette, but a hotkey works there.
      const run = isChecking && !hasText(active.view) ? undefined : live && command(live);
      if (run && !isChecking) noticeOnFailure(Promise.resolve(run()));
      return run !== undefined;
    };
    plugin.addCommand({ id, name, checkCallback });
  }
  const isCoaching = (): boolean => active.live !== undefined;
  for (const [id, name, form] of PROFILE_COMMANDS) {
    const run = (): void => new ProfileDialog(context, form).open();
    addOfferedCommand(plugin, { id, name, run, applies: () => form === 'all' || isCoaching() });
  }
  addOfferedCommand(plugin, {
    id: 'show-coach-profile',
    name: 'Show the coach profile',
    applies: isCoaching,
    run: () => noticeOnFailure(showProfile(context)),
  });
  plugin.addCommand({
    id: 'show-learned',
    name: 'Show what the coach has learned',
    callback: () => new LearnedDialog(context).open(),
  });
  addOfferedCommand(plugin, {
    id: 'restore-dismissed',
    name: 'Restore dismissed findings',
    // Until the history has been read, there may be some.
    applies: () => isCoaching() && hasHistory(context) && context.history.latest?.dismissals.size !== 0,
    run: () => noticeOnFailure(restoreDismissed(context)),
  });

  plugin.registerEvent(
    plugin.app.workspace.on('file-menu', (menu, file) => {
      if (!(file instanceof TFile) || !TEXT_EXTENSIONS.includes(file.extension)) return;
      const check = (): void => new ConsistencyDialog(coach, file).open();
      menu.addItem((item) => item.setTitle('Check consistency').setIcon('feather').onClick(check));
    }),
  );
}
