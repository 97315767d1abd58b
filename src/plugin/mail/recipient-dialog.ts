import { UserError } from '../../core/user-error.js';
import {
  matchPeople,
  PEOPLE_FOLDER,
  readPeople,
  recipientLabel,
  suggestPeople,
  type Recipient,
} from '../../workflows/mail/people.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addLine, onEnter } from '../ui/fields.js';
import { vaultStore } from '../ports/profile-store.js';
import { hasTyping, type MailRequest } from './open-mail.js';

const MOST_SUGGESTIONS = 8;

export interface RecipientQuestion {
  /** The open note. If it is a person's, they are the recipient. */
  startFrom?: string;
  onChosen: (recipient: Recipient) => Promise<void>;
  /** Starts from a mail instead. */
  reply: () => void;
  /** What was typed for another recipient. */
  carried?: MailRequest;
  /** The drafts that were closed before they went anywhere, newest first. */
  resumable: { label: string; open: () => void }[];
}

export class RecipientDialog extends FormDialog {
  private people: Recipient[] = [];

  constructor(
    context: PluginContext,
    private readonly question: RecipientQuestion,
  ) {
    super(context);
  }

  protected async start(): Promise<void> {
    this.screen('Draft an email');
    this.people = await readPeople(vaultStore(this.context));
    const open = this.people.filter(({ path }) => path === this.question.startFrom);
    if (open.length > 0 && this.question.resumable.length === 0) await this.settle(open);
    else this.ask(open[0]?.name);
  }

  protected override holdsTyping(): boolean {
    const { carried } = this.question;
    return super.holdsTyping() || (carried !== undefined && hasTyping(carried));
  }

  private ask(preset?: string): void {
    const { carried, reply } = this.question;
    const answered = carried?.answering?.mail;
    const body = this.screen(answered ? 'Reply to a mail' : 'Draft an email');
    if (answered && !answered.answerTo.address)
      body.createEl('p', { text: 'What you pasted shows no sender’s address. Who is the reply for?' });
    const input = this.kept('to', addLine(body, 'To', preset));
    input.placeholder = 'A name or an email address';
    const listEl = body.createDiv();
    const suggest = (): void =>
      this.list(listEl, suggestPeople(this.people, input.value).slice(0, MOST_SUGGESTIONS));
    const proceed = async (): Promise<void> => {
      const matches = matchPeople(this.people, input.value);
      if (matches.length === 0)
        throw new UserError(`Type an email address, or the name of someone in ${PEOPLE_FOLDER}.`);
      await this.settle(matches);
    };
    input.addEventListener('input', suggest);
    onEnter(input, () => void this.attempt(proceed));
    this.addButton('Continue', proceed).setCta();
    this.addCloseButton();
    if (!carried) {
      const startReply = (): void => {
        this.leave();
        reply();
      };
      this.addButton('Reply to a mail', startReply).setClass('mod-secondary');
    }
    if (!answered) this.offerResume(body);
    suggest();
    input.focus();
  }

  private offerResume(body: HTMLElement): void {
    const [newest, ...earlier] = this.question.resumable.map(({ label, open }) => ({
      label,
      resume: (): void => {
        this.leave();
        open();
      },
    }));
    if (newest) this.addButton(newest.label, newest.resume).setClass('mod-secondary');
    if (earlier.length === 0) return;
    const listEl = body.createEl('ul', { cls: 'idiolect-people', attr: { 'aria-label': 'Earlier drafts' } });
    for (const { label, resume } of earlier) this.addButton(label, resume, listEl.createEl('li'));
  }

  private async settle(matches: Recipient[]): Promise<void> {
    const [only, ...others] = matches;
    if (only && others.length === 0) return this.choose(only);
    const listEl = this.screen('Which one do you mean?');
    this.list(listEl, matches);
    this.addButton('Back', () => this.ask());
    listEl.querySelector('button')?.focus();
  }

  private list(parent: HTMLElement, people: Recipient[]): void {
    parent.empty();
    const listEl = parent.createEl('ul', { cls: 'idiolect-people', attr: { 'aria-label': 'People' } });
    for (const person of people)
      this.addButton(recipientLabel(person), () => this.choose(person), listEl.createEl('li'));
  }

  private async choose(recipient: Recipient): Promise<void> {
    await this.question.onChosen(recipient);
    this.leave();
  }
}
