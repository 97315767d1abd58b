import { Notice } from 'obsidian';
import { MAILS_READ, styleOf, type ContactProfile } from '../../core/mail/contacts/profile.js';
import { composeDraft, type Draft, type DraftRequest } from '../../core/mail/draft/compose.js';
import type { Frame } from '../../core/mail/draft/frame.js';
import type { MailKit } from '../../core/mail/draft/kit.js';
import { replyTargetOf, type OutgoingMail, type ReplyTarget } from '../../core/mail/outgoing.js';
import type { Mail, Mailbox } from '../../core/messages/mail.js';
import { counted } from '../../core/text/words.js';
import { messageOf, UserError } from '../../core/user-error.js';
import {
  correctContact,
  findContact,
  hasContactNotes,
  recordUse,
  runAgeCheck,
  saveContact,
  SYNC_NOTICE,
} from '../../workflows/mail/contacts.js';
import { saveDraftNote } from '../../workflows/mail/draft-note.js';
import { mailsWith } from '../../workflows/mail/gmail-mail.js';
import {
  acquaintanceOf,
  afterFindingNothing,
  recallContact,
  type Acquaintance,
} from '../../workflows/mail/know-contact.js';
import {
  contactFromMails,
  type ContactFinding,
  type ContactQuery,
} from '../../workflows/mail/learn-contact.js';
import { readMailKit } from '../../workflows/mail/mail-kit.js';
import type { ProfileStore } from '../../workflows/ports.js';
import type { Recipient } from '../../workflows/mail/people.js';
import { mailAction, type ModelAction } from '../../workflows/model/actions.js';
import { readSendable, sendable } from '../../workflows/model/privacy.js';
import { isPrivateAt } from '../../workflows/privacy.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { usableAccounts } from '../learn/learn-from-accounts.js';
import { vaultStore } from '../ports/profile-store.js';

/** A notice with this duration stays until it is clicked. */
const UNTIL_CLICKED = 0;

/** What the user has chosen and typed so far. */
export interface MailRequest extends Partial<Pick<DraftRequest, 'useCase' | 'language'>> {
  details: DraftRequest['details'];
  ownName?: string;
}

export function hasTyping({ details, ownName }: MailRequest): boolean {
  return [...Object.values(details), ownName].some((text) => text?.trim());
}

/** One mail to one person, from the choice of recipient to the draft. */
export class Correspondence {
  known: Acquaintance = { lines: [], mayHaveProfile: false, isStale: false };
  request: MailRequest = { details: {} };
  /** The mail that the draft answers, if the user said so. */
  reply?: ReplyTarget & { account: Account };
  /** What the user should know, such as a damaged note. */
  readonly remarks: string[] = [];
  private newest?: { mail: Mail; account: Account };

  private constructor(
    readonly context: PluginContext,
    private readonly recipient: Recipient,
    public kit: MailKit,
  ) {}

  static async with(context: PluginContext, recipient: Recipient): Promise<Correspondence> {
    const { kit, problems } = await readMailKit(vaultStore(context));
    const correspondence = new Correspondence(context, recipient, kit);
    correspondence.remarks.push(...problems);
    // Neither a damaged profile nor a failed age check may stand in the way of a neutral draft.
    for (const step of [() => correspondence.checkAges(), () => correspondence.recall()])
      await step().catch((error: unknown) => correspondence.remarks.push(messageOf(error)));
    return correspondence;
  }

  get to(): Mailbox {
    return { address: this.recipient.address, name: this.recipient.name || (this.known.profile?.name ?? '') };
  }

  get query(): ContactQuery {
    const ownAddresses = this.context
      .settings()
      .accounts.filter(({ service }) => service === 'email')
      .map(({ label }) => label.toLowerCase());
    return { contact: this.recipient, ownAddresses, blacklist: this.kit.blacklist };
  }

  /** The one that is in use with this contact comes first. */
  get accounts(): Account[] {
    const usual = this.reply?.account.label ?? this.known.profile?.account;
    const all = usableAccounts(this.context).filter(({ service }) => service === 'email');
    return all.sort((a, b) => Number(b.label === usual) - Number(a.label === usual));
  }

  get needsGmail(): boolean {
    return this.known.isStale && this.accounts.length > 0;
  }

  async learnFromGmail(signal: AbortSignal): Promise<void> {
    const mails = await this.readMails(MAILS_READ, signal);
    // Mail in the user's own mailbox that went to the contact may come from any of their aliases.
    const aliases = mails.filter(({ isSent }) => isSent).map(({ from }) => from.address);
    await this.learn(
      contactFromMails(mails, { ...this.query, ownAddresses: [...this.query.ownAddresses, ...aliases] }),
    );
  }

  async learn(finding: ContactFinding): Promise<void> {
    if ('noProfile' in finding) this.known = afterFindingNothing(this.known, finding);
    else await this.store((store, isPrivate) => saveContact(store, finding.profile, isPrivate));
  }

  correct(changes: Partial<ContactProfile>): Promise<void> {
    return this.store((store, isPrivate) => correctContact(store, this.to, changes, isPrivate));
  }

  async replyToNewest(signal: AbortSignal): Promise<void> {
    if (!this.newest) await this.readMails(1, signal);
    const target = this.newest && replyTargetOf(this.newest.mail);
    if (!this.newest || !target) throw new UserError('Gmail has no mail with this contact to reply to.');
    this.reply = { ...target, account: this.newest.account };
  }

  compose(request: Pick<DraftRequest, 'useCase' | 'details' | 'language'>): Draft {
    const style = styleOf(this.known.profile);
    return composeDraft({ ...request, recipient: this.to, style, replyTo: this.reply?.subject }, this.kit);
  }

  async recordUse(): Promise<void> {
    if (this.known.profile) await recordUse(vaultStore(this.context), this.to.address);
  }

  /** Gives the note's path. It is private if the person's note or their contact profile is. */
  async saveAsNote(outgoing: OutgoingMail): Promise<string> {
    const store = vaultStore(this.context);
    const stored = this.known.profile && (await findContact(store, this.to.address));
    const isPrivate = (await this.isPrivate(this.recipient.path)) || (await this.isPrivate(stored?.path));
    return saveDraftNote(store, outgoing, isPrivate);
  }

  /** @throws UserError if the person's note is private. A private contact profile is left out. */
  async modelAction(body: string, frame: Frame): Promise<ModelAction<string>> {
    const { files } = this.context;
    const settings = this.context.settings();
    if (this.recipient.path) await readSendable(files, this.recipient.path, settings);
    const stored = this.known.profile && (await findContact(vaultStore(this.context), this.to.address));
    return mailAction(
      body,
      frame,
      stored && (await sendable(files, stored.path, settings)) ? stored.profile : undefined,
    );
  }

  private isPrivate(path: string | undefined): Promise<boolean> {
    return isPrivateAt(this.context.files, path, this.context.settings());
  }

  private async recall(): Promise<void> {
    this.known = await recallContact(vaultStore(this.context), this.query);
  }

  private async checkAges(): Promise<void> {
    const trashed = await runAgeCheck(
      vaultStore(this.context),
      this.kit.lastAgeCheck,
      this.recipient.address,
    );
    const names = trashed.map((path) => path.slice(path.lastIndexOf('/') + 1, -'.md'.length));
    if (names.length > 0)
      new Notice(
        `Moved ${counted(names.length, 'contact profile')} to the trash, after a year without use: ${names.join(', ')}.`,
        UNTIL_CLICKED,
      );
  }

  /** From the first account that has any. */
  private async readMails(limit: number, signal: AbortSignal): Promise<Mail[]> {
    const { secrets, network } = this.context;
    let failure: Error | undefined;
    for (const account of this.accounts) {
      try {
        const mails = await mailsWith(account, this.recipient.address, limit, { secrets, network, signal });
        if (!mails[0]) continue;
        this.newest = { mail: mails[0], account };
        return mails;
      } catch (error) {
        signal.throwIfAborted();
        failure ??= new UserError(`${account.label} could not be read. ${messageOf(error)}`);
      }
    }
    if (failure) throw failure;
    return [];
  }

  private async store(
    write: (store: ProfileStore, isPrivate: boolean) => Promise<ContactProfile>,
  ): Promise<void> {
    const store = vaultStore(this.context);
    const isFirst = !(await hasContactNotes(store));
    this.known = acquaintanceOf(await write(store, await this.isPrivate(this.recipient.path)));
    if (isFirst) this.remarks.push(SYNC_NOTICE);
  }
}
