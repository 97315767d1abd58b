import { MarkdownView, type App, type TFile } from 'obsidian';
import { textAt, type Span } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';

/** A note or selection as it was when it was scored. */
export interface MatchedText {
  file: TFile;
  text: string;
  /** Where `text` began in the note. */
  start: number;
  isSelection: boolean;
}

export function textToMatch(view: MarkdownView | undefined): MatchedText | undefined {
  if (!view?.file) return undefined;
  const { editor, file } = view;
  const isEditing = view.getMode() === 'source';
  const selection = isEditing ? editor.getSelection() : '';
  if (selection.trim() === '') {
    const text = (isEditing ? editor.getValue() : view.getViewData()).replace(/\r\n?/g, '\n');
    return { file, text, start: 0, isSelection: false };
  }
  return { file, text: selection, start: editor.posToOffset(editor.getCursor('from')), isSelection: true };
}

async function editorFor({ workspace }: App, file: TFile): Promise<MarkdownView> {
  const showing = workspace
    .getLeavesOfType('markdown')
    .find(({ view }) => view instanceof MarkdownView && view.file === file);
  const leaf = showing ?? workspace.getLeaf();
  if (!showing) await leaf.openFile(file);
  const { view } = leaf;
  if (!(view instanceof MarkdownView)) throw new UserError(`${file.path} cannot be opened.`);
  if (view.getMode() !== 'source')
    await view.setState({ ...view.getState(), mode: 'source' }, { history: false });
  await workspace.revealLeaf(leaf);
  workspace.setActiveLeaf(leaf, { focus: true });
  return view;
}

/** Selects a paragraph of the scored text, wherever later edits have moved it. */
export async function goToParagraph(app: App, matched: MatchedText, span: Span): Promise<void> {
  if (!app.vault.getFileByPath(matched.file.path))
    throw new UserError(`${matched.file.path} has been deleted.`);
  const { editor } = await editorFor(app, matched.file);
  const [note, paragraph] = [editor.getValue(), textAt(matched.text, span)];
  const former = matched.start + span.start;
  const start = note.startsWith(paragraph, former) ? former : note.indexOf(paragraph);
  if (start === -1)
    throw new UserError('That paragraph has changed since it was scored. Score the note again.');
  const [from, to] = [editor.offsetToPos(start), editor.offsetToPos(start + paragraph.length)];
  editor.setSelection(from, to);
  editor.scrollIntoView({ from, to }, true);
  editor.focus();
}
