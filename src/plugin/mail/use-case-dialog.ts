import { Notice } from 'obsidian';
import type { Draft } from '../../core/mail/draft/compose.js';
import { textSpanOf } from '../../core/mail/draft/frame.js';
import { textAt } from '../../core/text/span.js';
import { saveUseCase } from '../../workflows/mail/mail-kit.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addLine, addText } from '../ui/fields.js';
import { vaultStore } from '../ports/profile-store.js';
import type { OpenMail } from './open-mail.js';

export class UseCaseDialog extends FormDialog {
  constructor(
    mail: OpenMail,
    private readonly draft: Draft,
    private readonly body: string,
  ) {
    super(mail.context);
  }

  protected start(): void {
    const body = this.screen('Save as a use case');
    const name = addLine(body, 'Name');
    const goal = addLine(body, 'Goal');
    const triggers = addLine(body, 'Words that call for it, with commas between them');
    const subject = addLine(body, 'Subject', this.draft.subject);
    const text = addText(
      body,
      'Text, without greeting and closing',
      5,
      textAt(this.body, textSpanOf(this.body, this.draft.frame)),
    );
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Replace whatever changes from mail to mail with a name in braces, such as {date}. You are then asked for it.',
    });
    this.addButton('Save', async () => {
      const { useCase } = await saveUseCase(vaultStore(this.context), {
        name: name.value,
        goal: goal.value,
        triggers: triggers.value.split(','),
        language: this.draft.language,
        subject: subject.value,
        text: text.value,
      });
      new Notice(`Saved ${useCase.id} ${useCase.name}.`);
      this.leave();
    }).setCta();
    this.addCloseButton();
    name.focus();
  }
}
