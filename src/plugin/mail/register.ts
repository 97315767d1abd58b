import type { Plugin } from 'obsidian';
import type { Draft } from '../../core/mail/draft/compose.js';
import type { VaultReviewer } from '../../workflows/coach/review.js';
import type { Recipient } from '../../workflows/mail/people.js';
import { recipientOf } from '../../workflows/mail/read-received.js';
import type { PluginContext } from '../context.js';
import { vaultStore } from '../ports/profile-store.js';
import { OpenMail, type MailRequest } from './open-mail.js';
import { DraftDialog, wordingOf, type OpenDraft } from './draft-dialog.js';
import { RecipientDialog } from './recipient-dialog.js';
import { ReplyDialog } from './reply-dialog.js';
import { RequestDialog } from './request-dialog.js';

const isEdited = ({ draft, asComposed }: OpenDraft): boolean => wordingOf(draft) !== asComposed;

/** Leads from the recipient through the request to the draft, and back. */
class MailFlow {
  /** The last one that was shown, then earlier ones with edits that went nowhere yet. */
  private drafts: OpenDraft[] = [];

  constructor(
    private readonly context: PluginContext,
    private readonly reviewer: VaultReviewer,
  ) {}

  /** `carried` is what was typed for another recipient. */
  askForRecipient(startFrom?: string, carried?: MailRequest): void {
    const { context } = this;
    const onChosen = (recipient: Recipient): Promise<void> => this.writeTo(recipient, carried);
    const reply = (): void => this.askForMail();
    const resumable = this.drafts
      .filter(({ isDelivered }) => !isDelivered)
      .map((open) => ({
        label: open === this.drafts[0] ? 'Resume the last draft' : `Resume “${open.draft.subject}”`,
        open: () => this.show(open),
      }));
    new RecipientDialog(context, { startFrom, carried, onChosen, reply, resumable }).open();
  }

  askForMail(): void {
    new ReplyDialog(this.context, async (answering) => {
      const recipient = await recipientOf(vaultStore(this.context), answering.mail);
      const request = { details: {}, answering };
      if (recipient) await this.writeTo(recipient, request);
      else this.askForRecipient(undefined, request);
    }).open();
  }

  private async writeTo(recipient: Recipient, carried?: MailRequest): Promise<void> {
    const mail = await new OpenMail(this.context, recipient).read();
    if (carried) mail.carry(carried);
    this.askForRequest(mail);
  }

  private askForRequest(mail: OpenMail): void {
    new RequestDialog(mail, {
      onDraft: (draft) => this.show(this.openDraftOf(mail, draft)),
      changeRecipient: () => this.askForRecipient(undefined, mail.request),
      isInADraft: this.drafts.some((open) => open.mail === mail),
    }).open();
  }

  /** A request that gives the same draft again leads back to the user's edits of it. */
  private openDraftOf(mail: OpenMail, draft: Draft): OpenDraft {
    const asComposed = wordingOf(draft);
    const earlier = this.drafts.find((open) => open.mail === mail && open.asComposed === asComposed);
    return earlier ?? { mail, draft, asComposed, variant: 0, isDelivered: false };
  }

  private show(shown: OpenDraft): void {
    const others = this.drafts.filter((open) => open !== shown && isEdited(open) && !open.isDelivered);
    this.drafts = [shown, ...others];
    const edited = others.find(({ mail }) => mail === shown.mail);
    new DraftDialog(this.reviewer, shown, {
      goBack: () => this.askForRequest(shown.mail),
      openEdited: edited && (() => this.show(edited)),
    }).open();
  }
}

/** Gives a function that starts a draft. */
export function registerMail(plugin: Plugin, context: PluginContext, reviewer: VaultReviewer): () => void {
  const flow = new MailFlow(context, reviewer);
  const draft = (): void => flow.askForRecipient(plugin.app.workspace.getActiveFile()?.path);
  plugin.addCommand({ id: 'draft-email', name: 'Draft an email', callback: draft });
  plugin.addCommand({ id: 'reply-to-mail', name: 'Reply to a mail', callback: () => flow.askForMail() });
  return draft;
}
