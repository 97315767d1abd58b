import type { Plugin } from 'obsidian';
import { addOfferedCommand } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import { ActiveNote } from './active-note.js';
import type { Coach } from './coach.js';
import { registerCoachCommands } from './commands.js';
import { coachExtension } from './editor/extension.js';
import { COACH_PANEL, CoachPanel } from './panel/coach-panel.js';
import { addStatusBar } from './status-bar.js';
import { warmUpWhenIdle } from './warm-up.js';

export function registerCoach(plugin: Plugin, coach: Coach): ActiveNote {
  const { context } = coach;
  const { workspace } = context.app;
  const { extension, liveReviewOf } = coachExtension(coach);
  const active = new ActiveNote(workspace, liveReviewOf);
  const openPanel = async (): Promise<void> => {
    await workspace.ensureSideLeaf(COACH_PANEL, 'right', { active: false, reveal: true });
  };
  const enterPanel = async (): Promise<void> => {
    const { view } = await workspace.ensureSideLeaf(COACH_PANEL, 'right', { active: true, reveal: true });
    if (view instanceof CoachPanel) view.takeKeyboard();
  };

  plugin.registerView(COACH_PANEL, (leaf) => new CoachPanel(leaf, active));
  registerCoachCommands(plugin, coach, active, openPanel);
  addOfferedCommand(plugin, {
    id: 'focus-coach',
    name: 'Go to the coach panel',
    applies: () => active.live !== undefined,
    run: () => noticeOnFailure(enterPanel()),
  });
  addStatusBar(plugin, active, () => noticeOnFailure(openPanel()));
  workspace.onLayoutReady(() => {
    if (context.unloaded.aborted) return;
    coach.watch(plugin);
    active.watch(plugin, coach.findingsChanged);
    plugin.registerEditorExtension(extension);
    warmUpWhenIdle(plugin, coach);
  });
  return active;
}
