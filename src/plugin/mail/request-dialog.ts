import type { Draft } from '../../core/mail/draft/compose.js';
import {
  findUseCase,
  FREE_MESSAGE,
  missingDetails,
  questionFor,
  suggestUseCase,
  type UseCase,
} from '../../core/mail/draft/use-case.js';
import { LANGUAGES } from '../../core/messages/language.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { saveOwnName } from '../../workflows/mail/mail-kit.js';
import { recipientLabel } from '../../workflows/mail/people.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addCheckbox, addChoice, addLine, addText, onEnter } from '../ui/fields.js';
import { noticeOnFailure } from '../ui/notice.js';
import { renderAgeCheck } from './age-check.js';
import { ContactDialog } from './contact-dialog.js';
import { renderPoints } from './points.js';
import { vaultStore } from '../ports/profile-store.js';
import { hasTyping, type OpenMail } from './open-mail.js';

interface RequestActions {
  onDraft: (draft: Draft) => void;
  changeRecipient: () => void;
  /** The request as it stands can be reached again from a draft. */
  isInADraft: boolean;
}

/** The use case, and the details that it needs. Gmail is read meanwhile. */
export class RequestDialog extends FormDialog {
  private contactEl = createDiv();
  private reading?: Promise<void>;
  private findingReply?: Promise<void>;
  private ownName?: HTMLInputElement;

  constructor(
    private readonly mail: OpenMail,
    private readonly actions: RequestActions,
  ) {
    super(mail.context);
  }

  protected start(): void {
    const { kit, request, to } = this.mail;
    const body = this.screen(`To ${recipientLabel(to)}`);
    this.contactEl = body.createDiv({ cls: 'idiolect-contact', attr: { role: 'status' } });
    if (this.mail.needsGmail) this.reading = this.readGmail();
    if (this.mail.answered) renderPoints(body, this.mail.answered);

    const options = kit.useCases.map(({ id, name }) => [id, name] as const);
    const choice = addChoice(body, 'Use case', options, request.useCase?.id ?? FREE_MESSAGE);
    const detailsEl = body.createDiv();
    const choose = (): void => {
      request.useCase = findUseCase(kit.useCases, choice.getValue());
      detailsEl.empty();
      if (request.useCase) this.askForDetails(detailsEl, request.useCase);
    };
    const hintEl = body.createDiv({ cls: 'idiolect-muted', attr: { role: 'status' } });
    const hint = (): void => {
      const fitting =
        choice.getValue() === FREE_MESSAGE && suggestUseCase(kit.useCases, request.details['message'] ?? '');
      hintEl.setText(fitting ? `The use case “${fitting.name}” could word this for you.` : '');
    };
    for (const event of ['input', 'change']) body.addEventListener(event, hint);
    choice.onChange(choose);
    choose();
    this.askForManner(body);
    renderAgeCheck(body, this.mail);
    this.drawContact();

    this.addButton('Write the draft', () => this.write()).setCta();
    this.addCloseButton();
    const change = (): void => {
      this.leave();
      this.actions.changeRecipient();
    };
    this.addButton('Another recipient', change).setClass('mod-secondary');
    choice.selectEl.focus();
  }

  protected override holdsTyping(): boolean {
    return super.holdsTyping() || (!this.actions.isInADraft && hasTyping(this.mail.request));
  }

  private async readGmail(): Promise<void> {
    await this.mail.learnFromGmail(this.closed).catch((error: unknown) => {
      if (!this.closed.aborted) this.mail.remarks.push(messageOf(error));
    });
    this.reading = undefined;
    this.drawContact();
  }

  private drawContact(): void {
    const { known, remarks } = this.mail;
    this.contactEl.empty();
    this.ownName?.parentElement?.toggleClass('idiolect-hidden', this.mail.manner().name !== '');
    const lines = this.reading ? ['Reading your last mails with this contact…'] : known.lines;
    const rowEl = this.contactEl.createDiv('idiolect-contact-row');
    const linesEl = rowEl.createDiv('idiolect-muted');
    for (const text of lines) linesEl.createDiv({ text });
    if (known.mayHaveProfile && !this.reading) {
      const teach = (): void => new ContactDialog(this.mail, () => this.drawContact()).open();
      this.addButton(known.profile ? 'Correct' : 'Teach', teach, rowEl);
    }
    if (known.unsaved) this.offerToSave();
    for (const text of remarks) this.contactEl.createDiv({ cls: 'idiolect-remark', text });
  }

  private offerToSave(): void {
    const { mail, contactEl } = this;
    const { box } = addCheckbox(
      contactEl,
      mail.savesProfile,
      'Save this contact profile when I write the draft',
    );
    box.addEventListener('change', () => (mail.savesProfile = box.checked));
    if (mail.syncNotice) contactEl.createDiv({ cls: 'idiolect-remark', text: mail.syncNotice });
  }

  private askForDetails(parent: HTMLElement, useCase: UseCase): void {
    const { details } = this.mail.request;
    const add = (fieldsEl: HTMLElement, name: string): void => {
      const question = questionFor(useCase, name);
      const field =
        name === 'message'
          ? addText(fieldsEl, question, 4, details[name])
          : addLine(fieldsEl, question, details[name]);
      field.addEventListener('input', () => (details[name] = field.value));
      if (field.instanceOf(HTMLInputElement)) onEnter(field, () => void this.attempt(() => this.write()));
    };
    for (const name of useCase.required) add(parent, name);
    // A reply has its subject already.
    const optional = useCase.optional.filter((name) => name !== 'topic' || !this.mail.answered?.subject);
    if (optional.length === 0) return;
    const moreEl = parent.createEl('details', 'idiolect-more');
    moreEl.createEl('summary', { text: 'Optional details' });
    moreEl.open = optional.some((name) => details[name]);
    for (const name of optional) add(moreEl, name);
  }

  private askForManner(body: HTMLElement): void {
    const { request, kit, accounts, to } = this.mail;
    const languages = [
      ['', this.mail.answered?.language ? 'Automatic' : 'As usual'],
      ['en', 'English'],
      ['de', 'German'],
    ] as const;
    addChoice(body, 'Language', languages, request.language).onChange((chosen) => {
      request.language = LANGUAGES.find((language) => language === chosen);
    });
    if (!kit.name) this.ownName = addLine(body, 'Your name, to sign with', request.ownName);
    this.ownName?.addEventListener('input', () => (request.ownName = this.ownName?.value));
    if (accounts.length > 0 && to.address && !this.mail.answered) this.offerReply(body);
  }

  private offerReply(body: HTMLElement): void {
    const { box, textEl } = addCheckbox(body, this.mail.reply !== undefined);
    const show = (): void => {
      const { reply } = this.mail;
      box.checked = reply !== undefined;
      textEl.setText(reply ? `Reply to “${reply.subject}”` : 'Reply to our last mail');
    };
    const toggle = async (): Promise<void> => {
      this.mail.reply = undefined;
      await this.reading;
      if (box.checked) await this.mail.replyToNewest(this.closed);
    };
    box.addEventListener('change', () => {
      this.findingReply = this.attempt(toggle).then(show);
    });
    show();
  }

  private async write(): Promise<void> {
    const { useCase, language, details: typed } = this.mail.request;
    if (!useCase) throw new UserError('Every use case is switched off.');
    // What was typed for another use case is not on screen, and must not slip in.
    const details = Object.fromEntries(
      [...useCase.required, ...useCase.optional].map((name) => [name, typed[name]]),
    );
    const [missing] = missingDetails(useCase, details);
    if (missing) throw new UserError(`Answer this first: ${questionFor(useCase, missing)}`);
    const name = this.ownName?.value.trim();
    if (name) {
      this.mail.kit = { ...this.mail.kit, name };
      noticeOnFailure(saveOwnName(vaultStore(this.context), name));
    }
    // A profile that Gmail is still to deliver has not been shown, so it shapes the draft but is not saved.
    const isToBeSaved = this.mail.known.unsaved !== undefined && this.mail.savesProfile;
    await Promise.all([this.reading, this.findingReply]);
    if (this.closed.aborted) return;
    const draft = this.mail.compose({ useCase, details, language, replyTo: this.mail.reply?.subject });
    const saving = isToBeSaved ? this.mail.saveProfile() : Promise.resolve();
    noticeOnFailure(saving.then(() => this.mail.recordUse()));
    this.leave();
    this.actions.onDraft(draft);
  }
}
