import { MarkdownView, type Plugin, type TFile } from 'obsidian';
import { readDeck } from '../../core/decks/read/deck.js';
import { mayBeDeckNote } from '../../core/decks/read/syntax.js';
import type { PluginContext } from '../context.js';
import { hasText } from '../last-note.js';
import { OutlineDialog } from './outline-dialog.js';
import { StudyDialog } from './study-dialog.js';
import { TightenDialog } from './tighten-dialog.js';

/** In characters. The palette does not wait for a longer note to be cut into slides. */
const LONGEST_TO_READ = 50_000;

/** A deck that cannot be read counts, so that the command can say why. */
function offersTightening({ editor }: MarkdownView): boolean {
  const note = editor.getValue();
  try {
    return note.length > LONGEST_TO_READ ? mayBeDeckNote(note) : readDeck(note) !== undefined;
  } catch {
    return true;
  }
}

export function registerDecks(plugin: Plugin, context: PluginContext): void {
  const addForNote = (
    id: string,
    name: string,
    isOffered: (view: MarkdownView) => boolean,
    open: (file: TFile, view: MarkdownView) => void,
  ): void => {
    const checkCallback = (isChecking: boolean): boolean => {
      const view = context.app.workspace.getActiveViewOfType(MarkdownView);
      if (!view?.file) return false;
      if (isChecking) return isOffered(view);
      open(view.file, view);
      return true;
    };
    plugin.addCommand({ id, name, checkCallback });
  };
  plugin.addCommand({
    id: 'study-decks',
    name: 'Study my decks',
    callback: () => new StudyDialog(context).open(),
  });
  addForNote('tighten-slide', 'Tighten this slide', offersTightening, ({ path }, { editor }) =>
    new TightenDialog(context, path, editor.getCursor().line).open(),
  );
  addForNote('tighten-deck', 'Tighten this deck', offersTightening, ({ path }) =>
    new TightenDialog(context, path).open(),
  );
  addForNote('outline-slides', 'Outline slides from this note', hasText, (file) =>
    new OutlineDialog(context, file).open(),
  );
}
