import { Notice } from 'obsidian';
import type { NewEvent } from '../../../core/coach/learning/events.js';
import type { LearnedRule } from '../../../core/coach/learning/preferences.js';
import { scopeOf, titleOf } from '../../../core/coach/learning/wording.js';
import { counted } from '../../../core/text/words.js';
import { recordDecisions } from '../../../workflows/coach/record.js';
import type { PluginContext } from '../../context.js';
import { noticeOnFailure } from '../../ui/notice.js';
import { guardPresses } from '../../ui/press-guard.js';

const TIME_TO_UNDO = 15_000;

function announce({ history, unloaded }: PluginContext, learned: LearnedRule): void {
  const { rule, context, dismissed } = learned;
  const notice = new Notice(
    `After ${counted(dismissed, 'dismissal')}, “${titleOf(rule)}” is no longer flagged ${scopeOf(context)}.`,
    TIME_TO_UNDO,
  );
  unloaded.addEventListener('abort', () => notice.hide());
  guardPresses(notice.messageEl);
  // The keyboard stays in the text.
  notice.messageEl.addEventListener('mousedown', (event) => event.preventDefault());
  notice.messageEl
    .createEl('button', { text: 'Undo', cls: 'idiolect-undo' })
    .addEventListener('click', () => {
      notice.hide();
      noticeOnFailure(history.record([{ kind: 'forget', rule, context }]));
    });
}

/** Records dismissals, and tells the user of each rule that they suppress. */
export async function recordDismissals(context: PluginContext, events: NewEvent[]): Promise<void> {
  for (const learned of await recordDecisions(context, events)) announce(context, learned);
}
