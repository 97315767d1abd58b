import type { Syntax } from '../../core/decks/slide.js';
import type { DeckRules } from '../../core/decks/style/rules.js';
import { newMarks } from '../../core/model/marks.js';
import { UserError } from '../../core/user-error.js';
import { slidesAction } from '../../workflows/model/actions.js';
import { readSendable, sendable } from '../../workflows/model/privacy.js';
import { isMarkedPrivate } from '../../workflows/privacy.js';
import { rulebookPath } from '../../workflows/stored/rulebook-note.js';
import type { PluginContext } from '../context.js';
import { ModelDialog } from '../model/model-dialog.js';

interface Rewording {
  /** The note that the slides come from. */
  path: string;
  text: string;
  syntax: Syntax;
  rules: DeckRules;
}

/** `onDone` also gets the marks of the model's sentences. */
export function rewordSlides(
  context: PluginContext,
  { path, text, syntax, rules }: Rewording,
  onDone: (text: string, marks: string[]) => void,
): void {
  const { files } = context;
  const settings = context.settings();
  new ModelDialog(context, {
    title: 'Reword the slides',
    async prepare() {
      await readSendable(files, path, settings);
      if (isMarkedPrivate(text))
        throw new UserError('The slides are marked private, so nothing of them goes to a model.');
      const maySendRules = await sendable(files, rulebookPath(settings.profileFolder), settings);
      return slidesAction(text, syntax, maySendRules ? rules : {});
    },
    onDone: (reworded) => onDone(reworded, newMarks(text, reworded)),
  }).open();
}
