import type { Extension } from '@codemirror/state';
import type { OpenViewState } from 'obsidian';
import { WorkspaceLeaf, type App, type TFile, type Workspace } from 'obsidian-test-mocks/obsidian';
import { MarkdownView } from './markdown-view.js';
import { openPluginView, sideLeafMethods } from './side-leaves.js';
import { normalizePath } from './vault.js';

let editorExtensions: Extension[] = [];

/** Applies to open notes and to those opened later. */
export function setEditorExtensions(workspace: Workspace, extensions: Extension[]) {
  editorExtensions = extensions;
  workspace.updateOptions();
}

/** A tab. Only the active one shows. */
class NoteLeaf extends WorkspaceLeaf {
  override async openFile(file: TFile, openState: OpenViewState = {}) {
    const { workspace } = this.app__;
    const isReused = this.view instanceof MarkdownView;
    if (!isReused) await this.#closeView();
    const view = isReused ? this.view : new MarkdownView(this);
    await super.openFile(file);

    const mode = openState.state?.mode ?? 'source';
    await view.showFile(file, mode, editorExtensions);
    if (!isReused) {
      workspace.containerEl.prepend(view.containerEl);
      view.containerEl.addEventListener('pointerdown', () => workspace.setActiveLeaf(this));
      await this.open(view);
    }
    await this.setViewState({ type: 'markdown', state: { file: file.path, mode } });

    if (openState.active !== false || workspace.activeLeaf === this) workspace.setActiveLeaf(this);
    workspace.trigger('file-open', file);
  }

  override async setViewState(state) {
    await super.setViewState(state);
    await openPluginView(this, state.type, 'workspace-leaf-content');
  }

  override detach() {
    void this.#closeView();
    super.detach();
  }

  async #closeView() {
    const { view } = this;
    this.view = null;
    await this.setViewState({ type: 'empty' });
    await view?.onClose();
    view?.unload();
    view?.containerEl.remove();
  }
}

/** Gives the mock workspace tabs that hold real editors. */
export function connectWorkspace(app: App) {
  const { workspace, vault, metadataCache } = app;

  let lastNoteLeaf: NoteLeaf | undefined;

  function getLeaf(newLeaf?: boolean | string) {
    if (!newLeaf && lastNoteLeaf) return lastNoteLeaf;
    const leaf = new NoteLeaf(app);
    workspace.setActiveLeaf(leaf);
    return leaf;
  }

  function getActiveViewOfType(type: typeof MarkdownView) {
    const view = workspace.activeLeaf?.view;
    return view instanceof type ? view : null;
  }

  /** A link to a missing note creates that note. */
  async function openLinkText(
    linkText: string,
    sourcePath: string,
    newLeaf?: boolean,
    state?: OpenViewState,
  ) {
    const linkPath = normalizePath(linkText.split('#')[0] || sourcePath);
    const existing = metadataCache.getFirstLinkpathDest(linkPath, sourcePath);
    const file = existing ?? (await vault.create(linkPath.replace(/(\.md)?$/, '.md'), ''));
    await getLeaf(newLeaf).openFile(file, state);
  }

  function updateOptions() {
    for (const leaf of workspace.getLeavesOfType('markdown')) leaf.view.useExtensions([...editorExtensions]);
  }

  Object.assign(workspace, {
    ...sideLeafMethods(app),
    getLeaf,
    getActiveViewOfType,
    openLinkText,
    updateOptions,
  });

  workspace.on('active-leaf-change', (active) => {
    workspace.activeEditor = getActiveViewOfType(MarkdownView);
    if (!(active instanceof NoteLeaf)) return;
    lastNoteLeaf = active;
    workspace.iterateAllLeaves((leaf) => leaf.view?.containerEl.toggleClass('mod-active', leaf === active));
  });
  vault.on('delete', (file) => {
    for (const leaf of workspace.getLeavesOfType('markdown')) {
      if (leaf.view.file === file) leaf.detach();
    }
  });
}
