import { MarkdownView, type Plugin, type TFile } from 'obsidian';
import { mayBeDeckNote } from '../../core/decks/read/syntax.js';
import type { PluginContext } from '../context.js';
import { OutlineDialog } from './outline-dialog.js';
import { StudyDialog } from './study-dialog.js';
import { TightenDialog } from './tighten-dialog.js';

export function registerDecks(plugin: Plugin, context: PluginContext): void {
  const addForNote = (
    id: string,
    name: string,
    needsDeck: boolean,
    open: (file: TFile, view: MarkdownView) => void,
  ): void => {
    const checkCallback = (isChecking: boolean): boolean => {
      const view = context.app.workspace.getActiveViewOfType(MarkdownView);
      if (!view?.file || (needsDeck && !mayBeDeckNote(view.editor.getValue()))) return false;
      if (!isChecking) open(view.file, view);
      return true;
    };
    plugin.addCommand({ id, name, checkCallback });
  };
  plugin.addCommand({
    id: 'study-decks',
    name: 'Study my decks',
    callback: () => new StudyDialog(context).open(),
  });
  addForNote('tighten-slide', 'Tighten this slide', true, ({ path }, { editor }) =>
    new TightenDialog(context, path, editor.getCursor().line).open(),
  );
  addForNote('tighten-deck', 'Tighten this deck', true, ({ path }) =>
    new TightenDialog(context, path).open(),
  );
  addForNote('outline-slides', 'Outline slides from this note', false, (file) =>
    new OutlineDialog(context, file).open(),
  );
}
