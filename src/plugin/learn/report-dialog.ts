import { normalizePath } from 'obsidian';
import type { Proposal } from '../../workflows/learn/propose.js';
import { bucketRows, fingerprintRows, keptForGood, sourceRow } from '../../workflows/learn/report.js';
import { hasCheckedDraft } from '../agent/check-record.js';
import type { PluginContext } from '../context.js';
import { renderCounts } from '../ui/count-table.js';
import { Dialog } from '../ui/dialog.js';
import { renderStyled, styledLine } from '../ui/styled-line.js';

export class ReportDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly proposal: Proposal,
    private readonly outcome: { changedSection: boolean; changedExamples: boolean; savedWording: number },
    private readonly onNext?: () => void,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected start(): void {
    const { targetFile, profileNote, sources, buckets, footer } = this.proposal;
    const { changedSection, changedExamples, savedWording } = this.outcome;
    const body = this.screen(changedSection ? 'Section 6 is updated' : 'Section 6 was already up to date');
    body.createEl('p', {
      text: `Your agent reads it in ${targetFile}. The figures behind it are in ${profileNote}.${changedExamples ? ' Your examples there are updated.' : ''}`,
    });
    if (savedWording > 0) body.createEl('p', { text: keptForGood(this.proposal) });
    renderCounts(body, 'Source', sources.map(sourceRow));
    renderCounts(body, 'Kind of message', bucketRows(buckets));
    renderCounts(body, 'Fingerprint', fingerprintRows(this.proposal));
    renderStyled(body.createEl('p', 'idiolect-muted'), styledLine(footer));
    this.offerToOpen(`Open ${targetFile}`, targetFile);
    this.offerToOpen('Open the voice profile', profileNote);
    const onNext = hasCheckedDraft(this.app) ? undefined : this.onNext;
    const done = this.addCloseButton('Done');
    const goOn = (): void => {
      this.close();
      onNext?.();
    };
    (onNext ? this.addButton('Next step', goOn) : done).setCta();
  }

  /** Obsidian cannot open a file in a hidden folder. */
  private offerToOpen(text: string, path: string): void {
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (!file) return;
    this.addButton(text, async () => {
      await this.app.workspace.getLeaf().openFile(file);
      this.close();
    });
  }
}
