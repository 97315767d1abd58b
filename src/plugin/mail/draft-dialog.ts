import { debounce, Notice, type ButtonComponent } from 'obsidian';
import type { Draft } from '../../core/mail/draft/compose.js';
import { draftAsText, mailtoUrl, type OutgoingMail } from '../../core/mail/outgoing.js';
import { capitalized } from '../../core/text/letter-case.js';
import type { VaultReviewer } from '../../workflows/coach/review.js';
import { recipientLabel } from '../../workflows/mail/people.js';
import { hasModel } from '../../workflows/model/server.js';
import { ModelDialog } from '../model/model-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { addLine, addText } from '../ui/fields.js';
import { addTabs } from '../ui/tabs.js';
import type { OpenMail } from './open-mail.js';
import { GateList } from './gate-list.js';
import { GmailDraftDialog, type GmailAttempts } from './gmail-draft-dialog.js';
import { renderPoints } from './points.js';
import { UseCaseDialog } from './use-case-dialog.js';
import { VoiceCheck } from './voice-check.js';

const CHECK_DELAY = 400;

/** A draft with the user's edits. It outlives its dialog, so that closing that loses nothing. */
export interface OpenDraft extends GmailAttempts {
  mail: OpenMail;
  draft: Draft;
  /** Its `wordingOf` before any edit. */
  asComposed: string;
  variant: number;
  /** Whether it has been copied or saved since its last edit. */
  isDelivered: boolean;
}

export const wordingOf = ({ subject, variants }: Draft): string => JSON.stringify([subject, variants]);

interface DraftActions {
  goBack: () => void;
  /** Given if the user edited another draft of this mail, before they changed the request. */
  openEdited?: () => void;
}

export class DraftDialog extends Dialog {
  private gates?: GateList;

  constructor(
    private readonly reviewer: VaultReviewer,
    private readonly state: OpenDraft,
    private readonly actions: DraftActions,
  ) {
    super(state.mail.context);
    this.modalEl.addClass('mod-wide', 'idiolect-draft');
  }

  protected start(): void {
    const { mail, draft } = this.state;
    const body = this.screen(`To ${recipientLabel(mail.to)}`);
    this.offerEdited(body);
    const tabsEl = body.createDiv();
    const columnsEl = body.createDiv('idiolect-draft-columns');
    const fieldsEl = columnsEl.createDiv();
    if (mail.answered) renderPoints(columnsEl, mail.answered, draft.choices);
    const subject = addLine(fieldsEl, 'Subject', draft.subject);
    const area = addText(fieldsEl, 'Message', 9, this.variant.body);
    area.lang = draft.language;
    const addedEl = body.createDiv({
      cls: 'idiolect-muted idiolect-added-phrases',
      attr: { role: 'status' },
    });
    this.gates = new GateList(body, draft.gateSettings);
    for (const text of [...mail.remarks, ...draft.remarks]) body.createDiv({ cls: 'idiolect-remark', text });
    const check = new VoiceCheck(body, area, (text) =>
      this.reviewer.reviewDraft(text, mail.occasionOf(draft)),
    );
    const checkSoon = debounce(() => void check.run(), CHECK_DELAY, true);
    this.closed.addEventListener('abort', () => checkSoon.cancel());

    const edited = (): void => {
      draft.subject = subject.value;
      this.variant.body = area.value;
      this.state.isDelivered = false;
      this.showAdded(addedEl);
      this.gates?.check(`${subject.value}\n${area.value}`);
      checkSoon();
    };
    for (const field of [subject, area]) field.addEventListener('input', edited);
    if (draft.variants.length > 1) {
      addTabs(
        tabsEl,
        draft.variants.map(({ name }) => capitalized(name)),
        this.state.variant,
        (index) => {
          this.state.variant = index;
          area.value = this.variant.body;
          edited();
        },
      );
    }
    const linksEl = body.createDiv('idiolect-links');
    if (hasModel(this.context.settings()))
      this.addButton('Reword with the model', () => this.reword(area), linksEl);
    this.addActions(linksEl);
    edited();
    area.focus();
  }

  private showAdded(addedEl: HTMLElement): void {
    const { body, added } = this.variant;
    const kept = added.filter((sentence) => body.includes(sentence));
    addedEl.setText(kept.length > 0 ? 'Added from your own phrases:' : '');
    for (const text of kept) {
      addedEl.appendText(' ');
      addedEl.createEl('mark', { text });
    }
  }

  private offerEdited(body: HTMLElement): void {
    const { openEdited } = this.actions;
    if (!openEdited) return;
    const rowEl = body.createDiv('idiolect-remark idiolect-unsaved');
    rowEl.createSpan({ text: 'Your edits of another draft of this mail are kept.' });
    this.addButton('Open that draft', () => this.closeFor(openEdited), rowEl);
  }

  private closeFor(next: () => void): void {
    this.close();
    next();
  }

  private get variant(): Draft['variants'][number] {
    return this.state.draft.variants[this.state.variant] ?? { name: 'very short', body: '', added: [] };
  }

  private reword(area: HTMLTextAreaElement): void {
    const { mail, draft } = this.state;
    new ModelDialog(this.context, {
      title: 'Reword the draft',
      prepare: () => mail.modelAction(area.value, draft.frame),
      onDone(text) {
        area.value = text;
        area.trigger('input');
      },
    }).open();
  }

  private addActions(linksEl: HTMLElement): void {
    const { mail, draft } = this.state;
    const saveAsUseCase = (): void => new UseCaseDialog(mail, draft, this.variant.body).open();
    this.addButton('Save as a use case', saveAsUseCase, linksEl);
    this.addDelivery('Copy', async (outgoing) => {
      await navigator.clipboard.writeText(draftAsText(outgoing, draft.language));
      new Notice('Copied the draft.');
    }).setCta();
    this.addDelivery('Save as a note', async (outgoing) => {
      const path = await mail.saveAsNote(outgoing);
      this.close();
      await this.app.workspace.openLinkText(path, '', 'tab');
    });
    this.addDelivery(
      'Open in mail program',
      (outgoing) => void window.open(mailtoUrl(outgoing), '_external'),
    );
    if (mail.accounts.length > 0 && mail.to.address) {
      this.addButton('Save in Gmail', () => {
        const onSaved = (): void => void (this.state.isDelivered = true);
        new GmailDraftDialog({
          mail,
          outgoing: this.final(),
          preferred: draft.account,
          attempts: this.state,
          onSaved,
        }).open();
      });
    }
    this.addButton('Back', () => this.closeFor(this.actions.goBack)).setClass('mod-secondary');
  }

  private final(): OutgoingMail {
    const { mail, draft } = this.state;
    this.gates?.assertPassed();
    return { to: mail.to, subject: draft.subject, body: this.variant.body, reply: mail.reply };
  }

  private addDelivery(
    text: string,
    deliver: (outgoing: OutgoingMail) => void | Promise<void>,
  ): ButtonComponent {
    return this.addButton(text, async () => {
      await deliver(this.final());
      this.state.isDelivered = true;
    });
  }
}
