import { normalizePath, Notice, Setting, TextComponent, type TAbstractFile } from 'obsidian';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { localDate } from '../../workflows/calendar.js';
import type { MeasuredTexts } from '../../workflows/fingerprint/measure-texts.js';
import { knownSpelling } from '../../workflows/fingerprint/names.js';
import { originOf } from '../../workflows/fingerprint/origin.js';
import { planFingerprint, type FingerprintPlan } from '../../workflows/fingerprint/plan.js';
import { sizeOf, unknownOrigin } from '../../workflows/fingerprint/report.js';
import type { NewFingerprint } from '../../workflows/stored/fingerprint-note-format.js';
import { MY_FINGERPRINT, saveFingerprint } from '../../workflows/stored/fingerprint-note.js';
import type { PluginContext } from '../context.js';
import { addCheckbox, addChoice } from '../ui/fields.js';
import { renderFoldedList, renderLeftOut } from './path-lists.js';
import { renderPortrait } from './portrait.js';
import { ReadingDialog } from './reading-dialog.js';
import { addSourcePicker, sourceAt, type Source } from './source-picker.js';
import { storedNames } from './stored.js';

interface Answers {
  name: string;
  isSomeoneElses: boolean;
  takesPrivate?: boolean;
  source: Source;
}

export interface MakeRequest {
  /** What was selected in the file explorer. */
  preset?: TAbstractFile[];
  /** The name of a fingerprint to measure again, from the same texts if they can be found. */
  again?: string;
  /** Called in place of opening the new note. */
  onSaved?: () => void;
}

/** From choosing texts, through a preview, to the saved note. */
export class MakeDialog extends ReadingDialog {
  private readonly answers: () => Answers;

  constructor(
    context: PluginContext,
    private readonly request: MakeRequest = {},
  ) {
    super(context);
    const { formEl } = this;
    formEl.createEl('p', {
      text: 'A fingerprint measures the style of a writer. It takes three texts of 200 words, or short ones that add up to that. More is better.',
    });
    const source = addSourcePicker(formEl, context, request.preset ?? []);
    const row = new Setting(formEl)
      .setName('Name')
      .setDesc(`“${MY_FINGERPRINT}” is your main one. A name in use refreshes that fingerprint.`);
    const name = new TextComponent(row.controlEl).setValue(request.again ?? MY_FINGERPRINT);
    name.inputEl.setAttr('aria-label', 'Name');
    const writer = addChoice(formEl, 'Written by', [
      ['me', 'Me'],
      ['other', 'Someone else'],
    ]);
    const takesPrivate = addCheckbox(
      formEl,
      false,
      'Take private notes too. Their frequent words and phrases are then stored.',
    );
    this.answers = () => ({
      name: knownSpelling(name.getValue(), storedNames(context)),
      isSomeoneElses: writer.getValue() === 'other',
      takesPrivate: takesPrivate.box.checked,
      source: source(),
    });
  }

  protected async start(): Promise<void> {
    this.showForm();
    const { app, context } = this;
    const { again: name } = this.request;
    if (name === undefined) return;
    const paths = app.vault.getFiles().map(({ path }) => path);
    const origin = await originOf(context.files, context.settings().profileFolder, name, paths);
    if (!origin) throw new UserError(unknownOrigin(name));
    await this.measure({ name, isSomeoneElses: origin.isSomeoneElses, source: sourceAt(app, origin) });
  }

  protected showForm(): void {
    this.screen('Make a fingerprint').append(this.formEl);
    this.addButton('Continue', () => this.measure(this.answers())).setCta();
    this.addCloseButton();
  }

  private async measure(answers: Answers): Promise<void> {
    const { files, network } = this.context;
    const plan = await planFingerprint(files, this.context.settings(), answers);
    const createdAt = new Date(network.clock.now()).toISOString();
    const measured = await this.readAndMeasure(answers.source, plan.tests, (gathered, onProgress) =>
      this.worker.run({ job: 'measureTexts', input: { gathered, createdAt } }, onProgress),
    );
    const body =
      'shortfall' in measured
        ? this.showShortfall(measured.shortfall)
        : this.showPreview(plan, {
            name: plan.name,
            fingerprint: measured.fingerprint,
            today: localDate(network.clock.now()),
            source: answers.source.label,
          });
    this.showTexts(body, measured);
    this.addButton('Back', () => this.showForm());
    this.addCloseButton();
  }

  private showShortfall(shortfall: string): HTMLElement {
    const body = this.screen('Not enough for a fingerprint');
    body.createEl('p', { text: shortfall });
    return body;
  }

  private showPreview(plan: FingerprintPlan, made: NewFingerprint): HTMLElement {
    const body = this.screen(`Fingerprint “${made.name}”`);
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: `${sizeOf(made.fingerprint)}, from ${made.source}. ${plan.effect}`,
    });
    renderPortrait(body, made.fingerprint);
    this.addButton('Save', () => this.save(made)).setCta();
    return body;
  }

  private showTexts(body: HTMLElement, { sampled, leftOut }: MeasuredTexts): void {
    if (sampled.length > 0) {
      body.createEl('h4', { text: 'Sampled' });
      const lines = sampled.map(({ path, words }) => `${path} · ${counted(words, 'word')}`);
      renderFoldedList(body, `${counted(sampled.length, 'text')}, without quotations and code`, lines);
    }
    renderLeftOut(body, leftOut);
  }

  private async save(made: NewFingerprint): Promise<void> {
    const { path } = await saveFingerprint(this.context.files, this.context.settings(), made);
    this.leave();
    new Notice(`Saved the fingerprint “${made.name}”.`);
    const file = this.app.vault.getFileByPath(normalizePath(path));
    if (this.request.onSaved) this.request.onSaved();
    else if (file) await this.app.workspace.getLeaf('tab').openFile(file, { state: { mode: 'preview' } });
  }
}
