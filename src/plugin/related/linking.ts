import type { App, MarkdownView } from 'obsidian';
import { applyEdits, type Edit } from '../../core/text/edits.js';
import { textAt } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import type { WorkerClient } from '../../worker/client.js';
import { linkInsertion } from '../../workflows/notes/link-insertion.js';
import { noteTitle } from '../../workflows/notes/reasons.js';
import type { VaultFiles } from '../../workflows/ports.js';

/** Writes links in the vault's own format. In the editor, each call is one undo step. */
export class Linker {
  constructor(
    private readonly app: App,
    private readonly files: VaultFiles,
    private readonly worker: WorkerClient,
  ) {}

  linkTo(path: string, from: MarkdownView | undefined, shownAs?: string): string {
    const file = this.app.vault.getFileByPath(path);
    if (!file) throw new UserError(`${path} no longer exists.`);
    const alias = shownAs === file.basename ? undefined : shownAs;
    return this.app.fileManager.generateMarkdownLink(file, from?.file?.path ?? '', undefined, alias);
  }

  async insert(view: MarkdownView, paths: string[]): Promise<void> {
    const links = paths.map((path) => this.linkTo(path, view));
    const { editor } = view;
    if (view.getMode() !== 'source') return this.changeFile(view, (note) => linkInsertion(note, links));
    const edit = linkInsertion(editor.getValue(), links, editor.posToOffset(editor.getCursor('to')));
    this.changeInEditor(view, edit);
  }

  /** The words stay as they are written, and become the link's text. */
  async linkMention(view: MarkdownView, path: string, name: string): Promise<void> {
    const { file } = view;
    const isEditing = view.getMode() === 'source';
    const note = isEditing ? view.editor.getValue() : ((await this.files.read(file?.path ?? '')) ?? '');
    const [mention] = await this.worker.run({ job: 'findMentions', input: { note, names: [name] } });
    if (!mention) throw new UserError(`This note has no unlinked mention of ${noteTitle(path)} any more.`);
    const link = this.linkTo(path, view, textAt(note, mention));
    const editOf = (current: string): Edit => {
      if (current !== note || view.file !== file)
        throw new UserError('The note has just changed. Try again.');
      return { ...mention, text: mention.isInTable ? link.replaceAll('|', '\\|') : link };
    };
    if (isEditing) this.changeInEditor(view, editOf(view.editor.getValue()));
    else await this.changeFile(view, editOf);
  }

  private changeInEditor({ editor }: MarkdownView, { start, end, text }: Edit): void {
    editor.transaction({ changes: [{ from: editor.offsetToPos(start), to: editor.offsetToPos(end), text }] });
    const after = editor.offsetToPos(start + text.length);
    editor.setCursor(after);
    editor.scrollIntoView({ from: after, to: after });
  }

  private async changeFile({ file }: MarkdownView, editOf: (note: string) => Edit): Promise<void> {
    if (file) await this.files.update(file.path, (note = '') => applyEdits(note, [editOf(note)]));
  }
}
