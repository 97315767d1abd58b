import { WorkerClient } from '../../worker/client.js';
import { gatherTexts, type Gathered } from '../../workflows/fingerprint/gather.js';
import type { OwnWritingTests } from '../../workflows/fingerprint/own-writing.js';
import { FormDialog } from '../ui/form-dialog.js';
import { pacedProgress } from '../ui/paced-progress.js';
import { ProgressRow } from '../ui/progress-row.js';
import type { Source } from './source-picker.js';

/** A dialog that starts with a form, then reads many texts and hands them to a worker. */
export abstract class ReadingDialog extends FormDialog {
  /** Its own, so that Cancel can end it and a large vault does not hold up the coach. */
  protected readonly worker = new WorkerClient(this.closed);
  /** Kept between screens, so that going back finds it as it was left. */
  protected readonly formEl = createDiv('idiolect-fingerprint-form');

  protected abstract showForm(): void;

  /** Shows progress and Cancel. A failure leads back to the form. */
  protected async readAndMeasure<Result>(
    { label, candidates }: Source,
    tests: OwnWritingTests,
    measure: (gathered: Gathered, onProgress: (share: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const body = this.screen(`Reading ${label}`);
    this.addCloseButton();
    const reading = new ProgressRow(body, 'Reading');
    const measuring = new ProgressRow(body, 'Measuring');
    try {
      const gathered = await gatherTexts(candidates, tests, pacedProgress(reading, this.closed));
      reading.show(1);
      return await measure(gathered, (share) => measuring.show(share));
    } catch (error) {
      if (!this.closed.aborted) this.showForm();
      throw error;
    }
  }
}
