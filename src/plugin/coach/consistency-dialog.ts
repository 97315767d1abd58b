import type { TFile } from 'obsidian';
import { excerpt } from '../../core/coach/report/summary.js';
import { countLine, gapLines } from '../../core/coach/report/verdict.js';
import { decodeLeniently } from '../../core/text/decode.js';
import type { Span } from '../../core/text/span.js';
import { locatorOf } from '../../core/text/positions.js';
import { Dialog } from '../ui/dialog.js';
import { recordReview, type Coach } from './coach.js';

/** The consistency pass on any file, open or not. */
export class ConsistencyDialog extends Dialog {
  constructor(
    private readonly coach: Pick<Coach, 'context' | 'review'>,
    private readonly file: TFile,
    /** What its editor holds, if it is open. */
    private readonly typed?: string,
  ) {
    super(coach.context);
  }

  protected async start(): Promise<void> {
    const body = this.screen(`Consistency of ${this.file.name}`);
    this.addCloseButton('Close');
    const summaryEl = body.createEl('p', { text: 'Checking…' });
    const note = this.typed ?? decodeLeniently(new Uint8Array(await this.app.vault.readBinary(this.file)));
    const reviewing = this.coach.review(this.file.path, note, { key: 'consistency', mode: 'consistency' });
    const review = await reviewing.finally(() => summaryEl.empty());
    const { findings, lessons } = review;
    void recordReview(this.context, review, review.mode, this.file.path);
    summaryEl.setText([`${countLine(review)}.`, ...gapLines(review)].join(' '));

    const locate = locatorOf(note);
    for (const finding of findings) {
      const rowEl = body.createDiv('idiolect-row');
      rowEl.createDiv({ cls: 'idiolect-rule mod-consistency', text: lessons[finding.rule]?.title });
      rowEl.createDiv({ text: finding.message });
      const placesEl = rowEl.createDiv('idiolect-actions');
      const addPlace = (span: Span): void => {
        const { line } = locate(span.start);
        const button = this.addButton(
          `Line ${line}: “${excerpt(note, span)}”`,
          () => this.openAt(line),
          placesEl,
        );
        button.setDisabled(this.file.extension !== 'md');
      };
      if (finding.firstUse) addPlace(finding.firstUse);
      addPlace(finding);
    }
  }

  private async openAt(line: number): Promise<void> {
    await this.app.workspace.getLeaf().openFile(this.file, { eState: { line: line - 1 } });
    this.close();
  }
}
