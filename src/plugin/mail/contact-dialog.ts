import { Setting } from 'obsidian';
import { profileFromExamples } from '../../core/mail/contacts/infer.js';
import type { ContactProfile } from '../../core/mail/contacts/profile.js';
import { CATEGORIES, MAIL_REGISTERS } from '../../core/mail/style.js';
import { UserError } from '../../core/user-error.js';
import { WorkerClient } from '../../worker/client.js';
import type { PickedFile } from '../../worker/protocol.js';
import type { Acquaintance } from '../../workflows/mail/correspondence.js';
import { recipientLabel } from '../../workflows/mail/people.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addChoice, addLine, addText } from '../ui/fields.js';
import { addFileInput } from '../ui/file-input.js';
import { ProgressRow } from '../ui/progress-row.js';
import type { OpenMail } from './open-mail.js';

const named = (values: readonly string[]): [string, string][] => values.map((value) => [value, value]);

const CHOICES: [keyof ContactProfile, string, [string, string][]][] = [
  [
    'language',
    'Language',
    [
      ['en', 'English'],
      ['de', 'German'],
    ],
  ],
  [
    'pronoun',
    'Du or Sie',
    [
      ['du', 'Du'],
      ['sie', 'Sie'],
    ],
  ],
  ['register', 'Register', named(MAIL_REGISTERS)],
  ['category', 'Category', named(CATEGORIES)],
];
const LINES = [
  ['greeting', 'Greeting'],
  ['closing', 'Closing'],
] as const;

/** Corrects a contact profile, or learns it from an export or from pasted mails. Only Save writes. */
export class ContactDialog extends FormDialog {
  private readonly worker = new WorkerClient(this.closed);
  /** They outlast the other screens, and are saved with whatever is learned there. */
  private readonly changes: Record<string, string | undefined> = {};

  private proposed: Acquaintance;

  constructor(
    private readonly mail: OpenMail,
    private readonly onChanged: () => void,
  ) {
    super(mail.context);
    this.proposed = mail.known;
  }

  protected start(): void {
    const body = this.screen(`How you write to ${recipientLabel(this.mail.to)}`);
    const { controlEl } = new Setting(body)
      .setName('Learn from mail')
      .setDesc('Only your habits are kept, and none of the text.');
    const input = addFileInput(
      controlEl,
      'multiple',
      (files) => void this.attempt(() => this.learnFromExport(files)),
    );
    this.addButton('Choose an export', () => input.click(), controlEl);
    this.addButton('Paste examples', () => this.askForExamples(), controlEl);

    const { changes, proposed } = this;
    if (proposed.unsaved) for (const text of proposed.lines) body.createDiv({ cls: 'idiolect-muted', text });
    const profile = { ...proposed.profile, ...changes };
    for (const [field, name, options] of CHOICES) {
      const choice = addChoice(body, name, [['', 'Not known'], ...options], String(profile[field] ?? ''));
      choice.onChange((value) => (changes[field] = value || undefined));
    }
    for (const [field, name] of LINES) {
      const line = addLine(body, name, profile[field]);
      line.placeholder = 'As you write it, or “none”';
      line.addEventListener('input', () => (changes[field] = line.value.trim() || undefined));
    }
    if (this.mail.syncNotice) body.createDiv({ cls: 'idiolect-remark', text: this.mail.syncNotice });
    this.addButton('Save', () => this.save()).setCta();
    this.addCloseButton();
  }

  private askForExamples(): void {
    const area = addText(
      this.screen('Paste examples'),
      'Mails that you sent to this person, with a line of --- between them',
      12,
    );
    this.kept('examples', area);
    this.addButton('Learn', async () => {
      const profile = profileFromExamples(area.value, this.mail.query.contact);
      if (!profile) throw new UserError('Paste at least one mail.');
      this.proposed = await this.mail.propose({ profile });
      this.start();
    }).setCta();
    this.addButton('Back', () => this.start());
    area.focus();
  }

  private async learnFromExport(files: PickedFile[]): Promise<void> {
    const row = new ProgressRow(this.screen('Learn from an export'), 'Finding your mail with this contact');
    this.addCloseButton();
    try {
      const found = await this.worker.run(
        { job: 'contactFromExport', input: { ...this.mail.query, files } },
        (share) => row.show(share),
      );
      if ('noProfile' in found) throw new UserError(found.noProfile);
      this.proposed = await this.mail.propose(found);
    } finally {
      if (!this.closed.aborted) this.start();
    }
  }

  protected override holdsTyping(): boolean {
    return super.holdsTyping() || this.proposed !== this.mail.known;
  }

  private async save(): Promise<void> {
    await this.mail.saveProfile(this.proposed, this.changes);
    this.leave();
    this.onChanged();
  }
}
