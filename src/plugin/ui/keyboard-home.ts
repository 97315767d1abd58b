// The keyboard belongs to the note's text, unless the user takes it elsewhere with the keyboard.
import { MarkdownView, Platform, type Editor, type ItemView, type Workspace } from 'obsidian';
import { guardPresses } from './press-guard.js';

const TEXT_FIELD = 'textarea, input:not([type="checkbox"], [type="radio"])';

const isIn = (selector: string, { target }: Event): boolean => (target as Element).closest(selector) !== null;

export const holdsKeyboard = (surface: HTMLElement): boolean =>
  surface.contains(surface.ownerDocument.activeElement);

/** As after the focused element has been removed. */
export const isKeyboardLost = ({ activeElement, body }: Document): boolean => activeElement === body;

export const isCharacter = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  [...key].length === 1 && !ctrlKey && !metaKey;

export function noteInFront(workspace: Workspace): MarkdownView | undefined {
  const view = workspace.getActiveViewOfType(MarkdownView) ?? workspace.getMostRecentLeaf()?.view;
  return view instanceof MarkdownView ? view : undefined;
}

/** Not to a hidden tab or another window, nor on a phone, where it would raise the keyboard and close the drawer. */
export function focusNote(view: MarkdownView | undefined, from: Document): void {
  if (Platform.isPhone || !view?.containerEl.isShown() || view.containerEl.ownerDocument !== from) return;
  view.app.workspace.setActiveLeaf(view.leaf, { focus: true });
  if (view.getMode() === 'source') view.editor.focus();
}

/** Undoes or redoes if the key asks for it, and says whether it did. */
export function passOnUndo(event: KeyboardEvent, editor: Editor | undefined): boolean {
  if (!editor || !(event.ctrlKey || event.metaKey) || event.altKey) return false;
  // On a keyboard without Latin letters, the key's place decides.
  const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if (letter !== 'Z' && letter !== 'Y') return false;
  event.preventDefault();
  if (letter === 'Z' && !event.shiftKey) editor.undo();
  else editor.redo();
  return true;
}

/**
 * Guards a side panel's controls, and hands the keyboard to the note after a click, before the control acts.
 * For those who came by keyboard, Escape leads back and undo reaches the note.
 */
export function serveNote(
  { contentEl, app }: ItemView,
  noteOf = (): MarkdownView | undefined => noteInFront(app.workspace),
): void {
  let cameByPointer = false;
  const leave = (): void => {
    const { ownerDocument } = contentEl;
    if (holdsKeyboard(contentEl)) (ownerDocument.activeElement as HTMLElement).blur();
    focusNote(noteOf(), ownerDocument);
  };
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 && !cameByPointer) return;
    const selection = contentEl.ownerDocument.getSelection();
    const isCopying =
      selection?.isCollapsed === false && contentEl.contains(selection.anchorNode) && !isIn('button', event);
    if (!isCopying && !isIn(`select, ${TEXT_FIELD}`, event)) leave();
  };
  const onKey = (event: KeyboardEvent): void => {
    // A list that was opened and left as it was still has the focus, and a letter would choose from it.
    const isStray = cameByPointer && isCharacter(event);
    cameByPointer = false;
    if (isIn(TEXT_FIELD, event)) return;
    const note = noteOf();
    if (isStray || event.key === 'Escape') leave();
    else if (note?.getMode() === 'source') passOnUndo(event, note.editor);
  };
  const onChange = (event: Event): void => {
    if (cameByPointer && !isIn(TEXT_FIELD, event)) leave();
  };
  contentEl.addEventListener('pointerdown', () => (cameByPointer = true), { capture: true });
  contentEl.addEventListener('click', onClick, { capture: true });
  contentEl.addEventListener('change', onChange, { capture: true });
  contentEl.addEventListener('keydown', onKey);
  guardPresses(contentEl);
}
