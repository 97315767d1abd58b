import { ButtonComponent, DropdownComponent, TextAreaComponent } from 'obsidian';
import type { Sample } from '../../core/messages/sample.js';
import { linesOf } from '../../core/text/line-endings.js';
import { listed } from '../../core/text/words.js';
import type { Buckets } from '../../core/voice/learn-voice.js';
import { BUCKET_NAMES } from '../../core/voice/voice-profile.js';
import { sentDate } from '../../workflows/calendar.js';
import type { ExampleChoice, ExampleChoices } from '../../workflows/examples/example-choices.js';
import { exampleFrom, MOST_EXAMPLES, PLACEHOLDERS } from '../../workflows/examples/example.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { addRemoveButton, exampleCard, syncWarning } from './example-list.js';

const CHARACTERS_PER_ROW = 80;

export interface Picking {
  /** Changed as the user picks and types, so no way of closing the dialog loses anything. */
  choices: ExampleChoices;
  profileNote: string;
  /** The example that the user came to edit. */
  editing?: ExampleChoice;
  onClose: () => void;
}

/** The texts as they were measured. With `picking`, the user can make examples of them. */
export class SamplesDialog extends Dialog {
  private listEl = createDiv();
  private countEl = createSpan();

  constructor(
    context: PluginContext,
    private readonly buckets: Buckets,
    private readonly picking?: Picking,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
    this.closed.addEventListener('abort', () => picking?.onClose());
  }

  protected start(): void {
    const { buckets, picking } = this;
    const body = this.screen('Sampled texts');
    body.createEl('p', {
      cls: 'idiolect-muted',
      text:
        `What was left after quotes, signatures and footers were taken out. ${listed(Object.values(PLACEHOLDERS))} stand for what is not prose. ` +
        `These texts are in memory only, and are gone when the preview closes${picking ? ', apart from those that you pick as examples of your voice' : ''}.`,
    });
    if (picking) {
      const text = `${syncWarning(picking.profileNote)} Edit out names and anything private. Nothing is stored until you apply.`;
      body.createDiv({ cls: 'idiolect-remark', text });
    }
    const filled = (Object.keys(buckets) as (keyof Buckets)[]).filter(
      (name) => buckets[name].length > 0 || (name !== 'slackMedium' && picking?.choices.of(name).length),
    );
    const barEl = body.createDiv('idiolect-samples-bar');
    const picker = new DropdownComponent(barEl);
    picker.selectEl.setAttr('aria-label', 'Kind of message');
    for (const name of filled) picker.addOption(name, `${BUCKET_NAMES[name]} (${buckets[name].length})`);
    this.countEl = barEl.createSpan({ cls: 'idiolect-muted', attr: { role: 'status' } });
    this.listEl = body.createDiv();

    const show = (chosen: string): void => {
      const name = filled.find((candidate) => candidate === chosen);
      if (name) this.showBucket(name);
    };
    if (picking?.editing) picker.setValue(picking.editing.bucket);
    picker.onChange(show);
    show(picker.getValue());
    this.listEl.querySelector<HTMLElement>('.is-wanted')?.focus();
    this.addCloseButton('Back to the preview');
  }

  /** The examples so far come first. One that is picked from here on is edited where it stands. */
  private showBucket(name: keyof Buckets): void {
    const samples: Sample[] = this.buckets[name];
    const choices = this.picking?.choices;
    this.listEl.empty();
    if (!choices || name === 'slackMedium') {
      this.countEl.setText(choices ? 'These cannot be examples.' : '');
      for (const sample of samples) this.renderSample(this.listEl.createDiv(), sample);
      return;
    }
    const earlier = choices.of(name);
    const rows = [...earlier, ...samples].map((item) => ({ item, rowEl: this.listEl.createDiv() }));
    const draw = (touchedEl?: HTMLElement): void => {
      const { scrollTop = 0 } = this.listEl.parentElement ?? {};
      const undrawn = new Set(choices.of(name));
      this.countEl.setText(`${choices.count(name)} of ${MOST_EXAMPLES} examples`);
      for (const { item, rowEl } of rows) {
        rowEl.empty();
        const choice = 'bucket' in item ? item : choices.madeFrom(name, item);
        if (choice && undrawn.delete(choice)) this.renderEditor(rowEl, choices, choice, () => draw(rowEl));
        else if (!('bucket' in item)) {
          new ButtonComponent(this.renderSample(rowEl, item))
            .setButtonText(choice ? 'Already an example' : 'Use as an example')
            .setDisabled(choice !== undefined || choices.isFull(name))
            .onClick(() => {
              choices.pick(name, item);
              draw(rowEl);
            });
        }
      }
      this.listEl.parentElement?.scrollTo({ top: scrollTop });
      const nextEl = touchedEl?.querySelector('textarea') ?? touchedEl?.querySelector('button');
      if (touchedEl) (nextEl ?? this.listEl.parentElement)?.focus();
    };
    draw();
  }

  /** Gives the place for a button. */
  private renderSample(parent: HTMLElement, { sentAt, text }: Sample): HTMLElement {
    const sampleEl = parent.createDiv('idiolect-sample');
    const headEl = sampleEl.createDiv('idiolect-example-head');
    headEl.createSpan({ cls: 'idiolect-muted', text: sentDate(sentAt) });
    sampleEl.createDiv({ text: exampleFrom(text) });
    return headEl;
  }

  private renderEditor(
    parent: HTMLElement,
    choices: ExampleChoices,
    choice: ExampleChoice,
    redraw: () => void,
  ): void {
    const { cardEl, headEl } = exampleCard(parent, choice.isRemoved ? 'To be removed' : 'Your example');
    addRemoveButton(headEl, choices, choice, redraw);
    if (choice.isRemoved) {
      cardEl.createEl('del', { cls: 'idiolect-example-text', text: choice.text });
      return;
    }
    const { inputEl } = new TextAreaComponent(cardEl).setValue(choice.text).onChange((typed) => {
      choice.text = typed;
    });
    inputEl.toggleClass('is-wanted', choice === this.picking?.editing);
    inputEl.setAttr('aria-label', 'Text of the example');
    inputEl.rows = linesOf(choice.text).reduce(
      (rows, line) => rows + Math.max(1, Math.ceil(line.length / CHARACTERS_PER_ROW)),
      1,
    );
  }
}
