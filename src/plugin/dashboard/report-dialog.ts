import { titleOf } from '../../core/coach/learning/wording.js';
import { DEFAULT_PROFILE } from '../../core/coach/profile.js';
import { progressOf } from '../../core/coach/progress/progress.js';
import { progressReport, REPORT_TITLE, type ProgressReport } from '../../core/coach/progress/report.js';
import { localDate } from '../../workflows/calendar.js';
import { saveProgressReport } from '../../workflows/coach/progress.js';
import { coachNotePath, readCoachProfile } from '../../workflows/stored/coach-note.js';
import { Dialog } from '../ui/dialog.js';
import { renderDamage } from './damage.js';

export class ProgressDialog extends Dialog {
  protected async start(): Promise<void> {
    const { context } = this;
    const body = this.screen(REPORT_TITLE);
    body.addClass('idiolect-report');
    const [{ events, damaged }, stored] = await Promise.all([
      context.history.read(),
      readCoachProfile(context.files, coachNotePath(context.settings().profileFolder)),
    ]);
    const report = progressReport(progressOf(events, localDate), { ...DEFAULT_PROFILE, ...stored }, titleOf);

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
