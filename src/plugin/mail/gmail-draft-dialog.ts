import { Notice } from 'obsidian';
import { DraftMayExistError, DraftsNotAllowedError } from '../../connectors/account.js';
import { staysInThread, type OutgoingMail } from '../../core/mail/outgoing.js';
import type { ConnectPorts } from '../../workflows/accounts/connect-account.js';
import { allowDrafts, saveGmailDraft } from '../../workflows/mail/gmail-mail.js';
import type { Account } from '../../workflows/settings.js';
import { signInHost } from '../accounts/sign-in-host.js';
import { Dialog } from '../ui/dialog.js';
import { addChoice } from '../ui/fields.js';
import type { OpenMail } from './open-mail.js';

export interface GmailAttempts {
  /** An earlier attempt has put the draft into Gmail, or may have. */
  mayBeInGmail?: boolean;
}

interface GmailDraftRequest {
  mail: OpenMail;
  outgoing: OutgoingMail;
  /** The address that a rule names. */
  preferred?: string;
  attempts: GmailAttempts;
  onSaved: () => void;
}

/** It opens above the draft, which stays on screen whatever happens here. */
export class GmailDraftDialog extends Dialog {
  constructor(private readonly request: GmailDraftRequest) {
    super(request.mail.context);
  }

  protected start(): void {
    const { mail, outgoing, preferred, attempts } = this.request;
    const body = this.screen('Save in Gmail');
    const isThreaded = staysInThread(outgoing);
    // A thread exists in one mailbox only.
    const accounts = isThreaded && mail.reply ? [mail.reply.account] : mail.accounts;
    const choice = addChoice(
      body,
      'Account',
      accounts.map(({ label }) => [label, label] as const),
      preferred,
    );
    const place = isThreaded
      ? 'It joins the thread.'
      : outgoing.reply
        ? 'The subject has changed, so it starts a new thread.'
        : '';
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: `It goes into your drafts, and is not sent. ${place}`,
    });
    if (attempts.mayBeInGmail)
      body.createDiv({
        cls: 'idiolect-remark',
        text: 'This draft may be in Gmail already. Look there first, or you may get two.',
      });
    const save = this.addButton(attempts.mayBeInGmail ? 'Save it again' : 'Save the draft', async () => {
      const account = accounts.find(({ label }) => label === choice.getValue());
      if (account) await this.save(account);
    });
    const cancel = this.addCloseButton();
    (attempts.mayBeInGmail ? cancel : save.setCta()).buttonEl.focus();
  }

  private get ports(): ConnectPorts {
    return { secrets: this.context.secrets, network: this.context.network, signal: this.closed };
  }

  private async save(account: Account): Promise<void> {
    const { attempts, outgoing, onSaved } = this.request;
    const before = attempts.mayBeInGmail;
    // Set first, since closing the dialog does not call the request back.
    attempts.mayBeInGmail = true;
    try {
      await saveGmailDraft(account, outgoing, this.ports);
    } catch (error) {
      if (this.closed.aborted) return;
      if (error instanceof DraftMayExistError) this.start();
      else attempts.mayBeInGmail = before;
      if (error instanceof DraftsNotAllowedError) return this.askForConsent(account);
      throw error;
    }
    new Notice(`Saved the draft in ${account.label}.`);
    onSaved();
    this.close();
  }

  private askForConsent(account: Account): void {
    const body = this.screen('Allow Idiolect to save drafts');
    body.createEl('p', {
      text: `So far Idiolect may only read ${account.label}. Google’s permission for drafts also covers sending, but Idiolect has no code that sends.`,
    });
    const statusEl = body.createEl('p', { cls: 'idiolect-muted', attr: { role: 'status' } });
    const signIn = this.addButton('Sign in with Google', async () => {
      await allowDrafts(account, signInHost(statusEl), this.ports).finally(() => statusEl.empty());
      await this.save(account);
    });
    this.addCloseButton();
    signIn.setCta().buttonEl.focus();
  }
}
