import { Notice } from 'obsidian';
import { applyUndo, proposeUndo, type UndoProposal } from '../../workflows/learn/undo.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { renderDiff } from '../ui/diff-view.js';
import type { Undoable } from './undoable.js';

class UndoDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly proposal: UndoProposal,
    private readonly undoable: Undoable,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected start(): void {
    const { change, diff, remarks } = this.proposal;
    const body = this.screen(`Undo the change of ${change.date} to ${change.targetFile}?`);
    body.createDiv({ cls: 'idiolect-remark', text: remarks.join(' ') });
    renderDiff(body, diff);
    this.addButton('Undo', async () => {
      await applyUndo(this.context.files, this.proposal);
      await this.undoable.look();
      new Notice(`Undid the learning run of ${change.date}.`);
      this.close();
    }).setCta();
    this.addCloseButton();
  }
}

export async function undoLastChange(context: PluginContext, undoable: Undoable): Promise<void> {
  await undoable.look();
  new UndoDialog(context, await proposeUndo(context.files, context.settings()), undoable).open();
}
