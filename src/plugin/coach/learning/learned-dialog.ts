import { TextComponent } from 'obsidian';
import {
  ACCEPTANCES_TO_REINFORCE,
  DISMISSALS_TO_SUPPRESS,
} from '../../../core/coach/learning/preferences.js';
import { DEFAULT_PROFILE } from '../../../core/coach/profile.js';
import { knowledgeOf, type Known } from '../../../workflows/coach/knowledge.js';
import { readStoredProfile } from '../../../workflows/coach/record.js';
import { describeDamage } from '../../../workflows/history/history-file.js';
import { ownRuleLines, ownRulesFrom } from '../../../workflows/stored/coach-note.js';
import { FormDialog } from '../../ui/form-dialog.js';
import { changeCoachProfile } from '../coach.js';

const TITLE = 'What the coach has learned';
const DAMAGE_SHOWN = 3;

export class LearnedDialog extends FormDialog {
  protected async start(): Promise<void> {
    this.screen(TITLE);
    await this.draw();
  }

  /** `focused` is the place of the control that is to have the keyboard. */
  private async draw(focused = 0): Promise<void> {
    await this.context.history.recall();
    const { events, damaged } = await this.context.history.read();
    const profile = (await readStoredProfile(this.context)) ?? DEFAULT_PROFILE;
    const groups = knowledgeOf(events, profile);
    const body = this.screen(TITLE);
    this.addRuleForm(body);
    for (const damage of damaged.slice(0, DAMAGE_SHOWN))
      body.createDiv({ cls: 'idiolect-remark', text: describeDamage(damage) });
    if (groups.length === 0)
      body.createEl('p', {
        text: `Nothing yet. ${DISMISSALS_TO_SUPPRESS} dismissals suppress a style rule, and ${ACCEPTANCES_TO_REINFORCE} acceptances reinforce one.`,
      });
    for (const [heading, entries] of groups) {
      body.createEl('h3', { cls: 'idiolect-known-heading', text: heading });
      for (const known of entries) this.addRow(body, known);
    }
    this.addButton('Close', () => this.close());
    const controls = body.findAll('input, button');
    controls[Math.min(focused, controls.length - 1)]?.focus();
  }

  private addRuleForm(body: HTMLElement): void {
    const formEl = body.createDiv('idiolect-own-rule');
    const input = new TextComponent(formEl).setPlaceholder('A rule of your own');
    input.inputEl.setAttr('aria-label', 'A rule of your own');
    this.kept('rule', input.inputEl);
    const add = async (): Promise<void> => {
      const line = input.getValue().trim();
      if (!line) return;
      await changeCoachProfile(this.context, (profile) => ownRulesFrom([...ownRuleLines(profile), line]));
      this.forgetTyping();
      await this.draw();
    };
    this.addButton('Add', add, formEl);
    input.inputEl.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.isComposing) void this.attempt(add);
    });
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Such as “prefer use to utilize”, “always the serial comma” or “stop flagging fragments”.',
    });
  }

  private addRow(body: HTMLElement, { title, detail, forgetting }: Known): void {
    const rowEl = body.createDiv('idiolect-known');
    const textEl = rowEl.createDiv();
    textEl.createDiv({ text: title });
    if (detail) textEl.createDiv({ cls: 'idiolect-muted', text: detail });
    const forget = async (): Promise<void> => {
      const place = body.findAll('input, button').findIndex((control) => rowEl.contains(control));
      if (typeof forgetting === 'function') await changeCoachProfile(this.context, forgetting);
      else await this.context.history.record([forgetting]);
      await this.draw(place);
    };
    this.addButton('Forget', forget, rowEl).buttonEl.setAttr('aria-label', `Forget ${title}`);
  }
}
