import { MAILS_READ } from '../../core/mail/contacts/profile.js';
import type { DraftRequest } from '../../core/mail/draft/manner.js';
import { replyTargetOf, type ReplyTarget } from '../../core/mail/outgoing.js';
import type { ReceivedMail } from '../../core/mail/reply/received-mail.js';
import type { Mail } from '../../core/messages/mail.js';
import { UserError } from '../../core/user-error.js';
import { Correspondence } from '../../workflows/mail/correspondence.js';
import { mailsWith } from '../../workflows/mail/gmail-mail.js';
import { contactFromMailbox } from '../../workflows/mail/learn-contact.js';
import type { Recipient } from '../../workflows/mail/people.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { usableAccounts } from '../learn/learn-from-accounts.js';
import { vaultStore } from '../ports/profile-store.js';

type Thread = ReplyTarget & { account: Account };

/** The mail that the user pasted or chose. Only one from Gmail has a thread. */
export interface Answering {
  mail: ReceivedMail;
  thread?: Thread;
}

export const gmailAccounts = (context: PluginContext): Account[] =>
  usableAccounts(context).filter(({ service }) => service === 'email');

/** What the user has chosen and typed so far. */
export interface MailRequest extends Partial<Pick<DraftRequest, 'useCase' | 'language'>> {
  details: DraftRequest['details'];
  ownName?: string;
  answering?: Answering;
}

export function hasTyping({ details, ownName }: MailRequest): boolean {
  return [...Object.values(details), ownName].some((text) => text?.trim());
}

/** A mail on its way through the dialogs, with the user's answers and the Gmail accounts of this device. */
export class OpenMail extends Correspondence {
  request: MailRequest = { details: {} };
  /** Whether a profile that was learned from Gmail is to be saved with the draft. */
  savesProfile = true;
  /** The mail that the draft answers, if the user said so. */
  reply?: Thread;
  private newest?: { mail: Mail; account: Account };

  constructor(
    readonly context: PluginContext,
    recipient: Recipient,
  ) {
    super({ store: () => vaultStore(context), settings: () => context.settings() }, recipient);
  }

  /** Takes over what was given before the recipient was known. */
  carry(request: MailRequest): void {
    this.request = { ...request, details: { ...request.details } };
    this.answered = request.answering?.mail;
    this.reply = request.answering?.thread;
    // Answering a stranger is no reason to keep a note on them.
    this.savesProfile = !this.answered;
  }

  /** The one that is in use with this contact comes first. */
  get accounts(): Account[] {
    const usual = this.reply?.account.label ?? this.known.profile?.account;
    return gmailAccounts(this.context).sort((a, b) => Number(b.label === usual) - Number(a.label === usual));
  }

  get needsGmail(): boolean {
    return this.known.isStale && this.accounts.length > 0;
  }

  async learnFromGmail(signal: AbortSignal): Promise<void> {
    const mails = await this.readMails(MAILS_READ, signal);
    this.known = await this.propose(contactFromMailbox(mails, this.query));
  }

  async replyToNewest(signal: AbortSignal): Promise<void> {
    if (!this.newest) await this.readMails(1, signal);
    const target = this.newest && replyTargetOf(this.newest.mail);
    if (!this.newest || !target) throw new UserError('Gmail has no mail with this contact to reply to.');
    this.reply = { ...target, account: this.newest.account };
  }

  private async readMails(limit: number, signal: AbortSignal): Promise<Mail[]> {
    const { secrets, network } = this.context;
    const found = await mailsWith(this.accounts, this.to.address, limit, { secrets, network, signal });
    if (found?.mails[0]) this.newest = { mail: found.mails[0], account: found.account };
    return found?.mails ?? [];
  }
}
