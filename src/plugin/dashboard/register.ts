import type { Plugin, Workspace } from 'obsidian';
import type { PluginContext } from '../context.js';
import { hasHistory } from '../history.js';
import { addOfferedCommand } from '../offered-command.js';
import { noticeOnFailure } from '../ui/notice.js';
import { DASHBOARD, DashboardView } from './dashboard-view.js';
import { ProgressDialog } from './report-dialog.js';
import { ReportOffer } from './report-offer.js';

export async function showDashboard(workspace: Workspace): Promise<void> {
  const [open] = workspace.getLeavesOfType(DASHBOARD);
  const leaf = open ?? workspace.getLeaf('tab');
  if (!open) await leaf.setViewState({ type: DASHBOARD, active: true });
  await workspace.revealLeaf(leaf);
}

export function registerDashboard(plugin: Plugin, context: PluginContext): void {
  plugin.registerView(DASHBOARD, (leaf) => new DashboardView(leaf, context));
  plugin.addCommand({
    id: 'show-dashboard',
    name: 'Show the dashboard',
    callback: () => noticeOnFailure(showDashboard(context.app.workspace)),
  });
  addOfferedCommand(plugin, {
    id: 'show-progress',
    name: 'Show the progress report',
    applies: () => hasHistory(context),
    run: () => new ProgressDialog(context).open(),
  });
  const offer = new ReportOffer(context);
  plugin.register(context.history.changed.add(() => noticeOnFailure(offer.check())));
  plugin.register(() => offer.withdraw());
}
