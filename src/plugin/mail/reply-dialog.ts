import { replyTargetOf } from '../../core/mail/outgoing.js';
import { latestReceived } from '../../workflows/mail/gmail-mail.js';
import { readReceived, receivedFrom } from '../../workflows/mail/read-received.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { addText } from '../ui/fields.js';
import { FormDialog } from '../ui/form-dialog.js';
import { gmailAccounts, type Answering } from './open-mail.js';

/** Asks for the mail to answer. */
export class ReplyDialog extends FormDialog {
  constructor(
    context: PluginContext,
    private readonly onRead: (answering: Answering) => Promise<void>,
  ) {
    super(context);
  }

  protected start(): void {
    const body = this.screen('Reply to a mail');
    const area = addText(body, 'Paste the mail, with its header lines if you have them', 10);
    body.createEl('p', { cls: 'idiolect-muted', text: 'It is read on this device, and is not stored.' });
    const listEl = body.createEl('ul', { cls: 'idiolect-people', attr: { 'aria-label': 'Latest mails' } });
    this.addButton('Continue', async () => this.answer({ mail: await readReceived(area.value) })).setCta();
    this.addCloseButton();
    const accounts = gmailAccounts(this.context);
    if (accounts.length > 0)
      this.addButton('Choose from Gmail', () => this.list(listEl, accounts)).setClass('mod-secondary');
    area.focus();
  }

  private async list(listEl: HTMLElement, accounts: Account[]): Promise<void> {
    const { secrets, network } = this.context;
    const { mails, problems } = await latestReceived(accounts, { secrets, network, signal: this.closed });
    listEl.empty();
    for (const { mail: source, account } of mails) {
      const [mail, target] = [receivedFrom(source), replyTargetOf(source)];
      const label = `${mail.from.name || mail.from.address}: ${mail.subject || '(no subject)'}`;
      this.addButton(
        label,
        () => this.answer({ mail, thread: target && { ...target, account } }),
        listEl.createEl('li'),
      );
    }
    listEl.querySelector('button')?.focus();
    this.showError(problems.join(' ') || (mails.length > 0 ? '' : 'Your inbox is empty.'));
  }

  private async answer(answering: Answering): Promise<void> {
    await this.onRead(answering);
    this.leave();
  }
}
