import { ItemView, type HoverParent, type HoverPopover, type WorkspaceLeaf } from 'obsidian';
import { oneLine } from '../../core/text/line-endings.js';
import { counted } from '../../core/text/words.js';
import { messageOf } from '../../core/user-error.js';
import type { PluginContext } from '../context.js';
import type { LastNote } from '../last-note.js';
import { serveNote } from '../ui/keyboard-home.js';
import { noticeOnFailure } from '../ui/notice.js';
import { ProgressRow } from '../ui/progress-row.js';
import { Linker } from './linking.js';
import type { ParagraphFollower } from './paragraph-follower.js';
import { Refresher } from './refresher.js';
import { ResultList } from './result-list.js';
import { findResults, type ResultRequest } from './results.js';
import type { VaultIndex } from './vault-index.js';

export const RELATED_PANEL = 'idiolect-related';

const PAUSE = { inNote: 600, inPhrase: 200, afterMove: 300 };

/** Shows what is related to the phrase in its search box or, while that is empty, to the active note or paragraph. */
export class RelatedPanel extends ItemView implements HoverParent {
  override navigation = false;
  hoverPopover: HoverPopover | null = null;
  private readonly phraseEl = createEl('input', { type: 'search', placeholder: 'Search by phrase…' });
  private readonly hideLinkedEl = createEl('input', { type: 'checkbox' });
  private readonly followEl = createEl('input', { type: 'checkbox' });
  private readonly statusEl = createDiv({ cls: 'idiolect-muted', attr: { role: 'status' } });
  private readonly progressEl = createDiv();
  private readonly refresher = new Refresher((isOutdated) => this.refresh(isOutdated));
  private list?: ResultList;
  /** The note that the phrase was selected in. */
  private selectedIn?: string;
  /** The path of the note that the rows were found for. Empty for a phrase. */
  private shownFor?: string;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: PluginContext,
    private readonly index: VaultIndex,
    private readonly note: LastNote,
    private readonly follower: ParagraphFollower,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return RELATED_PANEL;
  }

  getDisplayText(): string {
    return 'Related notes';
  }

  override getIcon(): string {
    return 'waypoints';
  }

  override async onOpen(): Promise<void> {
    const { workspace } = this.app;
    const { refresher } = this;
    this.draw();
    serveNote(this, () => this.note.view);
    this.registerEvent(workspace.on('active-leaf-change', () => refresher.after(0)));
    this.registerEvent(workspace.on('file-open', () => refresher.after(0)));
    this.registerEvent(workspace.on('editor-change', () => refresher.after(PAUSE.inNote)));
    this.register(this.follower.moved.add(() => this.isFollowing && refresher.after(PAUSE.afterMove)));
    this.register(this.index.changed.add(() => refresher.after(PAUSE.inNote)));
    this.register(this.context.settingsChanged.add(() => refresher.after(PAUSE.inPhrase)));
    this.register(this.index.progressed.add(() => this.showProgress()));
    this.register(() => refresher.stop());
    // A folded sidebar does no work, so it catches up when it is unfolded.
    const visibility = new IntersectionObserver(() => refresher.after(0));
    visibility.observe(this.contentEl);
    this.register(() => visibility.disconnect());
    refresher.after(0);
  }

  /** An empty phrase goes back to following the note. */
  search(phrase: string, selectedIn?: string): void {
    this.phraseEl.value = oneLine(phrase);
    this.selectedIn = selectedIn;
    this.refresher.after(0);
  }

  focusPhrase(): void {
    this.phraseEl.focus();
    this.phraseEl.select();
  }

  private get isFollowing(): boolean {
    return this.context.settings().followParagraph && !this.phraseEl.value.trim();
  }

  private draw(): void {
    const { contentEl, phraseEl, context } = this;
    contentEl.addClass('idiolect-panel', 'idiolect-related');
    phraseEl.setAttr('aria-label', 'Find notes related to a phrase');
    contentEl.append(phraseEl);
    this.addFilter(this.followEl, 'followParagraph', 'Follow the paragraph');
    this.addFilter(this.hideLinkedEl, 'hideLinkedNotes', 'Hide notes already linked');
    contentEl.append(this.progressEl, this.statusEl);
    this.list = new ResultList(contentEl, this, new Linker(this.app, context.files, this.index.worker));

    phraseEl.addEventListener('input', () => {
      this.selectedIn = undefined;
      this.refresher.after(PAUSE.inPhrase);
    });
    phraseEl.addEventListener('keydown', ({ key }) => key === 'Escape' && this.search(''));
  }

  private addFilter(boxEl: HTMLInputElement, key: 'followParagraph' | 'hideLinkedNotes', name: string): void {
    this.contentEl.createEl('label', 'idiolect-related-filter').append(boxEl, name);
    boxEl.addEventListener('change', () =>
      noticeOnFailure(this.context.saveSettings({ [key]: boxEl.checked })),
    );
  }

  /** While the user types, rows that follow the paragraph stay as they are, and the search is put off. */
  private waitsForTyping(): boolean {
    const wait = this.isFollowing && this.shownFor === this.note.view?.file?.path ? this.follower.wait : 0;
    if (wait > 0) this.refresher.after(wait);
    return wait > 0;
  }

  private request(): ResultRequest | undefined {
    const phrase = this.phraseEl.value.trim();
    const { view } = this.note;
    const { hideLinkedNotes: hideLinked, followParagraph } = this.context.settings();
    this.followEl.checked = followParagraph;
    this.hideLinkedEl.checked = hideLinked;
    for (const boxEl of [this.followEl, this.hideLinkedEl]) boxEl.parentElement?.toggle(!phrase);
    if (phrase) return { query: { text: phrase }, hideLinked: false, without: this.selectedIn };
    return view?.file ? { query: { path: view.file.path, text: view.getViewData() }, hideLinked } : undefined;
  }

  private async refresh(isOutdated: () => boolean): Promise<void> {
    if (!this.contentEl.isShown() || this.waitsForTyping()) return;
    const request = this.request();
    const { view } = this.note;
    const subject = request && (request.query.path ?? '');
    const isNew = subject !== this.shownFor;
    if (isNew || !request) {
      this.list?.show([], view);
      this.statusEl.setText(request ? 'Searching…' : 'Open a note, or type a phrase.');
      this.contentEl.scrollTop = 0;
    }
    this.shownFor = subject;
    if (!request) return;
    try {
      const passage = this.isFollowing && view ? await this.follower.passageIn(view) : undefined;
      const query = { ...request.query, passage: passage?.text };
      const results = await findResults(this.index, this.app.vault, { ...request, query });
      if (isOutdated() || (!isNew && this.waitsForTyping())) return;
      this.list?.show(results, view);
      this.showCount(
        results.length,
        passage?.name ?? (query.path ? `“${view?.file?.basename}”` : 'the phrase'),
        request,
      );
    } catch (error) {
      this.statusEl.setText(messageOf(error));
    }
  }

  private showCount(count: number, subject: string, { hideLinked }: ResultRequest): void {
    const searched = this.index.notesInScope;
    let text = `${counted(count, hideLinked ? 'unlinked note' : 'note')} related to ${subject}`;
    if (count === 0)
      text = `No ${hideLinked ? 'unlinked ' : ''}note among ${searched.toLocaleString('en-US')} is closely related to ${subject}.`;
    if (searched === 0)
      text = 'There are no notes to search. Check “Folders to search” in Idiolect’s settings.';
    // Setting the same text would make a screen reader say it again.
    if (text !== this.statusEl.textContent) this.statusEl.setText(text);
  }

  private showProgress(): void {
    const { progress } = this.index;
    this.progressEl.empty();
    if (!progress) return;
    const status = `${progress.done.toLocaleString('en-US')} of ${counted(progress.total, 'note')}`;
    new ProgressRow(this.progressEl, 'Indexing').show(progress.done / progress.total, status);
  }
}
