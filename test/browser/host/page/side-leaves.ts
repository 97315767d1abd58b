// The right sidebar, which shows a plugin's views.
import { WorkspaceLeaf, type App, type Workspace } from 'obsidian-test-mocks/obsidian';
import { setIcon, setTooltip } from './icons.js';

const viewCreators = new Map();

/** Gives the function that removes the type and its views again. */
export function registerViewType(workspace: Workspace, type: string, createView) {
  viewCreators.set(type, createView);
  return () => {
    viewCreators.delete(type);
    for (const leaf of workspace.getLeavesOfType(type)) {
      leaf.view.unload();
      leaf.view.containerEl.remove();
      leaf.detach();
    }
  };
}

/** Opens a view of the plugin's in the leaf. Other types are left alone. */
export async function openPluginView(leaf: WorkspaceLeaf, type: string, placement: string) {
  if (!viewCreators.has(type)) return;
  const { workspace } = leaf.app__;
  const view = await leaf.open(viewCreators.get(type)(leaf));
  view.containerEl.addClass(placement);
  view.contentEl.addClass('view-content');
  // As in Obsidian, a click makes a view the active leaf.
  view.containerEl.addEventListener('pointerdown', () => workspace.setActiveLeaf(leaf));
  if (placement === 'mod-right-split') workspace.containerEl.append(view.containerEl);
  else workspace.containerEl.prepend(view.containerEl);
  view.load();
  await view.onOpen();
}

export function sideLeafMethods(app: App) {
  const { workspace } = app;

  async function ensureSideLeaf(type: string) {
    const leaf = workspace.getLeavesOfType(type)[0] ?? (await openSideLeaf(type));
    // The sidebar's views are tabs: one shows at a time.
    for (const paneEl of workspace.containerEl.findAll('.mod-right-split'))
      paneEl.toggle(paneEl === leaf.view.containerEl);
    return leaf;
  }

  async function openSideLeaf(type: string) {
    const leaf = new WorkspaceLeaf(app);
    workspace.leaves.push(leaf);
    await leaf.setViewState({ type });
    await openPluginView(leaf, type, 'mod-right-split');
    const { containerEl } = leaf.view;
    const collapseEl = containerEl.createDiv('sidebar-toggle-button clickable-icon');
    setIcon(collapseEl, 'chevron-right');
    setTooltip(collapseEl, 'Collapse the sidebar');
    collapseEl.addEventListener('click', () => containerEl.hide());
    leaf.app__.workspace.rightSplit.collapse = () => containerEl.hide();
    return leaf;
  }

  return { ensureSideLeaf };
}
