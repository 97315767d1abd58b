import { Notice } from 'obsidian';
import { contextName, type WritingContext } from '../../core/coach/profile.js';
import { prepareCheck } from '../../workflows/agent/check.js';
import { learnedContexts } from '../../workflows/agent/occasion.js';
import type { PluginContext } from '../context.js';
import { addText } from '../ui/fields.js';
import { FormDialog } from '../ui/form-dialog.js';
import { agentPorts } from './calls.js';
import { recordCheckedDraft } from './check-record.js';
import { addContextChoice, renderCheck } from './check-view.js';

export const CHECK_A_DRAFT = 'Check a draft';

/** The agent's check, on a pasted text. It writes nothing. */
export class CheckDialog extends FormDialog {
  private writingContext: WritingContext = 'email';

  /** `checkOpenNote` is given while a note is open. */
  constructor(
    context: PluginContext,
    private readonly checkOpenNote?: () => void,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected async start(): Promise<void> {
    this.screen(CHECK_A_DRAFT);
    const [learned] = await learnedContexts(agentPorts(this.context));
    if (this.closed.aborted) return;
    this.writingContext = learned ?? this.writingContext;
    this.showForm();
  }

  private showForm(): void {
    const body = this.screen(CHECK_A_DRAFT);
    addContextChoice(body, 'Check it as', this.writingContext, (chosen) => (this.writingContext = chosen));
    const draftEl = this.kept('draft', addText(body, 'Paste or type the draft', 10));
    this.addButton('Check', () => this.check(draftEl.value)).setCta();
    if (this.checkOpenNote) {
      this.addButton('Check the open note instead', () => {
        this.close();
        if (this.closed.aborted) this.checkOpenNote?.();
      }).setClass('mod-secondary');
    }
    this.addCloseButton();
    draftEl.focus();
  }

  private async check(draft: string): Promise<void> {
    const input = await prepareCheck(agentPorts(this.context), draft, { context: this.writingContext });
    const result = await this.context.worker.run({ job: 'check', input });
    if (this.closed.aborted) return;
    if (!result.isChecked) return this.showError(result.summary);
    recordCheckedDraft(this.app);
    const body = this.screen(`Checked as “${contextName(this.writingContext)}”`);
    renderCheck(body, body.createEl('p', { attr: { role: 'status' } }), draft, result);
    if (result.edits.length > 0) {
      this.addButton('Copy the repaired draft', async () => {
        await navigator.clipboard.writeText(result.text);
        new Notice('Copied.');
      }).setCta();
    }
    this.addButton('Back', () => this.showForm());
    this.addCloseButton('Close');
  }
}
