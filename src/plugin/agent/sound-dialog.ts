import { Notice, type MarkdownView } from 'obsidian';
import { contextName, CONTEXTS, type WritingContext } from '../../core/coach/profile.js';
import { smallestEdit, type Edit } from '../../core/text/edits.js';
import { diffLines, type DiffLine } from '../../core/text/line-diff.js';
import { textAt } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import { findingLine } from '../../workflows/agent/check-report.js';
import type { CheckResult, Verdict } from '../../workflows/agent/check.js';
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
import { renderDiff } from '../ui/diff-view.js';
import { addChoice } from '../ui/fields.js';
import { agentPorts } from './calls.js';

export const SOUND_LIKE_ME = 'Make this sound like me';
const LINES_AROUND = 2;

interface Subject extends Passage {
  view: MarkdownView;
  isSelection: boolean;
}

/** A long stretch without changes becomes one mark. */
function abridged(diff: DiffLine[]): DiffLine[] {
  const lines = diff.filter(({ text }) => text !== '');
  const isShown = (index: number): boolean =>
    lines
      .slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      .some(({ kind }) => kind !== 'same');
  return lines.flatMap((line, index): DiffLine[] => {
    if (isShown(index)) return [line];
    return index === 0 || isShown(index - 1) ? [{ kind: 'same', text: '⋯' }] : [];
  });
}

function standing({ passes, score }: Verdict): string {
  const match = score === null ? '' : `, voice match ${Math.round(score)} of 100`;
  return `${passes ? 'could be yours' : 'does not read as yours'}${match}`;
}

function verdictLines(result: CheckResult): string[] {
  if (!result.isChecked) return [result.summary];
  if (result.edits.length === 0) return [`As it is: ${standing(result)}.`];
  return [`Before: ${standing(result)}.`, `After: ${standing(result.repaired)}.`];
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
    const { isSelection } = this.subject;
    const body = this.screen(SOUND_LIKE_ME);
    const options = CONTEXTS.map((known) => [known, contextName(known)] as const);
    const label = isSelection ? 'Check the selected paragraphs as' : 'Check this note as';
    const picker = addChoice(body, label, options, this.writingContext).onChange((value) => {
      this.writingContext = CONTEXTS.find((known) => known === value) ?? 'note';
      void this.attempt(() => this.start());
    });
    picker.selectEl.focus();
    const statusEl = body.createEl('p', { text: 'Checking…', attr: { role: 'status' } });
    const result = await preparePassage(agentPorts(this.context), this.subject, this.writingContext)
      .then((input) => this.context.worker.run({ job: 'check', input }))
      .finally(() => statusEl.empty());
    // The dialog may have closed, or moved on to another context.
    if (!body.isConnected) return;
    for (const text of verdictLines(result)) statusEl.createDiv({ text });
    this.showResult(body, result);
    this.addButtons(result);
  }

  private showResult(body: HTMLElement, { text, edits, remaining, remarks, isChecked }: CheckResult): void {
    const { note, span } = this.subject;
    if (edits.length > 0) renderDiff(body, abridged(diffLines(textAt(note, span), text)));
    else if (isChecked) body.createEl('p', { text: 'There is nothing that Idiolect can repair safely.' });
    if (remaining.length > 0) {
      body.createEl('h4', { text: 'What remains' });
      const listEl = body.createEl('ul');
      for (const line of new Set(remaining.map(findingLine)))
        listEl.createEl('li', { text: line.replace(/^- /, '') });
    }
    if (remarks.length > 0) body.createEl('p', { cls: 'idiolect-muted', text: remarks.join(' ') });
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
