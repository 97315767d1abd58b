import { Platform, Setting } from 'obsidian';
import { UserError } from '../../core/user-error.js';
import { WorkerClient } from '../../worker/client.js';
import type { PickedFile } from '../../worker/protocol.js';
import { daysBefore } from '../../workflows/calendar.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import { assertUsable, type ExportSurvey } from '../../workflows/sampling/export-authors.js';
import type { ExportSampling } from '../../workflows/sampling/sample-exports.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { addFileInput } from '../ui/file-input.js';
import { ProgressRow } from '../ui/progress-row.js';
import { AuthorPicker } from './author-picker.js';
import { PreviewDialog } from './preview-dialog.js';
import type { RunOptions } from './run-options.js';

/** From choosing files, through confirming who the user is in them, to the preview. */
export class ExportDialog extends Dialog {
  /** Its own, so that Cancel can end it and a large mailbox does not hold up the coach. */
  private readonly worker = new WorkerClient(this.closed);

  constructor(
    context: PluginContext,
    private readonly options: RunOptions,
  ) {
    super(context);
  }

  protected start(): void {
    const body = this.screen('Learn from an export');
    const files = new Setting(body)
      .setName('Files')
      .setDesc(
        'An .mbox file from Google Takeout or a mail program, .eml or .emlx files, or a Slack export’s zip. You can choose several.',
      );
    this.addPicker(files, 'Choose files', 'multiple');
    if (Platform.isDesktopApp) {
      const folder = new Setting(body)
        .setName('A folder')
        .setDesc(
          'Maildir folders, an exported mailbox, an unzipped Slack export, or a folder with any of the above.',
        );
      this.addPicker(folder, 'Choose a folder', 'webkitdirectory');
    }
    const helpEl = body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'No export yet? Save some sent messages from your mail program as files, or get a Google account’s mail from ',
    });
    helpEl.createEl('a', { text: 'takeout.google.com', href: 'https://takeout.google.com/' });
    helpEl.append('.');
    this.addCloseButton();
  }

  private addPicker({ controlEl }: Setting, text: string, kind: 'multiple' | 'webkitdirectory'): void {
    const input = addFileInput(
      controlEl,
      kind,
      (files) => void this.attempt(() => this.orStartOver(this.survey(files))),
    );
    const button = this.addButton(text, () => input.click(), controlEl);
    if (kind === 'multiple') button.setCta();
  }

  private async orStartOver(work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (!this.closed.aborted) this.start();
      throw error;
    }
  }

  private showProgress(activity: string): (share: number) => void {
    const row = new ProgressRow(this.screen('Learn from an export'), activity);
    this.addCloseButton();
    return (share) => row.show(share);
  }

  private async survey(files: PickedFile[]): Promise<void> {
    const settings = this.context.settings();
    const onProgress = this.showProgress('Finding who wrote what');
    await readVaultState(this.context.files, settings);
    const since = daysBefore(this.context.network.clock.now(), settings.windowDays);
    const survey = await this.worker.run({ job: 'surveyExports', input: { files, since } }, onProgress);
    assertUsable(survey);
    this.askWhoIsMe(survey, { since, days: settings.windowDays, sampleSize: settings.sampleSize });
  }

  private askWhoIsMe(
    survey: ExportSurvey,
    window: { since: number; days: number; sampleSize: number },
  ): void {
    const body = this.screen('Which of these is you?');
    for (const { label, cause } of survey.rejected) {
      body.createDiv({ cls: 'idiolect-remark', text: `${label} is left out. ${cause}` });
    }
    const pickers = survey.exports.map((surveyed) => new AuthorPicker(body, surveyed, window));
    this.addButton('Continue', async () => {
      const choices = pickers.map((picker) => picker.choice());
      if (choices.every(({ authorIds }) => authorIds.length === 0))
        throw new UserError('Tick at least one name.');
      await this.orStartOver(this.sample(choices));
    }).setCta();
    this.addCloseButton();
  }

  private async sample(choices: ExportSampling['choices']): Promise<void> {
    const input = { choices, sampleSize: this.context.settings().sampleSize };
    const sources = await this.worker.run(
      { job: 'sampleExports', input },
      this.showProgress('Reading what you sent'),
    );
    this.close();
    new PreviewDialog(this.context, { ...this.options, sources }).open();
  }
}
