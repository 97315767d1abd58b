import { normalizePath } from 'obsidian';
import type { Proposal } from '../../workflows/learn/propose.js';
import { bucketRows, fingerprintRows, sourceRow } from '../../workflows/learn/report.js';
import type { PluginContext } from '../context.js';
import { renderCounts } from '../ui/count-table.js';
import { Dialog } from '../ui/dialog.js';
import { renderStyled, styledLine } from '../ui/styled-line.js';

export class ReportDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly proposal: Proposal,
    private readonly changedSection: boolean,
    private readonly changedExamples: boolean,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected start(): void {
    const { targetFile, profileNote, sources, buckets, footer } = this.proposal;
    const body = this.screen(
      this.changedSection ? 'Section 6 is updated' : 'Section 6 was already up to date',
    );
    body.createEl('p', {
      text: `Your agent reads it in ${targetFile}. The figures behind it are in ${profileNote}.${this.changedExamples ? ' Your examples there are updated.' : ''}`,
    });
    renderCounts(body, 'Source', sources.map(sourceRow));
    renderCounts(body, 'Bucket', bucketRows(buckets));
    renderCounts(body, 'Fingerprint', fingerprintRows(this.proposal));
    renderStyled(body.createEl('p', 'idiolect-muted'), styledLine(footer));
    this.offerToOpen(`Open ${targetFile}`, targetFile);
    this.offerToOpen('Open the voice profile', profileNote);
    this.addCloseButton('Done').setCta();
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
