import { REPORT_TITLE, type ProgressReport } from '../../core/coach/progress/report.js';
import { localDate } from '../../workflows/calendar.js';
import { readProgress, saveProgressReport } from '../../workflows/coach/progress.js';
import { Dialog } from '../ui/dialog.js';
import { renderDamage } from './damage.js';

export class ProgressDialog extends Dialog {
  protected async start(): Promise<void> {
    const { context } = this;
    const body = this.screen(REPORT_TITLE);
    body.addClass('idiolect-report');
    const { damaged } = await context.history.read();
    const { report } = await readProgress(context);

    renderDamage(body, damaged);
    for (const text of report.totals) body.createDiv({ text });
    if (report.summary) body.createEl('p', { text: report.summary });
    for (const { heading, lines } of report.sections) {
      body.createEl('h3', { text: heading });
      const listEl = body.createEl('ul');
      for (const text of lines) listEl.createEl('li', { text });
    }
    this.addButton('Save as a note', () => this.save(report));
    this.addCloseButton('Done').setCta();
  }

  private async save(report: ProgressReport): Promise<void> {
    const { app, files, network } = this.context;
    const { profileFolder } = this.context.settings();
    const path = await saveProgressReport(files, profileFolder, localDate(network.clock.now()), report);
    const file = app.vault.getFileByPath(path);
    this.close();
    if (file) await app.workspace.getLeaf('tab').openFile(file);
  }
}
