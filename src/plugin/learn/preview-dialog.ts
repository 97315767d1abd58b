import type { ButtonComponent } from 'obsidian';
import { PROVIDERS } from '../../connectors/providers.js';
import type { Buckets } from '../../core/voice/learn-voice.js';
import { diffSection } from '../../core/voice/section/section-diff.js';
import { WorkerClient } from '../../worker/client.js';
import { localDate } from '../../workflows/calendar.js';
import { ExampleChoices, type ExampleChoice } from '../../workflows/examples/example-choices.js';
import type { MeasuredChannel } from '../../workflows/fingerprint/measure-messages.js';
import { applyProposal, StaleProposalError } from '../../workflows/learn/apply.js';
import {
  bucketsOf,
  propose,
  proposedTarget,
  readVaultState,
  withFingerprints,
  type Proposal,
  type VaultState,
} from '../../workflows/learn/propose.js';
import {
  bucketRows,
  fingerprintRows,
  nothingLearned,
  remarksOn,
  sourceRow,
} from '../../workflows/learn/report.js';
import type { SourceSample } from '../../workflows/sampling/source-sample.js';
import { ConnectDialog } from '../accounts/connect-dialog.js';
import type { PluginContext } from '../context.js';
import { storedNames } from '../fingerprint/stored.js';
import { renderCounts } from '../ui/count-table.js';
import { Dialog } from '../ui/dialog.js';
import { renderDiff } from '../ui/diff-view.js';
import { renderBulletEditors } from './bullet-editors.js';
import { renderExamples } from './example-list.js';
import { ReportDialog } from './report-dialog.js';
import type { RunOptions } from './run-options.js';
import { SamplesDialog } from './samples-dialog.js';
import { WordingChoices } from './wording-choices.js';

export interface PreviewRequest extends RunOptions {
  sources: SourceSample[];
  /** Called after the user has connected a failed account from here, and the preview has closed. */
  onConnected?: (soFar: RunOptions) => void;
}

export class PreviewDialog extends Dialog {
  private readonly wording: WordingChoices;
  /** Its own, so that no message outlives the preview. */
  private readonly worker = new WorkerClient(this.closed);
  private readonly examples: ExampleChoices;

  constructor(
    context: PluginContext,
    private readonly request: PreviewRequest,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
    this.examples = request.examples ?? new ExampleChoices();
    this.wording = request.wording ?? new WordingChoices();
  }

  /** Escape, or a click beside the dialog, must not cost the user what they typed. */
  override close(): void {
    const unstored = [
      ...(this.wording.hasTyping() ? ['adjusted bullets'] : []),
      ...(this.examples.edits().length > 0 ? ['examples'] : []),
    ].join(' and ');
    if (!unstored || this.context.unloaded.aborted) super.close();
    else
      this.showError(`Your ${unstored} are not stored yet. Apply to store them, or cancel to discard them.`);
  }

  private leave(): void {
    super.close();
  }

  protected override addCloseButton(text = 'Cancel'): ButtonComponent {
    return this.addButton(text, () => this.leave());
  }

  protected start(): Promise<void> {
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    const { files, network } = this.context;
    // Stands until the files have been read, and stays with the cause if they cannot be.
    const body = this.screen('Preview');
    const { buttonEl: retryEl } = this.addButton('Try again', () => this.refresh());
    this.addCloseButton();
    const state = await readVaultState(files, this.context.settings());
    const statusEl = body.createEl('p', { text: 'Measuring your messages…', attr: { role: 'status' } });
    const today = localDate(network.clock.now());
    retryEl.hide();
    const measured = await this.measure(state, today).finally(() => {
      statusEl.remove();
      retryEl.show();
    });
    if (!measured) return this.showNothingLearned();
    const [learned, channels] = measured;
    const proposal = await withFingerprints(
      files,
      this.context.settings(),
      learned,
      channels,
      storedNames(this.context),
    );
    if (this.closed.aborted) return;
    this.wording.forgetTicks();
    this.examples.load(state.note?.examples);
    this.showPreview(proposal);
  }

  private async measure(
    state: VaultState,
    today: string,
  ): Promise<[Proposal, MeasuredChannel[]] | undefined> {
    const { sources } = this.request;
    const voice = await this.worker.run({ job: 'measureVoice', input: { sources, today } });
    const learned = propose(state, sources, today, voice);
    if (!learned) return undefined;
    return [
      learned,
      await this.worker.run({ job: 'measureMessages', input: { buckets: learned.buckets, today } }),
    ];
  }

  private showNothingLearned(): void {
    const { title, cause } = nothingLearned(this.request.sources);
    const body = this.screen(title);
    body.createEl('p', { text: cause });
    const buckets = this.showSources(body);
    if (buckets) this.offerSamples(() => new SamplesDialog(this.context, buckets).open());
    this.addCloseButton('Close');
  }

  private showPreview(proposal: Proposal): void {
    const { isDryRun } = this.request;
    const body = this.screen(`${isDryRun ? 'Dry run: section' : 'Section'} 6 of ${proposal.targetFile}`);
    if (!isDryRun) {
      this.addApplyButton(proposal);
      this.addButton('Let me adjust', () => this.showAdjust(proposal));
    }
    this.addCloseButton(isDryRun ? 'Close' : 'Cancel');

    for (const text of remarksOn(proposal)) body.createDiv({ cls: 'idiolect-remark', text });
    this.showSources(body);
    renderCounts(body, 'Fingerprint', fingerprintRows(proposal));
    this.showExamples(body, proposal);
    const editedEl = body.createDiv('idiolect-remark');
    const diffEl = body.createDiv();
    const drawDiff = (): void => {
      diffEl.empty();
      renderDiff(
        diffEl,
        diffSection(proposal.target ?? '', proposedTarget(proposal, this.wording.bullets(proposal))),
      );
    };
    this.wording.render(editedEl, proposal, drawDiff);
    drawDiff();
  }

  private showExamples(body: HTMLElement, { buckets, profileNote }: Proposal): void {
    const { isDryRun } = this.request;
    const examplesEl = body.createDiv({ cls: 'idiolect-examples', attr: { tabindex: -1 } });
    const draw = (): void =>
      renderExamples(examplesEl, this.examples, profileNote, isDryRun ? undefined : open);
    const onClose = (): void => {
      draw();
      examplesEl.focus();
    };
    const open = (editing?: ExampleChoice): void => {
      const picking = { choices: this.examples, profileNote, editing, onClose };
      new SamplesDialog(this.context, buckets, isDryRun ? undefined : picking).open();
    };
    this.offerSamples(() => open());
    draw();
  }

  private offerSamples(open: () => void): void {
    this.addButton('Look at the sampled texts', open).setClass('mod-secondary');
  }

  /** Gives the sampled texts, if there are any. */
  private showSources(body: HTMLElement): Buckets | undefined {
    const { sources } = this.request;
    const cells = renderCounts(body, 'Source', sources.map(sourceRow));
    sources.forEach((source, index) => this.offerRemedy(source, cells[index]));
    if (sources.every(({ samples }) => samples.length === 0)) return undefined;
    const buckets = bucketsOf(sources);
    renderCounts(body, 'Kind of message', bucketRows(buckets));
    return buckets;
  }

  private offerRemedy({ remedy, providerId, label }: SourceSample, cell?: HTMLElement): void {
    const provider = PROVIDERS.find(({ id }) => id === providerId);
    if (!remedy || !provider) return;
    const onConnected = (): void => {
      this.leave();
      this.request.onConnected?.({
        isDryRun: this.request.isDryRun,
        onNext: this.request.onNext,
        examples: this.examples,
        wording: this.wording,
      });
    };
    const connect = (): void => new ConnectDialog(this.context, { provider, label, onConnected }).open();
    this.addButton(remedy === 'connect' ? 'Connect' : 'Reconnect', connect, cell);
  }

  private showAdjust(proposal: Proposal): void {
    const body = this.screen('Adjust the wording');
    renderBulletEditors(body, proposal, this.wording);
    this.addApplyButton(proposal);
    this.addButton('Back to the preview', () => this.showPreview(proposal));
    this.addCloseButton();
  }

  private addApplyButton(proposal: Proposal): void {
    this.addButton(proposal.section ? 'Apply' : 'Create and apply', () => this.apply(proposal)).setCta();
  }

  private async apply(proposal: Proposal): Promise<void> {
    try {
      const edits = this.examples.edits();
      const outcome = await applyProposal(
        this.context.files,
        proposal,
        this.wording.bullets(proposal),
        edits,
      );
      this.leave();
      const changes = { ...outcome, changedExamples: edits.length > 0 };
      new ReportDialog(this.context, proposal, changes, this.request.onNext).open();
    } catch (error) {
      if (!(error instanceof StaleProposalError)) throw error;
      await this.refresh();
      this.showError(`${error.message} This preview is up to date.`);
    }
  }
}
