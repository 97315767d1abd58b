import type { TFolder } from 'obsidian';
import { bandOf } from '../../core/fingerprint/likeness/bands.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { DriftAudit } from '../../workflows/fingerprint/judge.js';
import { isMine } from '../../workflows/fingerprint/names.js';
import { ownWritingTests } from '../../workflows/fingerprint/own-writing.js';
import { mainCause, scaleOfAudit, whoIsMeant } from '../../workflows/fingerprint/report.js';
import type { PluginContext } from '../context.js';
import { addChoice } from '../ui/fields.js';
import { addFolderChoice } from './controls.js';
import { showMatch } from './match-panel.js';
import { offerToMeasureAgain } from './measure-again.js';
import { renderLeftOut } from './path-lists.js';
import { ReadingDialog } from './reading-dialog.js';
import { folderSource, type Source } from './source-picker.js';
import { nameOptions, storedFingerprint } from './stored.js';

const PAGE = 50;

/** Ranks a folder's notes, least like a fingerprint first. */
export class DriftDialog extends ReadingDialog {
  private readonly audit: () => Promise<void>;

  constructor(context: PluginContext, preset?: TFolder | null) {
    super(context);
    const folder = addFolderChoice(this.formEl, this.app, preset);
    const name = addChoice(this.formEl, 'Fingerprint', nameOptions(context));
    this.audit = () => this.rank(folderSource(this.app, folder()), name.getValue());
    this.modalEl.addClass('mod-wide');
  }

  protected start(): void {
    this.showForm();
  }

  protected showForm(): void {
    this.screen('Audit a folder for drift').append(this.formEl);
    this.addButton('Audit', this.audit).setCta();
    this.addCloseButton();
  }

  private async rank(source: Source, name: string): Promise<void> {
    const { context } = this;
    const fingerprint = await storedFingerprint(context, name);
    if (!canScore(fingerprint.signature)) {
      const onSaved = (): void => void this.attempt(this.audit);
      return offerToMeasureAgain(this.resultScreen(name), context, name, onSaved);
    }
    const tests = await ownWritingTests(context.files, context.settings(), !isMine(name));
    const audit = await this.readAndMeasure(source, tests, (gathered, onProgress) =>
      this.worker.run({ job: 'auditDrift', input: { fingerprint, gathered } }, onProgress),
    );
    const { notes, leftOut } = audit;
    const body = this.resultScreen(name);
    if (notes.length === 0) body.createEl('p', { text: `No note in ${source.label} can be scored.` });
    else {
      body.createEl('p', { text: `${counted(notes.length, 'note')} in ${source.label}, least alike first.` });
      body.createEl('p', {
        cls: 'idiolect-muted',
        text: [scaleOfAudit(audit, name), whoIsMeant(name)].join(' '),
      });
      this.showRanking(body, notes, name);
    }
    renderLeftOut(body, leftOut);
  }

  private resultScreen(name: string): HTMLElement {
    const body = this.screen(`Drift from “${name}”`);
    this.addButton('Back', () => this.showForm());
    this.addCloseButton('Close');
    return body;
  }

  private showRanking(body: HTMLElement, notes: DriftAudit['notes'], name: string): void {
    const listEl = body.createEl('ol', 'idiolect-drift');
    const addPage = (): void => {
      const shown = listEl.childElementCount;
      for (const note of notes.slice(shown, shown + PAGE)) this.addRow(listEl.createEl('li'), note, name);
      if (shown > 0) listEl.children[shown]?.querySelector('button')?.focus();
      if (listEl.childElementCount === notes.length) more.buttonEl.remove();
    };
    const more = this.addButton('Show more', addPage, body);
    addPage();
  }

  private addRow(rowEl: HTMLElement, note: DriftAudit['notes'][number], name: string): void {
    const { path, score, words } = note;
    rowEl.createSpan({ cls: `idiolect-likeness mod-${bandOf(score)}`, text: String(Math.round(score)) });
    const textEl = rowEl.createDiv();
    textEl.createDiv({ text: path });
    textEl.createDiv({
      cls: 'idiolect-muted',
      text: [counted(words, 'word'), ...mainCause(note)].join(' · '),
    });
    // Obsidian has no editor for other text files.
    if (!path.endsWith('.md')) return;
    this.addButton('Open', () => this.openNote(path, name), rowEl).buttonEl.setAttr(
      'aria-label',
      `Open ${path}`,
    );
  }

  private async openNote(path: string, name: string): Promise<void> {
    const file = this.app.vault.getFileByPath(path);
    if (!file) throw new UserError(`${path} has been moved or deleted.`);
    this.close();
    await this.app.workspace.getLeaf().openFile(file, { active: true });
    await showMatch(this.app, name);
  }
}
