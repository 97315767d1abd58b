import { Notice, type MarkdownView } from 'obsidian';
import { contextName, type WritingContext } from '../../core/coach/profile.js';
import { smallestEdit, type Edit } from '../../core/text/edits.js';
import { textAt } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import type { CheckResult } from '../../workflows/agent/check.js';
import { asMessage, learnedContexts } from '../../workflows/agent/occasion.js';
import {
  contextOfNote,
  preparePassage,
  remainderAction,
  repairEdits,
  type Passage,
} from '../../workflows/agent/sound-like-me.js';
import type { ModelAction } from '../../workflows/model/actions.js';
import { readSendable } from '../../workflows/model/privacy.js';
import { hasModel } from '../../workflows/model/server.js';
import type { PluginContext } from '../context.js';
import { ModelDialog } from '../model/model-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { agentPorts } from './calls.js';
import { recordCheckedDraft } from './check-record.js';
import { addContextChoice, renderCheck } from './check-view.js';

export const SOUND_LIKE_ME = 'Make this sound like me';

interface Subject extends Passage {
  view: MarkdownView;
  isSelection: boolean;
}

/** The check's repair of a note or a selection as a diff, and what it leaves to the user or their model. */
export class SoundDialog extends Dialog {
  private writingContext: WritingContext;

  constructor(
    context: PluginContext,
    private readonly subject: Subject,
  ) {
    super(context);
    this.writingContext = contextOfNote(subject.note);
    this.modalEl.addClass('mod-wide');
  }

  protected async start(): Promise<void> {
    const { note, span, isSelection } = this.subject;
    const body = this.screen(SOUND_LIKE_ME);
    const label = isSelection ? 'Check the selected paragraphs as' : 'Check this note as';
    const picker = addContextChoice(body, label, this.writingContext, (chosen) => {
      void this.attempt(() => this.checkAs(chosen));
    });
    picker.selectEl.focus();
    const statusEl = body.createEl('p', { text: 'Checking…', attr: { role: 'status' } });
    const ports = agentPorts(this.context);
    const result = await preparePassage(ports, this.subject, this.writingContext)
      .then((input) => this.context.worker.run({ job: 'check', input }))
      .finally(() => statusEl.empty());
    const learned = result.isChecked ? [] : await learnedContexts(ports);
    // The dialog may have closed, or moved on to another context.
    if (!body.isConnected) return;
    if (result.isChecked) recordCheckedDraft(this.app);
    renderCheck(body, statusEl, textAt(note, span), result);
    this.offerContexts(learned);
    this.addButtons(result);
  }

  /** Someone who has learned from mail alone has nothing to check a note against, but can check it as a mail. */
  private offerContexts(learned: WritingContext[]): void {
    if (learned.includes(asMessage(this.writingContext) ?? 'note')) return;
    for (const known of learned)
      this.addButton(`Check it as “${contextName(known)}”`, () => this.checkAs(known));
  }

  private checkAs(writingContext: WritingContext): Promise<void> {
    this.writingContext = writingContext;
    return this.start();
  }

  private addButtons(result: CheckResult): void {
    const hasRepair = result.edits.length > 0;
    if (hasRepair) {
      this.addButton('Apply', () => {
        this.change(repairEdits(this.subject, result));
        this.finish();
      }).setCta();
    }
    if (hasModel(this.context.settings())) {
      const job = {
        title: SOUND_LIKE_ME,
        takesInstruction: true,
        prepare: () => this.modelAction(result),
        onDone: () => this.finish(),
      };
      this.addButton('Continue with the model', () => new ModelDialog(this.context, job).open());
    }
    this.addCloseButton(hasRepair ? 'Cancel' : 'Close');
  }

  private async modelAction(result: CheckResult): Promise<ModelAction<void>> {
    const { path, note } = this.subject;
    this.assertUnchanged();
    await readSendable(this.context.files, path, this.context.settings());
    const action = remainderAction(this.subject, result, this.writingContext);
    return { ...action, finish: (accepted) => this.change([smallestEdit(note, action.finish(accepted))]) };
  }

  private assertUnchanged(): void {
    const { view, path, note } = this.subject;
    if (view.file?.path !== path || view.editor.getValue() !== note)
      throw new UserError('The note has changed since, so nothing was applied. Run the command again.');
  }

  /** In one transaction, so that one undo takes it back. */
  private change(edits: Edit[]): void {
    this.assertUnchanged();
    const { editor } = this.subject.view;
    const changes = edits.map(({ start, end, text }) => ({
      from: editor.offsetToPos(start),
      to: editor.offsetToPos(end),
      text,
    }));
    editor.transaction({ changes });
  }

  private finish(): void {
    new Notice('Applied. Undo takes it back.');
    this.close();
  }
}
