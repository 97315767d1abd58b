import type { ButtonComponent } from 'obsidian';
import type { Buckets } from '../../core/voice/learn-voice.js';
import { BULLET_IDS, LABELS, type BulletId, type Bullets } from '../../core/voice/section/format.js';
import { diffSection } from '../../core/voice/section/section-diff.js';
import { WorkerClient } from '../../worker/client.js';
import { localDate } from '../../workflows/calendar.js';
import { ExampleChoices, type ExampleChoice } from '../../workflows/examples/example-choices.js';
import type { MeasuredChannel } from '../../workflows/fingerprint/measure-messages.js';
import { applyProposal, StaleProposalError } from '../../workflows/learn/apply.js';
import {
  bucketsOf,
  keepingEdits,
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
  NOTHING_LEARNED,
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

export interface PreviewRequest extends RunOptions {
  sources: SourceSample[];
  /** Called after the user has connected a failed account from here, and the preview has closed. */
  onConnected?: (examples: ExampleChoices) => void;
}

export class PreviewDialog extends Dialog {
  /** What Apply writes. A bullet that is missing stays as it is in the file. */
  private bullets: Bullets = {};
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
  }

  /** Escape, or a click beside the dialog, must not cost the user the examples that they typed. */
  override close(): void {
    if (this.examples.edits().length === 0 || this.context.unloaded.aborted) super.close();
    else this.showError('Your examples are not stored yet. Apply to store them, or cancel to discard them.');
  }

  private leave(): void {
    super.close();
  }

  protected override addCloseButton(text = 'Cancel'): ButtonComponent {
    return this.addButton(text, () => this.leave());
  }

  protected start(): Promise<void> {
    return this.refresh({});
  }

  private async refresh(adjusted: Bullets): Promise<void> {
    const { files, network } = this.context;
    // Stands until the files have been read, and stays with the cause if they cannot be.
    const body = this.screen('Preview');
    this.addButton('Try again', () => this.refresh(adjusted));
    this.addCloseButton();
    const state = await readVaultState(files, this.context.settings());
    const statusEl = body.createEl('p', { text: 'Measuring your messages…', attr: { role: 'status' } });
    const today = localDate(network.clock.now());
    const measured = await this.measure(state, today).finally(() => statusEl.remove());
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
    this.bullets = { ...keepingEdits(proposal), ...adjusted };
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
    const body = this.screen('Too little to learn from');
    body.createEl('p', { text: NOTHING_LEARNED });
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
      renderDiff(diffEl, diffSection(proposal.target ?? '', proposedTarget(proposal, this.bullets)));
    };
    if (proposal.edited.length > 0) editedEl.setText('Since the last run, you have edited:');
    for (const id of proposal.edited) this.offerToKeep(editedEl, proposal, id, drawDiff);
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

  private offerToKeep(parent: HTMLElement, proposal: Proposal, id: BulletId, onChange: () => void): void {
    const row = parent.createEl('label', 'idiolect-choice');
    const keep = row.createEl('input', { type: 'checkbox' });
    keep.checked = !(id in this.bullets);
    row.createSpan({ text: `${LABELS[id]}: keep it my way` });
    keep.addEventListener('change', () => {
      if (keep.checked) delete this.bullets[id];
      else this.bullets[id] = proposal.bullets[id];
      onChange();
    });
  }

  /** Gives the sampled texts, if there are any. */
  private showSources(body: HTMLElement): Buckets | undefined {
    const { sources } = this.request;
    const cells = renderCounts(body, 'Source', sources.map(sourceRow));
    sources.forEach((source, index) => this.offerRemedy(source, cells[index]));
    if (sources.every(({ samples }) => samples.length === 0)) return undefined;
    const buckets = bucketsOf(sources);
    renderCounts(body, 'Bucket', bucketRows(buckets));
    return buckets;
  }

  private offerRemedy({ remedy, service, label }: SourceSample, cell?: HTMLElement): void {
    if (!remedy || !service) return;
    const onConnected = (): void => {
      this.leave();
      this.request.onConnected?.(this.examples);
    };
    const connect = (): void => new ConnectDialog(this.context, { service, label, onConnected }).open();
    this.addButton(remedy === 'connect' ? 'Connect' : 'Reconnect', connect, cell);
  }

  private showAdjust(proposal: Proposal): void {
    const body = this.screen('Adjust the wording');
    renderBulletEditors(body, proposal, this.bullets);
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
      const { changedSection } = await applyProposal(this.context.files, proposal, this.bullets, edits);
      this.leave();
      new ReportDialog(this.context, proposal, changedSection, edits.length > 0).open();
    } catch (error) {
      if (!(error instanceof StaleProposalError)) throw error;
      const adjusted = BULLET_IDS.filter(
        (id) => id in this.bullets && this.bullets[id] !== proposal.bullets[id],
      );
      await this.refresh(Object.fromEntries(adjusted.map((id) => [id, this.bullets[id]])));
      this.showError(`${error.message} This preview is up to date.`);
    }
  }
}
