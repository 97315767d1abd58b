import { Setting } from 'obsidian';
import type { Finding } from '../../../core/coach/finding.js';
import { REASONS } from '../../../core/coach/learning/dismissals.js';
import { titleOf } from '../../../core/coach/learning/wording.js';
import { FormDialog } from '../../ui/form-dialog.js';
import { changeCoachProfile } from '../coach.js';
import { dismissalOf } from '../editor/actions.js';
import type { LiveReview } from '../editor/live-review.js';

export class ReasonDialog extends FormDialog {
  private reason = 'deliberate';
  private ownWords = '';
  private isForGood = false;

  constructor(
    private readonly live: LiveReview,
    private readonly finding: Finding,
    /** Taken now, since a new review replaces the finding while the dialog is open. */
    private readonly record = dismissalOf(live, finding),
  ) {
    super(live.coach.context);
  }

  protected start(): void {
    const { rule, pass, message } = this.finding;
    const body = this.screen('Dismiss with a reason');
    body.createEl('p', { cls: 'idiolect-muted', text: message });
    new Setting(body).setName('Reason').addDropdown((dropdown) => {
      dropdown.selectEl.setAttr('aria-label', 'Reason');
      dropdown.addOptions(REASONS).onChange((reason) => (this.reason = reason));
      dropdown.selectEl.focus();
    });
    new Setting(body)
      .setName('In your own words')
      .setDesc('Optional. They are kept in your coach profile.')
      .addText((text) => {
        text.inputEl.setAttr('aria-label', 'In your own words');
        text.onChange((words) => (this.ownWords = words.trim()));
      });
    if (pass !== 'grammar' && rule !== 'custom-rule') {
      const name = `Stop flagging “${titleOf(rule)}”`;
      new Setting(body)
        .setName(name)
        .setDesc('Makes it a rule of your own, in every context.')
        .addToggle((toggle) => {
          toggle.toggleEl.setAttr('aria-label', name);
          toggle.onChange((isOn) => (this.isForGood = isOn));
        });
    }
    this.addButton('Dismiss', () => this.dismiss()).setCta();
    this.addCloseButton();
  }

  private async dismiss(): Promise<void> {
    const { rule } = this.finding;
    const { ownWords, isForGood, live } = this;
    if (ownWords || isForGood)
      await changeCoachProfile(this.context, ({ reasons = [], instructions = [] }) => ({
        ...(ownWords && { reasons: [...new Set([...reasons, `${titleOf(rule)}: ${ownWords}`])] }),
        ...(isForGood && { instructions: [...new Set([...instructions, `stop flagging ${rule}`])] }),
      }));
    this.record(this.reason);
    live.coach.standardsChanged.notify();
    this.leave();
    live.view.focus();
  }
}
